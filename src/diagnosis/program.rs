//! Selects the hints for a failing program, from the observations of its runs.

use super::bug::select_smallest_sets;
use super::hint::{Hint, list_explanations};
use super::matching::{MAX_DIAGNOSED_CELLS, find_matching_sets, is_no_route_answer};
use super::observation::{Observation, find_failure, find_observation, skip_single_cell_mazes};
use super::slow_search::{
    diagnose_infinite_search, diagnose_open_maze_failure, select_no_route_probe,
    select_open_maze_probe,
};
use crate::maze::Maze;
use crate::problem::Problem;
use crate::search::has_route;

/// Returns the hints for a program. `observations` are in the order of its runs.
pub fn diagnose_program(problem: Problem, observations: &[Observation]) -> Vec<Hint> {
    let Some(failure) = find_failure(observations) else { return Vec::new() };
    let hints = [
        diagnose_extra_output(failure, observations)
            .or_else(|| diagnose_outputs(problem, failure, observations)),
        diagnose_infinite_search(problem, observations),
        diagnose_open_maze_failure(problem, observations),
    ];
    hints.into_iter().flatten().collect()
}

/// Returns the next maze to run the program on, if a hint depends on one that is not among the
/// `observations`. It does not count toward the score.
pub fn select_probe(problem: Problem, observations: &[Observation]) -> Option<Maze> {
    let probe = select_open_maze_probe(problem, observations)
        .or_else(|| select_no_route_probe(problem, observations))
        .or_else(|| select_inverted_probe(problem, observations))?;
    find_observation(observations, &probe).is_none().then_some(probe)
}

/// Returns a maze with a route of walls, if the program has found no route so far. A program that
/// inverts every cell finds one there, and in no test case.
fn select_inverted_probe(problem: Problem, observations: &[Observation]) -> Option<Maze> {
    if problem.has_open_endpoints || !never_finds_route(problem, observations) {
        return None;
    }
    let mut mazes = skip_single_cell_mazes(observations).map(|observation| &observation.maze);
    mazes.rfind(|maze| has_route(maze)).map(Maze::invert_cells)
}

fn never_finds_route(problem: Problem, observations: &[Observation]) -> bool {
    skip_single_cell_mazes(observations).all(|observation| is_no_route_answer(problem, observation))
}

/// Returns a hint if several `observations`, which include `failure`, have extra output.
fn diagnose_extra_output(failure: &Observation, observations: &[Observation]) -> Option<Hint> {
    let count = observations.iter().filter(|observation| observation.has_extra_output()).count();
    (count > 1)
        .then(|| Hint::ExtraOutput { maze_count: count - failure.has_extra_output() as usize })
}

/// Returns the hint for a constant output, or else for the bugs that explain all `observations`.
fn diagnose_outputs(
    problem: Problem,
    failure: &Observation,
    observations: &[Observation],
) -> Option<Hint> {
    if failure.is_correct() || failure.maze.count_cells() > MAX_DIAGNOSED_CELLS {
        return None;
    }
    let mut outputs = skip_single_cell_mazes(observations).map(Observation::get_stdout);
    let first_output = outputs.next()?;
    if outputs.all(|output| output == first_output) {
        return first_output.is_some().then_some(Hint::ConstantOutput);
    }
    // Many bugs keep a search from ever reaching the exit, and most are not in the catalogue.
    if never_finds_route(problem, observations) {
        return None;
    }
    let bug_sets = find_matching_sets(problem, observations);
    list_explanations(&select_smallest_sets(&bug_sets)).map(Hint::ProgramBugs)
}
