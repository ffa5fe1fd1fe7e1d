//! The minimum number of moves through a maze, by breadth-first search with a fixed array.
//!
//! Input: the row count and the column count, then the cells, 0 for open and 1 for wall.
//! Output: the number of moves from the top-left cell to the bottom-right.
//!
//! Idea: `queue[head..tail]` holds one layer, the cells at one distance from the start. Popping
//! them all pushes the next layer, so the answer is the number of layers popped when the exit is
//! pushed.
//! Cost: O(row_count * col_count), as no cell is pushed twice.

use grid::{Grid, Position};
use input::{Input, MAX_SIDE};

/// The answer when there is no route. Some judges expect -1.
const NO_ROUTE: i32 = 0;
/// Up, right, down and left, as (row_delta, col_delta).
const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The characters that denote cells. A cell's value is the index of its symbol.
const SYMBOLS: &str = "01";
const OPEN: u8 = 0;
/// The value of a visited cell. It must be greater than every symbol's index.
const VISITED: u8 = 100;
/// The queue is compacted when `head` exceeds this index.
const COMPACTION_THRESHOLD: usize = 4096;
/// The prefetch reads the cell this many slots after `head`. The exact value matters little.
const PREFETCH_DISTANCE: usize = 8;

/// Returns the minimum number of moves from `start` to `exit`, or `None` if there is no route.
// Inlined, this loop would share its registers with the input code, and lose up to 5%.
#[inline(never)]
fn find_min_steps(mut grid: Grid, start: Position, exit: Position) -> Option<i32> {
    // From here on, a cell is its index in `grid.cells`.
    let (start, exit) = (grid.get_index(start), grid.get_index(exit));
    if grid.cells[start] != OPEN || grid.cells[exit] != OPEN {
        return None;
    }
    // No cell is pushed twice, so one slot per cell is enough. A `u32` holds any cell's index, in
    // half the memory of a `usize`.
    let mut queue = vec![0u32; grid.cells.len()];
    grid.cells[start] = VISITED;
    queue[0] = start as u32;
    let (mut head, mut tail) = (0, 1);
    let mut steps = 0;

    // Each iteration pops one layer. The exit is marked as visited as soon as it is pushed.
    while grid.cells[exit] == OPEN {
        if head == tail {
            return None;
        }
        let layer_end = tail;
        while head < layer_end {
            // Prefetch: in a huge maze, each cell of a layer is in another memory page, which is
            // slow to load. So read a later cell now, and it loads while others are searched. The
            // assertion keeps the compiler from removing the read.
            if let Some(&later_cell) = queue[..layer_end].get(head + PREFETCH_DISTANCE) {
                assert!(grid.cells[later_cell as usize] != OPEN, "a pushed cell must be marked");
            }
            let cell = queue[head] as usize;
            head += 1;
            for &(row_delta, col_delta) in &MOVES {
                // No bounds check: `Grid` surrounds the maze with a border that is never open.
                let neighbor = grid.get_neighbor(cell, row_delta, col_delta);
                // Branchless push: a branch on random walls is often mispredicted. So write every
                // neighbor, and advance `tail` past it only if it was open.
                let is_open = grid.cells[neighbor] == OPEN;
                grid.cells[neighbor] = VISITED;
                queue[tail] = neighbor as u32;
                tail += is_open as usize;
            }
        }
        steps += 1;
        // Compaction: the first access to a memory page is slow, so reuse the front of the array.
        if head > COMPACTION_THRESHOLD {
            queue.copy_within(head..tail, 0);
            tail -= head;
            head = 0;
        }
    }
    Some(steps)
}

fn solve_mazes() -> Result<(), String> {
    let mut input = Input::new(std::io::stdin(), SYMBOLS);
    // `find_maze` skips any title, and returns false at the end of the input.
    while input.find_maze()? {
        let row_count = input.read_number("row count", 1, MAX_SIDE)?;
        let col_count = input.read_number("column count", 1, MAX_SIDE)?;
        let cells = input.read_cells(row_count, col_count)?;
        let start = (0, 0);
        let exit = (row_count - 1, col_count - 1);
        let grid = Grid::new(cells, row_count, col_count, &MOVES);
        let steps = find_min_steps(grid, start, exit).unwrap_or(NO_ROUTE);
        output::write_bytes(format!("{}\n", steps).as_bytes());
    }
    Ok(())
}

