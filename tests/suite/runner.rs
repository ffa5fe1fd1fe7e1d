//! Tests the runner: its input file, and programs that misuse pipes, signals and processes.

use crate::support::build;
use crate::support::programs::*;
use maze::judge::runner::{RunResult, Termination, run_command};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::assert_matches;
use std::fs;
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

/// Runs the shell `script` once on `input`, with a time limit that only stops a hang.
fn run_script(script: &str, input: &str) -> RunResult {
    let command = ["sh", "-c", script].map(Into::into);
    run_command(&command, input.as_bytes(), Duration::from_mins(1)).unwrap()
}

#[test]
fn unread_input_does_not_block() {
    let command = ["sleep".into(), "60".into()];
    let run = run_command(&command, &[b'0'; 1 << 20], Duration::from_millis(100)).unwrap();
    assert_matches!(run.termination, Termination::TimeLimitExceeded(_));
}

#[test]
fn stdin_is_a_regular_file() {
    // The input exceeds a pipe's capacity. `dd` calls `read` once.
    let input = "0123456789".repeat(20_000);
    for (script, expected) in [
        ("test -f /dev/stdin && echo file", "file\n"),
        ("dd bs=1000000 count=1", &*input),
        ("cat /dev/stdin", &input),
        ("true", ""),
    ] {
        let run = run_script(script, &input);
        assert_matches!(run.termination, Termination::Exited(status) if status.success());
        assert_eq!(describe_first_difference(expected, &run.stdout), None, "{script}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_file_is_private_and_unlinked_and_has_a_new_name() {
    let script = "stat -L -c '%a %h' /dev/stdin; readlink /proc/self/fd/0";
    let [first, second] =
        [(); 2].map(|()| String::from_utf8(run_script(script, "").stdout).unwrap());
    // These are the permissions and the link count.
    assert!(first.starts_with("600 0\n"), "{first}");
    assert_ne!(first, second);
}

#[test]
fn unwritable_temporary_directory_is_named() {
    // A source file that could not be started would get advice.
    let directory = build::create_temp_directory("unwritable-temp");
    fs::write(directory.join("s.py"), "").unwrap();
    let mut judge = create_judge_command("steps", "");
    let result = judge.arg("s.py").env("TMPDIR", "no/directory").current_dir(directory).assert();
    result.code(3).stdout("").stderr(
        "error: cannot write the input file in the temporary directory no/directory: No such file \
         or directory (os error 2); set TMPDIR to a writable directory\n",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn interrupted_judge_leaves_no_input_file() {
    // The program creates the file again, as if the judge had not unlinked it yet.
    let script = r#"link=$(readlink /proc/self/fd/0)
        touch "${link% (deleted)}" && kill -s TERM $PPID; sleep 60"#;
    let directory = build::create_temp_directory("interrupted-temp");
    let mut judge = create_judge_command("steps", "");
    judge.args(["sh", "-c", script]).env("TMPDIR", &directory).assert().interrupted();
    assert!(wait_until(|| fs::read_dir(&directory).unwrap().count() == 0));
}

/// Polls `condition` for up to ten seconds, and returns whether it became true.
#[cfg(target_os = "linux")]
fn wait_until(condition: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

#[test]
fn handles_stderr_and_raw_bytes() {
    judge_script("--max-side 1", r#"yes debug | head -c 999999 >&2; "$0""#).success();
    judge_script("--max-side 1", r"printf '0\n\377\033[2J'")
        .code(1)
        .stdout(starts_with("PE").and(contains("\x1b").not()));
    let script =
        r#""$0"; { echo the error; yes trace | head -n 99999; echo the crash; } >&2; exit 1"#;
    let trace = "  trace\n".repeat(19);
    let stderr = format!("  the error\n{trace}  ... (the middle is omitted)\n{trace}  the crash\n");
    judge_script("--max-side 1", script)
        .code(1)
        .stdout(starts_with("RE on maze 1").and(contains(format!("\nYour stderr:\n{stderr}\n"))));
    judge_script("--max-side 1", "kill -s SEGV $$")
        .code(1)
        .stdout(starts_with("RE").and(contains("signal")));
}

#[test]
fn keeps_4096_bytes_from_each_end_of_stderr() {
    let input = String::from_iter((0..50_000).map(|number| number.to_string()));
    let run = run_script("cat >&2", &input);
    assert!(run.stderr == [&input[..4096], &input[input.len() - 4096..]].concat().as_bytes());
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
        std::fs::read_to_string(format!("/proc/{child}/stat"))
            .map_or(true, |stat| stat.contains(") Z "))
    };
    assert!(wait_until(has_exited));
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
