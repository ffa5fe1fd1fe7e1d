//! The errors that an answer can have, and their messages.

use super::answer_parser::{ParsedAnswer, TrimmedMoves};
use crate::maze::{CELL_LEGEND, Cell, START, Size, get_move_name};
use crate::problem::Problem;
use crate::text::format_count;
use std::fmt;

const STDERR_ADVICE: &str = "A program must write debug output to stderr";
const ACCEPTED_FORMATS: &str = "These formats are also parsed: one list of cells, as in \
                                (0,0) -> (1,0), or of moves, as in DDRR or down, right; a count, \
                                as in 8 moves; and \"no route\".";

#[derive(Clone, Debug, PartialEq)]
pub struct CheckError {
    /// The number of the answer's line that contains the error, from 1, if a single line does.
    pub line: Option<u32>,
    pub kind: CheckErrorKind,
    /// A summary of the parsed answer, if the answer is not in the problem's output format.
    pub parsed_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckErrorKind {
    /// The string is the message, which names the limit.
    LimitExceeded(String),
    /// The string is the message, which says how to save the file.
    UnsupportedEncoding(String),
    Empty,
    Unparsable(Problem),
    /// The route has `error` as written, but would be correct without the moves of any one of the
    /// `alternatives`.
    AmbiguousMoves {
        alternatives: Vec<TrimmedMoves>,
        error: Box<CheckError>,
    },
    /// The answer is not correct as a whole, but some of its consecutive lines are.
    ExtraOutput,
    /// The answer states in words that there is no route, but there is one.
    FalseNoRoute {
        min_steps: usize,
    },
    /// The answer is only the problem's `no_route_value`, but there is a route.
    FalseNoRouteValue {
        count: i64,
        min_steps: usize,
    },
    /// The answer is only a number, but the problem requires a route.
    MissingRoute,
    /// The answer has a count and other text, which may be a route in an unknown notation.
    UnrecognizedRoute,
    WrongStart(Cell),
    OutOfBounds(Cell, Size),
    NotAdjacent {
        from: Cell,
        to: Cell,
    },
    RepeatedCell(Cell),
    Wall(Cell),
    WalledEndpoint(Cell),
    TooManyCells,
    WrongEnd {
        end: Cell,
        exit: Cell,
    },
    NotShortest {
        steps: usize,
        min_steps: usize,
    },
    WrongCount {
        count: i64,
        min_steps: usize,
    },
    /// There is no route, and `count` is not the problem's `no_route_value`.
    WrongNoRouteValue {
        count: i64,
        no_route_value: i64,
    },
    Presentation(Box<PresentationError>),
    /// The string completes the sentence "The output ...".
    InvisibleCharacter(String),
}

/// How a correct answer differs from the problem's output format.
#[derive(Clone, Debug, PartialEq)]
pub struct PresentationError {
    /// Whether the message refers to the answer as a route.
    pub is_route: bool,
    /// Whether the problem requires a count, but only a route was parsed.
    pub is_count_unchecked: bool,
    /// The number of the first line that differs.
    pub line: usize,
    /// The quoted expected line, or `None` if the expected output has ended.
    pub expected: Option<String>,
    /// The quoted line of the answer, or `None` if the answer has ended.
    pub found: Option<String>,
    /// The lines of the expected output, abbreviated if they are many.
    pub expected_output: Vec<String>,
    pub has_extra_output: bool,
}

impl CheckError {
    pub fn at_line(line: u32, kind: CheckErrorKind) -> CheckError {
        CheckError { line: Some(line), kind, parsed_as: None }
    }

    /// Returns whether the answer is correct apart from its format.
    pub fn is_presentation_error(&self) -> bool {
        matches!(self.kind, CheckErrorKind::Presentation(_) | CheckErrorKind::InvisibleCharacter(_))
    }

    /// Returns whether the route is correct, but the required count was not found.
    pub fn is_count_unchecked(&self) -> bool {
        matches!(&self.kind, CheckErrorKind::Presentation(error) if error.is_count_unchecked)
    }

    pub fn get_verdict_code(&self) -> &'static str {
        if self.is_presentation_error() { "PE" } else { "WA" }
    }
}

impl From<CheckErrorKind> for CheckError {
    fn from(kind: CheckErrorKind) -> CheckError {
        CheckError { line: None, kind, parsed_as: None }
    }
}

/// Returns a clause that states `min_steps`, or for `None` that there is no route.
pub fn describe_min_steps(min_steps: Option<usize>) -> String {
    match min_steps {
        Some(steps) => format!("the shortest route takes {}", format_count(steps, "move")),
        None => "there is no route".into(),
    }
}

/// Returns a summary such as "7 cells from (1,0) to (3,4); no move count".
pub(super) fn describe_parsed_answer(answer: &ParsedAnswer) -> String {
    let route = match answer.route.as_deref() {
        None if answer.count.is_none() => return "a statement that there is no route".into(),
        Some([only]) => format!("1 cell, {}", describe_cell(only.value)),
        Some(cells @ [first, ..]) if answer.is_truncated => {
            format!("at least {} cells from {}", cells.len(), describe_cell(first.value))
        }
        Some(cells @ [first, .., last]) => {
            format!(
                "{} cells from {} to {}",
                cells.len(),
                describe_cell(first.value),
                describe_cell(last.value)
            )
        }
        _ => "no cells".into(),
    };
    match answer.count.map(|count| count.value) {
        None => format!("{route}; no move count"),
        Some(i64::MAX) => format!("{route}; an overflowing move count"),
        Some(count) => format!("{route}; move count {count}"),
    }
}

