//! Compares an answer with a problem's exact output format.

use super::answer_parser::ParsedAnswer;
use super::error::{CheckError, CheckErrorKind, PresentationError};
use super::lexer::split_lines;
use super::route::validate_move;
use crate::maze::{Cell, START};
use crate::problem::Problem;
use crate::search::Search;
use crate::text::{Encoding, split_byte_order_mark, truncate_line};

/// The expected output is abbreviated after this many lines.
const MAX_SHOWN_LINES: usize = 12;
/// A quoted line is abbreviated after this many characters.
const MAX_QUOTED_CHARACTERS: usize = 40;

/// Returns an error unless `text` is the correct `answer` in the output format of `problem`.
pub fn check_format(
    problem: Problem,
    search: &Search,
    answer: &ParsedAnswer,
    text: &str,
) -> Result<(), CheckError> {
    let count = problem.get_expected_count(search.get_min_steps());
    let iter_expected_lines = || problem.format_lines(answer.iter_cells(), count);
    let Some((line, expected, found)) = find_first_difference(iter_expected_lines(), text) else {
        return Ok(());
    };
    // One line more than the route is a count, which is not debug output even if it is not required.
    let answer_line_count = answer.iter_cells().count() + 1;
    let has_other_lines = text.contains(char::is_alphabetic)
        || split_lines(text).filter(|line| !line.is_empty()).nth(answer_line_count).is_some();
    Err(CheckError::from(CheckErrorKind::Presentation(Box::new(PresentationError {
        is_route: answer.route.is_some() && (problem.prints_route || answer.count.is_none()),
        is_count_unchecked: problem.prints_count
            && answer.route.is_some()
            && answer.count.is_none(),
        line,
        expected: expected.as_deref().map(quote_line),
        found: found.map(quote_line),
        expected_output: abbreviate_lines(iter_expected_lines()),
        has_extra_output: has_other_lines && contains_correct_answer(problem, search, text),
    }))))
}

/// Returns whether every line of `text` is a cell or the count of `answer`, in the order and format
/// that `problem` specifies. The answer may be wrong or incomplete.
pub fn is_in_output_format(problem: Problem, answer: &ParsedAnswer, text: &str) -> bool {
    let count = answer.count.map(|count| count.value);
    find_first_difference(problem.format_lines(answer.iter_cells(), count), text).is_none()
}

/// Returns the number of the first line in which `text` differs from `expected_lines`, the expected
/// line and the line found. A line is `None` past the end.
fn find_first_difference(
    mut expected_lines: impl Iterator<Item = String>,
    text: &str,
) -> Option<(usize, Option<String>, Option<&str>)> {
    let mut found_lines = split_lines(text);
    (1..)
        .map(|line| (line, expected_lines.next(), found_lines.next()))
        .take_while(|(_, expected, found)| expected.is_some() || found.is_some())
        .find(|(_, expected, found)| expected.as_deref() != *found)
}

/// Returns the first `MAX_SHOWN_LINES` of `lines` and the last, with `...` for any between them.
fn abbreviate_lines(mut lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut shown: Vec<String> = lines.by_ref().take(MAX_SHOWN_LINES).collect();
    if let Some((omitted_count, last)) = lines.enumerate().last() {
        shown.extend((omitted_count > 0).then(|| "...".into()));
        shown.push(last);
    }
    shown
}

/// Returns whether some consecutive lines of `text` are a correct answer in the exact format.
pub fn contains_correct_answer(problem: Problem, search: &Search, text: &str) -> bool {
    let min_steps = search.get_min_steps();
    let count = problem.get_expected_count(min_steps).map(|count| count.to_string());
    let Some(min_steps) = min_steps.filter(|_| problem.prints_route) else {
        return split_lines(text).any(|line| Some(line) == count.as_deref());
    };
    // The last cell and the move count of the valid partial route that ends at the current line.
    let mut route_end: Option<(Cell, usize)> = None;
    let complete_end = Some((search.maze.get_exit(), min_steps));
    split_lines(text).any(|line| {
        let previous_end = route_end;
        route_end = match (parse_cell_line(problem, line), previous_end) {
            (Some(START), _) => Some((START, 0)),
            (Some(to), Some((from, steps))) if validate_move(search, Some(from), to).is_ok() => {
                Some((to, steps + 1))
            }
            _ => None,
        };
        match &count {
            Some(count) => previous_end == complete_end && line == count,
            None => route_end == complete_end,
        }
    })
}

/// Parses a `line` that is one cell in the exact format of `problem`.
fn parse_cell_line(problem: Problem, line: &str) -> Option<Cell> {
    let (row, col) = line.strip_circumfix('(', ')')?.split_once(',')?;
    let cell = Cell { row: row.parse().ok()?, col: col.trim().parse().ok()? };
    (problem.format_cell(cell) == line).then_some(cell)
}

/// Returns an error if an otherwise accepted `output` contains bytes that `decode_answer` and
/// `split_lines` ignore, but most online judges reject.
pub fn check_invisible_characters(output: &[u8]) -> Result<(), CheckError> {
    let is_invisible = |character: &char| !character.is_ascii() || *character == '\x1a';
    let description = match split_byte_order_mark(output).0 {
        Some(Encoding::Utf16Le | Encoding::Utf16Be) => "is in UTF-16".into(),
        Some(Encoding::Utf8) => "begins with a byte order mark".into(),
        None => match String::from_utf8_lossy(output).chars().find(is_invisible) {
            None => return Ok(()),
            Some('\x1a') => "ends with a Ctrl-Z".into(),
            Some('\u{a0}') => "has a no-break space".into(),
            Some(character) => format!("has the invisible character U+{:04X}", character as u32),
        },
    };
    Err(CheckErrorKind::InvisibleCharacter(description).into())
}

fn quote_line(line: &str) -> String {
    let (shown, ellipsis) = truncate_line(line, MAX_QUOTED_CHARACTERS, "...");
    format!("{shown:?}{ellipsis}")
}
