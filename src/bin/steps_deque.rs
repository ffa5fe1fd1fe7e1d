//! The least number of moves through a maze, by breadth-first search with a `VecDeque`.
//!
//! Input: `rows cols`, then the cells, 0 for open and 1 for wall. Output: the number of moves
//! from the top-left cell to the bottom-right.
//!
//! Idea: cells leave the queue in the order of their distance from the start, so the first
//! arrival at the exit is the shortest. Cost: O(rows * cols), as no cell is queued twice.

use grid::{Grid, Position};
use input::{Input, MAX_SIDE};
use std::collections::VecDeque;

/// The answer when there is no route. Some judges want -1.
const NO_ROUTE: i32 = 0;
/// Up, right, down and left, as changes of (row, col).
const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// A cell holds the index of its symbol.
const SYMBOLS: &str = "01";
const OPEN: u8 = 0;
const VISITED: u8 = 100;

fn least_steps(mut grid: Grid, start: Position, exit: Position) -> Option<i32> {
    // From here on, a cell is its index in `grid.cells`.
    let (start, exit) = (grid.index(start), grid.index(exit));
    if grid.cells[start] != OPEN {
        return None;
    }
    let mut queue = VecDeque::new();
    queue.push_back((start, 0));
    grid.cells[start] = VISITED;

    while let Some((cell, steps)) = queue.pop_front() {
        if cell == exit {
            return Some(steps);
        }
        for &(down, right) in &MOVES {
            let next = grid.moved(cell, down, right);
            if grid.cells[next] == OPEN {
                queue.push_back((next, steps + 1));
                // Marking it now, not when it is taken, stops a second neighbour from adding it.
                grid.cells[next] = VISITED;
            }
        }
    }
    None
}

fn solve() -> Result<(), String> {
    let mut input = Input::new(std::io::stdin(), SYMBOLS);
    while input.find_maze()? {
        let (rows, cols) = (input.number(1, MAX_SIDE)?, input.number(1, MAX_SIDE)?);
        let start = (0, 0);
        let exit = (rows - 1, cols - 1);
        let grid = Grid::new(input.cells(rows, cols)?, rows, cols, &MOVES);
        let steps = least_steps(grid, start, exit).unwrap_or(NO_ROUTE);
        output::print(format!("{}\n", steps).as_bytes());
    }
    Ok(())
}

fn main() {
    solve().unwrap_or_else(output::fail);
}

// Copies of src/snippets follow. A first reading can stop here.

#[rustfmt::skip]
mod grid {
//! The maze as one array. A border around it spares every test for an edge.

pub type Position = (usize, usize);

/// No symbol has this index, so it is never open.
const BORDER: u8 = 255;

pub struct Grid {
    pub cells: Vec<u8>,
    pub width: usize,
    pub origin: usize,
}

impl Grid {
    /// The border is as thick as the longest move.
    pub fn new(mut cells: Vec<u8>, rows: usize, cols: usize, moves: &[(i32, i32)]) -> Grid {
        let reach = moves.iter().map(|&(down, right)| down.abs().max(right.abs()));
        let border = reach.max().unwrap_or(0) as usize;
        // An odd multiple of 16: rows a power of two apart would fight over the cache.
        let width = (cols + border + 15) / 32 * 32 + 16;
        let origin = border * width + border;
        cells.resize(2 * origin + rows * width, BORDER);
        for row in (0..rows).rev() {
            let to = origin + row * width;
            cells.copy_within(row * cols..(row + 1) * cols, to);
            cells[to + cols..to + width].iter_mut().for_each(|cell| *cell = BORDER);
        }
        cells[..origin].iter_mut().for_each(|cell| *cell = BORDER);
        Grid { cells, width, origin }
    }

    pub fn index(&self, (row, col): Position) -> usize {
        self.origin + row * self.width + col
    }

    pub fn moved(&self, cell: usize, down: i32, right: i32) -> usize {
        let offset = down as isize * self.width as isize + right as isize;
        (cell as isize + offset) as usize
    }
}
}

