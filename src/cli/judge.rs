//! `maze judge`: runs a program on the test cases, and reports the smallest that it fails.

use super::args::{Args, parse_problem, parse_side};
use super::color::supports_color;
use super::spawn_error::{check_env_status, format_spawn_error};
use super::{Report, write_stdout};
use maze::judge::runner::{RunError, run_command};
use maze::judge::test_cases::iter_test_cases;
use maze::judge::{
    JudgeResult, Recorder, Verdict, collect_feedback, judge_program, render_failure_report,
    render_feedback,
};
use maze::text::format_count;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

const USAGE: &str = "judge PROBLEM [--max-side N] [--time-limit SECONDS] -- COMMAND...";
const DEFAULT_MAX_SIDE: i32 = 100;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);

pub fn run_judge(mut args: Args) -> Result<Report, String> {
    let max_side = args
        .take_option("--max-side", "an integer from 1 to 4096", parse_side)?
        .unwrap_or(DEFAULT_MAX_SIDE);
    let time_limit = args
        .take_option(
            "--time-limit",
            "a positive number of seconds, such as 2 or 0.5",
            parse_seconds,
        )?
        .unwrap_or(DEFAULT_TIME_LIMIT);
    let command = std::mem::take(&mut args.command);
    let problem = parse_problem(&args.into_operands(1, 1, USAGE)?[0])?;
    if command.is_empty() {
        return Err(format!("no program to run: expected `maze {USAGE}`"));
    }
    problem.validate_side(max_side).map_err(|error| format!("--max-side {max_side}: {error}"))?;
    let cases = iter_test_cases(problem, max_side).zip(1..).map(|(case, number)| {
        show_progress(&format!("maze {number}: {} x {}", case.maze.row_count, case.maze.col_count));
        case
    });
    let format_error = |error| match error {
        RunError::Spawn(error) => format_spawn_error(&command[0], &error),
        RunError::InputFile { .. } => error.to_string(),
    };
    let mut recorder = Recorder::new(problem, |input| run_command(&command, input, time_limit));
    let result = judge_program(&mut recorder, cases);
    show_progress("");
    let failure = match result.map_err(format_error)? {
        JudgeResult::Failed(failure) => failure,
        JudgeResult::Accepted { case_count, max_time } => {
            let seconds = max_time.as_secs_f64();
            return Ok(Report::from_success(match case_count {
                1 => format!("AC on 1 maze. It took {seconds:.3} s.\n"),
                _ => format!("AC on all {case_count} mazes. The slowest took {seconds:.3} s.\n"),
            }));
        }
    };
    if let (1, Verdict::RuntimeError(status)) = (failure.case_number, &failure.verdict) {
        check_env_status(&command[0], *status)?;
    }
    // Scoring a slow program can take minutes, so the verdict is printed first.
    write_stdout(&render_failure_report(problem, &failure, supports_color()))?;
    let feedback = collect_feedback(recorder, &failure, max_side, |remaining_count| {
        show_progress(&format!("scoring: {} to run", format_count(remaining_count, "small maze")))
    });
    show_progress("");
    Ok(Report::from_rejection(render_feedback(&feedback.map_err(format_error)?)))
}

fn parse_seconds(value: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(value.parse().ok()?).ok().filter(|duration| !duration.is_zero())
}

/// Overwrites the current line of stderr with `text`, if stderr is a terminal.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}
