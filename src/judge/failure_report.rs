//! Renders the report on a failing program, for `maze judge` and `cargo test --test mine`.

use super::sections::{render_section, render_stderr};
use super::test_cases::{Origin, TestCase};
use super::{Failure, Feedback};
use crate::distance_table::{fits_table, render_distance_table};
use crate::problem::Problem;
use crate::search::search_maze;
use crate::shell::quote_path;
use crate::text::escape_line;

/// Renders the verdict of `failure`, its input and outputs, and the commands that reproduce it.
pub fn render_failure_report(problem: Problem, failure: &Failure, uses_color: bool) -> String {
    let Failure { case_number, case: TestCase { maze, input, origin }, verdict, run } = failure;
    let search = search_maze(maze, &problem.moves);
    let mut text = format!("{} on maze {case_number}: {verdict}\n", verdict.get_code());
    text += &render_section("Input", input);
    text += &render_section("Your output", &run.stdout);
    if !run.stderr.is_empty() {
        text += &render_stderr(&run.stderr);
    }
    // The message of a presentation error already includes the expected output.
    if !verdict.is_presentation_error() {
        text += &render_section("A correct output", problem.format_output(&search).as_bytes());
    }
    if !problem.prints_route && search.get_min_steps().is_some() && fits_table(maze) {
        text += "\nA shortest route, in [ ], with its moves counted:\n";
        text += &render_distance_table(&search, uses_color);
    }
    let (location, command) = match origin {
        Origin::Generated(config) => ("", config.format_command()),
        Origin::Sample(path) => {
            let argument = escape_line(&quote_path(path.as_ref()));
            (", in the project's directory", format!("cat {argument}"))
        }
    };
    text += &format!("\nTo get this input again{location}:\n  {command}\n");
    text + &format!("\nTo see the search through it:\n  {command} | maze explain\n")
}

/// Renders `feedback` as the last paragraph of the report. It is empty without a score or a hint.
pub fn render_feedback(feedback: &Feedback) -> String {
    let lines = feedback.to_string();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}