fn main() {
    solve_mazes().unwrap_or_else(output::exit_with_error);
}

// Copies of src/snippets follow. A first reading can stop here.

#[rustfmt::skip]
#[clippy::msrv = "1.38"]
mod grid {
//! The maze as one flat array, with a border that makes bounds checks unnecessary.

/// A (row, col) pair.
pub type Position = (usize, usize);

/// The value of a border cell. No symbol has this index, so it is never open.
const BORDER: u8 = 255;
/// `stride` is a multiple of this number. It affects only speed.
const ALIGNMENT: usize = 16;

pub struct Grid {
    pub cells: Vec<u8>,
    /// The distance between two rows in `cells`: the columns, the border and the padding.
    pub stride: usize,
    /// The index of the top-left cell. Every lower index is border.
    pub origin: usize,
}

impl Grid {
    /// Surrounds `cells` with a border as thick as the longest of the `moves`.
    pub fn new(
        mut cells: Vec<u8>,
        row_count: usize,
        col_count: usize,
        moves: &[(i32, i32)],
    ) -> Grid {
        let move_lengths =
            moves.iter().map(|&(row_delta, col_delta)| row_delta.abs().max(col_delta.abs()));
        let border = move_lengths.max().unwrap_or(0) as usize;
        // A power-of-two `stride` causes cache conflict misses, so `| 1` makes the multiple odd.
        let block_count = (col_count + border) / ALIGNMENT + 1;
        let stride = ALIGNMENT * (block_count | 1);
        let origin = border * stride + border;
        cells.resize(2 * origin + row_count * stride, BORDER);
        // Move the rows to their indexes, last first so that none is overwritten, and fill the
        // range before each with `BORDER`.
        for row in (0..row_count).rev() {
            let start = origin + row * stride;
            cells.copy_within(row * col_count..(row + 1) * col_count, start);
            cells[start - origin..start].iter_mut().for_each(|cell| *cell = BORDER);
        }
        Grid { cells, stride, origin }
    }

    pub fn get_index(&self, (row, col): Position) -> usize {
        self.origin + row * self.stride + col
    }

    /// Returns the number that a move adds to a cell's index.
    pub fn get_offset(&self, row_delta: i32, col_delta: i32) -> isize {
        row_delta as isize * self.stride as isize + col_delta as isize
    }

    pub fn get_neighbor(&self, cell: usize, row_delta: i32, col_delta: i32) -> usize {
        (cell as isize + self.get_offset(row_delta, col_delta)) as usize
    }
}
}

#[rustfmt::skip]
#[clippy::msrv = "1.38"]
mod input {
//! Parses mazes as people type and save them, and rejects ambiguous input.

use std::io::{self, BufRead, BufReader, Cursor, Read, Take};
use std::mem;

pub const MAX_SIDE: usize = 4096;
pub const MAX_BYTES: u64 = 128 << 20;
const BUFFER_BYTES: usize = 1 << 16;
/// The largest capacity that is reserved for cells before they have been read.
const MAX_CAPACITY: usize = 1 << 22;
/// A token of this many symbols is a row. A shorter one could number a title, as in `Case 001`.
const MIN_ROW_SYMBOLS: usize = 5;
const ROW_DELIMITERS: &str = ")]};\"'\r";
/// These are not separators, so `0.1` and `-1` are single tokens. U+2212 is the minus sign.
const NUMBER_SYMBOLS: &str = ".-\u{2212}";

pub struct Input<R> {
    source: BufReader<Take<R>>,
    /// The whole input as UTF-8 if `source` was UTF-16, and otherwise empty.
    decoded: Cursor<String>,
    symbols: &'static str,
    /// The part of the current line that has not been parsed.
    line: String,
    line_number: usize,
}

impl<R: Read> Input<R> {
    /// Creates a parser for mazes whose cells are the characters of `symbols`.
    pub fn new(source: R, symbols: &'static str) -> Self {
        let source = BufReader::with_capacity(BUFFER_BYTES, source.take(MAX_BYTES + 1));
        Input { source, decoded: Cursor::default(), symbols, line: String::new(), line_number: 0 }
    }

