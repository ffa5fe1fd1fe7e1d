//! The catalogue of bugs, and their descriptions.

use super::buggy_searches::{ExitCheck, NegativeIndexSearch, PopCountSearch};
use crate::maze::{DOWN, LEFT, MOVES, Move, UP, get_move_name, iter_move_orders};
use crate::problem::Problem;
use std::fmt;

/// A bug in the search or in the output of the route. Each value models one program, which must
/// explain the outputs for all mazes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    MissingMove(Move),
    OnlyRightAndDown,
    DiagonalMoves,
    DepthFirst {
        order: [Move; 4],
        marks_on_push: bool,
    },
    /// The grid is a flat array, and the column is not bounds-checked.
    RowWraparound,
    NegativeIndex(NegativeIndexSearch),
    MissingWallCheck(StartCheck),
    /// 1 is treated as open, and 0 as a wall.
    InvertedCells(StartCheck),
    SwappedSize,
    SwappedCoordinates,
    CellCount,
    OneBasedCoordinates,
    ReversedRoute,
    MissingEndpoint {
        is_start: bool,
        /// Whether the count still includes the move to or from the missing cell.
        is_counted: bool,
    },
    PopCount(PopCountSearch),
}

/// How a program with a wrong wall check treats the start. Each way is a variant of that one bug,
/// as the outputs cannot show whether the start has a check of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartCheck {
    Correct,
    Inverted,
    Missing,
}

/// The bugs of one program. The first two are independent of the search, so they combine with each
/// other and with any one further bug.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BugSet {
    pub lacks_start_check: bool,
    /// The number that is printed when there is no route, if it is not the problem's. Its type
    /// also holds `usize::MAX`.
    pub wrong_no_route_value: Option<i128>,
    pub further_bug: Option<Bug>,
}

impl BugSet {
    pub fn count_bugs(self) -> usize {
        self.lacks_start_check as usize
            + self.wrong_no_route_value.is_some() as usize
            + self.further_bug.is_some() as usize
    }

    pub fn list_descriptions(self) -> Vec<String> {
        let descriptions = [
            self.further_bug.map(|bug| bug.to_string()),
            self.lacks_start_check.then(|| "a search that ignores a wall on the start".into()),
            self.wrong_no_route_value
                .map(|value| format!("a program that answers {value} for no route")),
        ];
        descriptions.into_iter().flatten().collect()
    }
}

/// Returns every set of bugs that a program for `problem` can have, with each of the
/// `wrong_no_route_values`. If one of those is `None`, this includes the empty set.
pub fn list_bug_sets(problem: Problem, wrong_no_route_values: &[Option<i128>]) -> Vec<BugSet> {
    let mut bug_sets = Vec::new();
    for further_bug in list_bugs(problem).into_iter().map(Some).chain([None]) {
        for lacks_start_check in [false, true] {
            for &wrong_no_route_value in wrong_no_route_values {
                bug_sets.push(BugSet { lacks_start_check, wrong_no_route_value, further_bug });
            }
        }
    }
    bug_sets
}

/// Returns those of `bug_sets` that have the fewest bugs.
pub fn select_smallest_sets(bug_sets: &[BugSet]) -> Vec<BugSet> {
    let min_count = bug_sets.iter().map(|bug_set| bug_set.count_bugs()).min();
    bug_sets.iter().copied().filter(|bug_set| Some(bug_set.count_bugs()) == min_count).collect()
}

pub fn has_missing_move(bug_sets: &[BugSet], direction: Move) -> bool {
    bug_sets.iter().any(|bug_set| bug_set.further_bug == Some(Bug::MissingMove(direction)))
}

fn list_bugs(problem: Problem) -> Vec<Bug> {
    use Bug::*;
    let mut bugs = Vec::from(MOVES.map(MissingMove));
    bugs.extend([OnlyRightAndDown, DiagonalMoves, RowWraparound]);
    bugs.extend([SwappedSize, SwappedCoordinates, CellCount, OneBasedCoordinates, ReversedRoute]);
    bugs.extend([StartCheck::Correct, StartCheck::Missing].map(MissingWallCheck));
    // An open exit is a wall if cells are inverted, so that bug would look like any other that never
    // reaches the exit.
    if !problem.has_open_endpoints {
        bugs.extend(
            [StartCheck::Correct, StartCheck::Inverted, StartCheck::Missing].map(InvertedCells),
        );
    }
    for is_start in [true, false].into_iter().filter(|_| problem.prints_route) {
        bugs.extend([true, false].map(|is_counted| MissingEndpoint { is_start, is_counted }));
    }
    for order in iter_move_orders() {
        bugs.extend([true, false].map(|marks_on_push| DepthFirst { order, marks_on_push }));
        for exit_check in [ExitCheck::OnPop, ExitCheck::OnPush, ExitCheck::AfterSearch] {
            for marks_start in [true, false].into_iter().filter(|_| problem.prints_count) {
                bugs.extend([true, false].map(|counts_last_pop| {
                    PopCount(PopCountSearch { order, exit_check, marks_start, counts_last_pop })
                }));
            }
            // The bounds check is missing for rows, for columns, or for both.
            for checked_move in [Some(LEFT), Some(UP), None] {
                bugs.extend([true, false].map(|has_visited_table| {
                    NegativeIndex(NegativeIndexSearch {
                        order,
                        checked_move,
                        has_visited_table,
                        exit_check,
                    })
                }));
            }
        }
    }
    bugs
}

impl fmt::Display for Bug {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match *self {
            // A search that has every move behaves in the same way if its visited rows are aliased.
            Bug::MissingMove(DOWN) => {
                "a search that stays in the first row (as when the rows of its visited table are \
                 one shared list)"
            }
            Bug::MissingMove(direction) => {
                return write!(formatter, "a search that never moves {}", get_move_name(direction));
            }
            Bug::OnlyRightAndDown => "a search that moves only right and down",
            Bug::DiagonalMoves => "a search that also moves diagonally",
            Bug::DepthFirst { .. } => "a depth-first search",
            Bug::RowWraparound => "a search that wraps round from one row to the next",
            Bug::NegativeIndex(_) => {
                "a search with no test for a row or column below 0 (which in Python wraps to the \
                 far side)"
            }
            Bug::MissingWallCheck(_) => "a search that ignores walls (as when cells stay strings)",
            Bug::InvertedCells(_) => "a program that inverts 0 and 1",
            Bug::SwappedSize => "a program that swaps rows and columns",
            Bug::SwappedCoordinates => "a program that prints the column before the row",
            Bug::CellCount => "a program that counts cells instead of moves",
            Bug::OneBasedCoordinates => "a program that counts rows and columns from 1",
            Bug::ReversedRoute => "a program that leaves the route reversed",
            Bug::MissingEndpoint { is_start: true, .. } => {
                "a program that leaves out the route's first cell"
            }
            Bug::MissingEndpoint { .. } => "a program that leaves out the route's last cell",
            Bug::PopCount(_) => "a program that counts the cells popped from the queue",
        })
    }
}
