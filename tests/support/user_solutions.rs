//! Finds and judges a user's own solutions in `src/bin`.

use super::samples::{Sample, load_samples};
use super::{get_project_root, snippets};
use maze::judge::runner::{RunError, RunResult};
use maze::judge::test_cases::{Origin, TestCase};
use maze::judge::{
    Failure, JudgeResult, Recorder, collect_feedback, judge_program, render_failure_report,
    render_feedback,
};
use maze::problem::{PATH, PATH_5X5, Problem, STEPS};
use maze::shell::format_redirection;
use maze::text::escape_line;
use std::fs;
use std::path::{Path, PathBuf};

pub struct UserSolution {
    pub name: String,
    pub source_path: PathBuf,
    /// This is `None` unless `name` contains exactly one problem's name.
    pub problem: Option<Problem>,
}

/// Returns the binaries that Cargo finds in `directory`, except the project's four solutions.
pub fn find_user_solutions(directory: &Path) -> Vec<UserSolution> {
    let inspect_path = |path: PathBuf| {
        let name =
            if path.is_dir() { path.file_name() } else { path.file_stem() }?.to_str()?.to_string();
        let source_path = if path.is_dir() { path.join("main.rs") } else { path };
        let is_binary =
            source_path.is_file() && source_path.extension()? == "rs" && !name.starts_with('.');
        let source_path =
            source_path.strip_prefix(get_project_root()).unwrap_or(&source_path).to_path_buf();
        let problem = infer_problem(&name);
        (is_binary && !snippets::SOLUTION_NAMES.contains(&&*name)).then_some(UserSolution {
            name,
            source_path,
            problem,
        })
    };
    let mut solutions: Vec<_> = fs::read_dir(directory)
        .unwrap()
        .filter_map(|entry| inspect_path(entry.unwrap().path()))
        .collect();
    solutions.sort_by_key(|solution| solution.name.clone());
    solutions
}

fn infer_problem(name: &str) -> Option<Problem> {
    let normalize_name = |name: &str| name.to_lowercase().replace(['_', '-'], "");
    let is_in_name =
        |problem: &Problem| normalize_name(name).contains(&normalize_name(problem.name));
    let route_problem = [PATH_5X5, PATH].into_iter().find(is_in_name);
    route_problem.xor(Some(STEPS).filter(is_in_name))
}

/// Judges the program of `recorder` on the samples of `problem`, smallest first. Returns its first
/// failure, if any.
fn judge_on_samples(problem: Problem, recorder: &mut Recorder) -> Result<Option<Failure>, String> {
    let mut cases = Vec::new();
    for Sample { name, input, .. } in load_samples(problem) {
        let case = TestCase::from_sample(problem, &name, &input);
        cases.push(case.map_err(|error| {
            format!("cannot be judged on {}", escape_line(&format!("{name}: {error}")))
        })?);
    }
    cases.sort_by_key(|case| case.maze.count_cells());
    match judge_program(recorder, cases) {
        Ok(JudgeResult::Accepted { .. }) => Ok(None),
        Ok(JudgeResult::Failed(failure)) => Ok(Some(*failure)),
        Err(error) => Err(error.to_string()),
    }
}

/// Judges the binary `binary_name` on the samples of `problem`, and returns whether it passes.
/// `write_report` gets the report of the failure first, and the score and the hints once the further
/// runs have ended.
pub fn report_on_samples(
    binary_name: &str,
    problem: Problem,
    run_program: impl FnMut(&[u8]) -> Result<RunResult, RunError>,
    mut write_report: impl FnMut(&str),
) -> bool {
    let mut recorder = Recorder::new(problem, run_program);
    let result = judge_on_samples(problem, &mut recorder);
    let heading = format!("judged as {}", problem.name);
    match &result {
        Ok(None) => write_report(&format!("{heading}, AC\n")),
        Ok(Some(failure)) => {
            let Origin::Sample(name) = &failure.case.origin else {
                unreachable!("every case is a sample")
            };
            let mut report = render_failure_report(problem, failure, false);
            // Without `--release`, an overflow panics as it did in this run.
            let command =
                format_redirection(&format!("cargo run --bin {binary_name}"), name.as_ref());
            report += &format!("\nTo run your program on it:\n  {}\n", escape_line(&command));
            write_report(&format!("{heading}, failed on {}\n{report}", escape_line(name)));
            write_report(&match collect_feedback(recorder, failure, 100, |_| ()) {
                Ok(feedback) => render_feedback(&feedback),
                Err(error) => format!("{error}\n"),
            });
        }
        Err(error) => write_report(&format!("{heading}, {error}\n")),
    }
    matches!(result, Ok(None))
}