/// Formats `cell`, unless the lexer has saturated a coordinate, whose value is then unknown.
fn describe_cell(cell: Cell) -> String {
    let is_saturated = cell.row.abs().max(cell.col.abs()) == i32::MAX;
    if is_saturated { "a cell with an overflowing coordinate".into() } else { cell.to_string() }
}

/// Includes `count` in the message, unless it has overflowed in the lexer.
fn describe_wrong_count(count: i64) -> String {
    if count == i64::MAX { "wrong count".into() } else { format!("wrong count {count}") }
}

/// Names the moves of each of the `alternatives`, and says what they may be.
fn describe_ambiguous_moves(alternatives: &[TrimmedMoves]) -> String {
    let describe_moves = |&TrimmedMoves { first, last }: &TrimmedMoves| {
        let phrases =
            [("first", first), ("last", last)].into_iter().filter_map(|(end, direction)| {
                Some(format!("its {end} move ({})", get_move_name(direction?)))
            });
        Vec::from_iter(phrases).join(" and ")
    };
    let moves = Vec::from_iter(alternatives.iter().map(describe_moves)).join(" or ");
    let meaning = match alternatives {
        [TrimmedMoves { first: Some(_), last: Some(_) }] => "labels or extra moves",
        _ => "a label or an extra move",
    };
    format!("{moves}, which may be {meaning}")
}

fn describe_output_format(problem: Problem) -> String {
    let route = format!("a line like {} for each cell", problem.format_cell(START));
    match (problem.prints_route, problem.prints_count) {
        (true, true) => format!("{route}, and then the move count"),
        (true, false) => route,
        (false, _) => "one number, the move count".into(),
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        self.kind.fmt(formatter)?;
        self.parsed_as.iter().try_for_each(|summary| write!(formatter, "\nParsed as: {summary}."))
    }
}

impl fmt::Display for CheckErrorKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        use CheckErrorKind::*;
        formatter.write_str(&match self {
            LimitExceeded(message) | UnsupportedEncoding(message) => message.clone(),
            Empty => "the answer is empty".into(),
            Unparsable(problem) => {
                let format = describe_output_format(*problem);
                format!("cannot tell what the answer is; expected {format}\n{ACCEPTED_FORMATS}")
            }
            AmbiguousMoves { alternatives, error } => {
                let moves = describe_ambiguous_moves(alternatives);
                format!("the route would be correct without {moves}\nAs written: {error}")
            }
            ExtraOutput => format!("found a correct answer among other lines. {STDERR_ADVICE}"),
            FalseNoRoute { min_steps } => {
                format!(
                    "the answer states that there is no route, but {}",
                    describe_min_steps(Some(*min_steps))
                )
            }
            FalseNoRouteValue { count, min_steps: 0 } => {
                format!(
                    "the answer {count} means no route, but the start is the exit, so the route is \
                     the one cell {START}"
                )
            }
            FalseNoRouteValue { count, min_steps } => {
                format!(
                    "the answer {count} means no route, but {}",
                    describe_min_steps(Some(*min_steps))
                )
            }
            MissingRoute => "expected a route, found only a number".into(),
            UnrecognizedRoute => {
                format!(
                    "found a number and other text, but no route was recognized\n{ACCEPTED_FORMATS}"
                )
            }
            WrongStart(cell) => {
                format!("expected the route to start at {START}, found {}", describe_cell(*cell))
            }
            OutOfBounds(cell, (row_count, col_count)) => {
                format!("{} is outside the {row_count} x {col_count} grid", describe_cell(*cell))
            }
            NotAdjacent { from, to } => format!("expected a cell adjacent to {from}, found {to}"),
            RepeatedCell(cell) => format!("expected a cell adjacent to {cell}, found {cell} again"),
            Wall(cell) => format!("{cell} is a wall"),
            WalledEndpoint(cell) => format!("{cell} is a wall ({CELL_LEGEND})"),
            TooManyCells => "the route has more cells than the whole maze".into(),
            WrongEnd { end, exit } => {
                format!("expected the route to end at the exit {exit}, found {end}")
            }
            NotShortest { steps, min_steps } => {
                let expected = format_count(*min_steps, "move");
                format!("expected a shortest route of {expected}, found a route of {steps}")
            }
            WrongCount { count, min_steps } => {
                format!(
                    "{}: {}",
                    describe_wrong_count(*count),
                    describe_min_steps(Some(*min_steps))
                )
            }
            WrongNoRouteValue { count, no_route_value } => {
                format!(
                    "{}: there is no route, so the answer is {no_route_value}",
                    describe_wrong_count(*count)
                )
            }
            Presentation(error) => error.to_string(),
            InvisibleCharacter(description) => {
                format!("the answer is correct, but the output {description}")
            }
        })
    }
}

impl fmt::Display for PresentationError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let subject = if self.is_route { "route" } else { "answer" };
        write!(formatter, "the {subject} is correct, but line {} ", self.line)?;
        match (&self.expected, &self.found) {
            (Some(expected), Some(found)) => write!(formatter, "should be {expected}, not {found}"),
            (Some(expected), None) => write!(formatter, "should be {expected}, and is missing"),
            (None, found) => {
                write!(formatter, "is unexpected: {}", found.as_deref().unwrap_or(""))
            }
        }?;
        if self.is_count_unchecked {
            write!(formatter, "\nNo move count was recognized, so only the route was checked.")?;
        }
        if self.has_extra_output {
            write!(formatter, "\nThe correct answer is among other lines. {STDERR_ADVICE}.")?;
        }
        write!(formatter, "\nExpected output:")?;
        self.expected_output.iter().try_for_each(|line| write!(formatter, "\n  {line}"))
    }
}
