//! Tests that the hints name the bugs of a program, and no others.

use crate::support::feedback::{get_bug_feedback, get_failure, get_feedback};
use crate::support::parse_valid_maze;
use crate::support::programs::simulate_run;
use crate::support::test_cases::list_mazes;
use maze::diagnosis::Hint;
use maze::generator::{Family, GeneratorConfig};
use maze::judge::runner::{RunResult, Termination};
use maze::judge::test_cases::{TestCase, iter_test_cases};
use maze::judge::{Recorder, collect_feedback};
use maze::maze::{MOVES, Maze, START};
use maze::problem::{ACWING_844, HJ43, PATH, PATH_5X5, PROBLEMS, Problem, STEPS, SUNNYWHY_320};
use maze::search::{has_route, search_maze};
use std::assert_matches;
use std::time::Duration;

const ROUTE_PROBLEMS: &[Problem] = &[PATH, PATH_5X5, HJ43];
const PROBLEMS_WITH_LOOPS: &[Problem] = &[STEPS, PATH, PATH_5X5, ACWING_844, SUNNYWHY_320];

/// Each entry is a bug, a phrase of the only hint that it must get, and the problems to test.
const EXPECTED_HINTS: &[(&str, &str, &[Problem])] = &[
    ("no-up", "never moves up would", &PROBLEMS),
    ("no-left", "never moves left would", &PROBLEMS),
    ("no-right", "never moves right would", &[STEPS, PATH, HJ43]),
    ("no-down", "stays in the first row", &[STEPS, PATH, HJ43]),
    ("shared-rows", "stays in the first row", &[STEPS, PATH, HJ43]),
    ("right-and-down", "moves only right and down", &PROBLEMS),
    ("diagonals", "diagonally", &PROBLEMS),
    ("wraps", "from one row to the next", &PROBLEMS),
    ("python-table", "below 0", &PROBLEMS),
    ("python-set", "below 0", &PROBLEMS),
    ("python-rows", "below 0", &[STEPS]),
    ("python-cols", "below 0", &[PATH]),
    ("debug-output", "other mazes, a correct answer is among other lines", &[STEPS]),
    ("depth-first", "depth-first", PROBLEMS_WITH_LOOPS),
    ("recursive", "depth-first", PROBLEMS_WITH_LOOPS),
    ("inverted", "inverts 0 and 1", &[STEPS, PATH]),
    ("inverted,no-start-check", "inverts 0 and 1", &[STEPS, PATH]),
    ("inverted,inverted-start", "inverts 0 and 1", &[STEPS, PATH]),
    ("inverted", "same for every maze", &[PATH_5X5, HJ43, ACWING_844, SUNNYWHY_320]),
    ("no-wall-check,no-start-check", "ignores walls", &[STEPS, PATH]),
    ("never-moves", "the bounds, wall and visited checks", &PROBLEMS),
    ("no-wall-check", "ignores walls", &[STEPS, PATH, HJ43]),
    ("swapped-size", "swaps rows and columns", &[STEPS, PATH, HJ43]),
    ("swapped-coordinates", "column before the row", ROUTE_PROBLEMS),
    ("counts-cells", "counts cells", &[STEPS, PATH, SUNNYWHY_320]),
    ("counts-pops", "counts the cells popped from the queue", &[STEPS, PATH, ACWING_844]),
    ("counts-pops,counts-cells", "counts the cells popped from the queue", &[STEPS, PATH]),
    ("counts-pops,unmarked-start", "counts the cells popped from the queue", &[STEPS]),
    ("counts-pops,exit-on-push", "counts the cells popped from the queue", &[STEPS]),
    ("counts-pops,exit-after-search", "counts the cells popped from the queue", &[STEPS]),
    ("python-table,exit-on-push", "below 0", &[STEPS]),
    ("python-set,exit-on-push", "below 0", &[STEPS]),
    ("python-table,exit-after-search", "below 0", &[STEPS]),
    ("python-set,exit-after-search", "below 0", &[STEPS]),
    // The problem specifies no output for a maze without a route, so -1 is not a second bug.
    ("no-up,other-no-route", "never moves up would", &[ACWING_844]),
    ("no-start-check", "wall on the start", &[STEPS, PATH]),
    ("one-based", "from 1", ROUTE_PROBLEMS),
    ("reversed", "reversed", ROUTE_PROBLEMS),
    ("no-first", "the route's first cell", ROUTE_PROBLEMS),
    ("no-last", "the route's last cell", ROUTE_PROBLEMS),
    ("no-first,short-count", "the route's first cell", &[PATH]),
    ("other-no-route", "answers -1 for", &[STEPS, PATH]),
    ("other-no-route", "answers 0 for", &[SUNNYWHY_320]),
    ("marks-on-pop", "when they are pushed; and backtracking", &[STEPS, PATH]),
    ("prints=", "the same for every maze", &PROBLEMS),
    ("prints=0", "the same for every maze", &PROBLEMS),
    // These must get no hint.
    ("row-0-from-below", "", &PROBLEMS),
    ("column-below-rows", "", &[STEPS, PATH, HJ43, ACWING_844, SUNNYWHY_320]),
    ("loose-upper-bounds", "", &PROBLEMS),
    ("always-crashes", "", &[STEPS]),
    ("small-array", "", &[STEPS, PATH]),
    ("spacing", "", ROUTE_PROBLEMS),
];

