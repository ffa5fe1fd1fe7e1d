//! The score and the hints that follow a verdict.

use crate::diagnosis::Hint;
use std::fmt;

#[derive(Debug, Default)]
pub struct Feedback {
    /// This is `None` if the failing run exceeded a limit, as further runs would be slow.
    pub score: Option<Score>,
    pub hints: Vec<Hint>,
}

/// A program's results on the small mazes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The number of mazes whose answer is correct, ignoring its format.
    pub passed_count: usize,
    /// The number of passed mazes whose answer has a route but lacks the required count.
    pub route_only_count: usize,
    pub run_count: usize,
    /// The number of mazes that were not run because of a timeout.
    pub skipped_count: usize,
    /// Whether the reported failure is a presentation error.
    pub follows_presentation_error: bool,
}

/// Writes one line for the score, and one for each hint.
impl fmt::Display for Feedback {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.score.iter().try_for_each(|score| writeln!(formatter, "{score}"))?;
        self.hints.iter().try_for_each(|hint| writeln!(formatter, "{hint}"))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Score { passed_count, route_only_count, run_count, skipped_count, .. } = *self;
        let subject: &str =
            if self.follows_presentation_error { "Ignoring the format, it" } else { "The program" };
        let verb: &str = if route_only_count > 0 { "passes" } else { "is right on" };
        write!(formatter, "{subject} {verb} {passed_count} of {run_count} small mazes")?;
        if route_only_count > 0 {
            write!(formatter, ", but on {route_only_count} of them only the route was checked")?;
        }
        if skipped_count > 0 {
            write!(formatter, "; {skipped_count} more were skipped after a timeout")?;
        }
        formatter.write_str(".")
    }
}
