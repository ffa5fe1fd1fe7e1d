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
