//! Parses one maze by the grammar in `problems/input.md`, and rejects any other text.
//!
//! The stages are: strip the `comments`, classify the lines in the `lexer`, find the `size_header`,
//! collect the cells in a `cell_buffer`, group them into rows, and check the `surrounding_text`.

mod cell_buffer;
mod comments;
mod lexer;
mod limits;
mod size_header;
mod surrounding_text;

use crate::maze::{Maze, START, Size};
use crate::problem::{PATH, PATH_5X5, Problem};
use crate::snippets::input::{MAX_SIDE, find_size_mismatch};
use crate::text::{check_no_utf16, decode_bytes, normalize_text};
use cell_buffer::CellBuffer;
use lexer::{OPENING_BRACKETS, lex_lines};
use limits::LineCounts;
use size_header::{SizeHeader, find_size_header, skip_numbers, starts_with_single_side};
use surrounding_text::{
    check_no_trailing_numbers, find_mistyped_row, format_mistyped_row_error, format_no_maze_error,
    starts_with_row,
};

const BLANK_CELLS_ERROR: &str = "found no 0: an open cell is 0, not a blank";

pub struct ParsedMaze {
    pub maze: Maze,
    has_size_header: bool,
}

impl ParsedMaze {
    /// Returns the problem whose input format the text had.
    pub fn infer_problem(&self) -> Problem {
        let is_5x5 = !self.has_size_header && PATH_5X5.fixed_size == Some(self.maze.get_size());
        if is_5x5 { PATH_5X5 } else { PATH }
    }
}

/// Parses the maze in `bytes`. With a `fixed_size`, the cells may be laid out in any shape, as for
/// the solution to that problem.
pub fn parse_maze(bytes: &[u8], fixed_size: Option<Size>) -> Result<ParsedMaze, String> {
    limits::check_byte_count(bytes)?;
    let decoded = decode_bytes(bytes)?;
    check_no_utf16(&decoded)?;
    let normalized = normalize_text(&decoded);
    let mut code = comments::strip_comments(&normalized);
    limits::check_bracket_count(&code)?;
    if !has_row(&code)? {
        code = comments::uncomment_text(&normalized).into();
        limits::check_bracket_count(&code)?;
    }
    let parsed = parse_code(&code, fixed_size).map_err(|error| {
        match starts_with_single_side(lex_lines(&code)) {
            true => error + ". A size is two numbers, the row count and the column count",
            false => error,
        }
    })?;
    let (row_count, col_count) = parsed.maze.get_size();
    match fixed_size {
        Some(size) if size != (row_count, col_count) => Err(format!(
            "expected a size of {} x {}, found {row_count} x {col_count}",
            size.0, size.1
        )),
        _ if could_be_three_walls(&parsed.maze, &decoded) => Err(BLANK_CELLS_ERROR.into()),
        _ => Ok(parsed),
    }
}

/// Returns whether `maze` could be a spreadsheet with three walls and blank open cells, which
/// parses as the size `1 1` and one wall. `text` must not be normalized, as that replaces tabs.
fn could_be_three_walls(maze: &Maze, text: &str) -> bool {
    let separators = [',', ';', '|', '\t'];
    let has_blank_cell = |line: &str| {
        line.contains(separators) && line.split(separators).any(|cell| cell.trim().is_empty())
    };
    let is_one_wall = maze.count_cells() == 1 && !maze.is_open(START);
    is_one_wall && !text.contains(OPENING_BRACKETS) && text.lines().any(has_blank_cell)
}

fn has_row(code: &str) -> Result<bool, String> {
    let mut line_counts = LineCounts::default();
    for line in lex_lines(code) {
        if line.has_numbers() {
            return Ok(true);
        }
        line_counts.add_line(&line, false)?;
    }
    Ok(false)
}

/// Parses `code`, which is normalized text without comments.
fn parse_code(code: &str, fixed_size: Option<Size>) -> Result<ParsedMaze, String> {
    let with_header = |maze: Maze| ParsedMaze { maze, has_size_header: true };
    let without_header = |maze: Maze| ParsedMaze { maze, has_size_header: false };
    match (find_size_header(lex_lines(code), fixed_size.is_some()), fixed_size) {
        (SizeHeader::Declared(Some(row_count), Some(col_count)), _) => {
            parse_with_size(code, 0, row_count, col_count).map(with_header)
        }
        (SizeHeader::FirstNumbers(row_count, col_count), _) => {
            parse_with_size(code, 2, row_count, col_count).map(with_header)
        }
        (_, Some((row_count, col_count))) => {
            parse_with_size(code, 0, row_count as usize, col_count as usize).map(without_header)
        }
        (SizeHeader::Absent, _) => parse_without_size(code, None, None).map(without_header),
        (SizeHeader::Declared(row_count, col_count), _) => {
            parse_without_size(code, row_count, col_count).map(without_header)
        }
        (SizeHeader::Ambiguous(row_count, col_count), _) => {
            match parse_with_size(code, 2, row_count, col_count) {
                // The numbers can fit a size by coincidence if a row was classified as text, as the
                // first of `S 0 1 / 1 1 0` is.
                Ok(maze) => {
                    let buffer = CellBuffer::from_lines(lex_lines(code), None)?;
                    let row_length = buffer.find_row_lengths()[0];
                    match find_mistyped_row(&buffer, row_length) {
                        Some(line) => Err(format_mistyped_row_error(line, row_length)),
                        None => Ok(with_header(maze)),
                    }
                }
                Err(_) => parse_without_size(code, None, None).map(without_header),
            }
        }
    }
}

