//! Limits far above any maze. They bound the time and memory spent on a huge file that is no maze.

use super::lexer::{CLOSING_BRACKETS, Line, OPENING_BRACKETS, is_bracket};
use crate::snippets::input::MAX_BYTES;

const MAX_TEXT_LINES: usize = 100_000;
/// The maximum number of consecutive lines without a cell.
const MAX_CELL_FREE_LINES: usize = 100_000;
/// The maximum number of brackets in a line. The largest maze, as a nested list, has 8,194.
const MAX_BRACKETS: usize = 100_000;

pub fn check_byte_count(bytes: &[u8]) -> Result<(), String> {
    (bytes.len() as u64 <= MAX_BYTES).ok_or_else(|| "input limit of 128 MiB exceeded".into())
}

/// Rejects a line of `code` with over `MAX_BRACKETS` brackets. Call this before the lexer, which
/// allocates a segment for each bracket.
pub fn check_bracket_count(code: &str) -> Result<(), String> {
    // This avoids splitting a maze with one line per cell, which rarely has brackets.
    if !OPENING_BRACKETS.iter().chain(&CLOSING_BRACKETS).any(|&bracket| code.contains(bracket)) {
        return Ok(());
    }
    let exceeds_limit = |line: &str| {
        line.len() > MAX_BRACKETS && line.matches(is_bracket).nth(MAX_BRACKETS).is_some()
    };
    match code.lines().position(exceeds_limit) {
        Some(index) => Err(format_error(index + 1, MAX_BRACKETS, "brackets in a line")),
        None => Ok(()),
    }
}

/// Returns `lines` up to the first that exceeds a line limit, for a scan that leaves it to
/// `CellBuffer` to report that.
pub fn take_lines_within_limits<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> impl Iterator<Item = Line<'a>> {
    let mut line_counts = LineCounts::default();
    lines.take_while(move |line| line_counts.add_line(line, line.has_numbers()).is_ok())
}

/// The running counts for `MAX_TEXT_LINES` and `MAX_CELL_FREE_LINES`.
#[derive(Default)]
pub struct LineCounts {
    text_lines: usize,
    cell_free_lines: usize,
}

impl LineCounts {
    /// Counts `line`, and returns an error if that exceeds a limit.
    pub fn add_line(&mut self, line: &Line, has_cells: bool) -> Result<(), String> {
        self.text_lines += line.invalid_token.is_some() as usize;
        self.cell_free_lines = if has_cells { 0 } else { self.cell_free_lines + 1 };
        if self.text_lines > MAX_TEXT_LINES {
            Err(format_error(line.number, MAX_TEXT_LINES, "lines of text"))
        } else if self.cell_free_lines > MAX_CELL_FREE_LINES {
            Err(format_error(line.number, MAX_CELL_FREE_LINES, "consecutive lines without a cell"))
        } else {
            Ok(())
        }
    }
}

fn format_error(line_number: usize, limit: usize, unit: &str) -> String {
    format!("line {line_number}: limit of {limit} {unit} exceeded")
}
