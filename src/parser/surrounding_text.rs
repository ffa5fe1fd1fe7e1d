//! Checks the text above and below a maze, which is ignored unless it could be part of the maze.

use super::cell_buffer::{CellBuffer, normalize_label};
use super::lexer::{Line, is_binary, is_cell_symbol, is_delimiter};

/// Returns the first line of text that could be a mistyped row of `col_count` cells: it has the
/// rows' label, or could contain at least `col_count - 1` cells.
pub fn find_mistyped_row<'a>(buffer: &'a CellBuffer, col_count: usize) -> Option<&'a Line<'a>> {
    let could_be_row = |line: &&Line| {
        let has_row_label =
            !buffer.label.is_empty() && normalize_label(line.text).starts_with(&buffer.label);
        // The typo may have replaced one of the cells.
        has_row_label || count_possible_cells(line.text) >= (col_count - 1).max(1)
    };
    buffer.leading_text.iter().chain(&buffer.trailing_text).find(could_be_row)
}

/// Returns whether `line` starts with `col_count` valid cells, so that only the text after them
/// makes it invalid.
pub fn starts_with_row(line: &Line, col_count: usize) -> bool {
    let characters = line.text.chars().filter(|&character| !is_delimiter(character));
    characters.take_while(|character| matches!(character, '0' | '1')).count() == col_count
}

/// Returns the error for a `line` that `find_mistyped_row` has found.
pub fn format_mistyped_row_error(line: &Line, col_count: usize) -> String {
    let error = line.format_token_error(" looks like a row", line.invalid_token.unwrap_or(""));
    if starts_with_row(line, col_count) {
        error + ". Remove the text after the cells, or put // before it"
    } else {
        error
    }
}

/// Returns how many cells `line` could contain. A line with a letter is split at `=` and `:`, and
/// only its largest part counts, so the legend `0 = open, 1 = wall` has one cell. In a
/// sentence, ` x ` and final dots are not cells: `A 4 x 4 maze`, `Press any key . . .`.
fn count_possible_cells(line: &str) -> usize {
    let has_letter = line.contains(char::is_alphabetic);
    let is_sentence =
        line.contains(|character: char| character.is_alphabetic() && !is_cell_symbol(character));
    let line =
        if is_sentence { &line.trim_end_matches(['.', ' ']).replace(" x ", " ") } else { line };
    let parts = line.split(|character| has_letter && matches!(character, '=' | ':'));
    parts.map(|part| part.split(is_delimiter).map(count_token_cells).sum()).max().unwrap_or(0)
}

/// Returns how many cells `token` could contain. If it has only cell symbols, each counts: 3 for
/// `S.#`. Otherwise, and for a number after `#`, only the digits of numbers that consist of 0s and
/// 1s count: 2 for `a01`, 1 for `#1`, and 0 for `c12`.
fn count_token_cells(token: &str) -> usize {
    let is_ordinal =
        token.strip_prefix('#').is_some_and(|digits| !digits.is_empty() && is_binary(digits));
    if token.chars().all(is_cell_symbol) && !is_ordinal {
        return token.len();
    }
    let numbers = token.split(|character: char| !character.is_ascii_digit());
    numbers.filter(|number| is_binary(number)).map(str::len).sum()
}

pub fn check_no_trailing_numbers(buffer: &CellBuffer) -> Result<(), String> {
    match buffer.trailing_text.iter().find(|line| iter_numbers(line.text).next().is_some()) {
        Some(line) => Err(line.format_trailing_data_error()),
        None => Ok(()),
    }
}

/// Returns the error for a `buffer` without cells. It names the first line that contains 0 or 1.
pub fn format_no_maze_error(buffer: &CellBuffer) -> String {
    match buffer.leading_text.iter().find(|line| iter_numbers(line.text).any(is_binary)) {
        Some(line) => {
            format!(
                "found no maze, and {}",
                line.format_token_error(" is text", line.invalid_token.unwrap_or(""))
            )
        }
        None => "found no maze: a cell is 0 or 1".into(),
    }
}

/// Returns the tokens of `text` that start with a digit, which excludes the 8 of `uint8_t`.
fn iter_numbers(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split(|character: char| !character.is_alphanumeric() && character != '_');
    tokens.filter(|token| token.starts_with(char::is_numeric))
}
