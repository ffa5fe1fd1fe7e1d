//! Compares the solutions with the reference search.

use crate::support::build;
use crate::support::programs::*;
use maze::generator::{FAMILIES, Family, Rng};
use maze::maze::{Cell, Maze};
use maze::problem::STEPS;
use maze::search::has_route;
use predicates::str::contains;

fn assert_matches_reference(solution: Solution, maze: &Maze) {
    let (input, expected) =
        (solution.problem.format_input(maze), solution.problem.solve_maze(maze));
    if expected.is_empty() {
        assert_rejected(run_program(solution.program, "no route", input), "no route");
    } else {
        assert_output(solution.program, "generated", input, &expected);
    }
}

#[test]
#[ignore = "exhaustive"]
fn solves_every_maze_up_to_nine_cells() {
    for (row_count, col_count) in (1..=9)
        .flat_map(|row_count| (1..=9 / row_count).map(move |col_count| (row_count, col_count)))
    {
        for wall_bits in 0..1 << (row_count * col_count) {
            let maze = Maze::from_fn(row_count, col_count, |cell| {
                wall_bits >> (cell.row * col_count + cell.col) & 1 == 0
            });
            SIZED_SOLUTIONS.iter().for_each(|&solution| assert_matches_reference(solution, &maze));
        }
    }
}

/// Widths up to 130 cover every remainder of the vectorized loops, and every amount of padding.
#[test]
fn solves_every_family_and_width() {
    let mut rng = Rng::from_seed(3);
    for col_count in 1..=130 {
        let (family, row_count) =
            (FAMILIES[rng.sample_below(FAMILIES.len())].1, 1 + rng.sample_below(60) as i32);
        let family =
            if family.supports_size(row_count, col_count) { family } else { Family::Dense };
        let maze = family.generate_maze(row_count, col_count, &mut rng);
        SIZED_SOLUTIONS.iter().for_each(|&solution| assert_matches_reference(solution, &maze));
    }
}

/// These mazes compact the queue, fill the output buffer several times, and have 4-digit labels.
#[test]
fn solves_long_routes() {
    for (row_count, col_count) in [(300, 300), (4096, 2), (2, 4096)] {
        let maze =
            Family::SerpentineRows.generate_maze(row_count, col_count, &mut Rng::from_seed(0));
        SIZED_SOLUTIONS.iter().for_each(|&solution| assert_matches_reference(solution, &maze));
    }
}

#[test]
#[ignore = "sides of 4096"]
fn solves_large_and_thin_mazes() {
    let mut mazes = vec![
        Family::HTree.generate_maze(512, 512, &mut Rng::from_seed(0)),
        Family::Staircases.generate_maze(200, 150, &mut Rng::from_seed(0)),
    ];
    for (row_count, col_count) in [(1, 4096), (4096, 1), (3, 4096), (4096, 3), (333, 444)] {
        let families =
            FAMILIES.iter().filter(|(_, family)| family.supports_size(row_count, col_count));
        mazes.extend(
            families.map(|(_, family)| {
                family.generate_maze(row_count, col_count, &mut Rng::from_seed(4))
            }),
        );
    }
    for maze in &mazes {
        SIZED_SOLUTIONS.iter().for_each(|&solution| assert_matches_reference(solution, maze));
    }
}

/// Many of these violate the problem's guarantee, with a tie or with no route.
#[test]
fn solves_random_5x5_mazes() {
    let mut rng = Rng::from_seed(5);
    for _ in 0..200 {
        assert_matches_reference(SOLUTION_5X5, &Maze::from_fn(5, 5, |_| rng.sample_below(4) > 0));
    }
}

/// Three serpentines branch from the left column, so a layer has three cells when the queue is
/// compacted, after 4096 pops. Each in turn is the only one that leads to the exit.
#[test]
fn compaction_keeps_every_cell_of_a_layer() {
    let (band_height, col_count) = (42, 100);
    let serpentine = Family::SerpentineRows.generate_maze(
        band_height - 1,
        col_count - 4,
        &mut Rng::from_seed(0),
    );
    for exit_band in 0..3 {
        let maze = Maze::from_fn(3 * band_height, col_count, |Cell { row, col }| {
            let (band, row) = (row / band_height, row % band_height);
            match col {
                // The outer columns are corridors, and the next ones hold their links to a band.
                0 | 99 => true,
                1 => row == 0,
                98 => band == exit_band && row == band_height - 2,
                _ => serpentine.is_open(Cell { row, col: col - 2 }),
            }
        });
        assert!(has_route(&maze));
        SIZED_SOLUTIONS.iter().for_each(|&solution| assert_matches_reference(solution, &maze));
    }
}

#[test]
#[ignore = "compiles edited programs"]
fn prefetch_names_the_invariant_that_an_edit_breaks() {
    let input = STEPS.format_input(&Maze::from_fn(20, 20, |_| true));
    for solution in [STEPS_ARRAY, PATH_RECURSIVE] {
        // The edit marks the popped cell instead of the pushed one.
        let source = build::read_solution_source(solution.name)
            .replace("grid.cells[neighbor] = ", "grid.cells[cell] = ");
        let program = build::compile_source(&format!("{}-unmarked", solution.name), &source, &[]);
        let result = run_program(program, "marks on pop", &*input);
        result.failure().stderr(contains("a pushed cell must be marked"));
    }
}
