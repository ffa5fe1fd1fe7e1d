//! `maze draw`: prints a maze as an SVG image, solved or blank.

use super::Report;
use super::args::Args;
use super::files::read_maze_and_moves;
use super::svg::render_svg;
use maze::search::search_maze;

const MAX_DRAWN_SIDE: i32 = 100;

pub fn run_draw(mut args: Args) -> Result<Report, String> {
    let is_blank = args.take_flag("--blank");
    let path = args.into_operands(0, 1, "draw [--blank] [FILE]")?.pop();
    let (maze, moves) = read_maze_and_moves(path.as_deref())?;
    if maze.get_longest_side() > MAX_DRAWN_SIDE {
        let size = format!("{} x {}", maze.row_count, maze.col_count);
        return Err(format!(
            "the maze is too large to draw: expected sides up to {MAX_DRAWN_SIDE}, found {size}"
        ));
    }
    let search = (!is_blank).then(|| search_maze(&maze, &moves));
    Ok(Report::from_success(render_svg(&maze, search.as_ref())))
}
