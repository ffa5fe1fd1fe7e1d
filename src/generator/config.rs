//! Generates a maze of a family, and adjusts it to meet a problem's guarantees.

use super::{Family, Rng};
use crate::maze::{DOWN, LEFT, MOVES, Maze, Move, RIGHT, Route, Size, UP};
use crate::problem::{Problem, RouteGuarantee};
use crate::search::search_maze;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
pub struct GeneratorConfig {
    pub problem: Problem,
    pub family: Family,
    pub size: Size,
    pub seed: u64,
}

impl GeneratorConfig {
    /// Returns an error, which names the option, if no maze satisfies the problem and the family.
    pub fn validate_options(&self) -> Result<(), String> {
        self.validate_size()
            .map_err(|error| format!("--size {}x{}: {error}", self.size.0, self.size.1))?;
        self.validate_family()
            .map_err(|error| format!("--family {}: {error}", self.family.get_name()))
    }

    fn validate_size(&self) -> Result<(), String> {
        let (row_count, col_count) = self.size;
        match self.problem.fixed_size {
            Some(size) if size != self.size => {
                Err(format!("{} requires the size {}x{}", self.problem.name, size.0, size.1))
            }
            _ if !self.family.supports_size(row_count, col_count) => {
                Err(format!("{} requires at least 2x5 or 5x2", self.family.get_name()))
            }
            _ => self.problem.validate_side(row_count.min(col_count)),
        }
    }

    fn validate_family(&self) -> Result<(), String> {
        let GeneratorConfig { problem, family, .. } = *self;
        if problem.guarantees_route() && !family.has_route() {
            Err(format!("{} requires a family with a route", problem.name))
        } else if problem.has_open_endpoints && !family.has_open_endpoints() {
            Err(format!("{} requires an open start and exit", problem.name))
        } else {
            Ok(())
        }
    }

    /// Returns the maze. `validate_options` must have succeeded.
    pub fn generate_maze(&self) -> Maze {
        let maze =
            self.family.generate_maze(self.size.0, self.size.1, &mut Rng::from_seed(self.seed));
        match self.problem.route_guarantee {
            RouteGuarantee::UniqueShortest => remove_ties(maze),
            RouteGuarantee::ExactlyOne => remove_loops(maze),
            RouteGuarantee::Unspecified | RouteGuarantee::AtLeastOne => maze,
        }
    }

    /// Returns the command line that prints this maze.
    pub fn format_command(&self) -> String {
        let GeneratorConfig { problem, family, size: (row_count, col_count), seed } = self;
        let (problem, family) = (problem.name, family.get_name());
        format!(
            "maze generate {problem} --size {row_count}x{col_count} --family {family} --seed {seed}"
        )
    }
}

fn find_route(maze: &Maze, moves: &[Move]) -> Route {
    search_maze(maze, moves).build_route().expect("the family guarantees a route")
}

/// Adds walls to `maze` until exactly one route is shortest. Opposite move orders find the
/// lexicographically first and last shortest routes, which are equal only if there is one.
fn remove_ties(mut maze: Maze) -> Maze {
    let first_route = find_route(&maze, &MOVES);
    loop {
        let last_route = find_route(&maze, &[LEFT, DOWN, RIGHT, UP]);
        match first_route.iter().zip(last_route).find(|&(first, last)| *first != last) {
            Some((_, diverging_cell)) => maze.set_open(diverging_cell, false),
            None => return maze,
        }
    }
}

/// Returns a tree of the open cells of `maze`, grown outward from a shortest route.
fn remove_loops(maze: Maze) -> Maze {
    let mut queue = VecDeque::from(find_route(&maze, &MOVES));
    let mut tree = Maze::from_fn(maze.row_count, maze.col_count, |_| false);
    queue.iter().for_each(|&cell| tree.set_open(cell, true));
    while let Some(cell) = queue.pop_front() {
        for neighbor in MOVES.map(|direction| cell.get_neighbor(direction)) {
            if maze.is_open(neighbor) && tree.can_extend_passage(neighbor) {
                tree.set_open(neighbor, true);
                queue.push_back(neighbor);
            }
        }
    }
    tree
}
