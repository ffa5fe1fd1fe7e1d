//! `maze explain`: prints the search through one maze, step by step.

use super::Report;
use super::args::Args;
use super::color::supports_color;
use super::files::read_maze_and_moves;
use maze::distance_table::{MAX_TABLE_SIDE, TABLE_LEGEND, fits_table, render_distance_table};
use maze::maze::{CELL_LEGEND, Cell, START, get_move_name};
use maze::search::{Search, search_maze};
use maze::text::format_count;

/// A list of cells is abbreviated after this many.
const MAX_LISTED_CELLS: usize = 8;

pub fn run_explain(args: Args) -> Result<Report, String> {
    let path = args.into_operands(0, 1, "explain [FILE]")?.pop();
    let (maze, moves) = read_maze_and_moves(path.as_deref())?;
    let search = search_maze(&maze, &moves);
    let mut text = format!("A maze of {} x {}. ", maze.row_count, maze.col_count);
    if fits_table(&maze) {
        let order = moves.map(get_move_name).join(", ");
        text += &format!("Moves are tried in the order {order}.\n\n");
        text += &render_distance_table(&search, supports_color());
        text += &format!("\n{TABLE_LEGEND}\n\n");
        text += &format!("{}\n", render_queue_trace(&search));
    } else {
        text += &format!("It is too large to draw: a side is over {MAX_TABLE_SIDE}.\n");
    }
    Ok(Report::from_success(text + &format_summary(&search)))
}

/// Renders one table row per pop, until the exit is popped or the queue is empty.
fn render_queue_trace(search: &Search) -> String {
    let mut queue = Vec::from_iter(search.get_distance(START).map(|_| START));
    let mut rows = vec![["Pop", "Distance", "Push", "Queue"].map(String::from)];
    rows.push(["".into(), "".into(), format_cells(&queue), format_cells(&queue)]);
    for head in 0..search.pop_count {
        let (cell, tail) = (queue[head], queue.len());
        let mut pushed = String::from("stop: the exit");
        if cell != search.maze.get_exit() {
            let neighbors = search.moves.iter().map(|&direction| cell.get_neighbor(direction));
            queue.extend(
                neighbors.filter(|&neighbor| search.get_predecessor(neighbor) == Some(cell)),
            );
            pushed = format_cells(&queue[tail..]);
        }
        let distance = search.get_distance(cell).expect("a queued cell is reachable");
        rows.push([
            cell.to_string(),
            distance.to_string(),
            pushed,
            format_cells(&queue[head + 1..]),
        ]);
    }
    let get_width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let [popped_width, distance_width, pushed_width] = [0, 1, 2].map(get_width);
    let format_row = |[popped, distance, pushed, queued]: &[String; 4]| {
        format!(
            "{popped:popped_width$}  {distance:>distance_width$}  {pushed:pushed_width$}  {queued}\n"
        )
    };
    rows.iter().map(format_row).collect()
}

fn format_cells(cells: &[Cell]) -> String {
    let listed: Vec<String> = cells.iter().take(MAX_LISTED_CELLS).map(Cell::to_string).collect();
    match cells.len() {
        0 => "-".into(),
        1..=MAX_LISTED_CELLS => listed.join(" "),
        count => format!("{} and {} more", listed.join(" "), count - MAX_LISTED_CELLS),
    }
}

fn format_summary(search: &Search) -> String {
    let (pop_count, exit) = (search.pop_count, search.maze.get_exit());
    if let Some(steps) = search.get_min_steps() {
        let steps = format_count(steps, "move");
        return format!(
            "The shortest route takes {steps}. Cells popped from the queue: {pop_count}.\n"
        );
    }
    let Some(nearest) = search.nearest_to_exit else {
        return format!("No route: the start {START} is a wall ({CELL_LEGEND}).\n");
    };
    let reason = if search.maze.is_open(exit) {
        format!("walls cut off the exit {exit}")
    } else {
        format!("the exit {exit} is a wall ({CELL_LEGEND})")
    };
    format!(
        "No route: {reason}. Cells popped from the queue: {pop_count}.\n\
         The search got as far as {} from the start, and nearest to the exit at {nearest}.\n",
        format_count(search.max_distance, "move")
    )
}
