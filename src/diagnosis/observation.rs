//! What a program did on one maze. The judge records observations, and every hint derives from them.

use crate::checker::{CheckError, CheckErrorKind};
use crate::maze::Maze;

pub struct Observation {
    pub maze: Maze,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// The program exited with status 0. `error` is `None` if the checker accepts `stdout`.
    Output {
        stdout: Vec<u8>,
        error: Option<CheckError>,
    },
    RuntimeError,
    LimitExceeded(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time,
    Output,
}

impl Observation {
    /// Returns the program's output, or `None` if it crashed or exceeded a limit.
    pub fn get_stdout(&self) -> Option<&[u8]> {
        match &self.outcome {
            Outcome::Output { stdout, .. } => Some(stdout),
            _ => None,
        }
    }

    pub fn get_check_error(&self) -> Option<&CheckError> {
        match &self.outcome {
            Outcome::Output { error, .. } => error.as_ref(),
            _ => None,
        }
    }

    pub fn get_exceeded_limit(&self) -> Option<Limit> {
        match self.outcome {
            Outcome::LimitExceeded(limit) => Some(limit),
            _ => None,
        }
    }

    pub fn has_timed_out(&self) -> bool {
        self.get_exceeded_limit() == Some(Limit::Time)
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Output { error: None, .. })
    }

    /// Returns whether the answer is correct, ignoring its format.
    pub fn is_correct(&self) -> bool {
        self.is_accepted() || self.get_check_error().is_some_and(CheckError::is_presentation_error)
    }

    pub fn has_extra_output(&self) -> bool {
        self.get_check_error().is_some_and(|error| error.kind == CheckErrorKind::ExtraOutput)
    }
}

pub fn find_observation<'a>(
    observations: &'a [Observation],
    maze: &Maze,
) -> Option<&'a Observation> {
    observations.iter().find(|observation| observation.maze == *maze)
}

/// Returns the reported failure, which is the first of `observations` that is not accepted.
pub fn find_failure(observations: &[Observation]) -> Option<&Observation> {
    observations.iter().find(|observation| !observation.is_accepted())
}

/// Returns the `observations` of mazes larger than 1 x 1. In that maze the start is the exit, so
/// even a search that never moves can solve it.
pub fn skip_single_cell_mazes(
    observations: &[Observation],
) -> impl DoubleEndedIterator<Item = &Observation> {
    observations.iter().filter(|observation| observation.maze.count_cells() > 1)
}
