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
use crate::text::check_no_utf16;
use answer_parser::TrimmedMoves;
use error::describe_parsed_answer;
use route::validate_route;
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
    let text = decode_within_limits(search.maze, answer)?;
    check_no_utf16(&text).map_err(CheckErrorKind::UnsupportedEncoding)?;
    check_text(problem, search, &text)
}

/// Checks a program's `output` as `check_answer` does, but also rejects invisible characters. It is
/// not a saved file, so it gets no advice on its encoding.
pub fn check_output(problem: Problem, search: &Search, output: &[u8]) -> Result<(), CheckError> {
    check_text(problem, search, &decode_within_limits(search.maze, output)?)?;
    presentation::check_invisible_characters(output)
}

fn decode_within_limits<'a>(maze: &Maze, answer: &'a [u8]) -> Result<Cow<'a, str>, CheckErrorKind> {
    let max_bytes = get_max_answer_bytes(maze);
    if answer.len() > max_bytes {
        let message = format!("answer limit of {max_bytes} bytes exceeded");
        return Err(CheckErrorKind::LimitExceeded(message));
    }
    decode_answer(answer).map_err(CheckErrorKind::LimitExceeded)
}

fn check_text(problem: Problem, search: &Search, text: &str) -> Result<(), CheckError> {
    let error = match parse_answer(text, problem, search.maze) {
        Ok(parsed) => match validate_answer(problem, search, &parsed) {
            Ok(()) => return presentation::check_format(problem, search, &parsed, text),
            Err(error) => {
                let error = qualify_error(error, problem, search, &parsed, text);
                if rules_out_extra_output(&error, problem, search, &parsed) {
                    return Err(error);
                }
                error
            }
        },
        Err(ParseError) if text.is_empty() => CheckErrorKind::Empty.into(),
        Err(ParseError) => CheckErrorKind::Unparsable(problem).into(),
    };
    if presentation::contains_correct_answer(problem, search, text) {
        return Err(CheckErrorKind::ExtraOutput.into());
    }
    Err(error)
}

/// Returns whether the qualified `error` is the one to report even if some lines of the answer are
/// correct by themselves, as the last lines of a route that repeats its first cell are.
fn rules_out_extra_output(
    error: &CheckError,
    problem: Problem,
    search: &Search,
    parsed: &ParsedAnswer,
) -> bool {
    match error.kind {
        CheckErrorKind::NotShortest { .. } | CheckErrorKind::WrongCount { .. } => true,
        CheckErrorKind::Unparsable(_) | CheckErrorKind::AmbiguousMoves { .. } => false,
        _ => {
            let is_in_output_format = error.parsed_as.is_none();
            let has_false_route =
                problem.prints_route && parsed.route.is_some() && search.get_min_steps().is_none();
            is_in_output_format || has_false_route
        }
    }
}

/// Returns `error` in a form that is true even if the parser has misunderstood `text`. An ambiguous
/// count becomes `Unparsable`, an ambiguous list becomes `AmbiguousMoves`, and any other answer in
/// another format gets a summary of what was `parsed`.
fn qualify_error(
    error: CheckError,
    problem: Problem,
    search: &Search,
    parsed: &ParsedAnswer,
    text: &str,
) -> CheckError {
    let is_unparsable = match error.kind {
        CheckErrorKind::Unparsable(_) => true,
        CheckErrorKind::WrongCount { min_steps, .. } => {
            parsed.could_mean_count(text, min_steps as i64)
        }
        CheckErrorKind::WrongNoRouteValue { no_route_value, .. } => {
            parsed.could_mean_count(text, no_route_value)
        }
        _ => false,
    };
    if is_unparsable {
        return CheckErrorKind::Unparsable(problem).into();
    }
    let alternatives: Vec<TrimmedMoves> = parsed
        .iter_trimmed_routes()
        .filter(|(route, _)| validate_route(search, route, parsed.is_truncated).is_ok())
        .map(|(_, moves)| moves)
        .collect();
    if !alternatives.is_empty() {
        CheckErrorKind::AmbiguousMoves { alternatives, error: Box::new(error) }.into()
    } else if presentation::is_in_output_format(problem, parsed, text) {
        error
    } else {
        CheckError { parsed_as: Some(describe_parsed_answer(parsed)), ..error }
    }
}
