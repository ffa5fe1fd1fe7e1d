//! Tests that the runner reaches a verdict for programs that misuse pipes, signals and processes.

use crate::support::programs::*;
use maze::judge::runner::{Termination, run_command};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::assert_matches;
use std::os::unix::process::CommandExt;
use std::time::Duration;

#[test]
fn stops_infinite_output() {
    for script in ["yes", "cat /dev/zero", "trap '' PIPE; while :; do yes; done"] {
        let result = judge_script("", script)
            .code(1)
            .stdout(starts_with("WA on maze 1: output limit of 1048624 bytes exceeded"));
        assert!(result.get_output().stdout.len() < 10_000);
    }
    assert_times_out("yes >&2");
}

#[test]
fn unread_input_does_not_block() {
    // The input exceeds a pipe's capacity, and the program does not read it.
    let run_sleep = |seconds: &str, limit| {
        run_command(&["sleep".into(), seconds.into()], vec![b'0'; 1 << 20], limit).unwrap()
    };
    assert_matches!(
        run_sleep("60", Duration::from_millis(100)).termination,
        Termination::TimeLimitExceeded(_)
    );
    assert_matches!(run_sleep("0", Duration::from_mins(1)).termination, Termination::Exited(_));
}

#[test]
fn handles_stderr_and_raw_bytes() {
    judge_script("--max-side 1", r#"yes debug | head -c 999999 >&2; "$0""#).success();
    judge_script("--max-side 1", r"printf '0\n\377\033[2J'")
        .code(1)
        .stdout(starts_with("PE").and(contains("\x1b").not()));
    judge_script(
        "--max-side 1",
        r#""$0"; yes debug | head -c 99999 >&2; echo the crash >&2; exit 1"#,
    )
    .code(1)
    .stdout(starts_with("RE on maze 1").and(contains("the crash\n")));
    judge_script("--max-side 1", "kill -s SEGV $$")
        .code(1)
        .stdout(starts_with("RE").and(contains("signal")));
}

#[test]
fn reports_invisible_characters() {
    for (output, description) in [
        (r"\357\273\2770\n", "begins with a byte order mark"),
        (r"\377\3760\000", "is in UTF-16"),
        (r"0\n\032", "ends with a Ctrl-Z"),
        (r"0\302\240\n", "has a no-break space"),
        (r"0\343\200\200\n", "has the invisible character U+3000"),
    ] {
        let verdict =
            format!("PE on maze 1: the answer is correct, but the output {description}\n");
        judge_script("--max-side 1", &format!("printf '{output}'"))
            .code(1)
            .stdout(starts_with(verdict));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn kills_child_processes() {
    let report = get_stdout(judge_script("--max-side 1", "sleep 999 & echo child $!"));
    let child = report.split("  child ").nth(1).unwrap().lines().next().unwrap();
    let has_exited = || {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::fs::read_to_string(format!("/proc/{child}/stat"))
            .map_or(true, |stat| stat.contains(") Z "))
    };
    assert!((0..1000).any(|_| has_exited()));
}

fn assert_times_out(script: &str) {
    let result = create_maze_command("judge steps --time-limit 0.2 -- sh -c").arg(script).assert();
    result.code(1).stdout(starts_with("TLE on maze 1: time limit of 200ms exceeded"));
}

#[test]
#[ignore = "waits for a second"]
fn excludes_suspension_from_run_time() {
    // SIGSTOP cannot be ignored. SIGTSTP is Ctrl-Z, and no `fg` follows it.
    let script = "kill -s STOP $PPID; sleep 1.1; kill -s CONT $PPID; kill -s TSTP $PPID; echo 0";
    let mut judge = std::process::Command::new(env!("CARGO_BIN_EXE_maze"));
    judge.args(["judge", "acwing844", "--max-side", "1", "--", "sh", "-c"]);
    judge.arg(script).process_group(0);
    assert_cmd::Command::from_std(judge).timeout(Duration::from_secs(30)).assert().success();
}

#[test]
#[ignore = "waits for a second"]
fn stopped_process_group_times_out() {
    // A background process gets SIGTTIN when it reads the terminal.
    assert_times_out("kill -s STOP 0");
    assert_times_out("kill -s TTIN 0; sleep 999");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "starts 400 processes"]
fn child_outside_process_group_does_not_block_verdict() {
    let writer = "setsid sh -c 'for try in $(seq 200); do timeout 5 yes; done' >&2 &";
    let script = format!("dd if=/dev/null oflag=nonblock >&2; {writer} sleep 0.1; echo 7");
    judge_script("--max-side 1", &script)
        .code(1)
        .stdout(starts_with("WA on maze 1: line 1: wrong count 7"));
}
