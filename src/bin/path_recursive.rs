//! A shortest route through a maze, by breadth-first search and recursive printing.
//!
//! Input: `rows cols`, then the cells (0 open, 1 wall). Output: `(row,col)` for each cell from
//! top-left to bottom-right, then the number of moves; only 0 if there is no route.
//!
//! Idea: a cell records the move from its predecessor. To print a route, print up to the
//! predecessor, then the cell. Cost: O(rows * cols), as no cell is queued twice.

use grid::{Grid, Position};
use input::{Input, MAX_SIDE};

/// Whether the count follows the route. Nowcoder HJ43 wants `false`.
const PRINT_STEPS: bool = true;
/// Up, right, down and left, as changes of (row, col).
const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// A cell holds the index of its symbol.
const SYMBOLS: &str = "01";
const OPEN: u8 = 0;
/// No move leads into the start, so its mark is below `VISITED`.
const START: u8 = 99;
/// Any other visited cell holds this, plus the index of the move into it. Any two numbers would do
/// that keep `START` above the symbols' indexes, `VISITED` above that, and each mark within a byte.
const VISITED: u8 = 100;
/// How many slots are used before the queue slides.
const SLIDE_AFTER: usize = 4096;
/// The deepest recursion, as a whole route could overflow the stack. Anything from dozens to
/// hundreds is as fast. Less makes the list of stretches long, and more fills the stack.
const STRETCH: usize = 24;
/// The longest text of a `Label`.
const LABEL_BYTES: usize = 16;
/// How much text is gathered before it is written, as each write has a cost of its own.
const BATCH_BYTES: usize = 1 << 17;

/// Returns the least number of moves, and leaves in each visited cell the move that entered it.
// Inlined, this loop would share its registers with the input code, and lose up to 5%.
#[inline(never)]
fn search(grid: &mut Grid, start: Position, exit: Position) -> Option<usize> {
    // From here on, a cell is its index in `grid.cells`.
    let (start, exit) = (grid.index(start), grid.index(exit));
    if grid.cells[start] != OPEN || grid.cells[exit] != OPEN {
        return None;
    }
    // No cell is queued twice, so a slot for each is enough. A `u32` holds any cell's index, in
    // half the memory of a `usize`.
    let mut queue = vec![0u32; grid.cells.len()];
    grid.cells[start] = START;
    queue[0] = start as u32;
    let (mut head, mut tail) = (0, 1);
    let mut steps = 0;

    // Each pass takes one layer: `queue[head..tail]`, the cells at one distance from the start.
    // The exit stops being open as soon as it is queued.
    while grid.cells[exit] == OPEN {
        if head == tail {
            return None;
        }
        let layer_end = tail;
        while head < layer_end {
            let cell = queue[head] as usize;
            head += 1;
            for (index, &(down, right)) in MOVES.iter().enumerate() {
                // No bounds check: `Grid` surrounds the maze with a border that is never open.
                let next = grid.moved(cell, down, right);
                // Branchless push: no processor can guess where the walls are, so write every
                // neighbour, and move `tail` past it only if it was open.
                let old = grid.cells[next];
                grid.cells[next] = if old == OPEN { VISITED + index as u8 } else { old };
                queue[tail] = next as u32;
                tail += (old == OPEN) as usize;
            }
        }
        steps += 1;
        // Sliding: memory is slow to touch the first time, so reuse the front of the array.
        if head > SLIDE_AFTER {
            queue.copy_within(head..tail, 0);
            tail -= head;
            head = 0;
        }
    }
    Some(steps)
}

/// Half of a line, such as `(3,`. It is made once for each row and column, not for each cell.
struct Label {
    bytes: [u8; LABEL_BYTES],
    padding: usize,
}

impl Label {
    fn new(text: String) -> Label {
        let mut bytes = [0; LABEL_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Label { bytes, padding: LABEL_BYTES - text.len() }
    }

    /// A fixed length is the fastest to copy, so the padding is copied too, and then cut off.
    fn append_to(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(&self.bytes);
        text.truncate(text.len() - self.padding);
    }
}

/// A grid that has been searched, and what it takes to print its route.
struct Route {
    grid: Grid,
    /// For each of the `MOVES`, what to add to a cell's index to undo it.
    undo: Vec<isize>,
    row_labels: Vec<Label>,
    col_labels: Vec<Label>,
}

impl Route {
    fn new(grid: Grid, rows: usize, cols: usize) -> Route {
        let undo = MOVES.iter().map(|&(down, right)| -grid.offset(down, right)).collect();
        let row_labels = (0..rows).map(|row| Label::new(format!("({},", row))).collect();
        let col_labels = (0..cols).map(|col| Label::new(format!("{})\n", col))).collect();
        Route { grid, undo, row_labels, col_labels }
    }

