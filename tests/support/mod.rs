//! Helpers that the test targets share. Each target uses only some of them.
#![allow(dead_code)]

pub mod buggy_solution;
pub mod build;
pub mod compiled;
pub mod edits;
pub mod feedback;
pub mod input_formats;
pub mod markdown;
pub mod programs;
pub mod samples;
pub mod snippets;
pub mod test_cases;
pub mod user_solutions;

use maze::maze::Maze;
use maze::problem::Problem;
use std::path::Path;

pub fn get_project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Reads the text file at `path`, which is relative to the project root.
pub fn read_file(path: impl AsRef<Path>) -> String {
    let path = get_project_root().join(path);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn parse_valid_maze(problem: Problem, text: &[u8]) -> Maze {
    maze::parser::parse_maze(text, problem.fixed_size).unwrap().maze
}

/// Parses `text`, and returns its packed rows, separated by spaces.
pub fn parse_rows(text: &[u8]) -> Result<String, String> {
    let maze = maze::parser::parse_maze(text, None)?.maze;
    Ok(maze.format_rows().replace(' ', "").trim_end().replace('\n', " "))
}