#[rustfmt::skip]
mod input {
//! Reads mazes as people type and save them, and refuses what it would have to guess.

use std::io::{BufRead, BufReader, Read, Take};

pub const MAX_SIDE: usize = 4096;
pub const MAX_BYTES: u64 = 128 << 20;
/// What can end a row: brackets, semicolons or quotes, lines.
const MARKS: [&str; 3] = ["[]{}()\u{ff08}\u{ff09}", ";\u{ff1b}\"'\n", "\n"];

/// For each kind of mark, how many cells precede each one.
type Cuts = [Vec<usize>; 3];

pub struct Input<R> {
    source: BufReader<Take<R>>,
    symbols: &'static str,
    waiting: Vec<String>,
    line: String,
    number: usize,
    at: usize,
}

impl<R: Read> Input<R> {
    pub fn new(source: R, symbols: &'static str) -> Self {
        let source = BufReader::with_capacity(1 << 16, source.take(MAX_BYTES + 1));
        Input { source, symbols, waiting: Vec::new(), line: String::new(), number: 0, at: 0 }
    }

    /// Skips titles, and says whether a maze is due.
    pub fn find_maze(&mut self) -> Result<bool, String> {
        let is_first = self.number == 0;
        let found = self.find_data()?;
        while is_title(self.rest()) && self.next_line()? {
            self.find_data()?;
        }
        let zeros = numbers(self.rest()).map(|side| side.starts_with('0'));
        if !is_first && found && zeros.ne(vec![false, false]) {
            return Err("too many cells: only a size may follow a maze".into());
        }
        Ok(is_first || found)
    }

    pub fn number(&mut self, least: usize, most: usize) -> Result<usize, String> {
        self.find_data()?;
        self.at += self.rest().find(|next: char| next.is_ascii_digit()).unwrap_or(0);
        let digits = numbers(self.rest()).next().unwrap_or("");
        let number = digits.parse().unwrap_or(0);
        // With a leading 0, it is more likely a row.
        let is_plain = digits == number.to_string() && !self.line[..self.at].ends_with('-');
        if !is_plain || number < least || number > most {
            return self.fault(&format!(", but first comes a size, {} to {}", least, most));
        }
        self.at += digits.len();
        Ok(number)
    }

    /// The cells, row by row, each as the index of its symbol.
    pub fn cells(&mut self, rows: usize, cols: usize) -> Result<Vec<u8>, String> {
        let mut cells = Vec::with_capacity((rows * cols).min(1 << 22));
        let mut cuts = Cuts::default();
        while !self.rest().is_empty() || (cells.len() < rows * cols && self.next_line()?) {
            self.take_line(&mut cells, &mut cuts)?;
        }
        if cells.len() < rows * cols {
            return Err(format!("too few cells for {} x {}; {}", rows, cols, self.legend()));
        } else if let Some(cause) = misfit(&cuts, cells.len(), rows, cols) {
            return Err(format!("{} for {} x {}", cause, rows, cols));
        }
        // A surplus that has arrived is named before the answer.
        if self.source.buffer().iter().any(|&byte| self.is_data(byte as char)) {
            self.find_maze()?;
        }
        Ok(cells)
    }

    fn take_line(&mut self, cells: &mut Vec<u8>, cuts: &mut Cuts) -> Result<(), String> {
        self.at += take_even(self.rest().as_bytes(), self.symbols.as_bytes(), cells).unwrap_or(0);
        // The digits of `-1`, `0.1` and `Row 1` are no cells.
        let mut last = ' ';
        while let Some(next) = self.rest().chars().next() {
            match self.symbols.find(next) {
                Some(_) if last.is_alphabetic() || "-.\u{2212}".contains(last) => {
                    return self.fault(&format!(", and never follows {}", last));
                }
                Some(cell) => cells.push(cell as u8),
                None if next.is_ascii_digit() => return self.fault(&format!(", not {}", next)),
                None if next == ' ' && last.is_alphabetic() => {}
                None => last = next,
            }
            cut(cuts, next, cells.len());
            self.at += next.len_utf8();
        }
        cut(cuts, '\n', cells.len());
        Ok(())
    }

    fn is_data(&self, next: char) -> bool {
        next.is_ascii_digit() || self.symbols.contains(next)
    }

    fn find_data(&mut self) -> Result<bool, String> {
        while !self.rest().contains(|next| self.is_data(next)) && self.next_line()? {}
        Ok(!self.rest().is_empty())
    }

    fn next_line(&mut self) -> Result<bool, String> {
        if self.waiting.is_empty() {
            self.waiting = read_lines(&mut self.source)?;
        }
        let is_line = !self.waiting.is_empty();
        self.line = self.waiting.pop().unwrap_or_default();
        self.number += is_line as usize;
        self.at = 0;
        Ok(is_line)
    }

    pub fn rest(&self) -> &str {
        &self.line[self.at..]
    }

