//! Selects the hints for a search that never ends, or that fails on an open maze.

use super::hint::Hint;
use super::observation::{
    Limit, Observation, Outcome, find_failure, find_observation, skip_single_cell_mazes,
};
use crate::generator::{Family, GeneratorConfig};
use crate::maze::Maze;
use crate::problem::Problem;
use crate::search::has_route;

/// An open maze with a smaller side has too few shortest routes for their number to cause a failure.
const MIN_OPEN_MAZE_SIDE: i32 = 6;
/// An open maze with this side has billions of shortest routes.
const MAX_PROBE_SIDE: i32 = 20;
/// Any search that terminates finishes a maze with this many cells at once, even by backtracking.
const MAX_TINY_CELLS: usize = 25;

/// Returns a hint if a timeout could come from a search that never marks cells, never pops them, or
/// does not stop when its queue is empty.
pub fn diagnose_infinite_search(problem: Problem, observations: &[Observation]) -> Option<Hint> {
    let maze = find_tiny_timeout(observations)?;
    // The loop that follows the predecessors can be infinite too. It is not the likely cause if the
    // program has printed a route, or has timed out where there is none.
    let is_loop_in_search = if problem.guarantees_route() {
        skip_single_cell_mazes(observations).any(Observation::is_correct)
    } else {
        observations
            .iter()
            .any(|observation| observation.has_timed_out() && !has_route(&observation.maze))
    };
    is_loop_in_search.then(|| Hint::InfiniteSearch { cell_count: maze.count_cells() })
}

/// Returns a maze without a route, if `diagnose_infinite_search` needs a run on one. Two adjacent
/// cells besides the start are reachable, so even a search that marks the start never ends. That
/// requires a side of 3.
pub fn select_no_route_probe(problem: Problem, observations: &[Observation]) -> Option<Maze> {
    (!problem.guarantees_route() && has_route(find_tiny_timeout(observations)?))
        .then(|| Maze::from_digits(3, 3, [0, 0, 0, 1, 1, 1, 1, 1, 0]))
}

/// Returns the maze of the first timeout, if it is tiny. The program must have solved a maze before,
/// which rules out a slow startup. It must also have missed no route, as a search with any of the
/// hint's causes is correct whenever it ends.
fn find_tiny_timeout(observations: &[Observation]) -> Option<&Maze> {
    let index = observations.iter().position(Observation::has_timed_out)?;
    let (earlier, maze) = (&observations[..index], &observations[index].maze);
    let is_candidate = maze.count_cells() <= MAX_TINY_CELLS
        && earlier.iter().any(Observation::is_correct)
        && earlier
            .iter()
            .all(|observation| observation.is_correct() || !has_route(&observation.maze));
    is_candidate.then_some(maze)
}

/// Returns a hint if the program passed the serpentine of `generate_open_maze_probes`, and failed
/// the open maze.
pub fn diagnose_open_maze_failure(problem: Problem, observations: &[Observation]) -> Option<Hint> {
    let [serpentine, open] = generate_open_maze_probes(problem, observations)?
        .map(|maze| find_observation(observations, &maze));
    (serpentine?.is_accepted() && !open?.is_accepted()).then_some(Hint::OpenMazeFailure)
}

/// Returns the serpentine of `generate_open_maze_probes`, or the open maze once that is accepted.
pub fn select_open_maze_probe(problem: Problem, observations: &[Observation]) -> Option<Maze> {
    let [serpentine, open] = generate_open_maze_probes(problem, observations)?;
    let is_accepted =
        find_observation(observations, &serpentine).is_some_and(Observation::is_accepted);
    Some(if is_accepted { open } else { serpentine })
}

/// Returns a serpentine and an open maze of one size, if the program crashed or timed out on an open
/// maze. Its runs on them show whether the cause is the size, or the number of open cells or routes.
fn generate_open_maze_probes(problem: Problem, observations: &[Observation]) -> Option<[Maze; 2]> {
    let Observation { maze, outcome } = find_failure(observations)?;
    let side = maze.row_count.min(maze.col_count).min(MAX_PROBE_SIDE);
    let is_open_maze_failure =
        matches!(outcome, Outcome::RuntimeError | Outcome::LimitExceeded(Limit::Time))
            && side >= MIN_OPEN_MAZE_SIDE
            && maze.iter_cells().all(|cell| maze.is_open(cell));
    let generate_maze =
        |family| GeneratorConfig { problem, family, size: (side, side), seed: 0 }.generate_maze();
    is_open_maze_failure.then(|| [Family::SerpentineRows, Family::Open].map(generate_maze))
}
