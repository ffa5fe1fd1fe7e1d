//! Splits an answer into lines, and a line into tokens. Separators are skipped.

use crate::maze::{Cell, DOWN, LEFT, Move, RIGHT, UP};
use crate::text::{decode_bytes, normalize_text};
use std::borrow::Cow;

const MOVE_NAMES: [(Move, [&str; 5]); 4] = [
    (UP, ["u", "up", "上", "向上", "↑"]),
    (RIGHT, ["r", "right", "右", "向右", "→"]),
    (DOWN, ["d", "down", "下", "向下", "↓"]),
    (LEFT, ["l", "left", "左", "向左", "←"]),
];
const COUNT_KEYWORDS: [&str; 7] = ["move", "moves", "step", "steps", "length", "distance", "total"];
/// Chinese has no spaces between words, so these match anywhere in a sequence of letters.
const CHINESE_COUNT_KEYWORDS: [&str; 3] = ["步", "长度", "距离"];
const SEPARATORS: &str = " ,;.|/-–—=>⇒⟶➔➜•()[]{}\"'`";

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Cell(Notation, Cell),
    /// A word or an arrow that `iter_moves` converts to moves.
    Moves(Notation, &'a str),
    Number {
        value: i64,
        role: NumberRole,
        /// Whether the line has only punctuation besides the number, and a list before it.
        is_bare: bool,
        /// Whether the number is bare, and no list precedes it on its line.
        is_alone: bool,
    },
    /// `2.`, `2)` or `2:`, before more text.
    ListIndex {
        value: i64,
        /// Whether no word or number precedes it on its line.
        starts_line: bool,
    },
    /// A word, or one of `:`, `!` and `?`.
    Text,
    /// Any other symbol, or a single letter. People use these to draw a route in a grid.
    Symbol,
}

/// How the items of a list are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// `(0,0)`
    BracketedPairs,
    /// `0,0`
    BarePairs,
    /// `DDRR`, `down`
    Letters,
    /// `↓→`
    Arrows,
}

/// The meaning of a number according to the adjacent words.
#[derive(Clone, Copy, PartialEq)]
pub enum NumberRole {
    /// `8 moves`, `length = 8`, `answer: 8`
    MoveCount,
    /// `8`, `visited: 8`
    Unspecified,
    /// `Exercise 8`
    Ordinal,
    /// `9 cells`
    OtherCount,
}

/// Decodes `answer`, and removes its trailing whitespace and Ctrl-Z.
pub fn decode_answer(answer: &[u8]) -> Result<Cow<'_, str>, String> {
    let text = decode_bytes(answer)?;
    let length = text.trim_end().trim_end_matches('\x1a').trim_end().len();
    Ok(match text {
        Cow::Borrowed(text) => text[..length].into(),
        Cow::Owned(mut text) => {
            text.truncate(length);
            text.shrink_to_fit();
            text.into()
        }
    })
}

/// Splits `text` at LF, CRLF and CR, and removes each line's trailing whitespace.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end().split('\r')).map(str::trim_end)
}

/// Prepares `line` for `lex_line`.
pub fn normalize_line(line: &str) -> Cow<'_, str> {
    // `1、` is a list index like `1.`, but `normalize_text` would turn it into `1,`.
    match !line.is_ascii() && line.contains('、') {
        true => normalize_text(&line.replace('、', ". ")).into_owned().into(),
        false => normalize_text(line),
    }
}

/// Returns the tokens of `line`, which must be normalized.
pub fn lex_line(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line.trim_prefix("* ");
    // The byte index after the latest cell or move.
    let mut list_end = 0;
    let tokens = std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let prefix = &line[..line.len() - rest.len()];
        let (token, suffix) = lex_bracketed_pair(rest)
            .or_else(|| lex_numeric(prefix, list_end, rest))
            .unwrap_or_else(|| {
                if first.is_alphabetic() {
                    lex_word(rest)
                } else {
                    lex_symbol(rest.split_at(first.len_utf8()))
                }
            });
        if matches!(token, Some(Token::Cell(..) | Token::Moves(..))) {
            list_end = line.len() - suffix.len();
        }
        rest = suffix;
        Some(token)
    });
    tokens.flatten()
}

/// A token, or `None` for skipped text, and the remaining text.
type Lexed<'a> = (Option<Token<'a>>, &'a str);

