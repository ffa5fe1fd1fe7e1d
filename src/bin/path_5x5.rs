//! The shortest route through a 5 x 5 maze, by breadth-first search.
//!
//! Input: 25 cells, 0 for open and 1 for wall. Output: one `(row, col)` line per cell of the
//! route, from the top-left cell to the bottom-right.
//!
//! Idea: the queue is an array of nodes, and a node that has been taken stays where it is. So each
//! node can link to its parent by index. The links from the exit give the route backwards.
//! Cost: each of the 25 cells is queued at most once.

use input::{Input, MAX_SIDE};

const SIDE: usize = 5;
const START: (usize, usize) = (0, 0);
const EXIT: (usize, usize) = (SIDE - 1, SIDE - 1);
/// Right, left, up and down, as changes of (row, col).
const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];
/// A cell holds the index of its symbol.
const SYMBOLS: &str = "01";
const OPEN: u8 = 0;

#[derive(Clone, Copy)]
struct Node {
    row: usize,
    col: usize,
    /// The index of the node that added this one. The start has none.
    parent: Option<usize>,
}

fn shortest_route(maze: &[&[u8]]) -> Option<Vec<Node>> {
    let (row, col) = START;
    if maze[row][col] != OPEN {
        return None;
    }
    // The nodes from `head` up to `tail` are waiting. At first that is only the start.
    let mut queue = [Node { row, col, parent: None }; SIDE * SIDE];
    let (mut head, mut tail) = (0, 1);
    let mut visited = [[false; SIDE]; SIDE];
    visited[row][col] = true;

    while head < tail {
        let node = queue[head];
        if (node.row, node.col) == EXIT {
            return Some(walk_back(&queue, node));
        }
        for &(down, right) in &MOVES {
            let (row, col) = (node.row as i32 + down, node.col as i32 + right);
            if row < 0 || row >= SIDE as i32 || col < 0 || col >= SIDE as i32 {
                continue;
            }
            let (row, col) = (row as usize, col as usize);
            if maze[row][col] == OPEN && !visited[row][col] {
                // Marking it now, not when it is taken, stops a second neighbour from adding it.
                visited[row][col] = true;
                queue[tail] = Node { row, col, parent: Some(head) };
                tail += 1;
            }
        }
        head += 1;
    }
    None
}

/// Follows the links from `node` to the start, and returns the route, start first.
fn walk_back(queue: &[Node], mut node: Node) -> Vec<Node> {
    let mut route = vec![node];
    while let Some(parent) = node.parent {
        node = queue[parent];
        route.push(node);
    }
    route.reverse();
    route
}

fn solve() -> Result<(), String> {
    let mut input = Input::new(std::io::stdin(), SYMBOLS);
    // `find_maze` skips any title, and says whether a maze is due.
    input.find_maze()?;
    // The size is known, but may be stated all the same.
    if input.peek()? == Some(SIDE.to_string()) {
        let size = (input.number(1, MAX_SIDE)?, input.number(1, MAX_SIDE)?);
        if size != (SIDE, SIDE) {
            return input.refuse(format!("this problem's size is {} x {}", SIDE, SIDE));
        }
    }
    let cells = input.cells(SIDE, SIDE)?;
    let maze: Vec<&[u8]> = cells.chunks(SIDE).collect();
    let route =
        shortest_route(&maze).ok_or("the maze has no route, but this problem promises one")?;
    let mut text = String::new();
    for Node { row, col, .. } in route {
        text += &format!("({}, {})\n", row, col);
    }
    output::print(text.as_bytes());
    if input.find_maze()? {
        return input.refuse("a surplus: this problem has one maze".into());
    }
    Ok(())
}

fn main() {
    solve().unwrap_or_else(output::fail);
}

// Copies of src/snippets follow. A first reading can stop here.

#[rustfmt::skip]
#[clippy::msrv = "1.38"]
mod input {
//! Reads mazes as people type and save them, and refuses what it would have to guess.

use std::io::{self, BufRead, BufReader, Cursor, Read, Take};

pub const MAX_SIDE: usize = 4096;
pub const MAX_BYTES: u64 = 128 << 20;
const BUFFER_BYTES: usize = 1 << 16;
/// The most cells that a size alone may reserve.
const MAX_RESERVED: usize = 1 << 22;
const ROW_ENDS: &str = ")]};\"'\r";
/// These keep `0.1` and `-1` whole. The last is Unicode's minus.
const SIGNS: &str = ".-\u{2212}";

pub struct Input<R> {
    source: BufReader<Take<R>>,
    /// The whole input as UTF-8 if `source` was UTF-16, and otherwise empty.
    decoded: Cursor<String>,
    symbols: &'static str,
    legend: String,
    /// What is still unread of the line.
    line: String,
    line_number: usize,
    /// If the first number is bad, the size may be missing.
    has_read_number: bool,
}

impl<R: Read> Input<R> {
    pub fn new(source: R, symbols: &'static str) -> Self {
        let source = BufReader::with_capacity(BUFFER_BYTES, source.take(MAX_BYTES + 1));
        let names: Vec<_> = symbols.chars().map(|symbol| symbol.to_string()).collect();
        let legend = format!("a cell is {}", names.join(" or "));
        Input {
            source,
            decoded: Cursor::default(),
            symbols,
            legend,
            line: String::new(),
            line_number: 0,
            has_read_number: false,
        }
    }

