//! Finds the common bugs that would produce a program's outputs.

mod bug;
mod buggy_searches;
mod hint;
mod matching;

pub use bug::{BugSet, list_bug_sets, select_smallest_sets};
pub use hint::{Hint, diagnose_answer, diagnose_program};
pub use matching::{MAX_DIAGNOSED_CELLS, Observation, ProgramOutput, retain_matching_sets};