fn lex_bracketed_pair(text: &str) -> Option<Lexed<'_>> {
    let (cell, suffix) = parse_pair(text.strip_prefix(['(', '[', '{'])?.trim_start())?;
    let suffix = suffix.trim_start().strip_prefix([')', ']', '}'])?;
    Some((Some(Token::Cell(Notation::BracketedPairs, cell)), suffix))
}

/// Parses the two integers at the start of `text`. Each saturates at `±i32::MAX`.
fn parse_pair(text: &str) -> Option<(Cell, &str)> {
    let (row, suffix) = parse_integer(text)?;
    let (col, suffix) =
        parse_integer(suffix.strip_prefix([' ', ','])?.trim_start_matches([' ', ',']))?;
    let saturate = |value: i64| value.clamp(-i32::MAX as i64, i32::MAX as i64) as i32;
    Some((Cell { row: saturate(row), col: saturate(col) }, suffix))
}

/// Parses the integer at the start of `text`. On overflow, its value is `i64::MAX`.
fn parse_integer(text: &str) -> Option<(i64, &str)> {
    let sign_length = text.starts_with('-') as usize;
    let digit_count = text[sign_length..].bytes().take_while(u8::is_ascii_digit).count();
    let (integer, suffix) = text.split_at(sign_length + digit_count);
    (digit_count > 0).then(|| (integer.parse().unwrap_or(i64::MAX), suffix))
}

/// Lexes `text` if it starts with an integer. `prefix` is the line before `text`, and its latest
/// cell or move ends at `list_end`.
fn lex_numeric<'a>(prefix: &str, list_end: usize, text: &'a str) -> Option<Lexed<'a>> {
    let (value, suffix) = parse_integer(text).filter(|_| !starts_with_hyphen(prefix, text))?;
    let lex_number = || {
        let is_bare = is_punctuation(&prefix[list_end..]) && is_punctuation(suffix);
        let is_alone = is_bare && list_end == 0;
        Some((
            Some(Token::Number { value, role: classify_number(prefix, suffix), is_bare, is_alone }),
            suffix,
        ))
    };
    lex_bare_pair(text)
        .or_else(|| lex_fraction(suffix))
        .or_else(|| lex_list_index(prefix, value, suffix))
        .or_else(lex_number)
}

/// Returns whether `text` starts with a hyphen and not a minus sign, as in `0,0-1,0` and `(4,4)-8`.
fn starts_with_hyphen(prefix: &str, text: &str) -> bool {
    let can_precede_hyphen = |last: char| last.is_alphanumeric() || "-)]".contains(last);
    text.starts_with('-') && prefix.ends_with(can_precede_hyphen)
}

fn lex_bare_pair(text: &str) -> Option<Lexed<'_>> {
    let (cell, suffix) = parse_pair(text)?;
    Some((Some(Token::Cell(Notation::BarePairs, cell)), suffix))
}

/// Lexes the `.5` of `0.5`. A decimal is text, as it is neither a cell nor a count.
fn lex_fraction(text: &str) -> Option<Lexed<'_>> {
    let (_, suffix) = parse_integer(text.strip_prefix('.')?)?;
    Some((Some(Token::Text), suffix))
}

/// Lexes a list index such as `2.`. After a count keyword, as in `Length 9:`, a `value` over 1 is a
/// count instead.
fn lex_list_index<'a>(prefix: &str, value: i64, suffix: &'a str) -> Option<Lexed<'a>> {
    let item = suffix.strip_prefix(['.', ')', ':']).filter(|item| has_non_separator(item))?;
    let starts_line = prefix.rfind(char::is_alphanumeric).is_none();
    let is_index = value <= 1 || classify_by_prefix(prefix) != NumberRole::MoveCount;
    is_index.then_some((Some(Token::ListIndex { value, starts_line }), item))
}

/// Returns the role of the number between `prefix` and `suffix`.
fn classify_number(prefix: &str, suffix: &str) -> NumberRole {
    match split_word(suffix.trim_start()).0 {
        "" => classify_by_prefix(prefix),
        unit if is_count_keyword(unit) => NumberRole::MoveCount,
        _ => NumberRole::OtherCount,
    }
}