    /// Skips titles, and returns whether a maze follows. The first maze is required. A further
    /// one must have its size alone on a line, and any other data after a maze is an error.
    pub fn find_maze(&mut self) -> Result<bool, String> {
        let is_first = self.line_number == 0;
        let has_data = self.peek_token()?.is_some();
        // Created before the titles are skipped, the error names the line where the data starts.
        let error = self.make_error("unexpected data after the last row");
        while self.is_title() {
            self.line.clear();
            self.peek_token()?;
        }
        let has_maze = is_first || self.split_tokens(&self.line).count() == 2;
        if has_data && !has_maze { error } else { Ok(has_maze) }
    }

    /// Reads an integer from `min` to `max`. The error message calls it `name`.
    pub fn read_number(&mut self, name: &str, min: usize, max: usize) -> Result<usize, String> {
        let token = self.peek_token()?.unwrap_or("nothing".into());
        // UTF-16 without a byte order mark has a NUL between digits, which would split `12` in two.
        if self.line.contains('\0') {
            return self.make_error("found a NUL character; save the file as UTF-8");
        }
        let number = token.parse().unwrap_or(0);
        // The first test also rejects a leading 0, as such a token is probably a row of cells.
        if token != number.to_string() || number < min || number > max {
            let expected = format!("the {}, an integer from {} to {}", name, min, max);
            return self.make_error(&format!("expected {}, found {:.20}", expected, token));
        }
        let end = self.line.find(&token).unwrap() + token.len();
        self.line.drain(..end);
        Ok(number)
    }

    /// Reads whole lines until it has all cells. Each is returned as the index of its symbol.
    pub fn read_cells(&mut self, row_count: usize, col_count: usize) -> Result<Vec<u8>, String> {
        let cell_count = row_count * col_count;
        let mut cells = Vec::with_capacity(cell_count.min(MAX_CAPACITY));
        let mut lengths = self.parse_line(&mut cells)?;
        while cells.len() < cell_count && self.read_line()? {
            lengths.extend(self.parse_line(&mut cells)?);
        }
        self.line.clear();
        if let Some(mut message) = find_size_mismatch(&lengths, row_count, col_count) {
            if cells.len() < cell_count {
                message = message + "; " + &self.format_legend();
            }
            return self.make_error(&message);
        }
        Ok(cells)
    }

    /// Appends the cells of `line` to `cells`, and returns the length of each row in it.
    fn parse_line(&self, cells: &mut Vec<u8>) -> Result<Vec<usize>, String> {
        // For the fast path, `[0, 1, 0],` is trimmed to `0, 1, 0`, and retried as `0,1,0`.
        let trimmed = self.line.trim_matches(|character| self.is_separator(character));
        let length = parse_regular_row(trimmed.as_bytes(), self.symbols, cells).or_else(|| {
            let mut unspaced = trimmed.as_bytes().to_vec();
            unspaced.retain(|&byte| byte != b' ');
            parse_regular_row(&unspaced, self.symbols, cells)
        });
        if let Some(length) = length {
            return Ok(vec![length]);
        }
        let mut lengths = Vec::new();
        for row in self.line.split(|character| ROW_DELIMITERS.contains(character)) {
            let start = cells.len();
            for token in self.split_tokens(row) {
                if token.contains(|character| !self.symbols.contains(character)) {
                    let message = format!("{}, not {:.20}", self.format_legend(), token);
                    return self.make_error(&message);
                }
                cells.extend(token.chars().map(|symbol| self.symbols.find(symbol).unwrap() as u8));
            }
            lengths.push(cells.len() - start);
        }
        lengths.retain(|&length| length > 0);
        // If every row has length 1, as in `0;1;0`, the delimiters separate cells and not rows.
        Ok(if lengths.iter().max() == Some(&1) { vec![lengths.len()] } else { lengths })
    }

