//! Tests how `tests/mine.rs` finds and judges a user's files.

use crate::support::markdown::find_code_block;
use crate::support::programs::{assert_output, run_program, simulate_run};
use crate::support::user_solutions::{find_user_solutions, format_failure, judge_on_samples};
use crate::support::{build, read_file, samples};
use maze::judge::runner::run_command;
use maze::problem::{PATH, STEPS};
use predicates::str::contains;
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

/// Parsed as numbers, these packed rows would be one row of two open cells.
fn assert_rejects_packed_rows(program: &Path) {
    let result = run_program(program, "packed rows", "2 2\n00\n00\n");
    result.failure().stdout("").stderr(contains("one number for each cell"));
}

#[test]
fn readme_starter_passes_with_editorial_search() {
    let starter = find_code_block("README.md", "todo!");
    let unfinished =
        run_program(build::compile_source("starter", &starter, &[]), "starter", "1 1\n0\n");
    unfinished.failure().stderr(contains("not yet implemented"));
    let stub =
        &starter[starter.find("fn find_min_steps").unwrap()..starter.find("fn main").unwrap()];
    let finished =
        starter.replace(stub, &find_code_block("problems/editorial.md", "find_min_steps(maze"));
    let program = build::compile_source("starter-finished", &finished, &[]);
    assert_rejects_packed_rows(&program);
    let command = [program.into()];
    let result =
        judge_on_samples(STEPS, |input| run_command(&command, input, Duration::from_mins(1)));
    assert_eq!(result.unwrap().as_ref().map(format_failure), None);
}

#[test]
fn editorial_route_program_passes_samples() {
    let program = build::compile_source(
        "editorial-route",
        &find_code_block("problems/editorial.md", "print_route"),
        &[],
    );
    assert_rejects_packed_rows(&program);
    for sample in samples::load_samples(PATH) {
        assert_output(&program, &sample.name, sample.input, &sample.output);
    }
}

#[test]
fn failure_names_sample_error_and_bug() {
    let judge_bug = |bug| judge_on_samples(PATH, |input| simulate_run(PATH, bug, &input)).unwrap();
    // The program breaks ties in another order than the samples do.
    assert!(judge_bug("none").is_none());
    let report = format_failure(&judge_bug("no-up").unwrap());
    assert!(report.starts_with("fails samples/path/needs_up.in\nWA: a lone 0"), "{report}");
    assert!(report.contains("never moves up"), "{report}");
    assert!(format_failure(&judge_bug("spacing").unwrap()).contains("\nPE: the route is right"));
}

#[test]
fn score_includes_failed_sample() {
    // Only this sample fails, and it is not one of the judge's test cases.
    let ties = read_file("samples/path/ties.in");
    let result = judge_on_samples(PATH, |input| {
        simulate_run(PATH, if input == ties.as_bytes() { "one-based" } else { "none" }, &input)
    });
    let score = result.unwrap().unwrap().feedback.score.unwrap();
    assert_eq!(score.passed_count + 1, score.run_count);
}
