//! Reads the files that are named on the command line.

use maze::maze::{Maze, Move, Size};
use maze::parser::{ParsedMaze, parse_maze};
use maze::snippets::input::MAX_BYTES;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

/// Reads the file at `path`, or stdin for `-`. It stops at one byte more than `max_bytes`, so that
/// the caller can detect an oversized file.
pub fn read_file(path: &OsStr, max_bytes: u64) -> Result<Vec<u8>, String> {
    let read_bytes = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(max_bytes + 1).read_to_end(&mut bytes)?;
        // The spare capacity can be as large as the file, and counts toward an address space limit.
        bytes.shrink_to_fit();
        Ok(bytes)
    };
    let result = if path == "-" {
        read_bytes(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read_bytes(&mut file))
    };
    result.map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// Parses the maze in the file at `path`, or in stdin if `path` is `None` or `-`.
pub fn read_maze(path: Option<&OsStr>, fixed_size: Option<Size>) -> Result<ParsedMaze, String> {
    let bytes = read_file(path.unwrap_or("-".as_ref()), MAX_BYTES)?;
    let prefix =
        path.filter(|&path| path != "-").map_or_default(|path| format!("{}: ", path.display()));
    parse_maze(&bytes, fixed_size).map_err(|error| prefix + &error)
}

/// Returns the maze at `path`, and the move order of the problem whose input format it has.
pub fn read_maze_and_moves(path: Option<&OsStr>) -> Result<(Maze, [Move; 4]), String> {
    let parsed = read_maze(path, None)?;
    let moves = parsed.infer_problem().moves;
    Ok((parsed.maze, moves))
}
