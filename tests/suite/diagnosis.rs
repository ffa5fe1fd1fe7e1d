//! Tests that the judge's test cases expose buggy programs, and that the hints name their bugs.

use crate::support::buggy_solution::{self, MOVE_ORDER};
use crate::support::programs::simulate_run;
use crate::support::{parse_valid_maze, read_file};
use maze::checker::check_answer;
use maze::diagnosis::Hint;
use maze::judge::runner::{RunResult, Termination};
use maze::judge::test_cases::iter_test_cases;
use maze::judge::{Feedback, JudgeResult, Score, judge_program};
use maze::maze::{MOVES, Maze, Move, iter_move_orders};
use maze::problem::{ACWING_844, HJ43, PATH, PATH_5X5, PROBLEMS, Problem, STEPS, SUNNYWHY_320};
use maze::search::search_maze;
use std::assert_matches;
use std::io;
use std::time::Duration;

fn list_mazes(problem: Problem, max_side: i32) -> Vec<Maze> {
    iter_test_cases(problem, max_side).map(|case| case.maze).collect()
}

fn fails_maze(problem: Problem, bug: &str, order: [Move; 4], maze: &Maze) -> bool {
    let answer =
        buggy_solution::solve_with_bugs(problem.name, bug, order, &problem.format_input(maze))
            .unwrap();
    check_answer(problem, &search_maze(maze, &MOVES), answer.as_bytes()).is_err()
}

/// Returns the feedback for a program that must fail.
fn get_feedback(
    problem: Problem,
    run_program: impl FnMut(Vec<u8>) -> io::Result<RunResult>,
) -> Feedback {
    match judge_program(problem, iter_test_cases(problem, 100), 100, run_program).unwrap() {
        JudgeResult::Failed(failure) => failure.feedback,
        JudgeResult::Accepted { .. } => panic!("{} accepts the program", problem.name),
    }
}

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
    ("inverted", "wrong way round", &[HJ43]),
    ("no-wall-check", "ignores walls", &[STEPS, PATH, HJ43]),
    ("swapped-size", "swaps rows and columns", &[STEPS, PATH, HJ43]),
    ("swapped-coordinates", "column before the row", ROUTE_PROBLEMS),
    ("counts-cells", "counts cells", &[STEPS, PATH, SUNNYWHY_320]),
    ("counts-pops", "counts the cells taken from the queue", &[STEPS, PATH, ACWING_844]),
    ("counts-pops,counts-cells", "counts the cells taken from the queue", &[STEPS, PATH]),
    ("no-start-check", "wall on the start", &[STEPS, PATH]),
    ("one-based", "from 1", ROUTE_PROBLEMS),
    ("reversed", "reversed", ROUTE_PROBLEMS),
    ("no-first", "the route's first cell", ROUTE_PROBLEMS),
    ("no-last", "the route's last cell", ROUTE_PROBLEMS),
    ("no-first,short-count", "the route's first cell", &[PATH]),
    ("other-no-route", "answers -1 for", &[STEPS, PATH]),
    ("other-no-route", "answers 0 for", &[SUNNYWHY_320]),
    ("marks-on-pop", "when they are queued; and backtracking", &[STEPS, PATH]),
    ("prints=", "the same for every maze", &PROBLEMS),
    ("prints=0", "the same for every maze", &PROBLEMS),
    // These must get no hint.
    ("row-0-from-below", "", &PROBLEMS),
    ("column-below-rows", "", &[STEPS, PATH, HJ43, ACWING_844, SUNNYWHY_320]),
    ("small-array", "", &[STEPS, PATH]),
    ("spacing", "", ROUTE_PROBLEMS),
];

#[test]
fn gives_expected_hint_for_each_bug() {
    for &(bug, hint, problems) in EXPECTED_HINTS {
        for &problem in problems {
            let feedback = get_feedback(problem, |input| simulate_run(problem, bug, &input));
            let is_expected = match &feedback.hints[..] {
                [] => hint.is_empty(),
                [Hint::ProgramBugs(explanations)] if explanations.concat().len() > 1 => false,
                [found] => !hint.is_empty() && found.to_string().contains(hint),
                _ => false,
            };
            assert!(is_expected, "{bug} on {}: {feedback}", problem.name);
        }
    }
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
        ("counts-pops", "taken from the queue"),
    ];
    let mut combinations =
        vec![vec![start, no_route], vec![("inverted", "wrong way round"), start]];
    for bug in further_bugs {
        combinations.extend([vec![bug, start], vec![bug, no_route], vec![bug, start, no_route]]);
    }
    let cases = combinations.iter().flat_map(|bugs| [(bugs, STEPS), (bugs, PATH)]);
    for (combination, problem) in cases {
        let (bugs, phrases): (Vec<_>, Vec<_>) = combination.iter().copied().unzip();
        let feedback =
            get_feedback(problem, |input| simulate_run(problem, &bugs.join(","), &input));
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
    let feedback =
        get_feedback(STEPS, |input| simulate_run(STEPS, "no-start-check,other-no-route", &input));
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
        assert_eq!(
            get_feedback(STEPS, |input| simulate_run(STEPS, bugs, &input)).hints,
            [],
            "{bugs}"
        );
    }
}

