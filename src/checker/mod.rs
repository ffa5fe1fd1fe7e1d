//! Checks one answer: first its meaning, and then its format.
//!
//! The `lexer` splits the answer into tokens, `token_groups` collects them, and the `answer_parser`
//! selects the route and the count. `route` validates those, and `presentation` the format.

mod answer_parser;
mod error;
mod lexer;
mod presentation;
mod route;
mod token_groups;

pub(crate) use answer_parser::{ParsedAnswer, parse_answer};
pub use error::{CheckError, CheckErrorKind, describe_min_steps};
pub(crate) use lexer::decode_answer;
pub(crate) use route::validate_answer;
pub(crate) use token_groups::Located;

use crate::maze::Maze;
use crate::problem::Problem;
use crate::search::Search;
use error::describe_parsed_answer;
use std::borrow::Cow;
use token_groups::ParseError;

/// This is about twice the size of the longest route of the largest maze, with CRLF.
const MAX_ANSWER_BYTES: usize = 256 << 20;

/// Returns the size limit for an answer to `maze`. It is far above any list of all its cells, and
/// bounds the time spent on a large file that is not an answer.
pub fn get_max_answer_bytes(maze: &Maze) -> usize {
    MAX_ANSWER_BYTES.min((16 << 20) + 64 * maze.count_cells())
}

/// Accepts `answer` if it states a shortest route through the maze of `search`, in the output
/// format of `problem`. Invisible characters that an editor adds to a file are ignored.
pub fn check_answer(problem: Problem, search: &Search, answer: &[u8]) -> Result<(), CheckError> {
    let max_bytes: usize = get_max_answer_bytes(search.maze);
    if answer.len() > max_bytes {
        let message: String = format!("answer limit of {max_bytes} bytes exceeded");
        return Err(CheckErrorKind::LimitExceeded(message).into());
    }
    let text: Cow<str> = decode_answer(answer).map_err(CheckErrorKind::LimitExceeded)?;
    let error: CheckError = match parse_answer(&text, problem, search.maze) {
        Ok(parsed) => match validate_answer(problem, search, &parsed) {
            Ok(()) => return presentation::check_format(problem, search, &parsed, &text),
            Err(error) => qualify_error(error, problem, &parsed, &text),
        },
        Err(ParseError) if text.is_empty() => CheckErrorKind::Empty.into(),
        Err(ParseError) => CheckErrorKind::Unparsable(problem).into(),
    };
    // A route that is too long or miscounted can contain a correct answer, but its error is the
    // length or the count, and not extra output.
    let is_complete: bool = matches!(
        error.kind,
        CheckErrorKind::NotShortest { .. } | CheckErrorKind::WrongCount { .. }
    );
    if !is_complete && presentation::contains_correct_answer(problem, search, &text) {
        return Err(CheckErrorKind::ExtraOutput.into());
    }
    Err(error)
}

/// Returns `error` in a form that is true even if the parser has misunderstood `text`. A doubtful
/// count becomes `Unparsable`, and an answer in another format gets a summary of what was `parsed`.
fn qualify_error(
    error: CheckError,
    problem: Problem,
    parsed: &ParsedAnswer,
    text: &str,
) -> CheckError {
    let expected_count: Option<i64> = match error.kind {
        CheckErrorKind::Unparsable(_) => return error,
        CheckErrorKind::WrongCount { min_steps, .. } => Some(min_steps as i64),
        CheckErrorKind::WrongNoRouteValue { no_route_value, .. } => Some(no_route_value),
        _ => None,
    };
    if expected_count.is_some_and(|expected| parsed.could_mean_count(text, expected)) {
        CheckErrorKind::Unparsable(problem).into()
    } else if presentation::is_in_output_format(problem, parsed, text) {
        error
    } else {
        CheckError { parsed_as: Some(describe_parsed_answer(parsed)), ..error }
    }
}

/// Checks a program's `output` as `check_answer` does, but also rejects invisible characters.
pub fn check_output(problem: Problem, search: &Search, output: &[u8]) -> Result<(), CheckError> {
    check_answer(problem, search, output)?;
    presentation::check_invisible_characters(output)
}
