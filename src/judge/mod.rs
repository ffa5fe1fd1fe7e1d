//! Runs a program on one test case after another, until it fails.
//!
//! `judge_program` returns the verdict, and `collect_feedback` the score and the hints. They are
//! separate so that a caller can print the verdict before the further runs.

mod failure_report;
mod feedback;
mod input_file;
mod recorder;
pub mod runner;
mod score;
mod sections;
pub mod test_cases;
mod verdict;
mod watchdog;

pub use failure_report::{render_failure_report, render_feedback};
pub use feedback::{Feedback, collect_feedback};
pub use recorder::Recorder;
pub use score::Score;
pub use verdict::Verdict;

use runner::{RunError, RunResult};
use std::time::Duration;
use test_cases::TestCase;

pub enum JudgeResult {
    Accepted { case_count: usize, max_time: Duration },
    Failed(Box<Failure>),
}

/// The first test case that a program fails.
pub struct Failure {
    /// The position of `case` among the test cases, from 1.
    pub case_number: usize,
    pub case: TestCase,
    pub verdict: Verdict,
    pub run: RunResult,
}

/// Runs the program of `recorder` on `cases`, and stops at its first failure.
pub fn judge_program(
    recorder: &mut Recorder,
    cases: impl IntoIterator<Item = TestCase>,
) -> Result<JudgeResult, RunError> {
    let mut case_count = 0;
    let mut max_time = Duration::ZERO;
    for case in cases {
        let (run, verdict) = recorder.record_run(&case.maze, &case.input)?;
        case_count += 1;
        max_time = max_time.max(run.time);
        if verdict != Verdict::Accepted {
            let failure = Failure { case_number: case_count, case, verdict, run };
            return Ok(JudgeResult::Failed(Box::new(failure)));
        }
    }
    Ok(JudgeResult::Accepted { case_count, max_time })
}