    /// Returns the tokens of `text` that contain a digit or a symbol.
    fn split_tokens<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let tokens = text.split(move |character| self.is_separator(character));
        tokens.filter(move |token| token.contains(|character| self.is_data(character)))
    }

    fn is_data(&self, character: char) -> bool {
        character.is_numeric() || self.symbols.contains(character)
    }

    fn is_separator(&self, character: char) -> bool {
        !self.is_data(character) && !is_letter(character) && !NUMBER_SYMBOLS.contains(character)
    }

    /// Returns whether `token` is `MIN_ROW_SYMBOLS` or more symbols, as in `row: 01000`.
    fn is_packed_row(&self, token: &str) -> bool {
        token.len() >= MIN_ROW_SYMBOLS && token.chars().all(|symbol| self.symbols.contains(symbol))
    }

    /// Returns whether `line` is a title, such as `Example 2`. The final comma of `maze = [0,`
    /// shows that it starts a list instead.
    fn is_title(&self) -> bool {
        let has_one_token = self.split_tokens(&self.line).count() == 1;
        has_one_token
            && self.line.contains(is_letter)
            && !self.line.trim().ends_with(',')
            && !self.split_tokens(&self.line).any(|token| self.is_packed_row(token))
    }

    /// Returns the next token without consuming it, or `None` at the end of the input.
    pub fn peek_token(&mut self) -> Result<Option<String>, String> {
        while self.split_tokens(&self.line).count() == 0 && self.read_line()? {}
        Ok(self.split_tokens(&self.line).next().map(String::from))
    }

    /// Reads the next line into `line`. Returns false at the end of the input.
    fn read_line(&mut self) -> Result<bool, String> {
        // Reusing the previous line's buffer saves an allocation per line.
        self.line.clear();
        let mut bytes = mem::replace(&mut self.line, String::new()).into_bytes();
        let result = self.read_utf8(&mut bytes);
        let has_line = result.map_err(|error| format!("cannot read: {}", error))? > 0;
        self.line_number += has_line as usize;
        if self.source.get_ref().limit() == 0 {
            return self.make_error("input limit of 128 MiB exceeded");
        }
        // Valid UTF-8 keeps its buffer. Other text is copied, with U+FFFD for each invalid byte.
        self.line = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        Ok(has_line)
    }

    /// Reads a line into `bytes` as UTF-8, and returns its length. If the input starts with a
    /// UTF-16 byte order mark, all of it is decoded first.
    fn read_utf8(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let length = self.decoded.by_ref().chain(&mut self.source).read_until(b'\n', bytes)?;
        let decode_unit = match bytes.get(..2) {
            Some([0xff, 0xfe]) if self.line_number == 0 => u16::from_le_bytes,
            Some([0xfe, 0xff]) if self.line_number == 0 => u16::from_be_bytes,
            _ => return Ok(length),
        };
        self.source.read_to_end(bytes)?;
        let units = bytes.chunks_exact(2).map(|pair| decode_unit([pair[0], pair[1]]));
        self.decoded = Cursor::new(String::from_utf16_lossy(&units.collect::<Vec<u16>>()));
        bytes.clear();
        self.decoded.read_until(b'\n', bytes)
    }

    fn format_legend(&self) -> String {
        let symbols: Vec<String> = self.symbols.chars().map(|symbol| symbol.to_string()).collect();
        format!("a cell is {}", symbols.join(" or "))
    }

    /// Returns `message` as an error, with the current line number.
    pub fn make_error<T>(&self, message: &str) -> Result<T, String> {
        Err(format!("line {}: {}", self.line_number.max(1), message))
    }
}

/// Excludes `x`, so that `5x5` is two tokens. Includes U+FFFD, which replaces a letter in a legacy
/// encoding such as GBK.
fn is_letter(character: char) -> bool {
    (character.is_alphabetic() && character != 'x') || character == '\u{fffd}'
}

