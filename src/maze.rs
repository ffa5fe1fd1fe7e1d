//! The model: cells, moves, and a maze as a row-major array.

use std::fmt;

/// Appended to messages about a walled start or exit, as some problems use 1 for open.
pub const CELL_LEGEND: &str = "1 is a wall, and 0 is open";

/// A (row_count, col_count) pair.
pub type Size = (i32, i32);

/// A (row_delta, col_delta) pair.
pub type Move = (i32, i32);

pub const UP: Move = (-1, 0);
pub const RIGHT: Move = (0, 1);
pub const DOWN: Move = (1, 0);
pub const LEFT: Move = (0, -1);
pub const MOVES: [Move; 4] = [UP, RIGHT, DOWN, LEFT];

pub fn get_move_name(direction: Move) -> &'static str {
    match direction {
        UP => "up",
        RIGHT => "right",
        DOWN => "down",
        LEFT => "left",
        _ => unreachable!("expected one of MOVES, found {direction:?}"),
    }
}

/// Returns the 24 permutations of `MOVES`.
pub fn iter_move_orders() -> impl Iterator<Item = [Move; 4]> {
    // Each base-4 digit of `code` selects one move.
    let sequences = (0..256).map(|code| [1, 4, 16, 64].map(|power| MOVES[code / power % 4]));
    sequences.filter(|order| MOVES.iter().all(|direction| order.contains(direction)))
}

/// A position. The coordinates are signed, so that a position outside the grid can be represented.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

pub const START: Cell = Cell { row: 0, col: 0 };

impl Cell {
    pub fn get_neighbor(self, (row_delta, col_delta): Move) -> Cell {
        Cell { row: self.row + row_delta, col: self.col + col_delta }
    }

    /// Returns the move from this cell to `neighbor`.
    pub fn get_move_to(self, neighbor: Cell) -> Move {
        (neighbor.row - self.row, neighbor.col - self.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.col)
    }
}

/// The cells from a start to an exit, both included. A missing route is `None`, never empty.
pub type Route = Vec<Cell>;

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Maze {
    pub row_count: i32,
    pub col_count: i32,
    open_flags: Vec<bool>,
}

impl Maze {
    /// Creates a maze by calling `is_open` for each cell, in row-major order.
    pub fn from_fn(row_count: i32, col_count: i32, is_open: impl FnMut(Cell) -> bool) -> Maze {
        let open_flags = iter_row_major(row_count, col_count).map(is_open).collect();
        Maze { row_count, col_count, open_flags }
    }

    /// Creates a maze from `digits` in row-major order, of which 0 is open.
    pub fn from_digits(
        row_count: usize,
        col_count: usize,
        digits: impl IntoIterator<Item = u8>,
    ) -> Maze {
        let open_flags: Vec<bool> = digits.into_iter().map(|digit| digit == 0).collect();
        assert_eq!(open_flags.len(), row_count * col_count);
        Maze { row_count: row_count as i32, col_count: col_count as i32, open_flags }
    }

    /// Returns a maze with the same cells in row-major order, and the given size.
    pub fn reshape_cells(&self, row_count: i32, col_count: i32) -> Maze {
        assert_eq!(row_count * col_count, self.row_count * self.col_count);
        Maze { row_count, col_count, open_flags: self.open_flags.clone() }
    }

    /// Returns a maze with a wall for each open cell, and an open cell for each wall.
    pub fn invert_cells(&self) -> Maze {
        Maze::from_fn(self.row_count, self.col_count, |cell| !self.is_open(cell))
    }

    pub fn get_size(&self) -> Size {
        (self.row_count, self.col_count)
    }

    pub fn count_cells(&self) -> usize {
        self.open_flags.len()
    }

    pub fn get_longest_side(&self) -> i32 {
        self.row_count.max(self.col_count)
    }

    /// Returns the row-major index of `cell`.
    pub fn get_index(&self, cell: Cell) -> usize {
        (cell.row * self.col_count + cell.col) as usize
    }

    pub fn get_exit(&self) -> Cell {
        Cell { row: self.row_count - 1, col: self.col_count - 1 }
    }

    /// Returns every cell, in row-major order.
    pub fn iter_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        iter_row_major(self.row_count, self.col_count)
    }

    pub fn contains_cell(&self, cell: Cell) -> bool {
        (0..self.row_count).contains(&cell.row) && (0..self.col_count).contains(&cell.col)
    }

    /// Returns false for a wall, and for a `cell` outside the grid.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains_cell(cell) && self.open_flags[self.get_index(cell)]
    }

    pub fn set_open(&mut self, cell: Cell, is_open: bool) {
        assert!(self.contains_cell(cell));
        let index = self.get_index(cell);
        self.open_flags[index] = is_open;
    }

    pub fn count_open_neighbors(&self, cell: Cell) -> usize {
        MOVES.iter().filter(|&&direction| self.is_open(cell.get_neighbor(direction))).count()
    }

    /// Returns whether `cell` is a wall whose removal extends a passage without creating a loop.
    pub fn can_extend_passage(&self, cell: Cell) -> bool {
        self.contains_cell(cell) && !self.is_open(cell) && self.count_open_neighbors(cell) == 1
    }

    /// Returns one line of space-separated digits per row, without a size line.
    pub fn format_rows(&self) -> String {
        let mut text = vec![b' '; 2 * self.count_cells()];
        for (pair, &is_open) in text.as_chunks_mut::<2>().0.iter_mut().zip(&self.open_flags) {
            pair[0] = if is_open { b'0' } else { b'1' };
        }
        for line in text.chunks_exact_mut(2 * self.col_count as usize) {
            line[line.len() - 1] = b'\n';
        }
        String::from_utf8(text).expect("the text is ASCII")
    }
}

fn iter_row_major(row_count: i32, col_count: i32) -> impl Iterator<Item = Cell> {
    (0..row_count).flat_map(move |row| (0..col_count).map(move |col| Cell { row, col }))
}
