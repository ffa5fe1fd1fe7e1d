//! Renders the report of `maze judge` on the test case that a program failed.

use super::distance_table::{fits_table, render_distance_table};
use maze::judge::Failure;
use maze::judge::test_cases::{Origin, TestCase};
use maze::problem::Problem;
use maze::search::search_maze;
use maze::text::{escape_line, truncate_line};

const MAX_SECTION_LINES: usize = 30;
const MAX_LINE_CHARACTERS: usize = 200;

pub fn render_failure_report(problem: Problem, failure: &Failure) -> String {
    let Failure { case_number, case: TestCase { maze, input, origin }, verdict, run } = failure;
    let search = search_maze(maze, &problem.moves);
    let mut text = format!("{} on maze {case_number}: {verdict}\n", verdict.get_code());
    text += &render_section("Input", input);
    text += &render_section("Your output", &run.stdout);
    if !run.stderr.is_empty() {
        let lines: Vec<&[u8]> = run.stderr.split_inclusive(|&byte| byte == b'\n').collect();
        let last_lines = lines[lines.len().saturating_sub(MAX_SECTION_LINES)..].concat();
        text += &render_section("The end of your stderr", &last_lines);
    }
    // The message of a presentation error already includes the expected output.
    if !verdict.is_presentation_error() {
        text += &render_section("A correct output", problem.format_output(&search).as_bytes());
    }
    if !problem.prints_route && search.get_min_steps().is_some() && fits_table(maze) {
        text += "\nA shortest route, in [ ], with its moves counted:\n";
        text += &render_distance_table(&search);
    }
    let (location, command) = match origin {
        Origin::Generated(config) => ("", config.format_command()),
        Origin::Sample(path) => (", in the project's directory", format!("cat {path}")),
    };
    text += &format!("\nTo get this input again{location}:\n  {command}\n");
    text + &format!("\nTo see the search through it:\n  {command} | maze explain\n")
}

/// Renders `bytes` indented under `title`, abbreviating long lines and long text.
fn render_section(title: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut section = format!("\n{title}:\n");
    for line in text.lines().take(MAX_SECTION_LINES) {
        let (shown, ellipsis) = truncate_line(line, MAX_LINE_CHARACTERS, " ...");
        section += &format!("  {}{ellipsis}\n", escape_line(shown));
    }
    match text.lines().count() {
        0 => section + "  (nothing)\n",
        1..=MAX_SECTION_LINES => section,
        line_count => section + &format!("  ... ({line_count} lines in all)\n"),
    }
}
