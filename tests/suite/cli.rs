//! Tests the argument parsing of `maze`.

use crate::support::get_project_root;
use crate::support::programs::{create_maze_command, get_stdout};
use maze::generator::FAMILIES;
use maze::problem::PROBLEMS;
use predicates::str::contains;

#[test]
fn help_lists_examples_families_and_problems() {
    for arguments in ["--help", "-h", "help", "judge --help"] {
        let help = get_stdout(
            create_maze_command(arguments).assert().success().stdout(contains("Examples:")),
        );
        assert!(FAMILIES.iter().all(|(name, _)| help.contains(name)));
        assert!(PROBLEMS.iter().all(|problem| help.contains(problem.name)));
        assert!(help.contains("NO_COLOR") && help.contains("Ctrl-Z"));
    }
}

#[test]
fn escapes_control_and_bidirectional_characters() {
    for (raw, escaped) in [("\x1b", r"\u{1b}"), ("\u{202e}", r"\u{202e}"), ("\u{9b}", r"\u{9b}")] {
        let name = format!("a{raw}b");
        let classic = get_project_root().join("samples/steps/classic.in");
        for command in [
            create_maze_command("explain").arg(&name),
            create_maze_command("explain").write_stdin(format!("0 {name} 0")),
            create_maze_command("check steps")
                .arg(&classic)
                .arg("-")
                .write_stdin(format!("8 {raw}")),
            create_maze_command("judge steps --").arg(&name),
            #[cfg(unix)]
            create_maze_command("judge steps --max-side 1 -- sh -c")
                .arg(format!("echo '{name}' | tee /dev/stderr")),
        ] {
            let output = command.output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(text.contains(escaped) && !text.contains(raw), "{text:?}");
        }
    }
}

#[test]
fn reports_invalid_arguments() {
    for (arguments, expected) in [
        ("", "expected explain, draw, check, judge or generate"),
        ("solve", "unknown command \"solve\""),
        ("explain a b", "unexpected \"b\": expected `maze explain [FILE]`"),
        ("explain --color", "unexpected \"--color\""),
        ("explain no-such.in", "cannot read no-such.in"),
        ("check path a", "expected `maze check PROBLEM INPUT ANSWER [EXPECTED]`"),
        ("check route a b", "expected one of steps, path, path_5x5, hj43"),
        ("check path - -", "only one of INPUT and ANSWER"),
        ("judge path", "no program to run"),
        ("judge path python3 a.py", "-- COMMAND..."),
        (
            "judge path --time-limit 0 -- x",
            "--time-limit: expected a positive number of seconds, such as 2 or 0.5, found \"0\"",
        ),
        ("judge path --time-limit inf -- x", "--time-limit: expected a positive"),
        ("judge path --max-side 4097 -- x", "from 1 to 4096"),
        ("generate", "expected `maze generate PROBLEM"),
        (
            "generate path --size 0x5",
            "--size: expected ROWSxCOLS with sides from 1 to 4096, found \"0x5\"",
        ),
        ("generate path --seed", "--seed: expected an unsigned 64-bit integer"),
        ("generate path --family round", "one of open, sparse"),
        ("generate path_5x5 --size 6", "--size 6x6: path_5x5 requires the size 5x5"),
        ("generate path_5x5 --family no-route", "a family with a route"),
        ("generate sunnywhy320 --size 1x5", "--size 1x5: sunnywhy320 requires sides of at least 2"),
        (
            "judge sunnywhy320 --max-side 1 -- x",
            "--max-side 1: sunnywhy320 requires sides of at least 2",
        ),
        ("judge path_5x5 --max-side 4 -- x", "--max-side 4: path_5x5 requires sides of at least 5"),
        ("generate acwing844 --family no-route", "a family with a route"),
        ("generate sunnywhy320 --family walled-exit", "an open start and exit"),
        (
            "generate path --family detour --size 4",
            "--size 4x4: detour requires at least 2x5 or 5x2",
        ),
        ("generate path --family detour --size 1x9", "--size 1x9: detour requires"),
        ("draw", "found no maze"),
        ("draw --solved", "expected `maze draw [--blank] [FILE]`"),
    ] {
        create_maze_command(arguments).assert().code(3).stdout("").stderr(contains(expected));
    }
}
