//! Tests that the judge's test cases meet each problem's guarantees, and expose buggy programs.

use crate::support::buggy_solution::MOVE_ORDER;
use crate::support::test_cases::{fails_maze, list_mazes};
use crate::support::{parse_valid_maze, read_file};
use maze::maze::{Maze, Move, iter_move_orders};
use maze::problem::{ACWING_844, HJ43, PATH_5X5, PROBLEMS, STEPS, SUNNYWHY_320};

#[test]
fn test_cases_are_sorted_and_include_targeted_samples() {
    for problem in PROBLEMS {
        assert!(list_mazes(problem, 100).is_sorted_by_key(Maze::count_cells));
    }
    for (problem, directory) in [(STEPS, "steps"), (ACWING_844, "steps"), (PATH_5X5, "path_5x5")] {
        for name in ["depth_first_any_order", "depth_first_trap", "needs_left", "needs_up"] {
            let sample = parse_valid_maze(
                problem,
                read_file(format!("samples/{directory}/{name}.in")).as_bytes(),
            );
            assert!(list_mazes(problem, 6).contains(&sample), "{name}");
        }
    }
    assert!(list_mazes(STEPS, 4).iter().all(|maze| maze.get_longest_side() <= 4));
}

#[test]
fn program_may_rely_on_problem_guarantees() {
    for (problem, bug) in [
        (HJ43, "depth-first"),
        (HJ43, "recursive"),
        (HJ43, "no-start-check"),
        (ACWING_844, "other-no-route"),
        (SUNNYWHY_320, "no-start-check"),
    ] {
        for maze in list_mazes(problem, 100) {
            assert!(!fails_maze(problem, bug, MOVE_ORDER, &maze), "{bug}");
        }
    }
}

/// Asserts that each of `bugs` passes every maze with sides up to 12, and fails a larger one.
fn assert_only_large_mazes_expose(bugs: &[&str], orders: &[[Move; 4]]) {
    let mazes = list_mazes(STEPS, 100);
    for (bug, &order) in bugs.iter().flat_map(|bug| orders.iter().map(move |order| (bug, order))) {
        let is_failed = |maze: &Maze| fails_maze(STEPS, bug, order, maze);
        assert!(!mazes.iter().filter(|maze| maze.get_longest_side() <= 12).any(is_failed), "{bug}");
        assert!(mazes.iter().rev().any(is_failed), "{bug} passes in the order {order:?}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn test_cases_expose_undersized_bounds_and_queues() {
    assert_only_large_mazes_expose(
        &["infinity=6000", "infinity=mn/2+m+n", "sweeps=100", "sweeps=400"],
        &[MOVE_ORDER],
    );
    let orders = Vec::from_iter(iter_move_orders());
    assert_only_large_mazes_expose(
        &["ring=128", "ring=256", "ring=500", "ring=512", "ring=2(m+n)"],
        &orders,
    );
    assert_only_large_mazes_expose(
        &["masked-ring=128", "masked-ring=256", "masked-ring=512"],
        &orders,
    );
}