/// Returns the role of a number that follows `prefix`, and that no unit follows.
fn classify_by_prefix(prefix: &str) -> NumberRole {
    let is_symbol = |character: char| !character.is_alphanumeric();
    let (words, symbols) = prefix.split_at(prefix.trim_end_matches(is_symbol).len());
    let subject = [" is", "是", "为"].iter().find_map(|verb| words.strip_suffix(verb));
    let phrase = subject.unwrap_or(words).trim_end_matches(is_symbol);
    let last_word =
        phrase.rsplit(|character: char| !character.is_alphabetic()).next().unwrap_or("");
    // `Answer: 2` is a count, but `Answer 2` is a title.
    let is_assignment = subject.is_some() || symbols.contains([':', '=']);
    let is_answer = last_word.eq_ignore_ascii_case("answer") || last_word.ends_with("答案");
    if is_count_keyword(last_word) || (is_assignment && is_answer) {
        NumberRole::MoveCount
    } else if subject.is_none()
        && !last_word.is_empty()
        && symbols.trim_matches([' ', '#']).is_empty()
    {
        NumberRole::Ordinal
    } else {
        NumberRole::Unspecified
    }
}

fn lex_word(text: &str) -> Lexed<'_> {
    let (word, suffix) = split_word(text);
    // `Step 1:` and `第1步` are list indexes.
    let is_index_keyword =
        ["step", "move", "第"].iter().any(|keyword| keyword.eq_ignore_ascii_case(word));
    let item =
        parse_integer(suffix.trim_start()).map(|(_, item)| item.trim_start_matches(['步', ':']));
    match item.filter(|item| is_index_keyword && has_non_separator(item)) {
        Some(item) => (None, item),
        None if is_move_sequence(word) => (Some(Token::Moves(Notation::Letters, word)), suffix),
        None => (Some(if word.len() == 1 { Token::Symbol } else { Token::Text }), suffix),
    }
}

fn lex_symbol<'a>((symbol, suffix): (&'a str, &'a str)) -> Lexed<'a> {
    match symbol {
        _ if SEPARATORS.contains(symbol) => (None, suffix),
        _ if is_move_sequence(symbol) => (Some(Token::Moves(Notation::Arrows, symbol)), suffix),
        _ => (Some(if ":!?".contains(symbol) { Token::Text } else { Token::Symbol }), suffix),
    }
}

/// Returns whether `text` has only separators, sentence punctuation and control characters.
fn is_punctuation(text: &str) -> bool {
    text.chars().all(|character| {
        SEPARATORS.contains(character) || ":!?。".contains(character) || character.is_control()
    })
}

fn has_non_separator(text: &str) -> bool {
    text.contains(|character| !SEPARATORS.contains(character))
}

/// Splits `text` after its first word. An ASCII word includes digits, as in `Q1`. Other words end at
/// a digit, as Chinese has no spaces around numbers.
fn split_word(text: &str) -> (&str, &str) {
    let suffix = match text.starts_with(|first: char| first.is_ascii_alphabetic()) {
        true => text.trim_start_matches(|character: char| character.is_ascii_alphanumeric()),
        false => text.trim_start_matches(|character: char| {
            character.is_alphabetic() && !character.is_ascii()
        }),
    };
    text.split_at(text.len() - suffix.len())
}

fn is_count_keyword(word: &str) -> bool {
    let word = word.to_lowercase();
    COUNT_KEYWORDS.contains(&&*word)
        || CHINESE_COUNT_KEYWORDS.iter().any(|keyword| word.contains(keyword))
}

fn parse_move(name: &str) -> Option<Move> {
    let has_name =
        |names: &[&str]| names.iter().any(|candidate| candidate.eq_ignore_ascii_case(name));
    MOVE_NAMES.iter().find(|(_, names)| has_name(names)).map(|&(direction, _)| direction)
}

/// Returns the move that `word` names, or else one item per letter: its move, or `None`.
pub fn iter_moves(word: &str) -> impl Iterator<Item = Option<Move>> {
    let is_name = parse_move(word).is_some();
    word.split_inclusive(move |_| !is_name).map(parse_move)
}

/// Returns whether `word` denotes moves. Its letters must have one case, which accepts `DDRR` and
/// `ddrr` but not the name `Lulu`.
fn is_move_sequence(word: &str) -> bool {
    let has_mixed_case = word.contains(char::is_uppercase) && word.contains(char::is_lowercase);
    parse_move(word).is_some()
        || (!has_mixed_case && iter_moves(word).all(|direction| direction.is_some()))
}
