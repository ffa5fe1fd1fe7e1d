//! The verdict on one run of a program.

use super::runner::{RunResult, Termination};
use crate::checker::{CheckError, check_output};
use crate::problem::Problem;
use crate::search::Search;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// A wrong answer or a presentation error.
    Rejected(CheckError),
    OutputLimitExceeded(usize),
    RuntimeError(ExitStatus),
    TimeLimitExceeded(Duration),
}

impl Verdict {
    pub fn from_run(run: &RunResult, problem: Problem, search: &Search) -> Verdict {
        match run.termination {
            Termination::OutputLimitExceeded(limit) => Verdict::OutputLimitExceeded(limit),
            Termination::TimeLimitExceeded(limit) => Verdict::TimeLimitExceeded(limit),
            Termination::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            Termination::Exited(_) => check_output(problem, search, &run.stdout)
                .map_or_else(Verdict::Rejected, |()| Verdict::Accepted),
        }
    }

    pub fn get_code(&self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::Rejected(error) => error.get_verdict_code(),
            Verdict::OutputLimitExceeded(_) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::TimeLimitExceeded(_) => "TLE",
        }
    }

    pub fn is_presentation_error(&self) -> bool {
        matches!(self, Verdict::Rejected(error) if error.is_presentation_error())
    }

    /// Returns whether the program exceeded the time limit or the output limit.
    pub fn has_exceeded_limit(&self) -> bool {
        matches!(self, Verdict::OutputLimitExceeded(_) | Verdict::TimeLimitExceeded(_))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => formatter.write_str("accepted"),
            Verdict::Rejected(error) => error.fmt(formatter),
            Verdict::OutputLimitExceeded(limit) => {
                write!(formatter, "output limit of {limit} bytes exceeded")
            }
            Verdict::RuntimeError(status) => write!(formatter, "the program ended with {status}"),
            Verdict::TimeLimitExceeded(limit) => {
                write!(formatter, "time limit of {limit:?} exceeded")
            }
        }
    }
}
