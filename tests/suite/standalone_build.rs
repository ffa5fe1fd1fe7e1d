//! Tests each solution as a single file, as an online judge compiles it. `PASTE_RUSTC` selects the
//! compiler.

use crate::support::compiled::{compile_solution, compile_with_edition, compile_with_setting};
use crate::support::programs::*;
use crate::support::{build, samples, snippets};
use std::process::Stdio;

fn supports_edition(edition: &str) -> bool {
    let mut rustc = build::create_rustc_command();
    rustc.args([edition, "--print=crate-name", "-"]).stdin(Stdio::null());
    rustc.output().unwrap().status.success()
}

#[test]
#[ignore = "compiler matrix"]
fn solutions_compile_in_every_edition() {
    // With no flag, the edition is 2015.
    let edition_flags = ["--edition=2018", "--edition=2021", "--edition=2024"];
    for solution in SOLUTIONS {
        for is_optimized in [false, true] {
            let supported_flags = edition_flags.into_iter().filter(|flag| supports_edition(flag));
            let programs = supported_flags
                .map(|flag| compile_with_edition(solution, is_optimized, Some(flag)));
            for program in programs.chain([compile_solution(solution, is_optimized)]) {
                for sample in samples::load_samples(solution.problem) {
                    assert_output(&program, &sample.name, sample.input, &sample.output);
                }
            }
        }
    }
}

#[test]
#[ignore = "compiles edited programs"]
fn solutions_compile_alone_and_apply_settings() {
    for solution in [STEPS_DEQUE, STEPS_ARRAY] {
        for input in ["2 2 01 10", "2 2 10 00", "2 2 00 01", "1 1 1"] {
            assert_output(compile_with_setting(solution), input, input, "-1\n");
        }
        assert_output(compile_with_setting(solution), "one cell", "1 1 0", "0\n");
        assert_output(compile_with_setting(solution), "a route", "2 2 01 00", "2\n");
    }
    for (input, output) in
        [("2 2 01 00", "(0,0)\n(1,0)\n(1,1)\n"), ("1 1 0", "(0,0)\n"), ("2 2 01 10", "0\n")]
    {
        assert_output(compile_with_setting(PATH_RECURSIVE), input, input, output);
    }
    let sample = samples::load_samples(SOLUTION_5X5.problem).remove(0);
    assert_output(
        compile_solution(SOLUTION_5X5, false),
        &sample.name,
        sample.input,
        &sample.output,
    );
}

#[test]
fn sources_are_ascii_and_use_no_restricted_feature() {
    for Solution { name, .. } in SOLUTIONS {
        let source = build::read_solution_source(name);
        assert!(source.is_ascii(), "{name} is not ASCII");
        for restricted in ["unsafe", "thread", "fs::", "File", "include", "extern", "allow("] {
            assert!(!source.contains(restricted), "{name} contains `{restricted}`");
        }
    }
}

/// Returns `source` after the command that `problems/judges.md` gives for PTA.
#[cfg(unix)]
fn strip_source(source: &str) -> String {
    let transcript =
        crate::support::markdown::find_code_block("problems/judges.md", "> submission.rs");
    let (command, _) = transcript.strip_prefix("$ ").unwrap().split_once(" > ").unwrap();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &command.replace("src/bin/path_recursive.rs", "")]);
    get_stdout(shell.write_stdin(source).assert().success())
}

/// PTA limits a source to 16,000 bytes. A browser submits it with CRLF.
#[cfg(unix)]
#[test]
fn stripped_solutions_and_edits_fit_16000_bytes() {
    let solutions =
        SOLUTIONS.map(|Solution { name, .. }| (name.into(), build::read_solution_source(name)));
    let edits = crate::support::edits::list_judge_edits()
        .into_iter()
        .map(|(name, _, source)| (name, source));
    for (name, source) in edits.chain(solutions) {
        let byte_count = strip_source(&source).replace('\n', "\r\n").len();
        assert!(byte_count < 16_000, "{name} has {byte_count} bytes");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "compiles edited programs"]
fn stripped_solutions_pass_the_samples() {
    for solution in SOLUTIONS {
        let source = strip_source(&build::read_solution_source(solution.name));
        let program = build::compile_source(&format!("{}-stripped", solution.name), &source, &[]);
        for sample in samples::load_samples(solution.problem) {
            assert_output(&program, &sample.name, sample.input, &sample.output);
        }
    }
}

#[test]
fn copies_match_snippets() {
    assert_eq!(snippets::SOLUTION_NAMES, SOLUTIONS.map(|solution| solution.name));
    for source in snippets::list_sources() {
        assert!(
            source.actual == source.expected,
            "{} differs from src/snippets. Make the change there, then run\n    \
             cargo run --example refresh_snippets",
            source.path.display()
        );
    }
}
