//! The problem table: each problem's input guarantees and output format.

use crate::maze::{Cell, DOWN, LEFT, MOVES, Maze, Move, RIGHT, START, Size, UP};
use crate::search::{Search, search_maze};

/// What a problem guarantees about the routes through a maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RouteGuarantee {
    Unspecified,
    AtLeastOne,
    UniqueShortest,
    ExactlyOne,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    pub name: &'static str,
    /// The size of every maze, if the input has no size line.
    pub fixed_size: Option<Size>,
    pub min_side: i32,
    /// Whether the start and the exit are always open.
    pub has_open_endpoints: bool,
    pub route_guarantee: RouteGuarantee,
    pub prints_route: bool,
    /// Whether a cell is printed as `(0, 0)` rather than `(0,0)`.
    pub has_space_after_comma: bool,
    pub prints_count: bool,
    /// The number to print when there is no route.
    pub no_route_value: i64,
    /// The order of moves, which breaks ties between shortest routes.
    pub moves: [Move; 4],
}

pub const STEPS: Problem = Problem {
    name: "steps",
    fixed_size: None,
    min_side: 1,
    has_open_endpoints: false,
    route_guarantee: RouteGuarantee::Unspecified,
    prints_route: false,
    has_space_after_comma: false,
    prints_count: true,
    no_route_value: 0,
    moves: MOVES,
};

pub const PATH: Problem = Problem { name: "path", prints_route: true, ..STEPS };

pub const PATH_5X5: Problem = Problem {
    name: "path_5x5",
    fixed_size: Some((5, 5)),
    min_side: 5,
    has_open_endpoints: true,
    route_guarantee: RouteGuarantee::UniqueShortest,
    has_space_after_comma: true,
    prints_count: false,
    moves: [RIGHT, LEFT, UP, DOWN],
    ..PATH
};

pub const HJ43: Problem = Problem {
    name: "hj43",
    has_open_endpoints: true,
    route_guarantee: RouteGuarantee::ExactlyOne,
    prints_count: false,
    ..PATH
};

pub const ACWING_844: Problem = Problem {
    name: "acwing844",
    has_open_endpoints: true,
    route_guarantee: RouteGuarantee::AtLeastOne,
    ..STEPS
};

pub const SUNNYWHY_320: Problem = Problem {
    name: "sunnywhy320",
    min_side: 2,
    has_open_endpoints: true,
    no_route_value: -1,
    ..STEPS
};

pub const PROBLEMS: [Problem; 6] = [STEPS, PATH, PATH_5X5, HJ43, ACWING_844, SUNNYWHY_320];

impl Problem {
    pub fn guarantees_route(self) -> bool {
        self.route_guarantee != RouteGuarantee::Unspecified
    }

    /// Returns an error if `side` is less than `min_side`.
    pub fn validate_side(self, side: i32) -> Result<(), String> {
        let Problem { name, min_side, .. } = self;
        (side >= min_side).ok_or_else(|| format!("{name} requires sides of at least {min_side}"))
    }

    /// Returns whether `maze` meets the problem's guarantees. The worst case takes exponential
    /// time, so `maze` must be small.
    pub fn allows_maze(self, maze: &Maze) -> bool {
        let search = search_maze(maze, &MOVES);
        let has_route = search.get_min_steps().is_some();
        let has_valid_routes = match self.route_guarantee {
            RouteGuarantee::Unspecified => true,
            RouteGuarantee::AtLeastOne => has_route,
            RouteGuarantee::UniqueShortest => has_route && !search.has_tie(),
            RouteGuarantee::ExactlyOne => count_routes(maze.clone(), START) == 1,
        };
        let has_open_endpoints = maze.is_open(START) && maze.is_open(maze.get_exit());
        has_valid_routes
            && (has_open_endpoints || !self.has_open_endpoints)
            && self.validate_side(maze.row_count.min(maze.col_count)).is_ok()
    }

    pub fn format_input(self, maze: &Maze) -> String {
        let mut text = maze.format_rows();
        if self.fixed_size.is_none() {
            text.insert_str(0, &format!("{} {}\n", maze.row_count, maze.col_count));
        }
        text
    }

    /// Returns the output line for a cell, without the line terminator.
    pub fn format_cell(self, Cell { row, col }: Cell) -> String {
        let space = if self.has_space_after_comma { " " } else { "" };
        format!("({row},{space}{col})")
    }

    /// Returns the number on the last line of the output, if there is one. `min_steps` is `None` if
    /// there is no route.
    pub fn get_expected_count(self, min_steps: Option<usize>) -> Option<i64> {
        match min_steps {
            Some(steps) => self.prints_count.then_some(steps as i64),
            None => (!self.guarantees_route()).then_some(self.no_route_value),
        }
    }

    /// Returns the output lines for the `cells` of a route and a `count`, without line terminators.
    pub fn format_lines(
        self,
        cells: impl Iterator<Item = Cell>,
        count: Option<i64>,
    ) -> impl Iterator<Item = String> {
        let cell_lines =
            cells.filter(move |_| self.prints_route).map(move |cell| self.format_cell(cell));
        cell_lines.chain(count.map(|count| count.to_string()))
    }

    /// Returns the output that states the result of `search`.
    pub fn format_output(self, search: &Search) -> String {
        let cells = search.build_route().into_iter().flatten();
        let lines = self.format_lines(cells, self.get_expected_count(search.get_min_steps()));
        lines.map(|line| line + "\n").collect()
    }

    /// Returns the expected output for `maze`, by the reference search.
    pub fn solve_maze(self, maze: &Maze) -> String {
        self.format_output(&search_maze(maze, &self.moves))
    }
}

/// Counts, by backtracking, the routes from `cell` to the exit that visit no cell twice.
fn count_routes(mut maze: Maze, cell: Cell) -> usize {
    if !maze.is_open(cell) || cell == maze.get_exit() {
        return maze.is_open(cell) as usize;
    }
    maze.set_open(cell, false);
    MOVES.iter().map(|&direction| count_routes(maze.clone(), cell.get_neighbor(direction))).sum()
}
