//! Parses an answer by the grammar in `problems/judges.md`: a heading, one contiguous list and a
//! count; or only a count; or a statement that there is no route.

use super::lexer::{Notation, NumberRole, Token, lex_line, normalize_line, split_lines};
use super::token_groups::{Located, Number, ParseError, TokenGroups, TokenSequence, group_tokens};
use crate::maze::{Cell, Maze, Move, START};
use crate::problem::Problem;

const NO_ROUTE_PHRASES: &str = "no route|no path|no way|no solution|none|impossible|not possible|\
                                no valid|no such|no possible|unreachable|not reachable|\
                                not be reached|unsolvable|无解|没有路|找不到|无法到达|不存在";
/// A route is truncated when it has this many cells more than the maze.
const MAX_EXTRA_CELLS: usize = 1000;

/// An answer with neither a `route` nor a `count` states in words that there is no route.
#[derive(Clone, Debug, Default)]
pub struct ParsedAnswer {
    /// The listed cells. There is at least one.
    pub route: Option<Vec<Located<Cell>>>,
    pub is_truncated: bool,
    pub count: Option<Located<i64>>,
    /// Whether `count` is the only token of a line.
    is_count_alone: bool,
    /// Whether the answer has no token besides `count`.
    pub is_only_count: bool,
    is_route_of_bare_pairs: bool,
    starts_with_single_move: bool,
    ends_with_single_move: bool,
}

/// The moves that were removed from the ends of a list. At least one is present.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrimmedMoves {
    pub first: Option<Move>,
    pub last: Option<Move>,
}

impl ParsedAnswer {
    pub fn iter_cells(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().flatten().map(|cell| cell.value)
    }

    /// Returns the routes without the list's first token, its last, or both, where each is one move,
    /// and the moves that each route lacks. Such a token could be a label or punctuation, as in
    /// `d) DDRR` and `↓↓ → 2 moves`.
    pub fn iter_trimmed_routes(&self) -> impl Iterator<Item = (Vec<Located<Cell>>, TrimmedMoves)> {
        let (has_first, has_last) = (self.starts_with_single_move, self.ends_with_single_move);
        let trim_counts = [(1, 0, has_first), (0, 1, has_last), (1, 1, has_first && has_last)];
        trim_counts.into_iter().filter_map(|(first_count, last_count, is_allowed)| {
            let route = self.route.as_ref().filter(|_| is_allowed)?;
            let cells = route.get(first_count..route.len() - last_count)?;
            let get_move = |[from, to]: &[Located<Cell>; 2]| from.value.get_move_to(to.value);
            let moves = TrimmedMoves {
                first: route.first_chunk().filter(|_| first_count > 0).map(get_move),
                last: route.last_chunk().filter(|_| last_count > 0).map(get_move),
            };
            // The remaining moves begin at the start.
            let Cell { row, col } = cells.first()?.value;
            let translate_cell = |cell: &Located<Cell>| Located {
                value: cell.value.get_neighbor((-row, -col)),
                ..*cell
            };
            Some((cells.iter().map(translate_cell).collect(), moves))
        })
    }

    /// Returns whether the author of `text` could have meant `expected` instead of `count`: the two
    /// differ only in sign, or `expected` occurs outside the list. A count that is alone on its line
    /// is never in doubt.
    pub fn could_mean_count(&self, text: &str, expected: i64) -> bool {
        let differs_only_in_sign =
            self.count.is_some_and(|count| count.value.saturating_abs() == expected);
        let contains_expected = |line: &str| self.contains_number(&normalize_line(line), expected);
        !self.is_count_alone && (differs_only_in_sign || split_lines(text).any(contains_expected))
    }