    /// Skips titles, and says whether a maze is due. The first always is, and a further one if its
    /// size stands alone on a line. Anything else after a maze is refused.
    pub fn find_maze(&mut self) -> Result<bool, String> {
        let is_first = self.line_number == 0;
        let has_more = self.peek()?.is_some();
        // Built now, this names the line where a surplus begins, even if that is taken for a title.
        let surplus = self.refuse("a surplus after the last row".into());
        while self.is_title() {
            self.line.clear();
            self.peek()?;
        }
        let is_due = is_first || self.words(&self.line).count() == 2;
        if has_more && !is_due { surplus } else { Ok(is_due) }
    }

    pub fn number(&mut self, least: usize, most: usize) -> Result<usize, String> {
        let word = self.peek()?.unwrap_or("nothing".into());
        let number = word.parse().unwrap_or(0);
        // With a leading 0, a word is more likely a row.
        if word != number.to_string() || number < least || number > most {
            let mut cause = format!("expected {} to {}, found {:.20}", least, most, word);
            if !self.has_read_number {
                cause += &format!("; a maze begins with its size, and {}", self.legend);
            }
            return self.refuse(cause);
        }
        self.has_read_number = true;
        let end = self.line.find(&word).unwrap() + word.len();
        self.line.drain(..end);
        Ok(number)
    }

    /// Reads whole lines until it has the cells, each as the index of its symbol.
    pub fn cells(&mut self, rows: usize, cols: usize) -> Result<Vec<u8>, String> {
        let mut cells = Vec::with_capacity(MAX_RESERVED.min(rows * cols));
        let mut lengths = self.take_rows(&mut cells)?;
        while cells.len() < rows * cols && self.next_line()? {
            lengths.extend(self.take_rows(&mut cells)?);
        }
        self.line.clear();
        if let Some(mut cause) = misfit(&lengths, rows, cols) {
            if cells.len() < rows * cols {
                cause = cause + "; " + &self.legend;
            }
            return self.refuse(cause);
        }
        Ok(cells)
    }

    /// Takes the line's cells, and returns the lengths of its rows.
    fn take_rows(&self, cells: &mut Vec<u8>) -> Result<Vec<usize>, String> {
        // For the fast path, `[0, 1, 0],` is trimmed to `0, 1, 0`, and retried as `0,1,0`.
        let trimmed = self.line.trim_matches(|character| self.is_separator(character));
        let mut try_fast_path = |row: &[u8]| take_plain(row, self.symbols, cells);
        let length = try_fast_path(trimmed.as_bytes()).or_else(|| {
            let mut unspaced = trimmed.as_bytes().to_vec();
            unspaced.retain(|&byte| byte != b' ');
            try_fast_path(&unspaced)
        });
        if let Some(length) = length {
            return Ok(vec![length]);
        }
        let mut lengths = Vec::new();
        for row in self.line.split(|next| ROW_ENDS.contains(next)) {
            let before = cells.len();
            for word in self.words(row) {
                if word.contains(|next| !self.symbols.contains(next)) {
                    return self.refuse(format!("{}, not {:.20}", self.legend, word));
                }
                cells.extend(word.chars().map(|next| self.symbols.find(next).unwrap() as u8));
            }
            lengths.push(cells.len() - before);
        }
        lengths.retain(|&length| length > 0);
        // In `0;1;0`, the marks only part cells.
        Ok(if lengths.iter().max() == Some(&1) { vec![lengths.len()] } else { lengths })
    }

    /// Cuts `text` into words, and keeps those with a digit or a symbol.
    fn words<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let tokens = text.split(move |character| self.is_separator(character));
        tokens.filter(move |token| token.contains(|character| self.is_data(character)))
    }

    fn is_data(&self, character: char) -> bool {
        character.is_numeric() || self.symbols.contains(character)
    }

    fn is_separator(&self, character: char) -> bool {
        !self.is_data(character) && !is_letter(character) && !SIGNS.contains(character)
    }

