//! Judges your own solutions on the samples: `cargo test --test mine`.

mod support;

use maze::judge::runner::run_command;
use maze::text::escape_line;
use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::Path;
use std::time::Duration;
use support::user_solutions::{UserSolution, find_user_solutions, report_on_samples};

/// This is ample for a sample, and stops an unbounded queue before it exhausts the memory.
const TIME_LIMIT: Duration = Duration::from_secs(3);

/// Unlike `eprint!`, this is not captured, so `text` is shown at once, and even if the test passes.
fn write_stderr(text: &str) {
    std::io::stderr().write_all(text.as_bytes()).unwrap();
}

#[test]
fn user_solutions_pass_the_samples() {
    let solutions = find_user_solutions(&support::get_project_root().join("src/bin"));
    if solutions.is_empty() {
        write_stderr("\nsrc/bin contains no file of your own\n");
    }
    let mut failed_paths = Vec::new();
    for UserSolution { name, source_path, problem } in solutions {
        let source_path = escape_line(&source_path.to_string_lossy());
        write_stderr(&format!("\n{source_path}: "));
        let Some(problem) = problem else {
            write_stderr(
                "skipped, as its name must contain exactly one of steps, path and path_5x5\n",
            );
            continue;
        };
        // Cargo builds every binary for the tests, in one directory.
        let command = [Path::new(env!("CARGO_BIN_EXE_maze"))
            .with_file_name(format!("{name}{EXE_SUFFIX}"))
            .into()];
        let run_program = |input: &[u8]| run_command(&command, input, TIME_LIMIT);
        if !report_on_samples(&name, problem, run_program, write_stderr) {
            failed_paths.push(source_path);
        }
    }
    assert!(failed_paths.is_empty(), "{} failed; see the report above", failed_paths.join(", "));
}
