//! Tests `maze explain`. The editorial's transcripts cover more of it.

use crate::support::programs::{create_maze_command, get_stdout};
use crate::support::read_file;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn run_explain(input: impl Into<Vec<u8>>) -> Assert {
    create_maze_command("explain").write_stdin(input).assert()
}

#[test]
fn abbreviates_long_queue() {
    // After (8,0) is popped, the queue holds the ten cells of the next diagonal.
    let queue = "(0,9) (1,8) (2,7) (3,6) (4,5) (5,4) (6,3) (7,2) and 2 more\n";
    run_explain(format!("10 10 {}", "0".repeat(100))).success().stdout(contains(queue));
}

#[test]
fn uses_5x5_move_order_only_without_size_line() {
    for (problem, order) in
        [("path_5x5", "right, left, up, down"), ("path", "up, right, down, left")]
    {
        run_explain(read_file(format!("samples/{problem}/classic.in"))).stdout(contains(order));
    }
    run_explain("0 0\n0 0\n").stdout(contains("up, right, down, left"));
}

#[test]
fn reports_walled_endpoint() {
    for (input, expected) in
        [("1 2  01", "the exit (0,1) is a wall"), ("1 2  10", "the start (0,0) is a wall")]
    {
        let expected = contains(format!("{expected} (1 is a wall, and 0 is open)"));
        run_explain(input).success().stdout(contains("No route").and(expected));
    }
}

#[test]
fn summarizes_large_maze() {
    let result = run_explain(read_file("samples/path/open_100x100.in")).success();
    let text = get_stdout(result.stdout(contains("too large to draw").and(contains("198 moves"))));
    assert_eq!(text.lines().count(), 2);
}

/// `script` gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs util-linux's script"]
fn uses_color_only_if_terminal_supports_it() {
    let command = format!("'{}' explain samples/path/classic.in", env!("CARGO_BIN_EXE_maze"));
    for (terminal, no_color, has_color) in
        [("xterm", "", true), ("xterm", "1", false), ("dumb", "", false)]
    {
        let mut script = assert_cmd::Command::new("script");
        script
            .args(["-qec", &command, "/dev/null"])
            .current_dir(crate::support::get_project_root());
        let text =
            get_stdout(script.env("TERM", terminal).env("NO_COLOR", no_color).assert().success());
        assert_eq!(text.contains('\x1b'), has_color, "{terminal} {no_color}");
    }
}
