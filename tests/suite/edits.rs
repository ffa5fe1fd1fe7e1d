//! Compiles the edits and the distance program of `problems/next.md` as printed, and compares them
//! with an independent search.

use crate::support::edits::{PAGE, apply_edits, list_judge_edits};
use crate::support::programs::*;
use crate::support::{build, markdown};
use maze::generator::Rng;
use maze::maze::{Cell, MOVES, Maze, Move, START, get_move_name};
use std::collections::HashSet;

/// Returns the route that always takes the first of `moves` that leads nearer to the exit. It
/// computes the layers from the exit by scanning the whole maze, without a queue.
fn find_route_by_layers(
    maze: &Maze,
    moves: &[Move],
    [start, exit]: [Cell; 2],
) -> Option<Vec<Cell>> {
    let mut layers = vec![Vec::from_iter(maze.is_open(exit).then_some(exit))];
    while !layers.last().unwrap().contains(&start) {
        let (visited, last_layer) = (layers.concat(), layers.last().unwrap());
        let is_in_next_layer = |&cell: &Cell| {
            let reaches_last_layer =
                moves.iter().any(|&direction| last_layer.contains(&cell.get_neighbor(direction)));
            maze.is_open(cell) && !visited.contains(&cell) && reaches_last_layer
        };
        let next_layer: Vec<_> = maze.iter_cells().filter(is_in_next_layer).collect();
        if next_layer.is_empty() {
            return None;
        }
        layers.push(next_layer);
    }
    let mut route = vec![start];
    for layer in layers.iter().rev().skip(1) {
        let mut neighbors =
            moves.iter().map(|&direction| route[route.len() - 1].get_neighbor(direction));
        route.push(neighbors.find(|cell| layer.contains(cell)).unwrap());
    }
    Some(route)
}

/// A problem's input and output templates. `generate_case` defines the variables in braces.
#[derive(Clone, Copy)]
struct ProblemFormat<'a> {
    /// The symbols for open and wall, and then for the start and the exit, if any.
    symbols: &'a str,
    moves: &'a [Move],
    /// The whole input, with `{cases}` for the mazes and `{count}` for their number.
    file: &'a str,
    input: &'a str,
    /// The output if there is a route, and if there is none.
    outputs: [&'a str; 2],
}

const DEFAULT_FORMAT: ProblemFormat = ProblemFormat {
    symbols: "01",
    moves: &MOVES,
    file: "{cases}",
    input: "{size}\n{grid}",
    outputs: ["{moves}\n", "0\n"],
};

/// Returns a random input and its expected output, which is empty for a 5 x 5 maze with no route.
fn generate_case(format: ProblemFormat, rng: &mut Rng) -> (String, String) {
    let input_contains = |name| format.input.contains(name);
    let (row_count, col_count) = match [7, 18].map(|bound| 2 + rng.sample_below(bound) as i32) {
        [row_count, col_count] if input_contains("{size}") => (row_count - 1, col_count),
        [side, _] if input_contains("{side}") => (side, side),
        _ => (5, 5),
    };
    let mut maze = Maze::from_fn(row_count, col_count, |_| rng.sample_below(4) > 0);
    let (mut cells, has_endpoint_symbols) =
        (Vec::from_iter(maze.iter_cells()), format.symbols.len() > 2);
    let endpoints = if has_endpoint_symbols || input_contains("{ends") {
        [(); 2].map(|_| cells.remove(rng.sample_below(cells.len())))
    } else if input_contains("{fixed ends}") {
        [Cell { row: 4, col: 0 }, Cell { row: 1, col: 3 }]
    } else {
        [START, maze.get_exit()]
    };
    let mut grid = String::new();
    for cell in maze.iter_cells() {
        let endpoint_index = endpoints.iter().position(|&end| has_endpoint_symbols && end == cell);
        let index = endpoint_index.map_or(!maze.is_open(cell) as usize, |end| 2 + end);
        maze.set_open(cell, index != 1);
        grid += &format.symbols[index..=index];
        grid += if cell.col == col_count - 1 { "\n" } else { "" };
    }
    let route = find_route_by_layers(&maze, format.moves, endpoints);
    let output = format.outputs[route.is_none() as usize];
    let route = route.unwrap_or_default();
    let format_cells = |cells: &[Cell], base, line: fn(Cell) -> String| -> String {
        cells.iter().map(|cell| line(cell.get_neighbor((base, base)))).collect()
    };
    let format_bare_pair = |Cell { row, col }| format!("{row} {col}\n");
    let get_letter = |[from, to]: &[Cell; 2]| &get_move_name(from.get_move_to(*to))[..1];
    let letters = route.array_windows().filter(|_| format.moves.len() == 4).map(get_letter);
    let variables = [
        ("{size}", format!("{row_count} {col_count}")),
        ("{side}", row_count.to_string()),
        ("{grid}", grid),
        ("{fixed ends}", String::new()),
        ("{ends}", format_cells(&endpoints, 0, format_bare_pair)),
        ("{ends from 1}", format_cells(&endpoints, 1, format_bare_pair)),
        ("{moves}", route.len().saturating_sub(1).to_string()),
        ("{cells}", route.len().to_string()),
        ("{route}", format_cells(&route, 0, |cell| format!("{cell}\n"))),
        ("{route from 1}", format_cells(&route, 1, |cell| format!("{cell}\n"))),
        ("{letters}", String::from_iter(letters).to_uppercase()),
    ];
    let fill_template = |text: &str| {
        variables.iter().fold(text.to_string(), |text, (name, value)| text.replace(name, value))
    };
    (fill_template(format.input), fill_template(output))
}