    /// `Example 2` is a title. `maze = ["01000",` begins a list.
    fn is_title(&self) -> bool {
        let has_one_word = self.words(&self.line).count() == 1;
        has_one_word && self.line.contains(is_letter) && !self.line.trim().ends_with(',')
    }

    /// Goes on to the next word, and leaves it unread.
    pub fn peek(&mut self) -> Result<Option<String>, String> {
        while self.words(&self.line).count() == 0 && self.next_line()? {}
        Ok(self.words(&self.line).next().map(String::from))
    }

    /// Reads the next line into `line`. Returns false at the end of the input.
    fn next_line(&mut self) -> Result<bool, String> {
        // Reusing the old line's memory saves an allocation for each line.
        let mut bytes = std::mem::replace(&mut self.line, String::new()).into_bytes();
        bytes.clear();
        let read = self.read_line_as_utf8(&mut bytes);
        let is_line = read.map_err(|error| format!("cannot read: {}", error))? > 0;
        self.line_number += is_line as usize;
        if self.source.get_ref().limit() == 0 {
            return self.refuse("the input is over 128 MiB".into());
        }
        // Valid text keeps its memory. Other text is copied, with U+FFFD for each bad byte.
        self.line = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        Ok(is_line)
    }

    /// Reads a line into `bytes`, and returns its length. If the input starts with a UTF-16 byte
    /// order mark, all of it is decoded first.
    fn read_line_as_utf8(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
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

    pub fn refuse<T>(&self, cause: String) -> Result<T, String> {
        Err(format!("line {}: {}", self.line_number.max(1), cause))
    }
}

/// `5x5` is two words. U+FFFD stands for a letter in an older encoding.
fn is_letter(next: char) -> bool {
    (next.is_alphabetic() && next != 'x') || next == '\u{fffd}'
}

/// The fast path, for `0110` and `0 1 1 0`. Returns how many cells it took, if the row is such.
fn take_plain(row: &[u8], symbols: &str, cells: &mut Vec<u8>) -> Option<usize> {
    let zero = symbols.as_bytes()[0];
    let one = symbols.as_bytes()[1];
    let is_cell = |byte| byte == zero || byte == one;
    let gap = *row.get(1)?;
    let last = *row.last()?;

    // A spaced row is pairs of a cell and a gap, and then its last cell.
    // The compiler vectorizes these loops only if a pair is compared as one `u16`.
    let pack = |first: u8, second: u8| u16::from_le_bytes([first, second]);
    let pairs = || row.chunks_exact(2).map(|pair| pack(pair[0], pair[1]));
    let is_pair = |pair: u16| (pair == pack(zero, gap)) | (pair == pack(one, gap));
    if b" ,;|\t".contains(&gap) && is_cell(last) && are_all(pairs().map(is_pair)) {
        cells.extend(pairs().map(|pair| (pair == pack(one, gap)) as u8));
        cells.push((last == one) as u8);
        Some(row.len() / 2 + 1)
    } else if are_all(row.iter().map(|&byte| is_cell(byte))) {
        cells.extend(row.iter().map(|&byte| (byte == one) as u8));
        Some(row.len())
    } else {
        None
    }
}

/// Unlike `all` and `&&`, `fold` and `&` never stop early, so many bytes can be tested at once.
pub fn are_all(tests: impl Iterator<Item = bool>) -> bool {
    tests.fold(true, |all, test| all & test)
}

/// Why rows of these `lengths` contradict the size, if they do.
pub fn misfit(lengths: &[usize], rows: usize, cols: usize) -> Option<String> {
    let count: usize = lengths.iter().sum();
    // A single row or column means the same either way round.
    let is_swapped = rows != cols && rows.min(cols) > 1 && vec![rows; cols] == lengths;
    // Whether every line but the last has this width.
    let is_cut_at = |width| lengths.iter().rev().skip(1).all(|&length| length == width);
    // Cells wrapped at a width over `cols` can fill just `rows` lines by chance: 4, 4 and 1 for
    // 3 x 3. It takes three lines to show that: any two pass if the first is too long.
    let is_wrapped = rows > 2 && lengths.first() > Some(&cols) && is_cut_at(lengths[0]);
    let cause = if count < rows * cols {
        "too few cells"
    } else if count > rows * cols {
        "too many cells"
    } else if is_swapped {
        "swapped sizes"
    } else if lengths.len() == rows && !is_cut_at(cols) && !is_wrapped {
        "unequal rows"
    } else {
        return None;
    };
    Some(format!("{} for {} x {}", cause, rows, cols))
}
}

#[rustfmt::skip]
#[clippy::msrv = "1.38"]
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
