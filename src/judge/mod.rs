//! Runs a program on one test case after another, until it fails.

mod feedback;
mod history;
pub mod runner;
pub mod test_cases;
mod verdict;

pub use feedback::{Feedback, Score};
pub use verdict::Verdict;

use crate::problem::Problem;
use history::History;
use runner::{RunResult, Termination};
use std::io;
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
    pub feedback: Feedback,
}

/// Judges a program on `cases`. `run_program` runs it on one input. After a failure, it is run on
/// further mazes, with sides up to `max_side`.
pub fn judge_program(
    problem: Problem,
    cases: impl IntoIterator<Item = TestCase>,
    max_side: i32,
    run_program: impl FnMut(Vec<u8>) -> io::Result<RunResult>,
) -> io::Result<JudgeResult> {
    let mut history = History::new(problem, retry_on_timeout(run_program));
    let mut case_count: usize = 0;
    let mut max_time: Duration = Duration::ZERO;
    for case in cases {
        let (run, verdict): (RunResult, Verdict) = history.judge_case(&case)?;
        case_count += 1;
        max_time = max_time.max(run.time);
        if verdict != Verdict::Accepted {
            let feedback: Feedback = history.diagnose_failure(&case.maze, &verdict, max_side)?;
            return Ok(JudgeResult::Failed(Box::new(Failure {
                case_number: case_count,
                case,
                verdict,
                run,
                feedback,
            })));
        }
    }
    Ok(JudgeResult::Accepted { case_count, max_time })
}

/// Wraps `run_program` so that a run that times out is repeated once. One run can be slow because
/// the machine is loaded, or because a virus scanner reads a new executable.
fn retry_on_timeout(
    mut run_program: impl FnMut(Vec<u8>) -> io::Result<RunResult>,
) -> impl FnMut(&[u8]) -> io::Result<RunResult> {
    move |input: &[u8]| match run_program(input.to_vec())? {
        RunResult { termination: Termination::TimeLimitExceeded(_), .. } => {
            run_program(input.to_vec())
        }
        run => Ok(run),
    }
}