#[test]
fn suggests_missing_visited_marks_only_for_timeout_on_tiny_maze() {
    let get_hints = |bugs, times_out: fn(&Maze) -> bool| {
        let feedback = get_feedback(STEPS, |input| {
            let mut run = simulate_run(STEPS, bugs, &input)?;
            if times_out(&parse_valid_maze(STEPS, &input)) {
                run.termination = Termination::TimeLimitExceeded(Duration::from_secs(1));
            }
            Ok(run)
        });
        feedback.hints
    };
    // Without visited marks, a search alternates between two open cells forever if it has no route.
    let loops_forever = |maze: &Maze| {
        let search = search_maze(maze, &MOVES);
        search.get_min_steps().is_none() && search.pop_count > 1
    };
    assert_eq!(get_hints("none", loops_forever), [Hint::InfiniteSearch { cell_count: 4 }]);
    assert_matches!(get_hints("other-no-route", loops_forever)[..], [Hint::InfiniteSearch { .. }]);
    assert_eq!(get_hints("none", |_| true), []);
    assert_eq!(get_hints("none", |maze| maze.count_cells() > 25), []);
    assert_eq!(get_hints("none", |maze| !maze.is_open(maze.get_exit())), []);
}

#[test]
fn score_states_when_only_the_route_was_checked() {
    let feedback = get_feedback(PATH, |input| {
        let maze = parse_valid_maze(PATH, &input);
        let has_route = search_maze(&maze, &MOVES).get_min_steps().is_some();
        let stdout =
            if has_route { format!("99\n{}", HJ43.solve_maze(&maze)) } else { "0\n".into() };
        Ok(RunResult { stdout: stdout.into(), ..simulate_run(PATH, "none", &input)? })
    });
    let run_count = count_small_mazes(|_| true);
    let route_count = count_small_mazes(|maze| search_maze(maze, &MOVES).get_min_steps().is_some());
    let expected = format!(
        "passes {run_count} of {run_count} small mazes, but on {route_count} of them only the route was checked.\n"
    );
    assert!(feedback.to_string().ends_with(&expected), "{feedback}");
}

fn count_small_mazes(is_counted: impl Fn(&Maze) -> bool) -> usize {
    list_mazes(STEPS, 100)
        .iter()
        .filter(|maze| maze.get_longest_side() <= 10 && is_counted(maze))
        .count()
}

#[test]
fn score_counts_small_mazes() {
    let run_count = count_small_mazes(|_| true);
    let passed_count = count_small_mazes(|maze| !fails_maze(STEPS, "no-up", MOVE_ORDER, maze));
    let feedback = get_feedback(STEPS, |input| simulate_run(STEPS, "no-up", &input));
    assert_eq!(feedback.score, Some(Score { passed_count, run_count, ..Score::default() }));
    assert_eq!(
        get_feedback(PATH, |input| simulate_run(PATH, "spacing", &input)).to_string(),
        format!("Ignoring the format, it is right on {run_count} of {run_count} small mazes.\n")
    );
}

#[test]
fn diagnosis_stops_at_timeout() {
    let maze_count = count_small_mazes(|_| true);
    let time = Duration::from_secs(1);
    let judge_slow_program = |bug| {
        get_feedback(STEPS, |input| Ok(RunResult { time, ..simulate_run(STEPS, bug, &input)? }))
    };
    // The first maze fails, and four more runs of 1 s exceed the timeout of 3 s.
    let expected = Score { run_count: 5, skipped_count: maze_count - 5, ..Score::default() };
    assert_eq!(judge_slow_program("prints=-7").score, Some(expected));
    // The mazes that refute a bug are run before the timeout.
    assert_eq!(judge_slow_program("row-0-from-below").hints, []);

    let mut is_first_run = true;
    let feedback = get_feedback(STEPS, |input| {
        let mut run = simulate_run(STEPS, "counts-cells", &input)?;
        if !std::mem::take(&mut is_first_run) {
            run.termination = Termination::TimeLimitExceeded(time);
        }
        Ok(run)
    });
    let skipped = format!("{} more were skipped after a timeout", maze_count - 2);
    assert_eq!(
        feedback.to_string(),
        format!("The program is right on 0 of 2 small mazes; {skipped}.\n")
    );
}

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
fn reports_max_time() {
    let mut times = [2, 7].into_iter().chain(std::iter::repeat(3)).map(Duration::from_millis);
    let run_program = |input: Vec<u8>| {
        Ok(RunResult { time: times.next().unwrap(), ..simulate_run(STEPS, "none", &input)? })
    };
    let result = judge_program(STEPS, iter_test_cases(STEPS, 2), 2, run_program).unwrap();
    assert!(matches!(result, JudgeResult::Accepted { max_time, .. } if max_time.as_millis() == 7));
}

#[test]
fn retries_each_timeout_once() {
    // Returns the number of the maze that failed, if one did, and how many runs there were.
    let judge_with_timeouts = |timed_out_runs: &[usize]| {
        let mut run_count = 0;
        let run_program = |input: Vec<u8>| {
            run_count += 1;
            let mut run = simulate_run(STEPS, "none", &input)?;
            if timed_out_runs.contains(&run_count) {
                run.time = Duration::from_secs(1);
                run.termination = Termination::TimeLimitExceeded(run.time);
            }
            Ok(run)
        };
        match judge_program(STEPS, iter_test_cases(STEPS, 2), 2, run_program).unwrap() {
            JudgeResult::Accepted { max_time, .. } => {
                assert_eq!(max_time, Duration::ZERO);
                (None, run_count)
            }
            JudgeResult::Failed(failure) => (Some(failure.case_number), run_count),
        }
    };
    let count = list_mazes(STEPS, 2).len();
    assert_eq!(judge_with_timeouts(&[]), (None, count));
    assert_eq!(judge_with_timeouts(&[1]), (None, count + 1));
    assert_eq!(judge_with_timeouts(&[1, 2]), (Some(1), 2));
    assert_eq!(judge_with_timeouts(&[2, 4]), (None, count + 2));
    assert_eq!(judge_with_timeouts(&[2, 3]), (Some(2), 3));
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