fn assert_expected_hints(problem: Problem) {
    for &(bug, hint, _) in
        EXPECTED_HINTS.iter().filter(|(.., problems)| problems.contains(&problem))
    {
        let feedback = get_bug_feedback(problem, bug);
        let is_expected = match &feedback.hints[..] {
            [] => hint.is_empty(),
            [Hint::ProgramBugs(explanations)] if explanations.concat().len() > 1 => false,
            [found] => !hint.is_empty() && found.to_string().contains(hint),
            _ => false,
        };
        assert!(is_expected, "{bug} on {}: {feedback}", problem.name);
    }
}

#[test]
fn gives_expected_hints_for_steps() {
    assert_expected_hints(STEPS);
}

#[test]
fn gives_expected_hints_for_path() {
    assert_expected_hints(PATH);
}

#[test]
fn gives_expected_hints_for_path_5x5() {
    assert_expected_hints(PATH_5X5);
}

#[test]
fn gives_expected_hints_for_hj43() {
    assert_expected_hints(HJ43);
}

#[test]
fn gives_expected_hints_for_acwing844() {
    assert_expected_hints(ACWING_844);
}

#[test]
fn gives_expected_hints_for_sunnywhy320() {
    assert_expected_hints(SUNNYWHY_320);
}

#[test]
fn names_exactly_the_combined_bugs() {
    let (start, no_route) =
        (("no-start-check", "wall on the start"), ("other-no-route", "answers -1"));
    let further_bugs = [
        ("no-up", "never moves up"),
        ("right-and-down", "only right and down"),
        ("diagonals", "diagonally"),
        ("depth-first", "depth-first"),
        ("wraps", "from one row to the next"),
        ("python-table", "below 0"),
        ("swapped-size", "swaps rows and columns"),
        ("counts-cells", "counts cells"),
        ("counts-pops", "popped from the queue"),
    ];
    let mut combinations =
        vec![vec![start, no_route], vec![("inverted", "inverts 0 and 1"), no_route]];
    for bug in further_bugs {
        combinations.extend([vec![bug, start], vec![bug, no_route], vec![bug, start, no_route]]);
    }
    let cases = combinations.iter().flat_map(|bugs| [(bugs, STEPS), (bugs, PATH)]);
    for (combination, problem) in cases {
        let (bugs, phrases): (Vec<_>, Vec<_>) = combination.iter().copied().unzip();
        let feedback = get_bug_feedback(problem, &bugs.join(","));
        let [Hint::ProgramBugs(explanations)] = &feedback.hints[..] else {
            panic!("{bugs:?}: {feedback}")
        };
        let descriptions = explanations.concat();
        assert_eq!(descriptions.len(), phrases.len(), "{bugs:?}: {feedback}");
        assert!(
            descriptions.iter().zip(phrases).all(|(found, phrase)| found.contains(phrase)),
            "{bugs:?}: {feedback}"
        );
    }
    let feedback = get_bug_feedback(STEPS, "no-start-check,other-no-route");
    assert_eq!(
        feedback.hints[0].to_string(),
        "Every answer is what 2 bugs together would give: a search that ignores a wall on the \
         start, and a program that answers -1 for no route."
    );
}