/// Parses a maze of known size. The first `header_length` numbers of `code` are not cells.
fn parse_with_size(
    code: &str,
    header_length: usize,
    row_count: usize,
    col_count: usize,
) -> Result<Maze, String> {
    validate_size(row_count, col_count)?;
    let append_size = |error: String| format!("{error} (the size is {row_count} x {col_count})");
    let lines = skip_numbers(lex_lines(code), header_length);
    let buffer = CellBuffer::from_lines(lines, Some(row_count * col_count)).map_err(append_size)?;
    let lengths = buffer.find_row_lengths();
    match (
        find_size_mismatch(&lengths, row_count, col_count),
        buffer.check_row_lengths(&lengths, col_count),
    ) {
        (Some(_), Err(row_error)) if lengths.len() == row_count => Err(append_size(row_error)),
        (Some(mismatch), _) if buffer.count_cells() < row_count * col_count => {
            match find_mistyped_row(&buffer, col_count) {
                Some(line) => {
                    Err(format!("{mismatch}; {}", format_mistyped_row_error(line, col_count)))
                }
                None => Err(format!("{mismatch}; a cell is 0 or 1")),
            }
        }
        (Some(mismatch), _) => Err(mismatch),
        // Lines may be wrapped at any width, but brackets must enclose exactly one row.
        (None, Err(row_error)) if buffer.has_bracketed_rows() => Err(row_error),
        _ => check_no_trailing_numbers(&buffer).map(|()| buffer.into_maze(row_count, col_count)),
    }
}

/// Parses a maze whose size is inferred from its rows, which must therefore be unambiguous. An
/// array declaration may still give one side, as in `int maze[][3]`.
fn parse_without_size(
    code: &str,
    declared_row_count: Option<usize>,
    declared_col_count: Option<usize>,
) -> Result<Maze, String> {
    let buffer = CellBuffer::from_lines(lex_lines(code), None)?;
    let lengths = buffer.find_row_lengths();
    let (row_count, col_count) = match lengths[..] {
        [] => return Err(format_no_maze_error(&buffer)),
        [25] if !buffer.is_nested() => (5, 5),
        _ => (lengths.len(), lengths[0]),
    };
    // If a row was classified as text, it may contain the 0s, and that error takes precedence.
    let mistyped_row = find_mistyped_row(&buffer, col_count);
    if buffer.could_have_blank_cells() && mistyped_row.is_none() {
        return Err(format!("{BLANK_CELLS_ERROR}. If every cell is a wall, add a size line"));
    }
    buffer
        .check_row_lengths(&lengths, lengths[0])
        .map_err(|error| format!("{error} (row 0 has {col_count})"))?;
    if let Some(line) = mistyped_row {
        let error = format_mistyped_row_error(line, col_count);
        // A size line makes the parser ignore text, unless that has numbers after the last row.
        let can_be_ignored =
            !starts_with_row(line, col_count) && check_no_trailing_numbers(&buffer).is_ok();
        return Err(if can_be_ignored {
            error + ". If it is not a row, add a size line"
        } else {
            error
        });
    }
    check_no_trailing_numbers(&buffer)?;
    if row_count == 1 && !buffer.is_nested() {
        return Err("the size of a single row or column is ambiguous; add a size line".into());
    }
    validate_size(row_count, col_count)?;
    buffer.check_unambiguous_rows(col_count)?;
    for (unit, declared, found) in
        [("row", declared_row_count, row_count), ("column", declared_col_count, col_count)]
    {
        if let Some(declared) = declared.filter(|&declared| declared != found) {
            return Err(format!("expected the declared {unit} count {declared}, found {found}"));
        }
    }
    Ok(buffer.into_maze(row_count, col_count))
}

fn validate_size(row_count: usize, col_count: usize) -> Result<(), String> {
    for (unit, count) in [("row", row_count), ("column", col_count)] {
        if !(1..=MAX_SIDE).contains(&count) {
            return Err(format!("expected a {unit} count from 1 to {MAX_SIDE}, found {count}"));
        }
    }
    Ok(())
}
