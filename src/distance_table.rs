//! Renders a search as a text table of each cell's distance, with the route in brackets.

use crate::maze::{Cell, Maze};
use crate::search::Search;

pub const MAX_TABLE_SIDE: i32 = 30;
pub const TABLE_LEGEND: &str =
    "Numbers count moves from the start. [ ] route, ### wall, . cannot be reached.";
// ANSI style codes.
const BOLD_GREEN: &str = "1;32";
const DIM: &str = "2";

pub fn fits_table(maze: &Maze) -> bool {
    maze.get_longest_side() <= MAX_TABLE_SIDE
}

pub fn render_distance_table(search: &Search, uses_color: bool) -> String {
    let maze = search.maze;
    let route_cells: Vec<Cell> = search.build_route().into_iter().flatten().collect();
    let width = search.max_distance.max(maze.col_count as usize - 1).to_string().len();
    let apply_style = |style: &str, text: String| {
        if uses_color { format!("\x1b[{style}m{text}\x1b[0m") } else { text }
    };
    let render_cell = |cell: Cell| match search.get_distance(cell) {
        Some(distance) if route_cells.get(distance) == Some(&cell) => {
            apply_style(BOLD_GREEN, format!("[{distance:width$}]"))
        }
        Some(distance) => format!(" {distance:width$} "),
        None if maze.is_open(cell) => format!(" {:>width$} ", "."),
        None => apply_style(DIM, "#".repeat(width + 2)),
    };
    let col_numbers: String = (0..maze.col_count).map(|col| format!("  {col:width$} ")).collect();
    let mut lines = vec![format!("    {col_numbers}")];
    lines.push(format!("   +{}", "-".repeat(maze.col_count as usize * (width + 3))));
    for row in 0..maze.row_count {
        let cells: Vec<String> =
            (0..maze.col_count).map(|col| render_cell(Cell { row, col })).collect();
        lines.push(format!("{row:2} | {}", cells.join(" ")));
    }
    lines.iter().map(|line| line.trim_end().to_string() + "\n").collect()
}
