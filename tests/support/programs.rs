//! Runs the programs that Cargo built, and asserts on their results.

use super::buggy_solution::{MOVE_ORDER, solve_with_bugs};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use maze::judge::runner::{RunError, RunResult, Termination};
use maze::problem::{PATH, PATH_5X5, Problem, STEPS};
use predicates::prelude::*;
use predicates::str::{RegexPredicate, contains, is_match};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Solution {
    pub name: &'static str,
    pub problem: Problem,
    /// The path of the executable that Cargo built.
    pub program: &'static str,
}

pub const STEPS_DEQUE: Solution =
    Solution::new("steps_deque", STEPS, env!("CARGO_BIN_EXE_steps_deque"));
pub const STEPS_ARRAY: Solution =
    Solution::new("steps_array", STEPS, env!("CARGO_BIN_EXE_steps_array"));
pub const PATH_RECURSIVE: Solution =
    Solution::new("path_recursive", PATH, env!("CARGO_BIN_EXE_path_recursive"));
pub const SOLUTION_5X5: Solution =
    Solution::new("path_5x5", PATH_5X5, env!("CARGO_BIN_EXE_path_5x5"));

pub const SOLUTIONS: [Solution; 4] = [STEPS_DEQUE, STEPS_ARRAY, PATH_RECURSIVE, SOLUTION_5X5];
/// The solutions whose input has a size line.
pub const SIZED_SOLUTIONS: [Solution; 3] = [STEPS_DEQUE, STEPS_ARRAY, PATH_RECURSIVE];

impl Solution {
    const fn new(name: &'static str, problem: Problem, program: &'static str) -> Solution {
        Solution { name, problem, program }
    }
}

/// Returns a `maze` command with the space-separated `arguments`. It runs outside the project, with
/// a timeout that only keeps a hang from blocking the suite.
pub fn create_maze_command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.args(arguments.split_whitespace()).current_dir(std::env::temp_dir());
    // Backtraces for a hundred crashes would take seconds.
    command.env("RUST_BACKTRACE", "0");
    command.timeout(Duration::from_mins(2));
    command
}

/// Returns a `maze judge` command. The time limit is high because tests run in parallel.
pub fn create_judge_command(problem: &str, options: &str) -> Command {
    create_maze_command(&format!("judge {problem} --time-limit 60 {options} --"))
}

/// Judges the shell `script`, in which `$0` is a correct solution.
pub fn judge_script(options: &str, script: &str) -> Assert {
    create_judge_command("steps", options).args(["sh", "-c", script, STEPS_DEQUE.program]).assert()
}

/// Runs the buggy solution in this process, and returns the result as the runner would.
pub fn simulate_run(problem: Problem, bugs: &str, input: &[u8]) -> Result<RunResult, RunError> {
    cfg_select! {
        unix => { use std::os::unix::process::ExitStatusExt; }
        windows => { use std::os::windows::process::ExitStatusExt; }
    }
    let result = solve_with_bugs(problem.name, bugs, MOVE_ORDER, &String::from_utf8_lossy(input));
    let termination = Termination::Exited(ExitStatusExt::from_raw(result.is_err().into()));
    let stdout = result.unwrap_or_default().into();
    Ok(RunResult { termination, time: Duration::ZERO, stdout, stderr: Vec::new() })
}

pub fn get_stdout(result: Assert) -> String {
    String::from_utf8(result.get_output().stdout.clone()).unwrap()
}

/// Runs `program` on `input`. Unlike the judge, this uses a pipe, as some online judges do. `case`
/// identifies the run in a failure message.
pub fn run_program(program: impl Into<PathBuf>, case: &str, input: impl Into<Vec<u8>>) -> Assert {
    let program = program.into();
    let result = Command::new(&program).write_stdin(input).assert();
    result
        .append_context("program", program.display().to_string())
        .append_context("case", case.to_string())
}

#[track_caller]
pub fn assert_output(
    program: impl Into<PathBuf>,
    case: &str,
    input: impl Into<Vec<u8>>,
    expected: &str,
) {
    let program = program.into();
    let result = run_program(&program, case, input).success().stderr("");
    if let Some(difference) = describe_first_difference(expected, &result.get_output().stdout) {
        panic!("{} on {case}: {difference}", program.display());
    }
}

/// Describes the first line in which `output` differs from `expected`, if there is one. A diff of
/// two long routes could take gigabytes.
pub fn describe_first_difference(expected: &str, output: &[u8]) -> Option<String> {
    if output == expected.as_bytes() {
        return None;
    }
    let output = String::from_utf8_lossy(output);
    // After its last line, each text has an empty one.
    let [expected_lines, found_lines] =
        [expected, &output].map(|text| text.split_inclusive('\n').chain([""]));
    let mut lines = (1..).zip(expected_lines.zip(found_lines));
    let (number, (expected, found)) = lines.find(|(_, (expected, found))| expected != found)?;
    let [expected, found] = [expected, found].map(|line| format!("{line:.80}"));
    Some(format!("line {number}: expected {expected:?}, found {found:?}"))
}

/// Asserts that a solution printed only one short error line, which contains `message`.
#[track_caller]
pub fn assert_rejected(result: Assert, message: &str) {
    static ONE_SHORT_LINE: LazyLock<RegexPredicate> =
        LazyLock::new(|| is_match(r"\Aerror: [^\n]{1,110}\n\z").unwrap());
    result.code(1).stdout("").stderr(contains(message).and(ONE_SHORT_LINE.clone()));
}

/// Asserts that `maze judge` reported AC on all test cases.
#[track_caller]
pub fn assert_accepted(result: Assert) {
    let verdict = is_match(r"\AAC on all [2-4]\d\d mazes. The slowest took [\d.]+ s.\n\z").unwrap();
    result.success().stderr("").stdout(verdict);
}