    fn legend(&self) -> String {
        format!("a cell is {}", self.symbols.matches(|_| true).collect::<Vec<_>>().join(" or "))
    }

    fn fault<T>(&self, cause: &str) -> Result<T, String> {
        let column = self.line[..self.at].chars().count() + 1;
        Err(format!("line {}, column {}: {}{}", self.number.max(1), column, self.legend(), cause))
    }
}

/// The lines up to the next LF, last first. A CR ends a line too.
fn read_lines(source: &mut BufReader<Take<impl Read>>) -> Result<Vec<String>, String> {
    let mut bytes = Vec::new();
    source.read_until(b'\n', &mut bytes).map_err(|error| format!("cannot read: {}", error))?;
    if source.get_ref().limit() == 0 {
        return Err("the input is over 128 MiB".into());
    }
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
    if text.trim_end().bytes().min() >= Some(b' ') {
        return Ok(vec![text]);
    }
    // UTF-16 has a zero byte beside each digit.
    Ok(text.replace('\0', "").lines().flat_map(|line| line.rsplit('\r')).map(From::from).collect())
}

/// The fast path: takes evenly spaced cells, and returns the bytes taken.
fn take_even(line: &[u8], symbols: &[u8], cells: &mut Vec<u8>) -> Option<usize> {
    let (zero, one) = (symbols[0], symbols[1]);
    let is_cell = |&byte: &u8| byte == zero || byte == one;
    let last = line.iter().rposition(is_cell)?;
    let row = &line[line.iter().position(|byte| !b" \t[{".contains(byte))?..=last];
    let span = 1 + row[1..].iter().position(|byte| !b" \t,".contains(byte))?;
    // Unlike `all`, a `fold` tests many bytes at once.
    let pairs = row.iter().zip(&row[span..]);
    if !pairs.fold(is_cell(&row[0]), |all, (a, b)| all & (a == b || is_cell(a) & is_cell(b))) {
        return None;
    } else if span == 2 {
        cells.extend(row.chunks_exact(2).map(|pair| (pair[0] == one) as u8));
    } else {
        cells.extend(row[..row.len() - 1].iter().step_by(span).map(|&byte| (byte == one) as u8));
    }
    Some(last)
}

fn is_title(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && numbers(line).nth(1).is_none()
        && !line.trim().ends_with(',')
}

pub fn numbers(line: &str) -> impl Iterator<Item = &str> {
    line.split(|next: char| !next.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn cut(cuts: &mut Cuts, mark: char, cells: usize) {
    for (ends, marks) in cuts.iter_mut().zip(&MARKS) {
        // `]]` counts twice, which tells one row from a plain list.
        let is_new = ends.last() != Some(&cells) || mark == ']' || mark == '}';
        if is_new && cells > 0 && ends.len() < MAX_SIDE && marks.contains(mark) {
            ends.push(cells);
        }
    }
}

fn misfit(cuts: &Cuts, cells: usize, rows: usize, cols: usize) -> Option<&str> {
    let [brackets, pieces, lines] = cuts;
    let cuts_every = |ends: &[usize], width: usize| {
        ends.iter().zip(1..).all(|(&end, count)| end == cells.min(count * width))
    };
    // In `0;1;0` the semicolons only part cells.
    let ends = if cuts_every(pieces, 1) { lines } else { pieces };
    let may_wrap = ends == lines && brackets.len() < 2;
    let ends = if brackets.len() > 1 { brackets } else { ends };
    if cells > rows * cols {
        Some("too many cells")
    } else if cuts_every(ends, cols) || (may_wrap && rows.min(cols) == 1) {
        None
    } else if cuts_every(ends, rows) {
        Some("swapped sizes")
    } else if may_wrap && (ends.len() != rows || (rows > 2 && cuts_every(ends, ends[0]))) {
        None
    } else {
        Some("unequal rows")
    }
}
}

#[rustfmt::skip]
mod output {
use std::io::{self, ErrorKind, Write};

/// A closed pipe is no fault: its reader has seen enough.
pub fn print(text: &[u8]) {
    match io::stdout().write_all(text).and_then(|_| io::stdout().flush()) {
        Err(ref error) if error.kind() == ErrorKind::BrokenPipe => ::std::process::exit(0),
        result => result.unwrap_or_else(|error| fail(format!("cannot write: {}", error))),
    }
}

pub fn fail<T>(cause: String) -> T {
    eprintln!("error: {}", cause);
    ::std::process::exit(1)
}
}
