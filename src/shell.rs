//! Formats paths for the commands that a report suggests.

use std::path::Path;

pub const CURRENT_DIRECTORY: &str = if cfg!(windows) { r".\" } else { "./" };

/// Returns `path` as one shell word, in quotes if it has a space or another special character.
pub fn quote_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    let symbols = if cfg!(windows) { r"._-+:/\" } else { "._-+:/" };
    let is_literal = |character: char| character.is_alphanumeric() || symbols.contains(character);
    if path.chars().all(is_literal) {
        path.into()
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
