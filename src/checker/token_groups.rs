//! Groups the tokens of an answer into sequences of cells or moves, and numbers.

use super::lexer::{
    Notation, NumberRole, Token, iter_moves, lex_line, normalize_line, split_lines,
};
use crate::maze::{Cell, START};

/// An answer with more sequences and numbers than this is rejected.
const MAX_GROUPS: usize = 100;

/// The answer does not match the grammar.
pub struct ParseError;

/// A value and the number of the answer's line that contains it, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Located<T> {
    pub value: T,
    pub line: u32,
}

/// Consecutive cells or moves in one notation.
pub struct TokenSequence {
    pub notation: Notation,
    /// For moves, these are the start and the cell after each move.
    pub cells: Vec<Located<Cell>>,
    /// How many numbers precede the sequence.
    pub number_index: usize,
    /// Whether the first token is one move, as the `d` of `d) DDRR` is.
    pub starts_with_single_move: bool,
    /// Whether the last token is one move.
    pub ends_with_single_move: bool,
}

pub struct Number {
    pub value: i64,
    pub line: u32,
    pub role: NumberRole,
    pub is_bare: bool,
    pub is_alone: bool,
}

#[derive(Default)]
pub struct TokenGroups {
    pub sequences: Vec<TokenSequence>,
    /// The index of the first sequence after the latest number or text. No earlier one can grow.
    first_open_index: usize,
    pub numbers: Vec<Number>,
    pub has_text: bool,
    pub has_symbols: bool,
}

impl TokenSequence {
    pub fn has_moves(&self) -> bool {
        matches!(self.notation, Notation::Letters | Notation::Arrows)
    }

    /// Returns whether the sequence is one cell or one move.
    pub fn has_one_item(&self) -> bool {
        self.cells.len() == 1 + self.has_moves() as usize
    }

    pub fn begins_at_start(&self) -> bool {
        self.cells[0].value == START
    }
}

/// Groups the tokens of `answer`. Each sequence is truncated to `capacity` cells.
pub fn group_tokens(answer: &str, capacity: usize) -> Result<TokenGroups, ParseError> {
    let mut groups = TokenGroups::default();
    for (line, text) in (1..).zip(split_lines(answer)) {
        for token in lex_line(&normalize_line(text)) {
            groups.add_token(token, line, capacity);
            if groups.sequences.len() + groups.numbers.len() > MAX_GROUPS {
                return Err(ParseError);
            }
        }
    }
    Ok(groups)
}

impl TokenGroups {
    fn add_token(&mut self, token: Token, line: u32, capacity: usize) {
        match token {
            Token::Cell(notation, value) => {
                let cells = &mut self.open_sequence(notation, None).cells;
                return cells.extend((cells.len() < capacity).then_some(Located { value, line }));
            }
            Token::Moves(notation, word) => {
                let sequence = self.open_sequence(notation, Some(Located { value: START, line }));
                let cells = &mut sequence.cells;
                let previous_count = cells.len();
                for direction in iter_moves(word).flatten().take(capacity - previous_count) {
                    cells.push(Located {
                        value: cells[cells.len() - 1].value.get_neighbor(direction),
                        line,
                    });
                }
                let is_single_move = cells.len() == previous_count + 1;
                sequence.starts_with_single_move |= is_single_move && previous_count == 1;
                sequence.ends_with_single_move = is_single_move;
                return;
            }
            Token::Number { value, role, is_bare, is_alone } => {
                // A single item on the same line, such as the `d` of `d = 4`, is a word and not a list.
                let is_word = |sequence: &TokenSequence| {
                    sequence.has_one_item() && sequence.cells[0].line == line
                };
                let is_bare = is_bare && !self.sequences.last().is_some_and(is_word);
                self.numbers.push(Number { value, line, role, is_bare, is_alone });
            }
            Token::ListIndex { .. } => return,
            Token::Text => self.has_text = true,
            Token::Symbol => (self.has_text, self.has_symbols) = (true, true),
        }
        self.first_open_index = self.sequences.len();
    }

    /// Returns the sequence that an item in `notation` extends. If there is none, creates one that
    /// starts with `first_cell`.
    fn open_sequence(
        &mut self,
        notation: Notation,
        first_cell: Option<Located<Cell>>,
    ) -> &mut TokenSequence {
        match &self.sequences[self.first_open_index..] {
            [.., last] if last.notation == notation => {}
            // A single arrow between two items in the same notation is a separator.
            [.., previous, last]
                if previous.notation == notation
                    && last.notation == Notation::Arrows
                    && last.has_one_item() =>
            {
                self.sequences.pop();
            }
            _ => self.sequences.push(TokenSequence {
                notation,
                cells: Vec::from_iter(first_cell),
                number_index: self.numbers.len(),
                starts_with_single_move: false,
                ends_with_single_move: false,
            }),
        }
        self.sequences.last_mut().expect("every arm leaves a sequence")
    }
}