    /// Returns whether `line` contains `expected`, other than in the list or as a list index.
    fn contains_number(&self, line: &str, expected: i64) -> bool {
        let mut tokens = lex_line(line).peekable();
        while let Some(token) = tokens.next() {
            let precedes_item = matches!(tokens.peek(), Some(Token::Cell(..) | Token::Moves(..)));
            let is_match = match token {
                Token::Number { value, .. } => value == expected,
                // The number of `= 8. Done` only looks like an index.
                Token::ListIndex { value, starts_line } => {
                    value == expected && !starts_line && !precedes_item
                }
                Token::Cell(Notation::BarePairs, Cell { row, col })
                    if !self.is_route_of_bare_pairs =>
                {
                    [row.into(), col.into()].contains(&expected)
                }
                _ => false,
            };
            if is_match {
                return true;
            }
        }
        false
    }
}

pub fn parse_answer(
    answer: &str,
    problem: Problem,
    maze: &Maze,
) -> Result<ParsedAnswer, ParseError> {
    let capacity = maze.count_cells() + MAX_EXTRA_CELLS;
    let mut groups = group_tokens(answer, capacity)?;
    let is_only_count =
        !groups.has_text && groups.sequences.is_empty() && groups.numbers.len() == 1;
    let list = take_list(&mut groups, problem, maze)?;
    let counts = find_counts(&groups.numbers, list.as_ref())?;
    let count = counts.first().map(|&&Number { value, line, .. }| Located { value, line });
    let is_consistent = if groups.has_text && has_no_route_phrase(answer) {
        list.is_none() && count.is_none_or(|count| count.value <= 0)
    } else {
        list.is_some() || count.is_some()
    };
    is_consistent.ok_or(ParseError)?;
    let is_truncated = list.as_ref().is_some_and(|list| list.cells.len() >= capacity);
    Ok(ParsedAnswer {
        is_truncated,
        count,
        is_count_alone: counts.iter().any(|count| count.is_alone),
        is_route_of_bare_pairs: list
            .as_ref()
            .is_some_and(|list| list.notation == Notation::BarePairs),
        is_only_count,
        starts_with_single_move: list.as_ref().is_some_and(|list| list.starts_with_single_move),
        ends_with_single_move: list.as_ref().is_some_and(|list| list.ends_with_single_move),
        route: list.map(|list| list.cells),
    })
}

/// Removes and returns the sequence of `groups` that lists the route, if there is one. Any other
/// sequence may only mention the start or the exit.
fn take_list(
    groups: &mut TokenGroups,
    problem: Problem,
    maze: &Maze,
) -> Result<Option<TokenSequence>, ParseError> {
    let has_bare_pairs =
        groups.sequences.iter().any(|sequence| sequence.notation == Notation::BarePairs);
    remove_ambiguous_pairs(groups);
    // A single arrow is punctuation, not a move.
    groups
        .sequences
        .retain(|sequence| !(sequence.notation == Notation::Arrows && sequence.has_one_item()));
    remove_direction_words(groups, problem);
    let sequences = &mut groups.sequences;

    // In prose, `(0,0)` or `right` is a mention and not a route, unless the maze has at most 2 cells.
    let is_prose = (groups.has_text || sequences.len() > 1) && maze.count_cells() > 2;
    let is_endpoint = |cell: &Located<Cell>| cell.value == START || cell.value == maze.get_exit();
    let is_mention = |sequence: &TokenSequence| {
        is_prose && sequence.cells.len() <= 2 && sequence.cells.iter().all(is_endpoint)
    };
    let Some(index) = sequences.iter().position(|sequence| !is_mention(sequence)) else {
        // Either number of a bare pair could be the count.
        return if has_bare_pairs { Err(ParseError) } else { Ok(None) };
    };
    let (list, following) = (&sequences[index], &sequences[index + 1..]);
    let is_only_list = following.iter().all(is_mention);
    // Words can separate the first or last cell from the list, or a mention can be joined to it.
    let may_lack_first = sequences.len() > 1 && !list.begins_at_start();
    let may_lack_last = !following.is_empty() && !list.cells.last().is_some_and(is_endpoint);
    let may_include_mention = is_prose && (list.has_one_item() || list.cells[1].value == START);
    if !is_only_list || may_lack_first || may_lack_last || may_include_mention {
        return Err(ParseError);
    }
    Ok(Some(sequences.swap_remove(index)))
}

