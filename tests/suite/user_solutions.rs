//! Tests how `tests/mine.rs` finds and judges a user's files.

use crate::support::feedback::get_failure;
use crate::support::markdown::{find_code_block, read_route_program, read_steps_program};
use crate::support::programs::{assert_output, run_program, simulate_run};
use crate::support::test_cases::count_small_mazes;
use crate::support::user_solutions::{find_user_solutions, report_on_samples};
use crate::support::{build, parse_valid_maze, read_file, samples};
use maze::judge::runner::{RunError, RunResult, run_command};
use maze::judge::test_cases::TestCase;
use maze::judge::{Recorder, collect_feedback, render_failure_report};
use maze::problem::{PATH, Problem, STEPS};
use predicates::str::contains;
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

#[test]
fn file_name_selects_problem() {
    let directory = build::create_temp_directory("own-files");
    let expected = [
        ("My-Path_5X5.rs", Some("path_5x5")),
        ("Steps_mine.rs", Some("steps")),
        ("my_steps/main.rs", Some("steps")),
        ("path2.rs", Some("path")),
        ("path5x5_mine.rs", Some("path_5x5")),
        ("path_steps.rs", None),
        ("scratch.rs", None),
    ];
    let ignored = ["steps_deque.rs", "steps.rs~", "steps.txt", "path_notes/a.rs", ".steps.rs"];
    for name in expected.map(|(name, _)| name).iter().chain(&ignored) {
        fs::create_dir_all(directory.join(name).parent().unwrap()).unwrap();
        fs::write(directory.join(name), "").unwrap();
    }
    let problems = find_user_solutions(&directory)
        .into_iter()
        .map(|solution| solution.problem.map(|problem| problem.name));
    assert_eq!(Vec::from_iter(problems), expected.map(|(_, problem)| problem));
}

fn get_report(
    problem: Problem,
    run_program: impl FnMut(&[u8]) -> Result<RunResult, RunError>,
) -> String {
    let mut report = String::new();
    let passes = report_on_samples("mine", problem, run_program, |text| report += text);
    assert_eq!(passes, report.ends_with(", AC\n"), "{report}");
    report
}

/// Parsed as numbers, these packed rows would be one row of two open cells.
fn assert_rejects_packed_rows(program: &Path) {
    let result = run_program(program, "packed rows", "2 2\n00\n00\n");
    result.failure().stdout("").stderr(contains("one number for each cell"));
}

#[test]
fn readme_starter_compiles_without_search() {
    let starter = find_code_block("README.md", "todo!");
    let unfinished =
        run_program(build::compile_source("starter", &starter, &[]), "starter", "1 1\n0\n");
    unfinished.failure().stderr(contains("not yet implemented"));
}

#[test]
fn editorial_steps_program_passes_samples() {
    let program = build::compile_source("editorial-steps", &read_steps_program(), &[]);
    assert_rejects_packed_rows(&program);
    let command = [program.into()];
    let report = get_report(STEPS, |input| run_command(&command, input, Duration::from_mins(1)));
    assert_eq!(report, "judged as steps, AC\n");
}

#[test]
fn editorial_route_program_passes_samples() {
    let program = build::compile_source("editorial-route", &read_route_program(), &[]);
    assert_rejects_packed_rows(&program);
    for sample in samples::load_samples(PATH) {
        assert_output(&program, &sample.name, sample.input, &sample.output);
    }
}

#[test]
fn failure_names_sample_error_and_bug() {
    let judge_bug = |bug| get_report(PATH, |input| simulate_run(PATH, bug, input));
    // The program breaks ties in another order than the samples do.
    assert_eq!(judge_bug("none"), "judged as path, AC\n");
    let report = judge_bug("no-up");
    let heading = "judged as path, failed on samples/path/needs_up.in\nWA on maze ";
    let (_, error) = report.strip_prefix(heading).expect(&report).split_once(": ").unwrap();
    assert!(error.starts_with("the answer 0"), "{report}");
    assert!(report.ends_with("never moves up would give.\n"), "{report}");
    assert!(judge_bug("spacing").contains("\nPE on maze 1: the route is correct"));
}

