//! Collects the cells of a text with the delimiters between them, and groups the cells into rows.

use super::lexer::{Line, Segment, is_binary, is_digit_list, split_tokens, strip_number_suffix};
use super::limits::LineCounts;
use crate::maze::Maze;
use crate::text::format_count;

// A cell is one byte: its digit, and a flag for each kind of delimiter since the previous cell.
const WALL: u8 = 1;
const BRACKET: u8 = 2;
const SEMICOLON_OR_QUOTE: u8 = 4;
const LINE_BREAK: u8 = 8;
const BAR: u8 = 16;
const COMMA: u8 = 32;
const SPACE: u8 = 64;
/// A line without cells, outside brackets.
const BLANK_LINE: u8 = 128;

#[derive(Default)]
pub struct CellBuffer<'a> {
    cells: Vec<u8>,
    /// For each line of the text, whether it has cells.
    line_has_cells: Vec<bool>,
    /// The number of brackets that enclose each cell.
    depth: u32,
    /// The first row's label, normalized by `normalize_label`.
    pub label: String,
    /// The lines of text before the first cell.
    pub leading_text: Vec<Line<'a>>,
    /// The lines of text after the first cell.
    pub trailing_text: Vec<Line<'a>>,
    /// The error to return if another row follows, once a line of text has ended the maze.
    pending_error: Option<String>,
}

