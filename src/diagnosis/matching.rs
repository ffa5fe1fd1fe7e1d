//! Tests whether a program with a given bug would produce an observed output.
//!
//! Most bugs solve a slightly different problem, or print a correct route in a different way. For
//! those, the test transforms the maze or the answer accordingly, and validates the answer again.
//! That works for any order in which the program tries its moves.

use super::bug::{Bug, BugSet, StartCheck, list_bug_sets};
use super::buggy_searches::{IndexError, search_depth_first};
use super::observation::{Observation, Outcome};
use crate::checker::{Located, ParsedAnswer, decode_answer, parse_answer, validate_answer};
use crate::maze::{Cell, DOWN, LEFT, MOVES, Maze, Move, RIGHT, Route, START};
use crate::problem::Problem;
use crate::search::{Search, search_maze};
use std::cell::LazyCell;
use std::mem;

/// Larger mazes are not diagnosed, as each set of bugs takes a search.
pub const MAX_DIAGNOSED_CELLS: usize = 50_000;
const DIAGONAL_MOVES: [Move; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Returns the sets of bugs that would cause all `observations`, ignoring their format.
pub fn find_matching_sets(problem: Problem, observations: &[Observation]) -> Vec<BugSet> {
    let mut bug_sets = list_bug_sets(problem, &[None]);
    // A program may print any number for no route. The only candidate for a set is the number in the
    // first output that it does not explain. A problem that guarantees a route specifies no number,
    // so none is wrong there.
    let mut extended_sets = Vec::new();
    // The small mazes come first, so few sets remain for the slow searches of large ones.
    for observation in observations {
        let removed_sets = retain_matching_sets(&mut bug_sets, problem, observation);
        if !problem.guarantees_route()
            && let Some(stdout) = observation.get_stdout()
            && let Some(answer) = parse_output(problem, &observation.maze, stdout)
            && let Some(value) = parse_exact_count(&answer, stdout)
        {
            let add_value = |bug_set| BugSet { wrong_no_route_value: Some(value), ..bug_set };
            extended_sets.extend(removed_sets.into_iter().map(add_value));
        }
    }
    for observation in observations {
        retain_matching_sets(&mut extended_sets, problem, observation);
    }
    [bug_sets, extended_sets].concat()
}

/// Keeps the `bug_sets` that would cause the outcome of `observation`, and returns the others.
fn retain_matching_sets(
    bug_sets: &mut Vec<BugSet>,
    problem: Problem,
    observation: &Observation,
) -> Vec<BugSet> {
    let Observation { maze, outcome } = observation;
    match outcome {
        Outcome::Output { stdout, .. } => retain_sets_that_print(bug_sets, problem, maze, stdout),
        Outcome::RuntimeError => {
            bug_sets.extract_if(.., |bug_set| !causes_crash(*bug_set, maze)).collect()
        }
        // No bug in the catalogue exceeds a limit.
        Outcome::LimitExceeded(_) => mem::take(bug_sets),
    }
}

fn causes_crash(bug_set: BugSet, maze: &Maze) -> bool {
    let Some(Bug::NegativeIndex(search)) = bug_set.further_bug else { return false };
    search.find_route(&apply_cell_bugs(bug_set, maze)) == Err(IndexError)
}

/// Keeps the `bug_sets` that would print `stdout` for `maze`, ignoring its format, and returns the
/// others.
pub fn retain_sets_that_print(
    bug_sets: &mut Vec<BugSet>,
    problem: Problem,
    maze: &Maze,
    stdout: &[u8],
) -> Vec<BugSet> {
    let Some(answer) = parse_output(problem, maze, stdout) else { return mem::take(bug_sets) };
    let is_saturated = answer.count.is_some_and(|count| count.value == i64::MAX);
    let exact_count = parse_exact_count(&answer, stdout);
    let prints_answer = |bug_set: BugSet| {
        // Different numbers saturate to the same count.
        if is_saturated && bug_set.wrong_no_route_value != exact_count {
            return false;
        }
        let saturate = |value: i128| i64::try_from(value).unwrap_or(i64::MAX);
        let no_route_value = bug_set.wrong_no_route_value.map_or(problem.no_route_value, saturate);
        let problem = Problem { no_route_value, ..problem };
        produces_answer(bug_set.further_bug, problem, &apply_cell_bugs(bug_set, maze), &answer)
    };
    bug_sets.extract_if(.., |bug_set| !prints_answer(*bug_set)).collect()
}

/// Returns the count of `answer`. If the lexer has saturated it, it is parsed again from `stdout`,
/// which must then have nothing else.
fn parse_exact_count(answer: &ParsedAnswer, stdout: &[u8]) -> Option<i128> {
    match answer.count?.value {
        i64::MAX => str::from_utf8(stdout).ok()?.trim().parse().ok(),
        count => Some(count.into()),
    }
}

/// Returns whether the output of `observation` means that there is no route: it is a phrase, nothing,
/// or a number that is too small or too large to count the moves or the cells of a route.
pub fn is_no_route_answer(problem: Problem, observation: &Observation) -> bool {
    let route_lengths = 1..=observation.maze.count_cells() as i64;
    let answer = observation
        .get_stdout()
        .and_then(|stdout| parse_output(problem, &observation.maze, stdout));
    answer.is_some_and(|answer| {
        answer.route.is_none()
            && answer.count.is_none_or(|count| !route_lengths.contains(&count.value))
    })
}

fn parse_output(problem: Problem, maze: &Maze, stdout: &[u8]) -> Option<ParsedAnswer> {
    let text = decode_answer(stdout).ok()?;
    // If the problem guarantees a route, a program that finds none may print nothing.
    if text.is_empty() && problem.guarantees_route() {
        return Some(ParsedAnswer::default());
    }
    parse_answer(&text, problem, maze).ok()
}

/// Returns `maze` with the open cells that a program with `bug_set` treats as open.
fn apply_cell_bugs(bug_set: BugSet, maze: &Maze) -> Maze {
    let Maze { row_count, col_count, .. } = *maze;
    let (mut result, start_check) = match bug_set.further_bug {
        Some(Bug::MissingWallCheck(check)) => {
            (Maze::from_fn(row_count, col_count, |_| true), check)
        }
        Some(Bug::InvertedCells(check)) => (maze.invert_cells(), check),
        _ if bug_set.lacks_start_check => (maze.clone(), StartCheck::Missing),
        _ => (maze.clone(), StartCheck::Correct),
    };
    let is_start_open = match start_check {
        StartCheck::Correct => maze.is_open(START),
        StartCheck::Inverted => !maze.is_open(START),
        StartCheck::Missing => true,
    };
    result.set_open(START, is_start_open);
    result
}

/// Returns whether a program with `bug` could print `answer` for `maze`, which is the result of
/// `apply_cell_bugs`.
fn produces_answer(bug: Option<Bug>, problem: Problem, maze: &Maze, answer: &ParsedAnswer) -> bool {
    let Maze { row_count, col_count, .. } = *maze;
    let search = LazyCell::new(|| search_maze(maze, &MOVES));
    let is_correct_for_moves =
        |moves: &[Move]| is_correct(problem, &search_maze(maze, moves), answer);
    let is_correct_answer = |answer: &ParsedAnswer| is_correct(problem, &search, answer);
    let Some(bug) = bug else { return is_correct_answer(answer) };
    match bug {
        Bug::MissingMove(missing) => is_correct_for_moves(&Vec::from_iter(
            MOVES.into_iter().filter(|&direction| direction != missing),
        )),
        Bug::OnlyRightAndDown => is_correct_for_moves(&[RIGHT, DOWN]),
        Bug::DiagonalMoves => is_correct_for_moves(&[MOVES, DIAGONAL_MOVES].concat()),
        Bug::DepthFirst { order, marks_on_push } => {
            states_route(problem, answer, search_depth_first(maze, order, marks_on_push))
        }
        Bug::NegativeIndex(buggy_search) => {
            buggy_search.find_route(maze).is_ok_and(|route| states_route(problem, answer, route))
        }
        // This is a maze of one row, in which up and down move by `col_count` cells.
        Bug::RowWraparound => {
            let get_flat_index = |cell: Cell| {
                if maze.contains_cell(cell) { maze.get_index(cell) as i32 } else { -1 }
            };
            let answer = map_cells(answer, |cell| Cell { row: 0, col: get_flat_index(cell) });
            let moves = [(0, -col_count), RIGHT, (0, col_count), LEFT];
            let flat_maze = maze.reshape_cells(1, row_count * col_count);
            is_correct(problem, &search_maze(&flat_maze, &moves), &answer)
        }
        Bug::MissingWallCheck(_) | Bug::InvertedCells(_) => is_correct_answer(answer),
        Bug::SwappedSize => is_correct(
            problem,
            &search_maze(&maze.reshape_cells(col_count, row_count), &MOVES),
            answer,
        ),
        Bug::SwappedCoordinates => {
            is_correct_answer(&map_cells(answer, |cell| Cell { row: cell.col, col: cell.row }))
        }
        Bug::CellCount => {
            is_correct_answer(&add_to_count(answer, -(search.get_min_steps().is_some() as i64)))
        }
        Bug::PopCount(buggy_search) => {
            let excess = search
                .get_min_steps()
                .map_or(0, |steps| buggy_search.count_pops(maze) as i64 - steps as i64);
            is_correct_answer(&add_to_count(answer, -excess))
        }
        Bug::MissingEndpoint { .. } if search.get_min_steps().is_none() => {
            is_correct_answer(answer)
        }
        Bug::MissingEndpoint { is_start, is_counted } => {
            let mut answer = add_to_count(answer, !is_counted as i64);
            let route = answer.route.get_or_insert_default();
            let (index, value) = if is_start { (0, START) } else { (route.len(), maze.get_exit()) };
            route.insert(index, Located { value, line: 0 });
            is_correct_answer(&answer)
        }
        Bug::OneBasedCoordinates => {
            is_correct_answer(&map_cells(answer, |cell| cell.get_neighbor((-1, -1))))
        }
        Bug::ReversedRoute => {
            let mut answer = answer.clone();
            answer.route.iter_mut().for_each(|route| route.reverse());
            is_correct_answer(&answer)
        }
    }
}

fn map_cells(answer: &ParsedAnswer, transform: impl Fn(Cell) -> Cell) -> ParsedAnswer {
    let mut answer = answer.clone();
    answer.route.iter_mut().flatten().for_each(|cell| cell.value = transform(cell.value));
    answer
}

fn add_to_count(answer: &ParsedAnswer, delta: i64) -> ParsedAnswer {
    let mut answer = answer.clone();
    answer.count.iter_mut().for_each(|count| count.value = count.value.saturating_add(delta));
    answer
}

/// Returns whether `answer` is correct for the maze and the moves of `search`.
fn is_correct(problem: Problem, search: &Search, answer: &ParsedAnswer) -> bool {
    match search.get_min_steps() {
        Some(_) => validate_answer(problem, search, answer).is_ok(),
        None => states_route(problem, answer, None),
    }
}

/// Returns whether `answer` states exactly `route`, or for `None` that there is no route.
fn states_route(problem: Problem, answer: &ParsedAnswer, route: Option<Route>) -> bool {
    let count = answer.count.map(|count| count.value);
    let Some(route) = route else {
        // A problem that guarantees a route specifies no output for this case, so -1 matches too.
        let means_no_route = |count: i64| {
            count == problem.no_route_value || (problem.guarantees_route() && count == -1)
        };
        return answer.route.is_none() && count.is_none_or(means_no_route);
    };
    let steps = route.len() as i64 - 1;
    if problem.prints_route || answer.route.is_some() {
        answer.iter_cells().eq(route) && count.is_none_or(|count| count == steps)
    } else {
        count == Some(steps)
    }
}