/// Compiles `source`, and asserts that it solves random mazes in `format`.
fn assert_solves_format(solution: Solution, name: &str, source: &str, format: ProblemFormat) {
    let directory = solution.name.to_string()
        + &name.replace(|character: char| !character.is_alphanumeric(), "-");
    // This edit alone leaves code unused, as the page says.
    let flags: &[&str] = if source.contains("URDL") { &["-Adead_code"] } else { &[] };
    let program = build::compile_source(&directory, source, flags);
    let (mut rng, mut outputs) = (Rng::from_seed(6), HashSet::new());
    for _ in 0..60 {
        let count = if format.file == DEFAULT_FORMAT.file { 1 } else { 1 + rng.sample_below(3) };
        let (cases, mut output): (String, String) =
            (0..count).map(|_| generate_case(format, &mut rng)).unzip();
        let input = format.file.replace("{count}", &count.to_string()).replace("{cases}", &cases);
        if solution.problem.has_space_after_comma {
            output = output.replace(',', ", ");
        }
        if !output.is_empty() {
            assert_output(&program, &input, &*input, &output);
            outputs.insert(output);
        }
    }
    assert!(outputs.len() > 3, "{name}: the mazes have only the answers {outputs:?}");
}

#[test]
#[ignore = "compiles edited programs"]
fn edits_solve_each_listed_problem() {
    let create_format = |symbols, file, input, outputs| ProblemFormat {
        symbols,
        file,
        input,
        outputs,
        ..DEFAULT_FORMAT
    };
    let ProblemFormat { file, input, outputs, .. } = DEFAULT_FORMAT;
    let judges = [
        ("AtCoder", create_format(".#", file, "{size}\n{ends from 1}{grid}", outputs)),
        ("Baekjoon", create_format("10", file, input, ["{cells}\n", "0\n"])),
        ("Luogu", create_format("01", file, "{side}\r\n{grid}{ends from 1}", outputs)),
        ("CSES", create_format(".#AB", file, input, ["YES\n{moves}\n{letters}\n", "NO\n"])),
        ("ybt 1251", create_format(".#@*", "{cases}0 0\n", input, ["{moves}\n", "-1\n"])),
        ("ybt 1256", create_format(".#SE", "{count}\n{cases}", input, ["{moves}\n", "oop!\n"])),
    ];
    let edits = list_judge_edits();
    assert_eq!(edits.len(), judges.len());
    for ((name, solution, source), (judge, format)) in edits.into_iter().zip(judges) {
        assert!(name.contains(judge), "{name}");
        assert_solves_format(solution, judge, &source, format);
    }
}

