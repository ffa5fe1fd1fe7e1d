//! Writes random mazes in random formats, and corrupts some. Both parsers must accept the intact
//! ones, and must never return another maze than the one written.

use crate::support::input_formats::{COMMON_FORMATS, SIZED_FORMATS, SOURCE_CODE_FORMATS};
use maze::generator::Rng;
use maze::maze::Maze;
use maze::parser::parse_maze;
use maze::snippets::input::{Input, MAX_SIDE};

/// Parses `text` as the solutions do. `copies_match_snippets` verifies that they use this code.
fn parse_with_snippet(text: &str) -> Result<Maze, String> {
    let mut input = Input::new(text.as_bytes(), "01");
    input.find_maze()?;
    let row_count = input.read_number("row count", 1, MAX_SIDE)?;
    let col_count = input.read_number("column count", 1, MAX_SIDE)?;
    let maze = Maze::from_digits(row_count, col_count, input.read_cells(row_count, col_count)?);
    if input.find_maze()? { Err("a second maze".into()) } else { Ok(maze) }
}

/// Returns `rows`, which must be at least 2 x 2, with a mutation that makes them invalid.
fn corrupt_rows(rows: &str, rng: &mut Rng) -> String {
    let mut rows: Vec<Vec<&str>> = rows.lines().map(|row| row.split(' ').collect()).collect();
    let (row, col) = (rng.sample_below(rows.len()), rng.sample_below(rows[0].len()));
    match rng.sample_below(5) {
        0 => drop(rows[row].remove(col)),
        1 => rows[row].insert(col, "0"),
        2 => rows[row].fill("O"),
        _ => rows[row][col] = ["O", "S", "０", "2", "-1", "0.5", "...", "?"][rng.sample_below(8)],
    }
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

/// Returns whether `maze`, wrapped at `width` cells, looks like swapped sizes or two unequal rows.
fn is_wrap_ambiguous(maze: &Maze, width: i32) -> bool {
    let (row_count, col_count) = maze.get_size();
    let has_two_lines = row_count == 2 && width < 2 * col_count && col_count < width;
    has_two_lines || (width == row_count && width != col_count && col_count > 1)
}

#[test]
fn accepts_intact_mazes_and_never_misparses() {
    let mut rng = Rng::from_seed(2);
    let formats = [COMMON_FORMATS, SOURCE_CODE_FORMATS, SIZED_FORMATS].concat();
    for _ in 0..20_000 {
        let (row_count, col_count) =
            (1 + rng.sample_below(6) as i32, 1 + rng.sample_below(6) as i32);
        let maze = Maze::from_fn(row_count, col_count, |_| rng.sample_below(3) > 0);
        let format_index = rng.sample_below(formats.len());
        let (name, format_maze) = formats[format_index];
        let requires_size = SIZED_FORMATS.iter().any(|format| format.0 == name);
        let is_source_code = SOURCE_CODE_FORMATS.iter().any(|format| format.0 == name);
        let has_size = requires_size || rng.sample_below(2) == 0;
        let mut size = if has_size { format!("{row_count} {col_count}\n") } else { String::new() };
        let mut rows = maze.format_rows();

        let is_two_dimensional = row_count > 1 && col_count > 1;
        let is_corrupted = is_two_dimensional && !requires_size && rng.sample_below(2) == 0;
        let is_swapped =
            is_corrupted && has_size && row_count != col_count && rng.sample_below(3) == 0;
        if is_swapped {
            size = format!("{col_count} {row_count}\n");
        } else if is_corrupted {
            rows = corrupt_rows(&rows, &mut rng);
        }
        let text = format_maze(&size, &rows);
        let command_result = parse_maze(text.as_bytes(), None).map(|parsed| parsed.maze);
        let solution_result = parse_with_snippet(&text);
        let case = format!("{name}:\n{text}\n{command_result:?}\n{solution_result:?}");

        // The cells `1 1 0` are also a size and its maze.
        if !has_size && parse_with_snippet(&rows).is_ok() {
            continue;
        }
        let wrap_width = name.strip_prefix("wrapped at ").map(|width| width.parse().unwrap());
        let is_ambiguous_wrap = wrap_width.is_some_and(|width| is_wrap_ambiguous(&maze, width));
        let expected = (!is_corrupted && !is_ambiguous_wrap).then_some(&maze);
        if has_size && is_two_dimensional && !is_source_code {
            assert_eq!(solution_result.as_ref().ok(), expected, "{case}");
        }
        // Without a size line, a leading 1 could start a size, and a title could be a short row.
        let is_ambiguous = !has_size && (rows.starts_with('1') || col_count <= 3);
        if is_two_dimensional && !is_ambiguous {
            assert_eq!(command_result.as_ref().ok(), expected, "{case}");
        }

        let is_misparsed =
            |result: &Result<Maze, _>| result.as_ref().is_ok_and(|found| Some(found) != expected);
        assert!(!is_misparsed(&command_result), "{case}");
        // A solution does not treat tokens as rows, Rust's type gives the sides in reverse order,
        // and the digits of a comment can replace missing cells.
        let is_undetectable = match name {
            "packed tokens" => is_swapped,
            "Rust's type" => is_swapped || !is_two_dimensional,
            "row comments" | "C comments" => is_corrupted,
            _ => false,
        };
        // A solution parses any first numbers but 0 as the size.
        let parses_cells_as_size = !has_size && !rows.starts_with("0 ");
        assert!(
            is_undetectable || parses_cells_as_size || !is_misparsed(&solution_result),
            "{case}"
        );
    }
}
