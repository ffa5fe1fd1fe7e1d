//! Renders a maze as SVG.
//!
//! The image has a white background, for dark pages. Its elements differ in lightness and shape,
//! for monochrome printers. It is scaled to fit only when printed, as the same CSS rule on a screen
//! would disable zooming.

use maze::maze::{Cell, Maze, START};
use maze::search::Search;
use maze::text::format_count;

/// Half an inch, which leaves space to write a number by hand.
const CELL_SIZE: i32 = 48;
/// The margin left of and above the grid, which holds the row and column numbers.
const AXIS_MARGIN: i32 = 32;
/// The margin right of and below the grid.
const OUTER_MARGIN: i32 = 12;
const CAPTION_HEIGHT: i32 = 24;
const MAX_CAPTION_CHARACTER_WIDTH: i32 = 8;

const FOREGROUND_COLOR: &str = "#1c2128";
const GRID_COLOR: &str = "#57606a";
const ROUTE_COLOR: &str = "#b3261e";

/// An (x, y) pair, in pixels.
type Point = (i32, i32);

/// Renders `maze`. With a `search`, adds the distances, the route and a caption.
pub fn render_svg(maze: &Maze, search: Option<&Search>) -> String {
    let caption = search.map_or_default(format_caption);
    let (right, bottom) = get_top_left(Cell { row: maze.row_count, col: maze.col_count });
    let width =
        right.max(AXIS_MARGIN + MAX_CAPTION_CHARACTER_WIDTH * caption.len() as i32) + OUTER_MARGIN;
    let height = bottom + OUTER_MARGIN + search.map_or(0, |_| CAPTION_HEIGHT);
    let mut elements = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" fill="{FOREGROUND_COLOR}">"#
        ),
        format!("<title>A maze of {} x {}</title>", maze.row_count, maze.col_count),
        "<style>@media print { svg { max-width: 100%; max-height: 100% } }</style>".into(),
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
    ];
    elements
        .extend(maze.iter_cells().filter_map(|cell| render_cell_background(maze, search, cell)));
    elements.extend(render_grid(maze));
    if let Some(search) = search {
        elements.extend(search.build_route().map_or_default(|route| render_route(&route)));
        elements.extend(render_distances(search));
        elements.push(render_text(
            (AXIS_MARGIN, bottom + 22),
            14,
            r#" text-anchor="start""#,
            &caption,
        ));
    }
    elements.extend(render_endpoint_labels(maze));
    elements.join("\n") + "\n</svg>\n"
}

fn format_caption(search: &Search) -> String {
    match (search.get_min_steps(), search.nearest_to_exit) {
        (Some(steps), _) if search.has_tie() => {
            format!("One of several shortest routes: {}", format_count(steps, "move"))
        }
        (Some(steps), _) => format!("Shortest route: {}", format_count(steps, "move")),
        (None, Some(_)) => {
            format!("No route: stops after {}", format_count(search.max_distance, "move"))
        }
        (None, None) => "No route: the start is a wall (1 is a wall)".into(),
    }
}

/// Renders a wall, or a reachable `cell` in a shade that darkens with its distance.
fn render_cell_background(maze: &Maze, search: Option<&Search>, cell: Cell) -> Option<String> {
    let fill = if maze.is_open(cell) {
        let (distance, max_distance) = (search?.get_distance(cell)?, search?.max_distance.max(1));
        let interpolate_channel =
            |near: usize, far: usize| near - (near - far) * distance / max_distance;
        format!(
            "#{:02x}{:02x}{:02x}",
            interpolate_channel(226, 126),
            interpolate_channel(238, 176),
            interpolate_channel(251, 228)
        )
    } else {
        FOREGROUND_COLOR.into()
    };
    let (x, y) = get_top_left(cell);
    Some(format!(
        r#"<rect x="{x}" y="{y}" width="{CELL_SIZE}" height="{CELL_SIZE}" fill="{fill}"/>"#
    ))
}

