//! Renders an input or an output as a section of a report, and abbreviates a long one.

use super::runner::STDERR_END_BYTES;
use crate::text::{escape_line, truncate_line};

/// A section within both of these limits is shown whole.
const MAX_WHOLE_LINES: usize = 30;
const MAX_WHOLE_LINE_CHARACTERS: usize = 200;
/// Any other section cannot be copied from the report, so it shows only this many lines.
const ABBREVIATED_LINES: usize = 10;
/// With its indentation and its ellipsis, an abbreviated line has 80 characters.
const ABBREVIATED_LINE_CHARACTERS: usize = 74;
/// These limit each end of stderr. The bytes are fewer than the runner keeps, so the part that the
/// runner has omitted is always within the gap.
const SHOWN_STDERR_LINES: usize = 20;
const SHOWN_STDERR_BYTES: usize = STDERR_END_BYTES / 2;

/// Renders `bytes` indented under `title`, abbreviating long lines and long text.
pub fn render_section(title: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let line_count = text.lines().count();
    let fits_width = |line| escape_line(line).chars().count() <= MAX_WHOLE_LINE_CHARACTERS;
    let mut section = format!("\n{title}:\n");
    if line_count == 0 {
        return section + "  (nothing)\n";
    } else if line_count <= MAX_WHOLE_LINES && text.lines().all(fits_width) {
        return section + &indent_lines(&text);
    }
    for line in text.lines().take(ABBREVIATED_LINES).map(escape_line) {
        let (shown, ellipsis) = truncate_line(&line, ABBREVIATED_LINE_CHARACTERS, " ...");
        section += &format!("  {shown}{ellipsis}\n");
    }
    if line_count > ABBREVIATED_LINES {
        section += &format!("  ... ({line_count} lines in all)\n");
    }
    section
}

/// Renders the start and the end of `stderr`, and marks any gap between them.
pub fn render_stderr(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let line_lengths = text.split_inclusive('\n').map(str::len);
    let start_length: usize = line_lengths.clone().take(SHOWN_STDERR_LINES).sum();
    let end_length: usize = line_lengths.rev().take(SHOWN_STDERR_LINES).sum();
    let gap_start = text.floor_char_boundary(start_length.min(SHOWN_STDERR_BYTES));
    let gap_end = text.ceil_char_boundary(text.len() - end_length.min(SHOWN_STDERR_BYTES));
    let lines = if gap_start < gap_end {
        let (start, end) = (indent_lines(&text[..gap_start]), indent_lines(&text[gap_end..]));
        format!("{start}  ... (the middle is omitted)\n{end}")
    } else {
        indent_lines(&text)
    };
    format!("\nYour stderr:\n{lines}")
}

fn indent_lines(text: &str) -> String {
    text.lines().map(|line| format!("  {}\n", escape_line(line))).collect()
}
