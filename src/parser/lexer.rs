//! Classifies each line as a row or as text, by its tokens and the brackets that are open.

use crate::snippets::input::are_all_true;

pub const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
pub const CLOSING_BRACKETS: [char; 3] = [']', ')', '}'];
/// Line prefixes of a Markdown list, a block comment and a quotation.
const BULLETS: [&str; 3] = ["- ", "* ", "> "];
/// Suffixes that a cell may have inside brackets: numpy prints `0.`, and Rust has `0u8`.
const NUMBER_SUFFIXES: [&str; 11] =
    [".", "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize"];

pub struct Line<'a> {
    /// The line number, from 1.
    pub number: usize,
    /// The line without its bullet and surrounding whitespace.
    pub text: &'a str,
    /// A row's label, including its `=` or `:`. It is empty if there is none.
    pub label: &'a str,
    pub segments: Vec<Segment<'a>>,
    /// If the line is text and not a row, the token that makes it so.
    pub invalid_token: Option<&'a str>,
}

/// The part of a row between two brackets. It contains only numbers and separators.
pub struct Segment<'a> {
    pub text: &'a str,
    /// The number of enclosing brackets, excluding those of a call such as `array(...)`.
    pub depth: u32,
}

impl<'a> Line<'a> {
    /// Returns the number tokens of a row, each with its segment.
    pub fn iter_numbers(&self) -> impl Iterator<Item = (&'a str, &Segment<'a>)> {
        self.segments
            .iter()
            .flat_map(|segment| split_tokens(segment.text).map(move |token| (token, segment)))
    }

    pub fn has_numbers(&self) -> bool {
        self.iter_numbers().next().is_some()
    }

    /// Returns the error for a `token` that is not a cell. `description` follows the line number.
    pub fn format_token_error(&self, description: &str, token: &str) -> String {
        let token: String = token.chars().take(20).collect();
        format!("line {}{description}: a cell is 0 or 1, not {token}", self.number)
    }

    pub fn format_trailing_data_error(&self) -> String {
        format!("line {}: unexpected data after the last row", self.number)
    }
}

/// The brackets that are open.
#[derive(Clone, Copy, Default)]
struct BracketStack {
    length: usize,
    /// One bit per bracket, the innermost lowest: 1 for a list, and 0 for a call.
    list_bits: u64,
}

impl BracketStack {
    fn push_bracket(&mut self, is_list: bool) {
        self.length += 1;
        self.list_bits = self.list_bits << 1 | is_list as u64;
    }

    fn pop_bracket(&mut self) {
        self.length = self.length.saturating_sub(1);
        self.list_bits >>= 1;
    }

    fn is_empty(self) -> bool {
        self.length == 0
    }

    fn get_list_depth(self) -> u32 {
        self.list_bits.count_ones()
    }
}

/// Returns the classified lines of `code`, which must be normalized and free of comments.
pub fn lex_lines(code: &str) -> impl Iterator<Item = Line<'_>> {
    let mut brackets = BracketStack::default();
    (1..).zip(code.lines()).map(move |(number, text)| {
        let text = strip_bullet(text.trim_ascii());
        let (label, value) = split_label(text);
        let mut line = Line { number, text, label: "", segments: Vec::new(), invalid_token: None };
        // A label starts a new statement, in which no bracket is open.
        match split_segments(
            value,
            if label.is_empty() { brackets } else { BracketStack::default() },
        ) {
            Ok(_) if !label.is_empty() && is_number(value.trim_matches([' ', ',', ';'])) => {}
            Ok(_) if brackets.is_empty() && is_numbered_title(text) => {
                line.invalid_token = Some(text)
            }
            Ok((segments, remaining_brackets)) => {
                line.label = label;
                line.segments = segments;
                brackets = remaining_brackets;
            }
            Err(token) => line.invalid_token = Some(token),
        }
        // A label with one number or none, as in `N = 5` and `Maze 2:`, is text.
        if !label.is_empty() && !line.has_numbers() {
            line.invalid_token = line.invalid_token.or(Some(label));
        }
        line
    })
}

fn strip_bullet(line: &str) -> &str {
    match line {
        "*" | ">" => "",
        _ => {
            BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line).trim_start()
        }
    }
}

/// Returns whether `line` is a title such as `Maze(1)`, which would otherwise parse as a call.
fn is_numbered_title(line: &str) -> bool {
    line.strip_suffix(')')
        .and_then(|line| line.split_once('('))
        .is_some_and(|(name, value)| name.starts_with(char::is_alphabetic) && is_number(value))
}

