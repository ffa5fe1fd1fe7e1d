//! Tests `maze judge` with correct and incorrect programs.

use crate::support::build;
use crate::support::compiled::{BUGGY_SOLUTION, compile_with_setting};
use crate::support::programs::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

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
fn report_includes_commands_to_reproduce_input() {
    for problem in ["steps", "path_5x5"] {
        let report = get_stdout(
            judge_buggy_solution(problem, "depth-first").code(1).stdout(starts_with("WA on maze ")),
        );
        let command = report.split_once("again:\n  maze ").unwrap().1.lines().next().unwrap();
        let input = get_stdout(create_maze_command(command).assert().success());
        let indented: String = input.lines().map(|line| format!("  {line}\n")).collect();
        assert!(report.contains(&format!("Input:\n{indented}\nYour output:\n")), "{report}");
        assert!(report.contains("\nA right answer:\n"), "{report}");
        assert!(report.lines().nth(2).unwrap().contains("a depth-first search"), "{report}");
        assert_eq!(report.contains(" 0 | ["), problem == "steps", "{report}");
        assert!(report.ends_with(&format!("\n  maze {command} | maze explain\n")), "{report}");
    }
}

#[test]
#[ignore = "waits for two seconds"]
fn default_time_limit_is_one_second() {
    let result = create_maze_command("judge path_5x5 -- sleep 60").assert();
    result.code(1).stdout(starts_with("TLE on maze 1: time limit of 1s exceeded"));
}

#[test]
fn respects_max_side() {
    // The program crashes at any side over 7.
    let run_judge = |options| {
        create_judge_command("path", options)
            .arg(&*BUGGY_SOLUTION)
            .args(["path", "small-array"])
            .assert()
    };
    run_judge("--max-side 7").success();
    run_judge("--max-side 8")
        .code(1)
        .stdout(starts_with("RE on maze ").and(contains("out of range")));
}

#[test]
fn suggests_fix_for_spawn_error() {
    let directory = build::create_temp_directory("spawn-errors");
    for name in
        ["s.rs", "t.cpp", "u.c", "s.py", "s.js", "Main.java", "s.hs", "my file.rs", "my file.py"]
    {
        std::fs::write(directory.join(name), "source").unwrap();
    }
    std::fs::create_dir(directory.join("my directory")).unwrap();
    std::fs::write(directory.join("built"), "#!/bin/sh").unwrap();
    for (program, fix) in [
        ("./no-such-program", ")\n"),
        ("s.rs", "; compile s.rs first, with `rustc -O -o ./s s.rs`, and write ./s\n"),
        ("./s", "; compile ./s.rs first"),
        ("t", "; compile t.cpp first, with `g++ -O2 -o ./t t.cpp`"),
        ("./u.c", "; compile ./u.c first, with `gcc -O2 -o ./u ./u.c`, and write ./u\n"),
        ("./Main.java", "`javac -d . ./Main.java`, and write java and the name of its main class"),
        ("./s.js", "; write node ./s.js\n"),
        ("./s.hs", "; compile it first, or write its interpreter before it\n"),
        ("s.py", "; write python3 s.py\n"),
        ("python3 s.py", "; put no quotes around the whole command\n"),
        ("target/release/mine", "; run `cargo build --release` first\n"),
        ("my directory/missing", ")\n"),
        #[cfg(unix)]
        (
            "./my file",
            "; compile './my file.rs' first, with `rustc -O -o './my file' './my file.rs'`",
        ),
        #[cfg(unix)]
        ("my file.py", "; write python3 'my file.py'\n"),
        #[cfg(unix)]
        ("built", "; write ./built\n"),
        #[cfg(unix)]
        ("./built", "; run `chmod +x ./built` first\n"),
    ] {
        let result =
            create_judge_command("steps", "").arg(program).current_dir(&directory).assert();
        let prefix = starts_with(format!("error: cannot start {program:?}"));
        result.code(3).stdout("").stderr(prefix.and(contains(fix)));
    }
}

#[cfg(unix)]
#[test]
fn names_error_in_shebang_line() {
    let directory = build::create_temp_directory("shebang-errors");
    let crlf = "its #! line ends with CRLF; save the file with LF line endings\n";
    for (line, expected) in [
        ("#!/bin/sh\r", crlf),
        ("#!/usr/bin/env sh\r", crlf),
        ("#!/no/python3", "names the interpreter /no/python3, which was not found\n"),
        ("#!/usr/bin/env no-python", "names the interpreter no-python, which was not found\n"),
        ("#!/usr/bin/env sh", ""),
    ] {
        // A shell writes the script, as a descriptor inherited by a parallel test would make it busy.
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", "cat > s.py && chmod +x s.py"]).current_dir(&directory);
        shell.write_stdin(format!("{line}\nexit 127\n")).assert().success();
        let result = create_judge_command("steps", "--max-side 1")
            .arg("./s.py")
            .current_dir(&directory)
            .assert();
        match expected {
            "" => result.code(1).stdout(starts_with("RE on maze 1")),
            _ => result.code(3).stderr(starts_with("error: cannot start").and(contains(expected))),
        };
    }
}
