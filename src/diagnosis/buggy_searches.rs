//! Simulations of buggy searches whose results depend on the order of the moves.

use crate::maze::{Cell, Maze, Move, Route, START, UP};
use std::collections::{HashSet, VecDeque};

/// Returns the route that a search with a stack finds. Unless it `marks_on_push`, it marks a cell
/// when popping it, which finds the same routes as recursion.
pub fn search_depth_first(maze: &Maze, order: [Move; 4], marks_on_push: bool) -> Option<Route> {
    let mut unvisited = maze.clone();
    let mut stack = Vec::from_iter(maze.is_open(START).then_some((START, 0)));
    let mut route = Route::new();
    while let Some((cell, depth)) = stack.pop() {
        if !marks_on_push && !unvisited.is_open(cell) {
            continue;
        }
        unvisited.set_open(cell, false);
        route.truncate(depth);
        route.push(cell);
        if cell == maze.get_exit() {
            return Some(route);
        }
        for neighbor in order.map(|direction| cell.get_neighbor(direction)) {
            if unvisited.is_open(neighbor) {
                unvisited.set_open(neighbor, !marks_on_push);
                stack.push((neighbor, depth + 1));
            }
        }
    }
    None
}

/// When a search tests for the exit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExitCheck {
    OnPop,
    OnPush,
    /// The search empties its queue, and then looks the exit up in its table.
    AfterSearch,
}

/// A breadth-first search that uses one counter, incremented at each pop, as the move count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PopCountSearch {
    pub order: [Move; 4],
    pub exit_check: ExitCheck,
    /// If the start is not marked as visited, it is pushed a second time.
    pub marks_start: bool,
    /// Whether the counter is incremented before the exit check, and not after it.
    pub counts_last_pop: bool,
}

impl PopCountSearch {
    /// Returns the counter's final value for `maze`, which must have a route.
    pub fn count_pops(self, maze: &Maze) -> usize {
        let mut unvisited = maze.clone();
        unvisited.set_open(START, !self.marks_start);
        let mut queue = VecDeque::from([START]);
        let mut pop_count = 0;
        while let Some(cell) = queue.pop_front() {
            pop_count += 1;
            for neighbor in self.order.map(|direction| cell.get_neighbor(direction)) {
                if unvisited.is_open(neighbor) {
                    unvisited.set_open(neighbor, false);
                    queue.push_back(neighbor);
                }
            }
            let has_found_exit = match self.exit_check {
                ExitCheck::OnPop => cell == maze.get_exit(),
                ExitCheck::OnPush => !unvisited.is_open(maze.get_exit()),
                ExitCheck::AfterSearch => false,
            };
            if has_found_exit {
                break;
            }
        }
        // A search that checks on push handles a start that is also the exit before its loop.
        let skips_loop = self.exit_check == ExitCheck::OnPush && maze.get_exit() == START;
        if skips_loop { 0 } else { pop_count - !self.counts_last_pop as usize }
    }
}

/// The simulated program crashes, as Python does for an index below minus the length.
#[derive(Debug, PartialEq)]
pub struct IndexError;

/// A breadth-first search in Python that lacks a check for a negative row or column. In Python,
/// index -1 is the last element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NegativeIndexSearch {
    pub order: [Move; 4],
    /// The move, `UP` or `LEFT`, that is bounds-checked, if either is.
    pub checked_move: Option<Move>,
    /// Whether visited cells are stored in a table, where -1 aliases the last index, or in a set.
    pub has_visited_table: bool,
    pub exit_check: ExitCheck,
}

impl NegativeIndexSearch {
    /// Returns the route that the search finds in `maze`, or `None` if it finds no route.
    pub fn find_route(self, maze: &Maze) -> Result<Option<Route>, IndexError> {
        let wrap_cell = |cell: Cell| Cell {
            row: cell.row.rem_euclid(maze.row_count),
            col: cell.col.rem_euclid(maze.col_count),
        };
        let get_key = |cell: Cell| if self.has_visited_table { wrap_cell(cell) } else { cell };
        // Each node is a cell and the index of its parent.
        let mut nodes: Vec<(Cell, Option<usize>)> =
            Vec::from_iter(maze.is_open(START).then_some((START, None)));
        let mut visited = HashSet::from([START]);
        let exit = maze.get_exit();

        let mut head = 0;
        'search: while let Some(&(cell, _)) = nodes.get(head) {
            if cell == exit && self.exit_check != ExitCheck::AfterSearch {
                break;
            }
            let fails_bounds_check = |direction: Move| {
                self.checked_move == Some(direction)
                    && if direction == UP { cell.row == 0 } else { cell.col == 0 }
            };
            let directions =
                self.order.into_iter().filter(|&direction| !fails_bounds_check(direction));
            let neighbors = directions.map(|direction| cell.get_neighbor(direction));
            for neighbor in neighbors.filter(|cell| cell.row <= exit.row && cell.col <= exit.col) {
                if neighbor.row < -maze.row_count || neighbor.col < -maze.col_count {
                    return Err(IndexError);
                }
                if maze.is_open(wrap_cell(neighbor)) && visited.insert(get_key(neighbor)) {
                    nodes.push((neighbor, Some(head)));
                    if neighbor == exit && self.exit_check == ExitCheck::OnPush {
                        break 'search;
                    }
                }
            }
            head += 1;
        }
        let is_exit = |&(cell, _): &(Cell, Option<usize>)| match self.exit_check {
            ExitCheck::AfterSearch => get_key(cell) == exit,
            ExitCheck::OnPop | ExitCheck::OnPush => cell == exit,
        };
        Ok(nodes.iter().position(is_exit).map(|exit_index| {
            let indexes = std::iter::successors(Some(exit_index), |&index| nodes[index].1);
            let mut route: Route = indexes.map(|index| nodes[index].0).collect();
            route.reverse();
            route
        }))
    }
}
