//! Lists the judge's test cases, and checks the buggy solution on them.

use super::buggy_solution;
use maze::checker::check_answer;
use maze::judge::test_cases::iter_test_cases;
use maze::maze::{MOVES, Maze, Move};
use maze::problem::Problem;
use maze::search::search_maze;

/// Returns the mazes on which `maze judge` runs a program.
pub fn list_mazes(problem: Problem, max_side: i32) -> Vec<Maze> {
    iter_test_cases(problem, max_side).map(|case| case.maze).collect()
}

/// Returns whether the buggy solution with `bug` and the move `order` answers `maze` incorrectly.
pub fn fails_maze(problem: Problem, bug: &str, order: [Move; 4], maze: &Maze) -> bool {
    let answer =
        buggy_solution::solve_with_bugs(problem.name, bug, order, &problem.format_input(maze))
            .unwrap();
    check_answer(problem, &search_maze(maze, &MOVES), answer.as_bytes()).is_err()
}

/// Returns how many of the judge's mazes with sides up to 10 satisfy `is_counted`.
pub fn count_small_mazes(problem: Problem, is_counted: impl Fn(&Maze) -> bool) -> usize {
    let mazes = iter_test_cases(problem, 100).map(|case| case.maze);
    let mazes = mazes.take_while(|maze| maze.count_cells() <= 100);
    mazes.filter(|maze| maze.get_longest_side() <= 10 && is_counted(maze)).count()
}