/// The fast path. If `row` is packed, as `0110`, or has one separator between cells, as
/// `0 1 1 0`, appends its cells to `cells` and returns their count.
fn parse_regular_row(row: &[u8], symbols: &str, cells: &mut Vec<u8>) -> Option<usize> {
    let zero = symbols.as_bytes()[0];
    let one = symbols.as_bytes()[1];
    let is_cell = |byte| byte == zero || byte == one;
    let last = *row.last()?;
    // A row of one cell has no separator, so it defaults to a space.
    let separator = *row.get(1).unwrap_or(&b' ');
    // If `|` is one of the `symbols`, `.|.` is three cells and not two.
    let is_symbol = symbols.bytes().any(|symbol| symbol == separator);
    let is_valid_separator = b" ,;|\t".contains(&separator) && !is_symbol;

    // A separated row is pairs of a cell and the separator, and then its last cell.
    // The compiler vectorizes these loops only if a pair is compared as one `u16`, with values
    // that are computed outside the closures.
    let zero_pair = u16::from_le_bytes([zero, separator]);
    let one_pair = u16::from_le_bytes([one, separator]);
    let pairs = row.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    let matches = pairs.clone().map(|pair| (pair == zero_pair) | (pair == one_pair));
    if is_valid_separator && is_cell(last) && are_all_true(matches) {
        cells.extend(pairs.map(|pair| (pair == one_pair) as u8));
        cells.push((last == one) as u8);
        Some(row.len() / 2 + 1)
    } else if are_all_true(row.iter().map(|&byte| is_cell(byte))) {
        cells.extend(row.iter().map(|&byte| (byte == one) as u8));
        Some(row.len())
    } else {
        None
    }
}

/// Tests all `values` without short-circuiting, so that the compiler can vectorize the loop.
pub fn are_all_true(values: impl Iterator<Item = bool>) -> bool {
    values.fold(true, |result, value| result & value)
}

/// Returns an error message if rows of these `lengths` contradict `row_count` and `col_count`.
pub fn find_size_mismatch(lengths: &[usize], row_count: usize, col_count: usize) -> Option<String> {
    let cell_count: usize = lengths.iter().sum();
    // Swapping changes nothing for a square, or for a single row or column.
    let can_swap = row_count != col_count && row_count.min(col_count) > 1;
    // Returns whether every line but the last has `width` cells.
    let has_width = |width| lengths.iter().rev().skip(1).all(|&length| length == width);
    // Cells wrapped at a width over `col_count` can fill exactly `row_count` lines: 4, 4 and 1 for
    // 3 x 3. This requires three lines, as any two would pass if the first is too long.
    let is_wrapped = row_count > 2 && lengths.first() > Some(&col_count) && has_width(lengths[0]);
    let found = if cell_count != row_count * col_count {
        cell_count.to_string()
    } else if can_swap && vec![row_count; col_count] == lengths {
        format!("{} x {}", col_count, row_count)
    } else if lengths.len() == row_count && !has_width(col_count) && !is_wrapped {
        "unequal rows".into()
    } else {
        return None;
    };
    Some(format!("expected {} x {} cells, found {}", row_count, col_count, found))
}
}

#[rustfmt::skip]
#[clippy::msrv = "1.38"]
mod output {
//! Writes to stdout, and reports errors on stderr.

use std::io::{self, ErrorKind, Write};

/// Writes `bytes` to stdout and flushes it. A closed pipe, as with `| head`, exits with status 0.
pub fn write_bytes(bytes: &[u8]) {
    match io::stdout().write_all(bytes).and_then(|_| io::stdout().flush()) {
        Ok(()) => {}
        Err(ref error) if error.kind() == ErrorKind::BrokenPipe => ::std::process::exit(0),
        Err(error) => exit_with_error(format!("cannot write: {}", error)),
    }
}

pub fn exit_with_error(message: String) {
    eprintln!("error: {}", message);
    ::std::process::exit(1)
}
}