/// Renders the grid lines, and the row and column numbers.
fn render_grid(maze: &Maze) -> Vec<String> {
    let (width, height) = (CELL_SIZE * maze.col_count, CELL_SIZE * maze.row_count);
    let horizontal_lines = (1..maze.row_count)
        .map(|row| format!("M{AXIS_MARGIN} {}h{width}", AXIS_MARGIN + CELL_SIZE * row));
    let vertical_lines = (1..maze.col_count)
        .map(|col| format!("M{} {AXIS_MARGIN}v{height}", AXIS_MARGIN + CELL_SIZE * col));
    let path_data: String = horizontal_lines.chain(vertical_lines).collect();
    let mut elements = vec![
        format!(r#"<path d="{path_data}" fill="none" stroke="{GRID_COLOR}"/>"#),
        format!(
            r#"<rect x="{AXIS_MARGIN}" y="{AXIS_MARGIN}" width="{width}" height="{height}" fill="none" stroke="{FOREGROUND_COLOR}" stroke-width="2"/>"#
        ),
    ];
    let attributes = format!(r#" fill="{GRID_COLOR}""#);
    for row in 0..maze.row_count {
        let (_, y) = get_center(Cell { row, col: 0 });
        elements.push(render_text((AXIS_MARGIN / 2, y + 5), 13, &attributes, &row.to_string()));
    }
    for col in 0..maze.col_count {
        let (x, _) = get_center(Cell { row: 0, col });
        elements.push(render_text((x, AXIS_MARGIN - 10), 13, &attributes, &col.to_string()));
    }
    elements
}

/// Renders `route` as a line, with a white circle in each cell as the background of its distance.
fn render_route(route: &[Cell]) -> Vec<String> {
    let centers: Vec<Point> = route.iter().copied().map(get_center).collect();
    let points: Vec<String> = centers.iter().map(|(x, y)| format!("{x},{y}")).collect();
    let mut elements = vec![
        format!(r#"<g fill="white" stroke="{ROUTE_COLOR}" stroke-width="2">"#),
        format!(r#"<polyline points="{}" fill="none" stroke-width="6"/>"#, points.join(" ")),
    ];
    elements.extend(centers.iter().map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="13"/>"#)));
    elements.push("</g>".into());
    elements
}

fn render_distances(search: &Search) -> Vec<String> {
    let render_distance = |cell: Cell| {
        let digits = search.get_distance(cell)?.to_string();
        let (x, y) = get_center(cell);
        // The largest font size at which this number of digits fits in a route's circle.
        let font_size = [16, 15, 11, 9][digits.len() - 1];
        Some(render_text((x, y + (font_size + 1) * 7 / 20), font_size, "", &digits))
    };
    search.maze.iter_cells().filter_map(render_distance).collect()
}

/// Renders the labels at the top of the start and the bottom of the exit, where no route passes.
fn render_endpoint_labels(maze: &Maze) -> [String; 2] {
    [(START, "start", -15), (maze.get_exit(), "exit", 22)].map(|(cell, label, y_offset)| {
        let (x, y) = get_center(cell);
        let fill = if maze.is_open(cell) { FOREGROUND_COLOR } else { "white" };
        render_text((x, y + y_offset), 9, &format!(r#" font-weight="bold" fill="{fill}""#), label)
    })
}

fn render_text((x, y): Point, font_size: i32, attributes: &str, text: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" font-size="{font_size}"{attributes}>{text}</text>"#)
}

fn get_top_left(cell: Cell) -> Point {
    (AXIS_MARGIN + CELL_SIZE * cell.col, AXIS_MARGIN + CELL_SIZE * cell.row)
}

fn get_center(cell: Cell) -> Point {
    let (x, y) = get_top_left(cell);
    (x + CELL_SIZE / 2, y + CELL_SIZE / 2)
}