impl<'a> CellBuffer<'a> {
    /// Collects the cells of `lines`. The maze ends with the line that reaches `expected_count`
    /// cells, or with the last bracket of a nested list.
    pub fn from_lines(
        lines: impl Iterator<Item = Line<'a>>,
        expected_count: Option<usize>,
    ) -> Result<CellBuffer<'a>, String> {
        let mut buffer = CellBuffer::default();
        let mut line_counts = LineCounts::default();
        let mut flags = 0;
        let mut has_ended = false;
        for line in lines {
            let previous_count = buffer.count_cells();
            let is_full = expected_count.is_some_and(|count| previous_count >= count);
            let has_other_label = buffer.has_other_label(&line);
            flags |= LINE_BREAK;
            for (index, segment) in line.segments.iter().enumerate() {
                flags |= if index > 0 { BRACKET } else { 0 };
                has_ended |= is_full || segment.depth + 2 <= buffer.depth;
                if split_tokens(segment.text).next().is_some() {
                    if buffer.cells.is_empty() {
                        buffer.depth = segment.depth;
                        buffer.label = normalize_label(line.label);
                    }
                    if let Err(error) =
                        buffer.check_segment(&line, segment, has_ended, has_other_label)
                    {
                        let is_mismatch = has_other_label || segment.depth != buffer.depth;
                        let is_about_first_row = previous_count == 0 || (is_mismatch && !has_ended);
                        return Err(buffer.append_title_advice(error, is_about_first_row));
                    }
                }
                flags = buffer.push_cells(segment.text, flags);
            }
            let has_cells = buffer.count_cells() > previous_count;
            if !has_cells && line.segments.iter().any(|segment| segment.depth == 0) {
                flags |= BLANK_LINE;
            }
            line_counts.add_line(&line, has_cells)?;
            buffer.line_has_cells.push(has_cells);
            buffer.record_text(line, expected_count.is_some());
        }
        Ok(buffer)
    }

    /// Stores `line` if it is text. Text between rows is allowed only if the maze `has_size`, as
    /// the cell count then proves that the text is not a mistyped row.
    fn record_text(&mut self, line: Line<'a>, has_size: bool) {
        let Some(token) = line.invalid_token else { return };
        // The segments of text are never used, and could be many.
        let line = Line { segments: Vec::new(), ..line };
        if self.cells.is_empty() {
            return self.leading_text.push(line);
        }
        if !has_size || line.text.contains(char::is_numeric) {
            self.pending_error
                .get_or_insert_with(|| line.format_token_error(" is text between rows", token));
        }
        self.trailing_text.push(line);
    }

    /// Returns whether `line` follows the first row, and has a label that differs from that row's.
    fn has_other_label(&self, line: &Line) -> bool {
        !self.cells.is_empty()
            && !line.label.is_empty()
            && normalize_label(line.label) != self.label
    }

    /// Returns an error if the numbers in `segment` are not cells, or not part of this maze.
    fn check_segment(
        &self,
        line: &Line,
        segment: &Segment,
        has_ended: bool,
        has_other_label: bool,
    ) -> Result<(), String> {
        let &Segment { text, depth } = segment;
        let is_cells =
            |token: &str| is_binary(if depth > 0 { strip_number_suffix(token) } else { token });
        if has_ended {
            Err(line.format_trailing_data_error())
        } else if let Some(error) = &self.pending_error {
            Err(error.clone())
        } else if (!is_digit_list(text) || text.bytes().max() > Some(b'1'))
            && let Some(token) = split_tokens(text).find(|token| !is_cells(token))
        {
            Err(line.format_token_error("", token))
        } else if depth != self.depth {
            Err(format!(
                "line {}: expected the first row's bracket depth {}, found {depth}",
                line.number, self.depth
            ))
        } else if has_other_label {
            Err(format!(
                "line {}: unexpected data after the last row, or a label that differs from the first row's",
                line.number
            ))
        } else {
            Ok(())
        }
    }

    /// Returns `error` with advice if the first row has a label, as a title with numbers does:
    /// `Start: (0,0)`. The error `is_about_first_row` if it is in that row, or a difference from it.
    fn append_title_advice(&self, error: String, is_about_first_row: bool) -> String {
        if is_about_first_row && !self.label.is_empty() {
            error + ". A // before a title makes it a comment"
        } else {
            error
        }
    }

    /// Appends the cells in `text`. `flags` holds the delimiters that precede `text`, and the return
    /// value those that follow its last cell.
    fn push_cells(&mut self, text: &str, mut flags: u8) -> u8 {
        // The digits of a suffix such as `u16` are not cells.
        let mut is_in_suffix = false;
        for byte in text.bytes() {
            if matches!(byte, b'0' | b'1') && !is_in_suffix {
                self.cells.push(std::mem::take(&mut flags) | (byte - b'0'));
            } else {
                flags |= match byte {
                    b' ' => SPACE,
                    b',' => COMMA,
                    b'|' => BAR,
                    b';' | b'"' | b'\'' => SEMICOLON_OR_QUOTE,
                    _ => 0,
                };
                is_in_suffix = byte.is_ascii_alphanumeric();
            }
        }
        flags
    }

    pub fn count_cells(&self) -> usize {
        self.cells.len()
    }

    pub fn is_nested(&self) -> bool {
        self.depth >= 2
    }

    pub fn has_bracketed_rows(&self) -> bool {
        self.is_nested() || self.separates_rows(BRACKET)
    }

    /// Returns whether the delimiters in `flags` occur between some cells, but not between all as
    /// the semicolons of `0;1;0` do.
    fn separates_rows(&self, flags: u8) -> bool {
        let count = count_flagged_cells(self.cells.get(1..).unwrap_or(&[]), flags);
        0 < count && count < self.count_cells() - 1
    }

    /// Returns the row lengths by the first kind of delimiter that separates rows. If none does,
    /// all cells form one row.
    pub fn find_row_lengths(&self) -> Vec<usize> {
        let candidates = [BRACKET, SEMICOLON_OR_QUOTE | LINE_BREAK, LINE_BREAK, BAR, COMMA, SPACE];
        let separates_rows = |&flags: &u8| self.is_nested() || self.separates_rows(flags);
        iter_group_lengths(&self.cells, candidates.into_iter().find(separates_rows).unwrap_or(0))
            .collect()
    }

    /// Returns an error for the first of the row `lengths` that is not `col_count`.
    pub fn check_row_lengths(&self, lengths: &[usize], col_count: usize) -> Result<(), String> {
        let Some(row) = lengths.iter().position(|&length| length != col_count) else {
            return Ok(());
        };
        let line_number = self.find_line_number(row * col_count);
        let expected = format_count(col_count, "cell");
        Err(format!("line {line_number}: expected {expected} in row {row}, found {}", lengths[row]))
    }

    /// Returns an error if the delimiters allow another grouping than one maze with rows of
    /// `col_count` cells.
    pub fn check_unambiguous_rows(&self, col_count: usize) -> Result<(), String> {
        let splits_every_row = |flags: u8| {
            self.cells.chunks(col_count).all(|row| find_common_group_length(row, flags) > Some(1))
        };
        if [SEMICOLON_OR_QUOTE, BAR, COMMA, SPACE].into_iter().any(splits_every_row) {
            let line_number = self.find_line_number(0);
            return Err(format!(
                "line {line_number}: each group of cells could be a row or part of one; add a size line"
            ));
        }
        // With decimal commas, `0,0;1,0` is two cells and not two rows.
        let continues_line = |&index: &usize| self.cells[index] & LINE_BREAK == 0;
        if self.depth == 0
            && count_flagged_cells(&self.cells, LINE_BREAK) > 1
            && let Some(index) = (0..self.count_cells()).step_by(col_count).find(continues_line)
        {
            return Err(format!(
                "line {}: this line could contain one row or several; write one row per line, and each cell as 0 or 1",
                self.find_line_number(index)
            ));
        }
        let mut has_maze = false;
        let mut block_start = 0;
        for block_length in iter_group_lengths(&self.cells, BLANK_LINE) {
            let could_be_maze = block_length >= 2 * col_count;
            if has_maze && could_be_maze {
                let line_number = self.find_line_number(block_start);
                return Err(format!(
                    "line {line_number}: a second maze could begin here; remove it, or if it is the same maze, add a size line"
                ));
            }
            has_maze |= could_be_maze;
            block_start += block_length;
        }
        Ok(())
    }

    /// Returns whether the text could be a spreadsheet whose open cells are blank: it has only
    /// walls, and no brackets.
    pub fn could_have_blank_cells(&self) -> bool {
        self.depth == 0 && self.cells.iter().all(|cell| cell & WALL != 0)
    }

    fn find_line_number(&self, cell_index: usize) -> usize {
        let line_break_count = count_flagged_cells(&self.cells[1..=cell_index], LINE_BREAK);
        let mut line_numbers = (1..)
            .zip(&self.line_has_cells)
            .filter_map(|(number, has_cells)| has_cells.then_some(number));
        line_numbers.nth(line_break_count).expect("every cell is on a line")
    }

    pub fn into_maze(self, row_count: usize, col_count: usize) -> Maze {
        Maze::from_digits(row_count, col_count, self.cells.into_iter().map(|cell| cell & WALL))
    }
}

/// Removes the digits and spaces from `label`, so that `Row 1:` equals `Row 2:`.
pub fn normalize_label(label: &str) -> String {
    label.replace(|character: char| character.is_numeric() || character == ' ', "")
}

fn count_flagged_cells(cells: &[u8], flags: u8) -> usize {
    cells.iter().map(|cell| (cell & flags != 0) as u32).sum::<u32>() as usize
}

/// Splits `cells` before each that has one of the `flags`, and returns the lengths of the groups.
fn iter_group_lengths(cells: &[u8], flags: u8) -> impl Iterator<Item = usize> {
    cells.chunk_by(move |_, cell| cell & flags == 0).map(<[u8]>::len)
}

/// Returns the group length if `flags` split `cells` into several groups of equal length.
fn find_common_group_length(cells: &[u8], flags: u8) -> Option<usize> {
    let first = iter_group_lengths(cells, flags).next().filter(|&first| first < cells.len())?;
    iter_group_lengths(cells, flags).all(|length| length == first).then_some(first)
}