#[test]
fn gives_no_hint_if_some_output_is_unexplained() {
    for bugs in
        ["no-up,counts-cells", "no-start-check,row-0-from-below", "other-no-route,small-array"]
    {
        assert_eq!(get_bug_feedback(STEPS, bugs).hints, [], "{bugs}");
    }
}

/// Returns the hints for a program that prints the result of `solve_maze`.
fn get_hints_for_outputs(problem: Problem, solve_maze: impl Fn(&Maze) -> String) -> Vec<Hint> {
    let feedback = get_feedback(problem, |input| {
        let stdout = solve_maze(&parse_valid_maze(problem, input)).into();
        Ok(RunResult { stdout, ..simulate_run(problem, "prints=", input)? })
    });
    feedback.hints
}

const USIZE_MAX: &str = "18446744073709551615";

#[test]
fn names_any_number_that_is_printed_for_no_route() {
    let values = ["1061109567", "2147483647", "9223372036854775807", USIZE_MAX, "-2", "1"];
    for (value, problem) in values.into_iter().zip([STEPS, SUNNYWHY_320, PATH].into_iter().cycle())
    {
        let feedback = get_bug_feedback(problem, &format!("no-route-value:{value}"));
        let expected =
            format!("Every answer is what a program that answers {value} for no route would give.");
        assert_eq!(Vec::from_iter(feedback.hints.iter().map(Hint::to_string)), [expected]);
    }
}

#[test]
fn number_for_no_route_combines_with_other_bugs() {
    for (bug, description) in [
        ("no-start-check", "a search that ignores a wall on the start"),
        ("diagonals", "a search that also moves diagonally"),
        ("inverted,inverted-start", "a program that inverts 0 and 1"),
    ] {
        let feedback = get_bug_feedback(STEPS, &format!("{bug},no-route-value:{USIZE_MAX}"));
        let no_route = format!("a program that answers {USIZE_MAX} for no route");
        assert_eq!(feedback.hints, [Hint::ProgramBugs(vec![vec![description.into(), no_route]])]);
    }
    // The problem specifies no output for a maze without a route.
    assert_eq!(get_bug_feedback(ACWING_844, "no-up,no-route-value:1061109567").hints, []);
}

#[test]
fn names_no_number_for_no_route_unless_it_is_constant_and_exact() {
    let too_large = &*"9".repeat(40);
    for values in
        [["1061109567", "2147483647"], [USIZE_MAX, "18446744073709551614"], [too_large; 2]]
    {
        let solve_maze = |maze: &Maze| match has_route(maze) {
            true => STEPS.solve_maze(maze),
            false => values[maze.count_cells() % 2].into(),
        };
        assert_eq!(get_hints_for_outputs(STEPS, solve_maze), [], "{values:?}");
    }
}

#[test]
fn names_no_bug_if_no_larger_maze_gets_a_route() {
    // With sides of at least 2, a search that never moves right would give these answers too.
    for answers in [["0", "-1"], ["-1", ""], ["-1", "no route"]] {
        let solve_maze = |maze: &Maze| answers[maze.count_cells() % 2].to_string();
        for problem in [STEPS, HJ43, ACWING_844, SUNNYWHY_320] {
            assert_eq!(get_hints_for_outputs(problem, solve_maze), [], "{answers:?}");
        }
    }
}

#[test]
fn extra_output_hint_excludes_reported_maze() {
    let get_hints = |format_output: fn(&Maze) -> &str| {
        let solve_maze = |maze: &Maze| format_output(maze).replace('N', &STEPS.solve_maze(maze));
        Vec::from_iter(get_hints_for_outputs(STEPS, solve_maze).iter().map(Hint::to_string))
    };
    // There are two mazes of one cell, and the first is reported.
    assert_eq!(
        get_hints(|maze| if maze.count_cells() == 1 { "77\nN" } else { "N" }),
        ["On 1 other maze, a correct answer is among other lines."]
    );
    let count = list_mazes(STEPS, 100).iter().filter(|maze| maze.get_size() == (2, 2)).count();
    assert_eq!(
        get_hints(|maze| match maze.get_size() {
            (1, 1) => "77",
            (2, 2) => "77\nN",
            _ => "N",
        }),
        [format!("On {count} other mazes, a correct answer is among other lines.")]
    );
}

