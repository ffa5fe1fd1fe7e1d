//! Finds the size that a text states: in an array declaration, as `3x3`, or as its first numbers.

use super::lexer::{Line, is_binary, is_separator, split_tokens};
use super::limits::take_lines_within_limits;

/// The fields of each variant are the row count and the column count.
pub enum SizeHeader {
    Absent,
    /// An array declaration. A side is `None` unless it is an integer literal.
    Declared(Option<usize>, Option<usize>),
    FirstNumbers(usize, usize),
    /// The first two numbers could also be cells. They are the size only if the remaining cells
    /// match it, as in `1 1 0`.
    Ambiguous(usize, usize),
}

/// Returns the size header of `lines`. If the problem `has_fixed_size`, numbers that could be cells
/// are never a size.
pub fn find_size_header<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    has_fixed_size: bool,
) -> SizeHeader {
    let mut sides: Vec<usize> = Vec::new();
    let mut could_be_cells = true;
    for line in take_lines_within_limits(lines) {
        if sides.is_empty()
            && let Some(header) = parse_explicit_header(&line)
        {
            return header;
        }
        let is_size_line = sides.is_empty() && line.iter_numbers().take(3).count() == 2;
        for (token, segment) in line.iter_numbers().take(2 - sides.len()) {
            // A number in a list or in quotes is a cell, except that `(2, 3)` is a size.
            let max_depth = if is_binary(token) { 0 } else { 1 };
            let is_list_item = segment.depth > max_depth || segment.text.contains(['"', '\'']);
            match token.parse() {
                Ok(side) if !is_list_item && !token.starts_with('0') => sides.push(side),
                _ => return SizeHeader::Absent,
            }
            could_be_cells &= is_binary(token);
        }
        match sides[..] {
            [_, _] if could_be_cells && has_fixed_size => break,
            [row_count, col_count] if could_be_cells && !is_size_line => {
                return SizeHeader::Ambiguous(row_count, col_count);
            }
            [row_count, col_count] => return SizeHeader::FirstNumbers(row_count, col_count),
            _ => {}
        }
    }
    SizeHeader::Absent
}

/// Returns whether the first row of `lines` is probably meant as the side of a square maze: it is
/// one integer of at least 2, and the second row is not a column count.
pub fn starts_with_single_side<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let get_only_number = |line: Line<'a>| {
        let mut tokens = line.iter_numbers().map(|(token, _)| token);
        tokens.next().filter(|_| tokens.next().is_none())
    };
    let mut only_numbers =
        take_lines_within_limits(lines).filter(Line::has_numbers).map(get_only_number);
    let Some(first) = only_numbers.next().flatten() else { return false };
    let is_side = !first.starts_with('0') && first.parse().is_ok_and(|side: usize| side >= 2);
    // If both rows are single binary numbers, they are packed cells.
    is_side
        && only_numbers.next().flatten().is_none_or(|second| is_binary(second) && !is_binary(first))
}

/// Parses `line` as an array declaration or as a size such as `3x3`.
fn parse_explicit_header(line: &Line) -> Option<SizeHeader> {
    match parse_declaration(line.label) {
        // `int maze[M][N]` gives no side, but shows that the following numbers are cells.
        Some((None, None)) => Some(SizeHeader::Absent),
        Some((row_count, col_count)) => Some(SizeHeader::Declared(row_count, col_count)),
        None => parse_dimensions(line)
            .map(|(row_count, col_count)| SizeHeader::FirstNumbers(row_count, col_count)),
    }
}

/// Returns `lines` without their first `count` numbers.
pub fn skip_numbers<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    mut count: usize,
) -> impl Iterator<Item = Line<'a>> {
    lines.map(move |mut line| {
        if count == 2 && parse_dimensions(&line).is_some() {
            line.invalid_token = None;
            count = 0;
        }
        for segment in &mut line.segments {
            while count > 0
                && let Some(token) = split_tokens(segment.text).next()
            {
                segment.text = &segment.text.trim_start_matches(is_separator)[token.len()..];
                count -= 1;
            }
        }
        line
    })
}

/// Parses a `line` that is exactly `3x3`, `3 x 3` or `3×3`. A side with a leading 0 is not accepted,
/// as the line is then probably a row with a typo.
fn parse_dimensions(line: &Line) -> Option<(usize, usize)> {
    let parse_side = |token: &str| token.parse().ok().filter(|_| !token.starts_with('0'));
    let (left, right) = line.invalid_token.and_then(|_| line.text.split_once(['x', '×']))?;
    parse_side(left.trim()).zip(parse_side(right.trim()))
}

/// Returns the row count and the column count of the two-dimensional array that `label` declares.
fn parse_declaration(label: &str) -> Option<(Option<usize>, Option<usize>)> {
    let label = label.replace(' ', "");
    let parse_sides = |prefix: char, infix: &str, suffix: char| {
        let (left, right) = label.split_once(infix)?;
        Some((left.rsplit(prefix).next()?.parse().ok(), right.split(suffix).next()?.parse().ok()))
    };
    // Rust's `[[u8; 3]; 2]` and C++'s `array<array<int, 3>, 2>` give the column count first.
    let nested_sides = parse_sides(';', "];", ']').or(parse_sides(',', ">,", '>'));
    parse_sides('[', "][", ']')
        .or(nested_sides.map(|(col_count, row_count)| (row_count, col_count)))
}
