//! The test cases on which a program is judged.

use crate::generator::{FAMILIES, Family, GeneratorConfig, RANDOM_FAMILIES, Rng};
use crate::maze::{Maze, Size};
use crate::parser::parse_maze;
use crate::problem::Problem;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// The maximum side of a maze that counts toward the score.
const MAX_SMALL_SIDE: i32 = 10;
const MAX_SMALL_CELLS: i32 = MAX_SMALL_SIDE * MAX_SMALL_SIDE;

/// Expands to the path and the contents of each named sample in `samples/$directory`.
macro_rules! include_samples {
    ($directory:literal: $($name:literal)*) => {
        &[$((
            concat!("samples/", $directory, "/", $name, ".in"),
            include_str!(concat!("../../samples/", $directory, "/", $name, ".in")),
        )),*]
    };
}

/// Every sample that counts toward the score, so that its total is the same under `cargo test`.
/// The samples of `steps` are among those of `path`.
const SMALL_SAMPLES: &[(&str, &str)] = include_samples!("path":
    "depth_first_any_order" "depth_first_trap" "needs_left" "needs_up" "wrap_around_trap"
    "no_route" "swapped_size_trap" "walled_exit" "walled_start"
    "classic" "move_order" "single_cell" "single_column" "single_row" "single_wall" "ties"
);
const SMALL_SAMPLES_5X5: &[(&str, &str)] = include_samples!("path_5x5":
    "depth_first_any_order" "depth_first_trap" "needs_left" "needs_up" "wrap_around_trap" "classic"
);

pub struct TestCase {
    pub maze: Maze,
    pub input: Vec<u8>,
    pub origin: Origin,
}

pub enum Origin {
    Generated(GeneratorConfig),
    /// The path of the sample's input file.
    Sample(String),
}

impl TestCase {
    pub fn from_config(config: GeneratorConfig) -> TestCase {
        let maze = config.generate_maze();
        TestCase {
            input: config.problem.format_input(&maze).into(),
            maze,
            origin: Origin::Generated(config),
        }
    }

    pub fn from_sample(problem: Problem, path: &str, input: &[u8]) -> Result<TestCase, String> {
        let maze = parse_maze(input, problem.fixed_size)?.maze;
        Ok(TestCase { maze, input: input.into(), origin: Origin::Sample(path.into()) })
    }
}

/// Returns the test cases that meet the guarantees of `problem` and have sides up to `max_side`, by
/// increasing cell count. The large ones are generated lazily.
pub fn iter_test_cases(problem: Problem, max_side: i32) -> impl Iterator<Item = TestCase> {
    let (small_configs, large_configs): (Vec<GeneratorConfig>, Vec<GeneratorConfig>) =
        list_configs(problem, max_side)
            .into_iter()
            .partition(|config| config.size.0 * config.size.1 <= MAX_SMALL_CELLS);
    let samples =
        if problem.fixed_size.is_some() { SMALL_SAMPLES_5X5 } else { SMALL_SAMPLES }.iter();
    let samples = samples
        .filter_map(|(path, input)| TestCase::from_sample(problem, path, input.as_bytes()).ok());
    let has_valid_size = |maze: &Maze| maze.get_longest_side() <= max_side;
    let mut small_cases: Vec<TestCase> =
        small_configs.into_iter().map(TestCase::from_config).collect();
    small_cases.extend(
        samples.filter(|case| has_valid_size(&case.maze) && problem.allows_maze(&case.maze)),
    );
    small_cases.sort_by_key(|case| case.maze.count_cells());
    // At small sizes, many configurations give the same maze. Only the first is kept.
    let hasher = RandomState::new();
    let mut hashes: HashSet<u64> = HashSet::new();
    let cases = small_cases.into_iter().chain(large_configs.into_iter().map(TestCase::from_config));
    cases.filter(move |case| hashes.insert(hasher.hash_one(&case.maze)))
}

/// Returns whether `maze` counts toward the score.
pub(super) fn is_small_maze(maze: &Maze) -> bool {
    maze.get_longest_side() <= MAX_SMALL_SIDE
}

/// Returns those of `iter_test_cases` that count toward the score.
pub(super) fn iter_small_cases(problem: Problem, max_side: i32) -> impl Iterator<Item = TestCase> {
    iter_test_cases(problem, max_side)
        .take_while(|case| case.maze.count_cells() as i32 <= MAX_SMALL_CELLS)
        .filter(|case| is_small_maze(&case.maze))
}

/// Returns every family at the boundary sizes, and random mazes of which most are small.
fn list_configs(problem: Problem, max_side: i32) -> Vec<GeneratorConfig> {
    let mut configs = Vec::new();
    let mut add_config = |family: Family, (row_count, col_count): Size, seed: u64| {
        let clamp_side = |side: i32| side.max(problem.min_side).min(max_side);
        let size = problem.fixed_size.unwrap_or((clamp_side(row_count), clamp_side(col_count)));
        configs.push(GeneratorConfig { problem, family, size, seed });
    };
    for size in [
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
        (3, 5),
        (5, 3),
        (1, max_side),
        (max_side, 1),
        (max_side, max_side),
    ] {
        FAMILIES.iter().for_each(|&(_, family)| add_config(family, size, 0));
    }
    // A program that marks cells when it pops them fails on one of these first, and its failure on
    // an open maze can be diagnosed.
    for side in 3..=20 {
        add_config(Family::Open, (side, side), 0);
    }
    // The seed selects the leaf that leads to the exit. Several are needed, as the move order
    // determines which leaves an undersized queue loses.
    for seed in 1..=5 {
        add_config(Family::HTree, (max_side, max_side), seed);
    }
    // At a fixed size, over half of the seeds give duplicates.
    let seed_count = if problem.fixed_size.is_some() { 720 } else { 240 };
    for seed in 1..=seed_count {
        let mut rng = Rng::from_seed(seed);
        // The bound grows geometrically from 5 to `max_side`.
        let side_bound = 5.0 * (max_side as f64 / 5.0).powf(seed as f64 / seed_count as f64);
        let size = [(); 2].map(|()| 2 + rng.sample_below(side_bound as usize) as i32);
        add_config(RANDOM_FAMILIES[seed as usize % RANDOM_FAMILIES.len()], size.into(), seed);
    }
    configs.retain(|config| config.validate_options().is_ok());
    configs.sort_by_key(|config| config.size.0 * config.size.1);
    configs
}
