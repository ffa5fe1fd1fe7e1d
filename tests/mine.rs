//! Judges your own solutions on the samples: `cargo test --test mine`.

mod support;

use maze::judge::runner::run_command;
use maze::text::escape_line;
use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::Path;
use std::time::Duration;
use support::user_solutions::{
    UserSolution, find_user_solutions, format_failure, judge_on_samples,
};

/// This is ample for a sample, and stops an unbounded queue before it exhausts the memory.
const TIME_LIMIT: Duration = Duration::from_secs(3);

#[test]
fn user_solutions_pass_the_samples() {
    let (mut summary, mut errors) = (String::new(), String::new());
    for UserSolution { name, source_path, problem } in
        find_user_solutions(&support::get_project_root().join("src/bin"))
    {
        let source_path = escape_line(&source_path.to_string_lossy());
        let Some(problem) = problem else {
            summary += &format!(
                "{source_path}: skipped, as its name must contain exactly one of steps, path and path_5x5\n"
            );
            continue;
        };
        // Cargo builds every binary for the tests, in one directory.
        let command =
            [Path::new(env!("CARGO_BIN_EXE_maze")).with_file_name(name + EXE_SUFFIX).into()];
        let result = judge_on_samples(problem, |input| run_command(&command, input, TIME_LIMIT));
        let error = result.map_or_else(Some, |failure| failure.as_ref().map(format_failure));
        let verdict = if error.is_none() { "AC" } else { "failed" };
        summary += &format!("{source_path}: judged as {}, {verdict}\n", problem.name);
        errors.extend(error.map(|error| format!("\n{source_path} {error}")));
    }
    let summary =
        if summary.is_empty() { "src/bin contains no file of your own\n" } else { &summary };
    // Unlike `eprint!`, this is not captured, so it is shown when the test passes too.
    std::io::stderr().write_all(format!("\n{summary}").as_bytes()).unwrap();
    assert!(errors.is_empty(), "{errors}");
}
