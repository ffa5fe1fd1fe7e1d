//! Judges a program as `maze judge` does, for its score and its hints.

use super::programs::simulate_run;
use maze::judge::runner::{RunError, RunResult};
use maze::judge::test_cases::{TestCase, iter_test_cases};
use maze::judge::{Failure, Feedback, JudgeResult, Recorder, collect_feedback, judge_program};
use maze::problem::Problem;

/// Returns the first of `cases` that the program of `recorder` fails. It must fail one.
pub fn get_failure(recorder: &mut Recorder, cases: impl IntoIterator<Item = TestCase>) -> Failure {
    match judge_program(recorder, cases).unwrap() {
        JudgeResult::Failed(failure) => *failure,
        JudgeResult::Accepted { .. } => panic!("expected a failure, but the program is accepted"),
    }
}

/// Returns the feedback for a program, or `None` if it is accepted.
pub fn find_feedback(
    problem: Problem,
    run_program: impl FnMut(&[u8]) -> Result<RunResult, RunError>,
) -> Option<Feedback> {
    let mut recorder = Recorder::new(problem, run_program);
    match judge_program(&mut recorder, iter_test_cases(problem, 100)).unwrap() {
        JudgeResult::Failed(failure) => {
            Some(collect_feedback(recorder, &failure, 100, |_| ()).unwrap())
        }
        JudgeResult::Accepted { .. } => None,
    }
}

/// Returns the feedback for a program that must fail.
pub fn get_feedback(
    problem: Problem,
    run_program: impl FnMut(&[u8]) -> Result<RunResult, RunError>,
) -> Feedback {
    find_feedback(problem, run_program)
        .unwrap_or_else(|| panic!("{} accepts the program", problem.name))
}

/// Returns the feedback for the buggy solution with `bugs`, which must fail.
pub fn get_bug_feedback(problem: Problem, bugs: &str) -> Feedback {
    get_feedback(problem, |input| simulate_run(problem, bugs, input))
}
