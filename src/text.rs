//! Decodes and normalizes users' files, and formats text for messages.

use crate::snippets::input::are_all_true;
use std::borrow::Cow;

/// The maximum number of invalid bytes and of characters without an ASCII equivalent in a file. It
/// bounds the time and memory spent on a large binary file or document.
const MAX_NON_ASCII_CHARACTERS: usize = 1_000_000;

/// An encoding that a byte order mark declares.
#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// What `>` writes in Windows PowerShell.
    Utf16Le,
    Utf16Be,
}

/// Returns the encoding that the byte order mark of `bytes` declares, and the bytes after the mark.
pub fn split_byte_order_mark(bytes: &[u8]) -> (Option<Encoding>, &[u8]) {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => (Some(Encoding::Utf8), rest),
        [0xff, 0xfe, rest @ ..] => (Some(Encoding::Utf16Le), rest),
        [0xfe, 0xff, rest @ ..] => (Some(Encoding::Utf16Be), rest),
        _ => (None, bytes),
    }
}

/// Decodes `bytes` as UTF-8, unless a byte order mark declares UTF-16. Invalid bytes become U+FFFD.
/// Returns an error if the text exceeds `MAX_NON_ASCII_CHARACTERS`.
pub fn decode_bytes(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let text = match split_byte_order_mark(bytes) {
        (Some(Encoding::Utf16Le), rest) => String::from_utf16le_lossy(rest).into(),
        (Some(Encoding::Utf16Be), rest) => String::from_utf16be_lossy(rest).into(),
        (Some(Encoding::Utf8) | None, rest) if let Ok(text) = str::from_utf8(rest) => text.into(),
        (Some(Encoding::Utf8) | None, rest) => {
            // Decoding triples the size of an invalid byte, so these are counted first.
            check_non_ascii_count(rest.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()))?;
            String::from_utf8_lossy(rest)
        }
    };
    if !text.is_ascii() {
        let is_non_ascii =
            |&character: &char| !character.is_ascii() && !normalize_character(character).is_ascii();
        check_non_ascii_count(text.chars().filter(is_non_ascii))?;
    }
    Ok(text)
}

/// Returns an error if the decoded `text` was UTF-16 without a byte order mark, which puts a NUL on
/// both sides of an ASCII character. Parsed as it is, its `12` would be two numbers.
pub fn check_no_utf16(text: &str) -> Result<(), String> {
    let is_utf16 = text.contains('\0')
        && text.as_bytes().array_windows().any(|bytes| matches!(bytes, [0, 1..=127, 0]));
    (!is_utf16).ok_or_else(|| "found a NUL character; save the file as UTF-8".into())
}

fn check_non_ascii_count(mut characters: impl Iterator) -> Result<(), String> {
    characters.nth(MAX_NON_ASCII_CHARACTERS).is_none().ok_or_else(|| {
        format!(
            "limit of {MAX_NON_ASCII_CHARACTERS} non-ASCII characters or invalid bytes exceeded"
        )
    })
}

/// Replaces each line terminator in `text` with LF, and Unicode punctuation and whitespace with
/// their ASCII equivalents. Letters and digits are unchanged.
pub fn normalize_text(text: &str) -> Cow<'_, str> {
    let is_normalized = |byte: u8| matches!(byte, b' '..=b'~' | b'\n');
    if are_all_true(text.bytes().map(is_normalized)) {
        return text.into();
    }
    let mut normalized = String::with_capacity(text.len());
    for (index, line) in text.split("\r\n").enumerate() {
        normalized.extend((index > 0).then_some('\n'));
        line.chars().for_each(|character| normalized.push(normalize_character(character)));
    }
    normalized.into()
}

fn normalize_character(character: char) -> char {
    match character {
        '\r' => '\n',
        _ if character == '\n' || character.is_alphanumeric() => character,
        // The full-width forms are in ASCII order.
        '！'..='～' => (b'!' + (character as u32 - '！' as u32) as u8) as char,
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        // Box-drawing characters.
        '─'..='╿' => '|',
        // Ctrl-Z, and zero-width characters.
        '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Escapes the characters of `line` that could change how a terminal displays other text: control
/// characters other than tab, and bidirectional formatting characters.
pub fn escape_line(line: &str) -> String {
    let mut escaped = String::new();
    for character in line.chars() {
        if is_bidirectional(character) || (character.is_control() && character != '\t') {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn is_bidirectional(character: char) -> bool {
    let is_mark = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}');
    is_mark || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns the first `max_characters` of `line`, and `ellipsis` if more follow them or else "".
pub fn truncate_line<'a>(
    line: &'a str,
    max_characters: usize,
    ellipsis: &'a str,
) -> (&'a str, &'a str) {
    match line.char_indices().nth(max_characters) {
        Some((end, _)) => (&line[..end], ellipsis),
        None => (line, ""),
    }
}

/// Returns `count` with `noun` in the matching number: "1 move", "2 moves".
pub fn format_count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
