//! Tests `maze judge` with correct and incorrect programs.

use crate::support::build;
use crate::support::compiled::{BUGGY_SOLUTION, compile_with_setting};
use crate::support::programs::*;
use crate::support::test_cases::list_mazes;
use assert_cmd::assert::Assert;
use maze::judge::runner::{RunResult, Termination};
use maze::judge::test_cases::iter_test_cases;
use maze::judge::{JudgeResult, Recorder, judge_program};
use maze::problem::STEPS;
use predicates::str::starts_with;
use std::time::Duration;

fn judge_buggy_solution(problem: &str, bug: &str) -> Assert {
    create_judge_command(problem, "").arg(&*BUGGY_SOLUTION).args([problem, bug]).assert()
}

#[test]
#[ignore = "many whole runs of the judge"]
fn accepts_every_correct_program() {
    for solution in SOLUTIONS {
        assert_accepted(
            create_judge_command(solution.problem.name, "").arg(solution.program).assert(),
        );
    }
    assert_accepted(judge_buggy_solution("path", "none"));
    assert_accepted(
        create_judge_command("hj43", "").arg(compile_with_setting(PATH_RECURSIVE)).assert(),
    );
    assert_accepted(create_judge_command("acwing844", "").arg(STEPS_DEQUE.program).assert());
    assert_accepted(
        create_judge_command("sunnywhy320", "").arg(compile_with_setting(STEPS_ARRAY)).assert(),
    );
}

#[test]
#[ignore = "many whole runs of the judge"]
fn report_includes_commands_to_reproduce_input() {
    for problem in ["steps", "path_5x5"] {
        let report = get_stdout(
            judge_buggy_solution(problem, "depth-first").code(1).stdout(starts_with("WA on maze ")),
        );
        let command = report.split_once("again:\n  maze ").unwrap().1.lines().next().unwrap();
        let input = get_stdout(create_maze_command(command).assert().success());
        let indented: String = input.lines().map(|line| format!("  {line}\n")).collect();
        assert!(report.contains(&format!("Input:\n{indented}\nYour output:\n")), "{report}");
        assert!(report.contains("\nA correct output:\n"), "{report}");
        assert!(report.ends_with("a depth-first search would give.\n"), "{report}");
        assert_eq!(report.contains(" 0 | ["), problem == "steps", "{report}");
        let last_command = format!("\n  maze {command} | maze explain\n\nThe program is ");
        assert!(report.contains(&last_command), "{report}");
    }
}

#[test]
#[ignore = "waits for two seconds"]
fn default_time_limit_is_one_second() {
    let result = create_maze_command("judge path_5x5 -- sleep 60").assert();
    result.code(1).stdout(starts_with("TLE on maze 1: time limit of 1s exceeded"));
}

#[cfg(unix)]
#[test]
fn respects_max_side() {
    // The program crashes at any side over 2.
    let script = r#"read row_count col_count
        [ $row_count -le 2 ] && [ $col_count -le 2 ] || { echo out of range >&2; exit 1; }
        { echo $row_count $col_count; cat; } | "$0""#;
    judge_script("--max-side 2", script).success();
    judge_script("--max-side 3", script)
        .code(1)
        .stdout(starts_with("RE on maze "))
        .stdout(predicates::str::contains("out of range"));
}

#[test]
fn one_accepted_maze_is_singular() {
    let result =
        create_judge_command("acwing844", "--max-side 1").arg(STEPS_DEQUE.program).assert();
    result.success().stdout(starts_with("AC on 1 maze. It took "));
}

#[test]
fn reports_max_time() {
    let mut times = [2, 7].into_iter().chain(std::iter::repeat(3)).map(Duration::from_millis);
    let run_program = |input: &[u8]| {
        Ok(RunResult { time: times.next().unwrap(), ..simulate_run(STEPS, "none", input)? })
    };
    let result =
        judge_program(&mut Recorder::new(STEPS, run_program), iter_test_cases(STEPS, 2)).unwrap();
    assert!(matches!(result, JudgeResult::Accepted { max_time, .. } if max_time.as_millis() == 7));
}

#[test]
fn retries_each_timeout_once() {
    // Returns the number of the maze that failed, if one did, and how many runs there were.
    let judge_with_timeouts = |timed_out_runs: &[usize]| {
        let mut run_count = 0;
        let run_program = |input: &[u8]| {
            run_count += 1;
            let mut run = simulate_run(STEPS, "none", input)?;
            if timed_out_runs.contains(&run_count) {
                run.time = Duration::from_secs(1);
                run.termination = Termination::TimeLimitExceeded(run.time);
            }
            Ok(run)
        };
        let result =
            judge_program(&mut Recorder::new(STEPS, run_program), iter_test_cases(STEPS, 2));
        match result.unwrap() {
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

#[cfg(unix)]
#[test]
fn prints_verdict_before_scoring() {
    // The second run, which is the first for the score, terminates the judge.
    let script = "if [ -e ran ]; then kill -s TERM $PPID; sleep 60; fi; touch ran; echo 7";
    let result = create_judge_command("steps", "")
        .args(["sh", "-c", script])
        .current_dir(build::create_temp_directory("interrupted-judge"))
        .assert();
    let report = get_stdout(result.interrupted());
    assert!(report.starts_with("WA on maze 1: line 1: wrong count 7"), "{report}");
    assert!(report.ends_with(" | maze explain\n"), "{report}");
}