/// Returns the hints for the buggy solution with `bugs`, if it also `times_out` on some mazes.
fn get_hints_with_timeouts(
    problem: Problem,
    bugs: &str,
    times_out: impl Fn(&Maze) -> bool,
) -> Vec<Hint> {
    let feedback = get_feedback(problem, |input| {
        let mut run = simulate_run(problem, bugs, input)?;
        if times_out(&parse_valid_maze(problem, input)) {
            run.termination = Termination::TimeLimitExceeded(Duration::from_secs(1));
        }
        Ok(run)
    });
    feedback.hints
}

fn can_leave_start(maze: &Maze) -> bool {
    search_maze(maze, &MOVES).pop_count > 1
}

#[test]
fn suggests_infinite_search_only_for_timeout_on_tiny_maze() {
    let get_hints =
        |bugs, times_out: fn(&Maze) -> bool| get_hints_with_timeouts(STEPS, bugs, times_out);
    // Without visited marks, a search alternates between two open cells forever if it has no route.
    let loops_forever = |maze: &Maze| !has_route(maze) && can_leave_start(maze);
    assert_eq!(get_hints("none", loops_forever), [Hint::InfiniteSearch { cell_count: 4 }]);
    assert_matches!(get_hints("other-no-route", loops_forever)[..], [Hint::InfiniteSearch { .. }]);
    let hints = get_hints_with_timeouts(ACWING_844, "none", |maze| maze.count_cells() == 25);
    assert_eq!(hints, [Hint::InfiniteSearch { cell_count: 25 }]);
    assert_eq!(get_hints("no-right", loops_forever), []);
    assert_eq!(get_hints("none", |_| true), []);
    assert_eq!(get_hints("none", |maze| maze.count_cells() > 25), []);
    let hints = get_hints("none", |maze| !maze.is_open(maze.get_exit()));
    assert_eq!(hints, [Hint::InfiniteSearch { cell_count: 1 }]);
}

#[test]
fn suggests_test_for_empty_queue_whichever_endpoints_are_checked() {
    // The search loops until it reaches the exit. It returns before that if a checked cell is a wall.
    for (checked_count, cell_count) in [(0, 1), (1, 2), (2, 4)] {
        let hints = get_hints_with_timeouts(STEPS, "none", |maze| {
            let endpoints = [START, maze.get_exit()];
            !has_route(maze) && endpoints[..checked_count].iter().all(|&cell| maze.is_open(cell))
        });
        assert_eq!(hints, [Hint::InfiniteSearch { cell_count }]);
    }
}

#[test]
fn distinguishes_infinite_search_from_infinite_route() {
    // This search has no marks, and does not stop at the exit.
    let hints = get_hints_with_timeouts(PATH, "none", can_leave_start);
    assert_eq!(hints, [Hint::InfiniteSearch { cell_count: 2 }]);
    // This one marks only the start, so it needs two more cells to alternate between.
    let hints =
        get_hints_with_timeouts(PATH, "none", |maze| search_maze(maze, &MOVES).pop_count > 2);
    assert_eq!(hints, [Hint::InfiniteSearch { cell_count: 4 }]);
    // This search ends, but a cell is its own predecessor.
    for problem in [PATH, HJ43] {
        let follows_predecessors = |maze: &Maze| has_route(maze) && can_leave_start(maze);
        assert_eq!(get_hints_with_timeouts(problem, "none", follows_predecessors), []);
    }
    let hints = get_hints_with_timeouts(HJ43, "none", |maze| maze.count_cells() > 2);
    assert_eq!(hints, [Hint::InfiniteSearch { cell_count: 4 }]);
}