#[test]
fn distance_program_counts_cells_within_max_distance() {
    let program = build::compile_source(
        "distance-program",
        &markdown::find_code_block(PAGE, "fn find_distances"),
        &[],
    );
    let (mut rng, mut counts) = (Rng::from_seed(383), HashSet::new());
    for _ in 0..100 {
        let (row_count, col_count) =
            (1 + rng.sample_below(6) as i32, 1 + rng.sample_below(7) as i32);
        let maze = Maze::from_fn(row_count, col_count, |_| rng.sample_below(4) > 0);
        let open_cells = maze.iter_cells().filter(|&cell| maze.is_open(cell));
        let starts = Vec::from_iter(open_cells.filter(|_| rng.sample_below(9) == 0));
        let max_distance = rng.sample_below(7);
        let mut input = format!("{row_count} {col_count} {max_distance}");
        for cell in maze.iter_cells() {
            input += if cell.col == 0 { "\n" } else { "" };
            let open_symbol = if starts.contains(&cell) { "H" } else { "." };
            input += if maze.is_open(cell) { open_symbol } else { "#" };
        }
        // Each start is searched alone. A route has one cell more than it has moves.
        let is_near = |&cell: &Cell| {
            let routes =
                starts.iter().map(|&start| find_route_by_layers(&maze, &MOVES, [start, cell]));
            routes.flatten().any(|route| route.len() <= max_distance + 1)
        };
        let count = maze.iter_cells().filter(is_near).count();
        assert_output(&program, &input, &*input, &format!("{count}\n"));
        counts.insert(count);
    }
    assert!(counts.contains(&0) && counts.len() > 10, "the mazes have only the answers {counts:?}");
    run_program(&program, "spaced rows", "2 2 1\nH .\n. .\n").failure().stdout("");
}

const KING_MOVES: [Move; 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const KNIGHT_MOVES: [Move; 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// Together with the table, these combinations apply every edit to every file that it is for.
#[test]
#[ignore = "compiler matrix"]
fn combined_edits_solve_their_problems() {
    let input_variants = [
        (
            "1 is open, One side only, Cases until 0 0, Endpoints after the grid, Eight moves",
            ProblemFormat {
                symbols: "10",
                file: "{cases}0\n",
                moves: &KING_MOVES,
                ..DEFAULT_FORMAT
            },
            "{side}\n{grid}{ends}",
        ),
        (
            "Dots and hashes, A count of cases, Endpoints before the grid, Endpoints that count from 1",
            ProblemFormat { symbols: ".#", file: "{count}\n{cases}", ..DEFAULT_FORMAT },
            "{size}\n{ends from 1}{grid}",
        ),
        (
            "Marked endpoints, Eight moves",
            ProblemFormat { symbols: ".#AB", moves: &KNIGHT_MOVES, ..DEFAULT_FORMAT },
            DEFAULT_FORMAT.input,
        ),
    ];
    let assert_combines = |solution: Solution, edits: &str, format: ProblemFormat| {
        let source = apply_edits(solution, &Vec::from_iter(edits.split(", ")));
        let source = source.replace(&format!("{KING_MOVES:?}"), &format!("{:?}", format.moves));
        assert_solves_format(solution, edits, &source, format);
    };
    for (solution, answer, outputs) in [
        (STEPS_DEQUE, "A count of cells, A word for no route", ["{cells}\n", "oop!\n"]),
        (STEPS_ARRAY, "A word for no route, A count of cells", ["{cells}\n", "oop!\n"]),
        (PATH_RECURSIVE, "A count of cells", ["{route}{cells}\n", "0\n"]),
        (PATH_RECURSIVE, "YES or NO, Coordinates from 1", ["YES\n{moves}\n{route from 1}", "NO\n"]),
    ] {
        for (edits, format, input) in input_variants {
            assert_combines(
                solution,
                &format!("{edits}, {answer}"),
                ProblemFormat { input, outputs, ..format },
            );
        }
    }
    let moves = &SOLUTION_5X5.problem.moves;
    let format = ProblemFormat {
        symbols: "10",
        input: "{grid}",
        outputs: ["{letters}\n", ""],
        moves,
        ..DEFAULT_FORMAT
    };
    assert_combines(SOLUTION_5X5, "1 is open, The route as letters", format);
    let (input, outputs) = ("{fixed ends}{grid}", ["{route from 1}", ""]);
    let format =
        ProblemFormat { symbols: ".#", input, outputs, moves: &KING_MOVES, ..DEFAULT_FORMAT };
    let edits = "Dots and hashes, Endpoints before the grid, Eight moves, Coordinates from 1";
    assert_combines(SOLUTION_5X5, edits, format);
}
