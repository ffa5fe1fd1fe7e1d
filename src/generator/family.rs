//! The maze families, and how each is generated.

use super::Rng;
use super::patterns::{
    ensure_route, generate_detour, generate_h_tree, generate_spanning_tree, generate_staircases,
    is_serpentine_open,
};
use crate::maze::Maze;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Open,
    Sparse,
    Dense,
    Corridors,
    DeadEnds,
    Loops,
    NoRoute,
    SerpentineRows,
    SerpentineColumns,
    WalledStart,
    WalledExit,
    HTree,
    Staircases,
    Detour,
}

pub const FAMILIES: [(&str, Family); 14] = [
    ("open", Family::Open),
    ("sparse", Family::Sparse),
    ("dense", Family::Dense),
    ("corridors", Family::Corridors),
    ("dead-ends", Family::DeadEnds),
    ("loops", Family::Loops),
    ("no-route", Family::NoRoute),
    ("serpentine-rows", Family::SerpentineRows),
    ("serpentine-columns", Family::SerpentineColumns),
    ("walled-start", Family::WalledStart),
    ("walled-exit", Family::WalledExit),
    ("h-tree", Family::HTree),
    ("staircases", Family::Staircases),
    ("detour", Family::Detour),
];

/// The families whose whole layout depends on the seed. Only the last has no route.
pub const RANDOM_FAMILIES: [Family; 6] = [
    Family::Sparse,
    Family::Dense,
    Family::Corridors,
    Family::DeadEnds,
    Family::Loops,
    Family::NoRoute,
];

impl Family {
    /// Returns the default family for `seed`. It has a route, unless `problem` guarantees open
    /// endpoints but no route, so that detecting a missing route is part of the problem.
    pub fn from_seed(problem: Problem, seed: u64) -> Family {
        let allows_no_route = problem.has_open_endpoints && !problem.guarantees_route();
        let candidate_count =
            if allows_no_route { RANDOM_FAMILIES.len() } else { RANDOM_FAMILIES.len() - 1 };
        RANDOM_FAMILIES[Rng::from_seed(seed).sample_below(candidate_count)]
    }

    pub fn get_name(self) -> &'static str {
        FAMILIES.iter().find(|&&(_, family)| family == self).expect("every family is listed").0
    }

    pub fn has_route(self) -> bool {
        self.has_open_endpoints() && self != Family::NoRoute
    }

    /// Returns whether the start and the exit are open, provided that both sides are at least 2.
    pub fn has_open_endpoints(self) -> bool {
        !matches!(self, Family::WalledStart | Family::WalledExit)
    }

    /// Returns whether the family has a maze of this size. A detour requires five columns to move
    /// up, or five rows to move left.
    pub fn supports_size(self, row_count: i32, col_count: i32) -> bool {
        self != Family::Detour || (row_count.min(col_count) >= 2 && row_count.max(col_count) >= 5)
    }

    pub fn generate_maze(self, row_count: i32, col_count: i32, rng: &mut Rng) -> Maze {
        assert!(self.supports_size(row_count, col_count));
        let mut generate_random_walls = |wall_percent: usize| {
            Maze::from_fn(row_count, col_count, |_| rng.sample_below(100) >= wall_percent)
        };
        let mut maze = match self {
            // The arms that return early have a route by construction, and skip `ensure_route`.
            Family::Open => return generate_random_walls(0),
            Family::Sparse | Family::NoRoute | Family::WalledStart | Family::WalledExit => {
                generate_random_walls(20)
            }
            // The percolation threshold is about 41% walls: above it, a large grid has no route.
            Family::Dense => generate_random_walls(39),
            Family::Corridors => {
                generate_spanning_tree(row_count, col_count, rng, |_, count| count - 1)
            }
            Family::DeadEnds => {
                generate_spanning_tree(row_count, col_count, rng, Rng::sample_below)
            }
            Family::Loops => {
                let tree = Family::Corridors.generate_maze(row_count, col_count, rng);
                Maze::from_fn(row_count, col_count, |cell| {
                    tree.is_open(cell) || rng.sample_below(100) < 5
                })
            }
            Family::SerpentineRows => Maze::from_fn(row_count, col_count, |cell| {
                is_serpentine_open(cell.row, cell.col, col_count)
            }),
            Family::SerpentineColumns => Maze::from_fn(row_count, col_count, |cell| {
                is_serpentine_open(cell.col, cell.row, row_count)
            }),
            Family::HTree => return generate_h_tree(row_count, col_count, rng),
            Family::Staircases => generate_staircases(row_count, col_count),
            Family::Detour => return generate_detour(row_count, col_count, rng),
        };
        ensure_route(&mut maze);
        let last_diagonal = row_count + col_count - 2;
        let walled_diagonal = match self {
            Family::WalledStart => 0,
            Family::WalledExit => last_diagonal,
            // The wall is near the exit, so that a search visits most of the maze.
            Family::NoRoute => {
                (last_diagonal - 1 - rng.sample_below(1 + last_diagonal as usize / 8) as i32).max(0)
            }
            _ => return maze,
        };
        Maze::from_fn(row_count, col_count, |cell| {
            maze.is_open(cell) && cell.row + cell.col != walled_diagonal
        })
    }
}