#[test]
fn explains_open_maze_failure_only_if_corridor_is_solved() {
    fn is_open_from_side(maze: &Maze, side: i32) -> bool {
        maze.row_count.min(maze.col_count) >= side
            && maze.iter_cells().all(|cell| maze.is_open(cell))
    }
    let get_hints =
        |times_out: fn(&Maze) -> bool| get_hints_with_timeouts(STEPS, "none", times_out);
    assert_eq!(get_hints(|maze| is_open_from_side(maze, 7)), [Hint::OpenMazeFailure]);
    // The first maze of this size is open, but the corridor times out too.
    assert_eq!(get_hints(|maze| maze.get_size() == (7, 7)), []);
    // The open maze of 100 x 100 times out, but not that of 20 x 20, which has enough routes.
    assert_eq!(get_hints(|maze| is_open_from_side(maze, 100)), []);
    // None of the hint's causes explains too much output.
    let feedback = get_feedback(STEPS, |input| {
        let mut run = simulate_run(STEPS, "none", input)?;
        if is_open_from_side(&parse_valid_maze(STEPS, input), 7) {
            run.termination = Termination::OutputLimitExceeded(1 << 20);
        }
        Ok(run)
    });
    assert_eq!(feedback.hints, []);
}

#[test]
fn hints_for_timeouts_list_every_cause() {
    assert_eq!(
        Hint::InfiniteSearch { cell_count: 1 }.to_string(),
        "It solved another maze, but timed out on one with only 1 cell. To end, a search must mark \
         cells as visited, pop one in each iteration, and stop when the queue is empty."
    );
    assert!(Hint::InfiniteSearch { cell_count: 2 }.to_string().contains("with only 2 cells. "));
    assert_eq!(
        Hint::OpenMazeFailure.to_string(),
        "It solves a single corridor, but not an open maze of the same size. Three possible causes \
         are a queue with too few slots; marking cells when they are popped, and not when they are \
         pushed; and backtracking, which tries every route."
    );
}

#[test]
fn no_further_maze_exceeds_max_side() {
    let timeout = Termination::TimeLimitExceeded(Duration::from_secs(1));
    for max_side in 2..=4 {
        // The first program is scored, and the second needs the probe without a route.
        for (bug, times_out) in [("never-moves", false), ("none", true)] {
            let mut recorder = Recorder::new(STEPS, |input| {
                let maze = parse_valid_maze(STEPS, input);
                assert!(maze.get_longest_side() <= max_side, "{max_side}: {maze:?}");
                let run = simulate_run(STEPS, bug, input)?;
                let is_timeout = times_out && can_leave_start(&maze);
                Ok(if is_timeout { RunResult { termination: timeout, ..run } } else { run })
            });
            let failure = get_failure(&mut recorder, iter_test_cases(STEPS, max_side));
            let hints = collect_feedback(recorder, &failure, max_side, |_| ()).unwrap().hints;
            let has_hint = hints.contains(&Hint::InfiniteSearch { cell_count: 2 });
            assert_eq!(has_hint, times_out && max_side >= 3, "{bug}, {max_side}: {hints:?}");
        }
    }
}

#[test]
fn further_mazes_meet_problem_guarantees() {
    for problem in [PATH_5X5, HJ43, ACWING_844, SUNNYWHY_320] {
        // The first program never finds a route, and the second times out on a maze with one.
        for (bug, min_timeout_cells) in [("never-moves", usize::MAX), ("none", 5)] {
            get_hints_with_timeouts(problem, bug, |maze| {
                assert!(maze.count_cells() > 25 || problem.allows_maze(maze), "{maze:?}");
                assert!(maze.is_open(START), "{maze:?}");
                maze.count_cells() >= min_timeout_cells
            });
        }
    }
}

#[test]
fn names_no_bug_if_failed_maze_is_too_large_to_diagnose() {
    for (side, hint_count) in [(11, 1), (224, 0)] {
        let config = GeneratorConfig {
            problem: STEPS,
            family: Family::WalledStart,
            size: (side, side),
            seed: 0,
        };
        let mut recorder =
            Recorder::new(STEPS, |input| simulate_run(STEPS, "other-no-route", input));
        let failure = get_failure(&mut recorder, [TestCase::from_config(config)]);
        let feedback = collect_feedback(recorder, &failure, 100, |_| ()).unwrap();
        assert_eq!(feedback.hints.len(), hint_count, "{side}: {feedback}");
    }
}
