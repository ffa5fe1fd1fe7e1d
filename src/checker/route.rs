//! Validates the route and the count of a parsed answer against the reference search.

use super::answer_parser::ParsedAnswer;
use super::error::{CheckError, CheckErrorKind};
use super::token_groups::Located;
use crate::maze::{Cell, START};
use crate::problem::Problem;
use crate::search::Search;

/// Returns the first error in the route of `answer`, or else in its count. The allowed moves are
/// those of `search`.
pub fn validate_answer(
    problem: Problem,
    search: &Search,
    answer: &ParsedAnswer,
) -> Result<(), CheckError> {
    if let Some(route) = &answer.route {
        // If only a count is required, two numbers that are not the start are not meant as a cell.
        if !problem.prints_route && route[0].value != START {
            return Err(CheckErrorKind::Unparsable(problem).into());
        }
        validate_route(search, route, answer.is_truncated)?;
    }
    let no_route_value = problem.no_route_value;
    let has_route = answer.route.is_some();
    match (search.get_min_steps(), answer.count) {
        (Some(min_steps), None) if !has_route => {
            Err(CheckErrorKind::FalseNoRoute { min_steps }.into())
        }
        (Some(min_steps), Some(Located { value: count, .. }))
            if problem.prints_route && !has_route =>
        {
            if count == no_route_value && !problem.guarantees_route() {
                Err(CheckErrorKind::FalseNoRouteValue { count, min_steps }.into())
            } else if answer.is_only_count {
                Err(CheckErrorKind::MissingRoute.into())
            } else {
                Err(CheckErrorKind::UnrecognizedRoute.into())
            }
        }
        (Some(min_steps), Some(Located { value: count, line })) if count != min_steps as i64 => {
            Err(CheckError::at_line(line, CheckErrorKind::WrongCount { count, min_steps }))
        }
        (None, Some(Located { value: count, line })) if count != no_route_value => Err(
            CheckError::at_line(line, CheckErrorKind::WrongNoRouteValue { count, no_route_value }),
        ),
        _ => Ok(()),
    }
}

/// Returns an error unless `route` is a shortest route from the start to the exit.
pub fn validate_route(
    search: &Search,
    route: &[Located<Cell>],
    is_truncated: bool,
) -> Result<(), CheckError> {
    let mut previous = None;
    for &Located { value: cell, line } in route {
        validate_move(search, previous, cell).map_err(|kind| CheckError::at_line(line, kind))?;
        previous = Some(cell);
    }
    let steps = route.len() - 1;
    let (end, exit) = (route[steps].value, search.maze.get_exit());
    match search.get_min_steps() {
        _ if is_truncated => Err(CheckErrorKind::TooManyCells.into()),
        _ if end != exit => Err(CheckErrorKind::WrongEnd { end, exit }.into()),
        Some(min_steps) if min_steps < steps => {
            Err(CheckErrorKind::NotShortest { steps, min_steps }.into())
        }
        _ => Ok(()),
    }
}

/// Returns an error unless a route can continue from `from` to `to`. For its first cell, `from` is
/// `None`.
pub fn validate_move(search: &Search, from: Option<Cell>, to: Cell) -> Result<(), CheckErrorKind> {
    match from {
        None if to != START => Err(CheckErrorKind::WrongStart(to)),
        _ if !search.maze.contains_cell(to) => {
            Err(CheckErrorKind::OutOfBounds(to, search.maze.get_size()))
        }
        Some(from) if from == to => Err(CheckErrorKind::RepeatedCell(to)),
        Some(from) if !search.is_single_move(from, to) => {
            Err(CheckErrorKind::NotAdjacent { from, to })
        }
        _ if search.maze.is_open(to) => Ok(()),
        _ if to == START || to == search.maze.get_exit() => Err(CheckErrorKind::WalledEndpoint(to)),
        _ => Err(CheckErrorKind::Wall(to)),
    }
}
