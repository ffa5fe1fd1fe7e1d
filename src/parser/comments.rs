//! Removes C, Rust and Python comments.

use super::lexer::{CLOSING_BRACKETS, OPENING_BRACKETS, is_bracket, is_cell_symbol, is_delimiter};
use std::borrow::Cow;

/// Replaces each comment in `text` with a space. Line terminators are kept, and so line numbers.
pub fn strip_comments(text: &str) -> Cow<'_, str> {
    if !text.contains('#') && !text.contains('/') {
        return text.into();
    }
    let mut code = String::new();
    let mut rest = text;
    while let Some(start) = rest.bytes().position(|byte| byte == b'#' || byte == b'/') {
        code += &rest[..start];
        rest = &rest[start..];
        let get_line = || rest.lines().next().unwrap_or("");
        let (length, is_comment) = match rest.as_bytes() {
            [b'/', b'*', ..] => {
                rest[2..].find("*/").map_or((rest.len(), false), |end| (end + 4, true))
            }
            [b'/', b'/', ..] => (get_line().len(), true),
            [b'/', ..] => (1, false),
            _ if starts_token(&code, rest) => (1, false),
            _ => (get_line().len(), !could_be_walls(&code, get_line())),
        };
        if is_comment {
            code.push(' ');
            code.extend(rest[..length].matches('\n'));
        } else {
            code += &rest[..length];
        }
        rest = &rest[length..];
    }
    (code + rest).into()
}

/// Returns whether the `#` that starts `text` is part of a token, as in `#N/A` and `Maze #2`. That
/// is so if a letter or digit follows it, unless `prefix` ends with a bracket.
fn starts_token(prefix: &str, text: &str) -> bool {
    text[1..].starts_with(char::is_alphanumeric)
        && !prefix.trim_end_matches([' ', ',', ';']).ends_with(is_bracket)
}

/// Returns whether `comment`, which follows `prefix`, could be wall cells, as in `0 # 0`. It cannot
/// if a bracket separates the `#` from the cells, as in `[0, 1], # 0` and `# [0, 1]`.
fn could_be_walls(prefix: &str, comment: &str) -> bool {
    comment.chars().all(|character| is_cell_symbol(character) || is_delimiter(character))
        && !prefix.trim_end_matches([' ', ',', ';']).ends_with(CLOSING_BRACKETS)
        && !comment[1..].trim_start().starts_with(OPENING_BRACKETS)
}

/// Removes the comment markers from `text` and keeps their contents, for a maze inside a comment.
pub fn uncomment_text(text: &str) -> String {
    let text = text.replace("/*", " ").replace("*/", " ").replace("//", " ");
    let lines = text.lines().map(|line| line.trim_start().strip_prefix('#').unwrap_or(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}