/// Splits `line` into its label, which may be empty, and its value.
fn split_label(line: &str) -> (&str, &str) {
    let is_table_rule = line.bytes().all(|byte| b" +|-=:".contains(&byte));
    // A line such as `#old: 1 1` could be a comment, so it must not become a labeled row.
    if is_digit_list(line) || line.starts_with('#') {
        return ("", line);
    } else if is_table_rule && line.contains(['+', '|']) {
        return ("", "|");
    }
    let find_colon = || line.find(':').filter(|&index| !line[index..].starts_with("::"));
    let (label, value) =
        line.split_at(line.find('=').or_else(find_colon).map_or(0, |index| index + 1));
    // An `=` inside brackets, as in `array([0, 1], dtype=int)`, does not end a label.
    let is_balanced =
        label.matches(OPENING_BRACKETS).count() == label.matches(CLOSING_BRACKETS).count();
    let is_named = is_balanced && label.starts_with(char::is_alphabetic);
    let is_row_number = label.strip_suffix(':').is_some_and(|number| is_number(number.trim_end()));
    let has_number = label.split(is_bracket).flat_map(split_tokens).any(is_number);
    if is_named || is_row_number || !has_number { (label, value) } else { ("", line) }
}

/// Splits a row's `value` at its brackets. Returns the segments and the updated `brackets`, or the
/// first invalid token.
fn split_segments(
    value: &str,
    mut brackets: BracketStack,
) -> Result<(Vec<Segment<'_>>, BracketStack), &str> {
    if is_digit_list(value) {
        return Ok((vec![Segment { text: value, depth: brackets.get_list_depth() }], brackets));
    }
    let mut segments = Vec::new();
    let mut rest = value;
    let mut has_closed_bracket = false;
    loop {
        let end = rest.bytes().position(|byte| is_bracket(byte as char)).unwrap_or(rest.len());
        let (mut text, suffix) = rest.split_at(end);
        let depth = brackets.get_list_depth();
        let is_call =
            suffix.starts_with('(') && text.rsplit(is_separator).next().is_some_and(is_identifier);
        if !is_digit_list(text)
            && let Some(invalid_token) = split_tokens(text).find(|token| !is_number(token))
        {
            let allows_identifiers =
                is_call || suffix.starts_with(['[', '{']) || (has_closed_bracket && depth == 0);
            if !allows_identifiers || !split_tokens(text).all(is_identifier) {
                return Err(invalid_token);
            }
            text = "";
        }
        segments.push(Segment { text, depth });
        if suffix.is_empty() {
            return Ok((segments, brackets));
        }
        let (bracket, suffix) = suffix.split_at(1);
        if bracket.starts_with(OPENING_BRACKETS) {
            brackets.push_bracket(!is_call);
        } else if brackets.is_empty() && !has_closed_bracket && value.contains(['0', '1']) {
            // An unmatched closing bracket among cells is a typo. After another closing bracket it
            // is allowed, as the label may have opened it: `{"maze": [[0]]}`.
            return Err(bracket);
        } else {
            brackets.pop_bracket();
            has_closed_bracket = true;
        }
        rest = suffix;
    }
}

/// Returns whether `text` has only digits, spaces and commas. This is the fast path for most rows.
pub fn is_digit_list(text: &str) -> bool {
    are_all_true(text.bytes().map(|byte| matches!(byte, b'0'..=b'9' | b' ' | b',')))
}

pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '|' | '"' | '\'' | '`' | '&' | '\\' | '+')
}

pub fn is_bracket(character: char) -> bool {
    OPENING_BRACKETS.contains(&character) || CLOSING_BRACKETS.contains(&character)
}

pub fn is_delimiter(character: char) -> bool {
    is_separator(character) || is_bracket(character)
}

/// Returns whether `character` is 0 or 1, a common typo for one, or a symbol of other maze formats.
pub fn is_cell_symbol(character: char) -> bool {
    "01OolIXx#.*SEG".contains(character)
}

pub fn split_tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Returns whether `token` is a name in source code, such as `vec!` or the `.astype` of `).astype(`.
fn is_identifier(token: &str) -> bool {
    token.starts_with(char::is_alphabetic) || token.starts_with(['.', '='])
}

/// Returns whether `token` is a number or an ellipsis. This includes `2`, `-1` and `0.5`, so that
/// their lines are rejected as rows instead of skipped as text.
fn is_number(token: &str) -> bool {
    let digits = strip_number_suffix(token);
    let is_numeral =
        digits.chars().all(|character| character.is_numeric() || matches!(character, '.' | '-'));
    (is_numeral && digits.contains(char::is_numeric)) || token == "..." || token == "…"
}

pub fn strip_number_suffix(token: &str) -> &str {
    NUMBER_SUFFIXES.iter().find_map(|suffix| token.strip_suffix(suffix)).unwrap_or(token)
}

pub fn is_binary(token: &str) -> bool {
    token.bytes().all(|byte| byte == b'0' || byte == b'1')
}
