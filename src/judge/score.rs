//! Counts the small mazes that a program answers correctly.

use super::test_cases::is_small_maze;
use crate::checker::CheckError;
use crate::diagnosis::{Limit, Observation};
use crate::text::format_count;
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The number of mazes whose answer is correct, ignoring its format.
    pub passed_count: usize,
    /// The number of passed mazes whose answer has a route but lacks the required count.
    pub route_only_count: usize,
    pub run_count: usize,
    /// The limit that the last run exceeded, if it did.
    pub exceeded_limit: Option<Limit>,
    /// The number of mazes that were not run because of `exceeded_limit`.
    pub skipped_count: usize,
    /// Whether a passed maze has a presentation error.
    pub has_presentation_error: bool,
}

impl Score {
    /// Counts the small mazes of `observations`.
    pub(super) fn new(observations: &[Observation], skipped_count: usize) -> Score {
        let scored = observations.iter().filter(|observation| is_small_maze(&observation.maze));
        let mut errors = scored.clone().filter_map(Observation::get_check_error);
        Score {
            passed_count: scored.clone().filter(|observation| observation.is_correct()).count(),
            route_only_count: errors.clone().filter(|error| error.is_count_unchecked()).count(),
            run_count: scored.count(),
            exceeded_limit: observations.last().and_then(Observation::get_exceeded_limit),
            skipped_count,
            has_presentation_error: errors.any(CheckError::is_presentation_error),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Score { passed_count, route_only_count, skipped_count, .. } = *self;
        let subject = if self.has_presentation_error {
            "Ignoring the format, the program"
        } else {
            "The program"
        };
        let verb = if route_only_count > 0 { "passes" } else { "is correct on" };
        let total = format_count(self.run_count, "small maze");
        write!(formatter, "{subject} {verb} {passed_count} of {total}")?;
        if route_only_count > 0 {
            write!(formatter, ", but on {route_only_count} of them only the route was checked")?;
        }
        if let Some(limit) = self.exceeded_limit {
            let name = match limit {
                Limit::Time => "time limit",
                Limit::Output => "output limit",
            };
            write!(formatter, "; it exceeded the {name} on the last")?;
        }
        match skipped_count {
            0 => formatter.write_str("."),
            1 => formatter.write_str(", so 1 more was skipped."),
            _ => write!(formatter, ", so {skipped_count} more were skipped."),
        }
    }
}
