//! Tests how the report of a failure abbreviates a long input, output or stderr.

use crate::support::feedback::get_failure;
use crate::support::programs::simulate_run;
use maze::judge::runner::RunResult;
use maze::judge::test_cases::TestCase;
use maze::judge::{Recorder, render_failure_report};
use maze::problem::STEPS;

/// Returns the lines under `title` in the report on a program that prints `text` to stdout and to
/// stderr, without their indentation.
fn list_section_lines(title: &str, text: &str) -> Vec<String> {
    let mut recorder = Recorder::new(STEPS, |input| {
        let run = simulate_run(STEPS, "none", input)?;
        Ok(RunResult { stdout: text.into(), stderr: text.into(), ..run })
    });
    let case = TestCase::from_sample(STEPS, "case.in", b"1 1 0").unwrap();
    let report = render_failure_report(STEPS, &get_failure(&mut recorder, [case]), false);
    let lines = report.lines().skip_while(|line| *line != title).skip(1);
    lines.map_while(|line| line.strip_prefix("  ")).map(String::from).collect()
}

#[test]
fn section_is_whole_or_has_10_lines_of_80_characters() {
    let list_lines = |line: &str, line_count| {
        list_section_lines("Your output:", &format!("{line}\n").repeat(line_count))
    };
    let (widest, abbreviated) = (&*"墙".repeat(200), &*("墙".repeat(74) + " ..."));
    assert_eq!(list_lines(widest, 30), [widest; 30]);
    assert_eq!(
        list_lines(widest, 31),
        [&[abbreviated; 10][..], &["... (31 lines in all)"]].concat()
    );
    assert_eq!(list_lines(&"墙".repeat(201), 10), [abbreviated; 10]);
    assert_eq!(list_lines(&"墙".repeat(201), 11).last().unwrap(), "... (11 lines in all)");
    // The limits apply to the escaped text, in which this character takes five.
    assert_eq!(list_lines(&"\x01".repeat(50), 1)[0].len(), 78);
}

#[test]
fn stderr_has_a_gap_only_if_it_is_long() {
    let list_lines = |line_count| {
        let text = String::from_iter((1..=line_count).map(|number| format!("{number}\n")));
        list_section_lines("Your stderr:", &text)
    };
    assert_eq!(list_lines(40).len(), 40);
    assert_eq!(list_lines(41)[19..22], ["20", "... (the middle is omitted)", "22"]);
    let long_line = "x".repeat(4096);
    assert_eq!(list_section_lines("Your stderr:", &long_line), [long_line]);
}

#[test]
fn stderr_is_cut_at_character_boundaries() {
    // 682 characters of three bytes fit in 2048 bytes.
    let end = &*"墙".repeat(682);
    let lines = list_section_lines("Your stderr:", &"墙".repeat(2000));
    assert_eq!(lines, [end, "... (the middle is omitted)", end]);
}
