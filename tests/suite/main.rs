//! The project's tests, in one executable so that they share their compiled programs.

#[path = "../support/mod.rs"]
mod support;

mod checker;
mod cli;
mod diagnosis;
mod docs;
mod draw;
mod edits;
mod explain;
mod generator;
mod judge;
#[cfg(target_os = "linux")]
mod limits;
mod mutated_inputs;
mod parser;
#[cfg(unix)]
mod runner;
mod samples;
mod score;
mod search;
mod sections;
#[cfg(unix)]
mod single_edits;
mod solution_input;
#[cfg(unix)]
mod spawn_error;
mod standalone_build;
mod test_cases;
mod typos;
mod user_solutions;
