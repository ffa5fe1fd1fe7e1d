//! Tests the score of a failing program.

use crate::support::buggy_solution::MOVE_ORDER;
use crate::support::feedback::{get_bug_feedback, get_feedback};
use crate::support::parse_valid_maze;
use crate::support::programs::simulate_run;
use crate::support::test_cases::{count_small_mazes, fails_maze};
use maze::judge::Score;
use maze::judge::runner::{RunResult, Termination};
use maze::problem::{HJ43, PATH, STEPS};
use maze::search::has_route;
use std::time::Duration;

#[test]
fn score_states_when_only_the_route_was_checked() {
    let feedback = get_feedback(PATH, |input| {
        let maze = parse_valid_maze(PATH, input);
        let stdout =
            if has_route(&maze) { format!("99\n{}", HJ43.solve_maze(&maze)) } else { "0\n".into() };
        Ok(RunResult { stdout: stdout.into(), ..simulate_run(PATH, "none", input)? })
    });
    let run_count = count_small_mazes(STEPS, |_| true);
    let route_count = count_small_mazes(STEPS, has_route);
    let expected = format!(
        "passes {run_count} of {run_count} small mazes, but on {route_count} of them only the route was checked.\n"
    );
    assert!(feedback.to_string().ends_with(&expected), "{feedback}");
}

#[test]
fn score_counts_small_mazes() {
    let run_count = count_small_mazes(STEPS, |_| true);
    let passed_count =
        count_small_mazes(STEPS, |maze| !fails_maze(STEPS, "no-up", MOVE_ORDER, maze));
    let feedback = get_bug_feedback(STEPS, "no-up");
    assert_eq!(feedback.score, Some(Score { passed_count, run_count, ..Score::default() }));
    assert_eq!(
        get_bug_feedback(PATH, "spacing").to_string(),
        format!(
            "Ignoring the format, the program is correct on {run_count} of {run_count} small mazes.\n"
        )
    );
}

#[test]
fn score_states_that_format_is_ignored_after_wrong_answer() {
    let mut bugs = std::iter::once("prints=7").chain(std::iter::repeat("spacing"));
    let feedback = get_feedback(PATH, |input| simulate_run(PATH, bugs.next().unwrap(), input));
    let run_count = count_small_mazes(STEPS, |_| true);
    let expected = format!(
        "Ignoring the format, the program is correct on {} of {run_count} small mazes.\n",
        run_count - 1
    );
    assert_eq!(feedback.to_string(), expected);
}

#[test]
fn score_excludes_larger_mazes() {
    let feedback = get_feedback(STEPS, |input| {
        let is_small = parse_valid_maze(STEPS, input).get_longest_side() <= 10;
        simulate_run(STEPS, if is_small { "none" } else { "prints=-7" }, input)
    });
    let run_count = count_small_mazes(STEPS, |_| true);
    assert_eq!(
        feedback.score,
        Some(Score { passed_count: run_count, run_count, ..Score::default() })
    );
}

#[test]
fn feedback_is_the_same_at_any_speed() {
    for bug in ["prints=7", "no-up", "loose-upper-bounds"] {
        let time = Duration::from_millis(900);
        let slow =
            get_feedback(STEPS, |input| Ok(RunResult { time, ..simulate_run(STEPS, bug, input)? }));
        assert_eq!(slow.score.unwrap().run_count, count_small_mazes(STEPS, |_| true));
        assert_eq!(slow.to_string(), get_bug_feedback(STEPS, bug).to_string());
    }
}

#[test]
fn no_run_follows_timeout_on_first_maze() {
    let mut run_count = 0;
    let feedback = get_feedback(STEPS, |input| {
        run_count += 1;
        let termination = Termination::TimeLimitExceeded(Duration::from_secs(1));
        Ok(RunResult { termination, ..simulate_run(STEPS, "none", input)? })
    });
    // The second run is the retry.
    assert_eq!((run_count, &*feedback.to_string()), (2, ""));
}

#[test]
fn scoring_stops_at_exceeded_limit_and_names_it() {
    let maze_count = count_small_mazes(STEPS, |_| true);
    let timeout = Termination::TimeLimitExceeded(Duration::from_secs(1));
    let overflow = Termination::OutputLimitExceeded(1 << 20);
    let many_skipped = &*format!(", so {} more were skipped", maze_count - 9);
    for (run_count, termination, limit, skipped) in [
        (9, timeout, "time", many_skipped),
        (9, overflow, "output", many_skipped),
        (maze_count - 1, timeout, "time", ", so 1 more was skipped"),
        (maze_count, timeout, "time", ""),
    ] {
        let mut run_numbers = 1..;
        let feedback = get_feedback(STEPS, |input| {
            let run = simulate_run(STEPS, "prints=-7", input)?;
            let exceeds_limit = run_numbers.next().unwrap() >= run_count;
            Ok(if exceeds_limit { RunResult { termination, ..run } } else { run })
        });
        // There is no hint, as the output was not the same for every maze.
        let expected = format!(
            "The program is correct on 0 of {run_count} small mazes; it exceeded the {limit} limit \
             on the last{skipped}.\n"
        );
        assert_eq!(feedback.to_string(), expected);
    }
}