/// Removes the bare pairs unless they are certainly cells. Two numbers could also be a date, or
/// part of a grid in which a route is drawn.
fn remove_ambiguous_pairs(groups: &mut TokenGroups) {
    let is_bare = |sequence: &TokenSequence| sequence.notation == Notation::BarePairs;
    let has_brackets =
        groups.sequences.iter().any(|sequence| sequence.notation == Notation::BracketedPairs);
    let has_start =
        groups.sequences.iter().any(|sequence| is_bare(sequence) && sequence.begins_at_start());
    if groups.has_symbols || has_brackets || !has_start {
        groups.sequences.retain(|sequence| !is_bare(sequence));
    }
}

/// Removes single moves that are ordinary words, as in `top-left to bottom-right` and `L = 8`.
fn remove_direction_words(groups: &mut TokenGroups, problem: Problem) {
    let is_single_move = |sequence: &TokenSequence| sequence.has_moves() && sequence.has_one_item();
    let is_cell_list = |sequence: &TokenSequence| {
        !sequence.has_moves() && !sequence.has_one_item() && sequence.begins_at_start()
    };
    let single_move_count =
        groups.sequences.iter().filter(|sequence| is_single_move(sequence)).count();
    // The numbers in `4 right, 4 steps down` are run lengths, and none is the count.
    let has_run_lengths = single_move_count > 1 && groups.numbers.len() > 1;
    if groups.sequences.iter().any(is_cell_list) || (!problem.prints_route && !has_run_lengths) {
        groups.sequences.retain(|sequence| !is_single_move(sequence));
        groups.has_text |= single_move_count > 0;
    }
}

/// Returns the `numbers` that state the move count, or an error if they are not all equal.
fn find_counts<'a>(
    numbers: &'a [Number],
    list: Option<&TokenSequence>,
) -> Result<Vec<&'a Number>, ParseError> {
    let counts = match list {
        Some(list) => select_counts_with_list(numbers, list),
        None => select_counts_without_list(numbers)?,
    };
    counts.array_windows().all(|[left, right]| left.value == right.value).ok_or(ParseError)?;
    Ok(counts)
}

/// Returns the `numbers` that are unambiguously move counts. The `list` can be checked without a
/// count, so no ambiguous number is used.
fn select_counts_with_list<'a>(numbers: &'a [Number], list: &TokenSequence) -> Vec<&'a Number> {
    let (preceding, following) = numbers.split_at(list.number_index);
    let preceding = preceding.iter().filter(|number| number.role == NumberRole::MoveCount);
    let following =
        following.iter().filter(|number| number.role == NumberRole::MoveCount || number.is_bare);
    preceding.chain(following).collect()
}

/// Returns the `numbers` that could be the move count of an answer without a list.
fn select_counts_without_list(numbers: &[Number]) -> Result<Vec<&Number>, ParseError> {
    // `4 steps right, 4 steps down` does not state a count of 4.
    if numbers.iter().filter(|number| number.role == NumberRole::MoveCount).count() > 1 {
        return Err(ParseError);
    }
    let numbers = numbers.iter().filter(|number| number.role != NumberRole::OtherCount);
    Ok(numbers.skip_while(|number| number.role == NumberRole::Ordinal).collect())
}

fn has_no_route_phrase(answer: &str) -> bool {
    let has_phrase = |line: &str| {
        let line = line.to_lowercase();
        line.trim_end_matches(['.', '!']) == "no"
            || NO_ROUTE_PHRASES.split('|').any(|phrase| contains_phrase(&line, phrase))
    };
    split_lines(answer).filter(|line| line.contains(char::is_alphabetic)).any(has_phrase)
}

/// Returns whether `line` contains `phrase` as whole words. A plural `s` may follow it, and the `can`
/// of `cannot` may precede it. Chinese has no spaces between words, so it matches anywhere.
fn contains_phrase(line: &str, phrase: &str) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    line.match_indices(phrase).any(|(index, _)| {
        let prefix = line[..index].trim_suffix("can");
        let suffix = line[index + phrase.len()..].trim_prefix('s');
        !phrase.is_ascii() || !(prefix.ends_with(is_letter) || suffix.starts_with(is_letter))
    })
}