    /// The start has none, as its mark is below `VISITED`.
    fn predecessor(&self, cell: usize) -> Option<usize> {
        let index = self.grid.cells[cell].checked_sub(VISITED)?;
        Some((cell as isize + self.undo[index as usize]) as usize)
    }

    /// Prints the route to `cell`, from the start or from the cell after `printed`.
    fn print(&self, cell: usize, printed: Option<usize>, text: &mut Vec<u8>) {
        if let Some(before) = self.predecessor(cell).filter(|&before| Some(before) != printed) {
            self.print(before, printed, text);
        }
        // Counted from the top-left cell, an index is `row * width + col`.
        let place = cell - self.grid.origin;
        self.row_labels[place / self.grid.width].append_to(text);
        self.col_labels[place % self.grid.width].append_to(text);
    }

    /// Walks back to note where each stretch ends, then prints the stretches in turn.
    fn print_all(&self, exit: usize) {
        let way_back = std::iter::successors(Some(exit), |&cell| self.predecessor(cell));
        let ends: Vec<_> = way_back.step_by(STRETCH).collect();
        let mut text = Vec::new();
        let mut printed = None;
        for &end in ends.iter().rev() {
            self.print(end, printed, &mut text);
            printed = Some(end);
            if text.len() > BATCH_BYTES || end == exit {
                output::print(&text);
                text.clear();
            }
        }
    }
}

fn solve() -> Result<(), String> {
    let mut input = Input::new(std::io::stdin(), SYMBOLS);
    // `find_maze` skips any title, and is false at the end of the input.
    while input.find_maze()? {
        let rows = input.number(1, MAX_SIDE)?;
        let cols = input.number(1, MAX_SIDE)?;
        let cells = input.cells(rows, cols)?;
        let start = (0, 0);
        let exit = (rows - 1, cols - 1);
        let mut grid = Grid::new(cells, rows, cols, &MOVES);
        if let Some(steps) = search(&mut grid, start, exit) {
            let exit = grid.index(exit);
            Route::new(grid, rows, cols).print_all(exit);
            if PRINT_STEPS {
                output::print(format!("{}\n", steps).as_bytes());
            }
        } else {
            output::print(b"0\n");
        }
    }
    Ok(())
}

fn main() {
    solve().unwrap_or_else(output::fail);
}

// Copies of src/snippets follow. A first reading can stop here.

#[rustfmt::skip]
#[clippy::msrv = "1.38"]
mod grid {
//! The maze as one array. A border around it spares every test for an edge.

pub type Position = (usize, usize);

/// No symbol has this index, so it is never open.
const BORDER: u8 = 255;
/// A row is padded to a whole number of blocks of this many cells. It only affects speed.
const BLOCK: usize = 16;

pub struct Grid {
    pub cells: Vec<u8>,
    /// How far apart two rows are in `cells`: the columns, the border and the padding.
    pub width: usize,
    /// The index of the top-left cell. All before it is border.
    pub origin: usize,
}

impl Grid {
    /// The border is as thick as the longest move.
    pub fn new(mut cells: Vec<u8>, rows: usize, cols: usize, moves: &[(i32, i32)]) -> Grid {
        let reach = moves.iter().map(|&(down, right)| down.abs().max(right.abs()));
        let border = reach.max().unwrap_or(0) as usize;
        // Rows that are a power of two apart fight over the same few places in the processor's
        // cache. So `| 1` rounds a row up to an odd number of blocks.
        let blocks = (cols + border) / BLOCK + 1;
        let width = BLOCK * (blocks | 1);
        let origin = border * width + border;
        cells.resize(2 * origin + rows * width, BORDER);
        // Move the rows to their indexes, last first so that none is overwritten.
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

    /// What a move adds to a cell's index.
    pub fn offset(&self, down: i32, right: i32) -> isize {
        down as isize * self.width as isize + right as isize
    }

    pub fn moved(&self, cell: usize, down: i32, right: i32) -> usize {
        (cell as isize + self.offset(down, right)) as usize
    }
}
}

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
