//! Finds the common bugs that would produce a program's outputs, and selects every hint.

mod answer;
mod bug;
mod buggy_searches;
mod hint;
mod matching;
mod observation;
mod program;
mod slow_search;

pub use answer::diagnose_answer;
pub use hint::Hint;
pub use matching::MAX_DIAGNOSED_CELLS;
pub use observation::{Limit, Observation, Outcome, find_observation};
pub use program::{diagnose_program, select_probe};
