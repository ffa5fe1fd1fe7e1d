//! The reference breadth-first search. It shares no code with the solutions, so it can verify them.

use crate::maze::{Cell, MOVES, Maze, Move, Route, START};
use std::collections::VecDeque;

/// The result of a search from the start. The search continues past the exit, so every reachable
/// cell has a distance.
pub struct Search<'a> {
    pub maze: &'a Maze,
    pub moves: &'a [Move],
    /// For each cell, 1 plus the index in `moves` of the move into it, or 0 if it is unreachable.
    entry_moves: Vec<u8>,
    distances: Vec<u32>,
    /// The number of cells popped up to and including the exit, or of all if it is unreachable.
    pub pop_count: usize,
    pub max_distance: usize,
    /// The reachable cell with the least Manhattan distance to the exit; of several, the last
    /// popped. It is `None` if the start is a wall.
    pub nearest_to_exit: Option<Cell>,
}

/// Searches `maze` from the start, trying `moves` in their order.
pub fn search_maze<'a>(maze: &'a Maze, moves: &'a [Move]) -> Search<'a> {
    let mut entry_moves = vec![0; maze.count_cells()];
    let mut distances = vec![0; maze.count_cells()];
    let mut queue = VecDeque::new();
    if maze.is_open(START) {
        entry_moves[0] = 1;
        queue.push_back((START, 0));
    }
    let mut pop_count = 0;
    let mut max_distance = 0;
    let mut nearest_to_exit: Option<Cell> = None;
    let mut is_past_exit = false;
    while let Some((cell, distance)) = queue.pop_front() {
        distances[maze.get_index(cell)] = distance;
        max_distance = distance as usize;
        pop_count += !is_past_exit as usize;
        is_past_exit |= cell == maze.get_exit();
        if nearest_to_exit.is_none_or(|nearest| cell.row + cell.col >= nearest.row + nearest.col) {
            nearest_to_exit = Some(cell);
        }
        for (move_number, &direction) in (1..).zip(moves) {
            let neighbor = cell.get_neighbor(direction);
            if maze.is_open(neighbor) && entry_moves[maze.get_index(neighbor)] == 0 {
                entry_moves[maze.get_index(neighbor)] = move_number;
                queue.push_back((neighbor, distance + 1));
            }
        }
    }
    Search { maze, moves, entry_moves, distances, pop_count, max_distance, nearest_to_exit }
}

/// Returns whether `maze` has a route from the start to the exit.
pub fn has_route(maze: &Maze) -> bool {
    search_maze(maze, &MOVES).get_min_steps().is_some()
}

impl Search<'_> {
    /// Returns the minimum number of moves to `cell`, or `None` if it is unreachable.
    pub fn get_distance(&self, cell: Cell) -> Option<usize> {
        let index = self.maze.contains_cell(cell).then(|| self.maze.get_index(cell))?;
        (self.entry_moves[index] > 0).then(|| self.distances[index] as usize)
    }

    /// Returns whether one of `moves` leads from `from` to `to`.
    pub fn is_single_move(&self, from: Cell, to: Cell) -> bool {
        self.moves.iter().any(|&direction| from.get_neighbor(direction) == to)
    }

    /// Returns the cell from which `cell` was pushed.
    pub fn get_predecessor(&self, cell: Cell) -> Option<Cell> {
        self.get_distance(cell).filter(|&distance| distance > 0)?;
        let move_number = usize::from(self.entry_moves[self.maze.get_index(cell)]);
        let (row_delta, col_delta) = self.moves[move_number - 1];
        Some(cell.get_neighbor((-row_delta, -col_delta)))
    }

    /// Returns the minimum number of moves to the exit, or `None` if there is no route.
    pub fn get_min_steps(&self) -> Option<usize> {
        self.get_distance(self.maze.get_exit())
    }

    /// Returns whether several routes are shortest. That is so if a cell of one shortest route can
    /// be entered from two cells of the previous layer.
    pub fn has_tie(&self) -> bool {
        self.build_route().into_iter().flatten().enumerate().skip(1).any(|(distance, cell)| {
            let undo_move =
                |&(row_delta, col_delta): &Move| cell.get_neighbor((-row_delta, -col_delta));
            let sources = self.moves.iter().map(undo_move);
            sources.filter(|&source| self.get_distance(source) == Some(distance - 1)).count() > 1
        })
    }

    /// Returns a shortest route from the start to the exit, or `None` if there is no route.
    pub fn build_route(&self) -> Option<Route> {
        self.get_min_steps()?;
        let exit = self.maze.get_exit();
        let mut route: Route =
            std::iter::successors(Some(exit), |&cell| self.get_predecessor(cell)).collect();
        route.reverse();
        Some(route)
    }
}