#[test]
fn failure_shows_input_outputs_and_commands() {
    let report = get_report(STEPS, |input| {
        Ok(RunResult { stderr: b"debug\x1b\n".into(), ..simulate_run(STEPS, "prints=7", input)? })
    });
    let expected = r"judged as steps, failed on samples/steps/single_cell.in
WA on maze 1: line 1: wrong count 7: the shortest route takes 0 moves

Input:
  1 1
  0

Your output:
  7

Your stderr:
  debug\u{1b}

A correct output:
  0

A shortest route, in [ ], with its moves counted:
      0
   +----
 0 | [0]

To get this input again, in the project's directory:
  cat samples/steps/single_cell.in

To see the search through it:
  cat samples/steps/single_cell.in | maze explain

To run your program on it:
  ";
    let command = "cargo run --bin mine < samples/steps/single_cell.in";
    let command = if cfg!(windows) { &format!("cmd /c \"{command}\"") } else { command };
    let expected = format!("{expected}{command}\n\nThe program is correct on ");
    assert!(report.starts_with(&expected), "{report}");
}

#[cfg(unix)]
#[test]
fn commands_quote_and_escape_sample_name() {
    for (name, argument) in [("my case.in", "'my case.in'"), ("\x1b.in", r"'\u{1b}.in'")] {
        let case = TestCase::from_sample(STEPS, name, b"1 1 0").unwrap();
        let mut recorder = Recorder::new(STEPS, |input| simulate_run(STEPS, "prints=7", input));
        let failure = get_failure(&mut recorder, [case]);
        let report = render_failure_report(STEPS, &failure, false);
        assert!(report.ends_with(&format!("  cat {argument} | maze explain\n")), "{report}");
    }
}

#[test]
fn writes_verdict_before_scoring() {
    let (run_count, mut run_counts) = (Cell::new(0), Vec::new());
    let run_program = |input: &[u8]| {
        run_count.update(|count| count + 1);
        simulate_run(STEPS, "prints=7", input)
    };
    report_on_samples("mine", STEPS, run_program, |_| run_counts.push(run_count.get()));
    assert_eq!(run_counts, [1, 148]);
}

#[test]
fn score_includes_failed_sample() {
    // Only this sample fails, and it is not one of the judge's test cases.
    let sample = b"2 9  010001000 000100010";
    let mut recorder = Recorder::new(STEPS, |input| match input == sample {
        true => simulate_run(STEPS, "prints=-7", b"1 1 0"),
        false => simulate_run(STEPS, "none", input),
    });
    let case = TestCase::from_sample(STEPS, "mine.in", sample).unwrap();
    let failure = get_failure(&mut recorder, [case]);
    let feedback = collect_feedback(recorder, &failure, 100, |_| ()).unwrap();
    assert_eq!(feedback.to_string(), "The program is correct on 148 of 149 small mazes.\n");
}

/// A user's own sample changes the total, so this is not part of a plain `cargo test`. If a new sample
/// of the project fails it, add that to `src/judge/test_cases.rs`.
#[test]
#[ignore = "requires that samples has no file of your own"]
fn score_has_the_total_of_maze_judge_whichever_sample_fails() {
    for problem in samples::PROBLEMS {
        let total = count_small_mazes(problem, |_| true);
        // The last sample to run is the largest. The program fails only on that one, or on `classic`.
        let samples = samples::load_samples(problem);
        let inputs = samples.iter().map(|sample| &*sample.input);
        let largest = inputs.max_by_key(|input| parse_valid_maze(problem, input).count_cells());
        let classic = read_file(format!("samples/{}/classic.in", problem.name));
        for failed_input in [largest.unwrap(), classic.as_bytes()] {
            let report = get_report(problem, |input| {
                let bug = if input == failed_input { "prints=-7" } else { "none" };
                simulate_run(problem, bug, input)
            });
            let is_small = parse_valid_maze(problem, failed_input).get_longest_side() <= 10;
            let expected = format!(" on {} of {total} small mazes.\n", total - is_small as usize);
            assert!(report.ends_with(&expected), "{report}");
        }
    }
}

/// The module is compiled alone with `cfg(windows)`, so that this runs on Unix.
#[test]
#[ignore = "compiles an edited program"]
fn redirection_goes_through_cmd_on_windows() {
    let source = read_file("src/shell.rs")
        + r#"fn main() {
            for path in [r"samples\a.in", r"samples\it's mine.in"] {
                println!("{}", format_redirection("cargo run", path.as_ref()));
            }
        }"#;
    let flags = ["--edition=2024", "--cfg=windows", "--cap-lints=allow"];
    let expected = r#"cmd /c "cargo run < samples\a.in"
cmd /c 'cargo run < "samples\it''s mine.in"'
"#;
    assert_output(
        build::compile_source("windows-redirection", &source, &flags),
        "paths",
        "",
        expected,
    );
}
