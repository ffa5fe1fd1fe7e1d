//! The library behind the `maze` command, the tests and the benchmark. The solutions in `src/bin` do
//! not link to it; they contain copies of `snippets`.

pub mod checker;
pub mod diagnosis;
pub mod distance_table;
pub mod generator;
pub mod judge;
pub mod maze;
pub mod parser;
pub mod problem;
pub mod search;
pub mod shell;
#[clippy::msrv = "1.38"]
pub mod snippets;
pub mod text;
