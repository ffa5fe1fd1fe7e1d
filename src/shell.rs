//! Formats paths for the commands that a report suggests.

use std::path::Path;

pub const CURRENT_DIRECTORY: &str = if cfg!(windows) { r".\" } else { "./" };
/// To compilers, `@` starts the name of a file of options. To `sh`, `+` starts an option.
const OPTION_PREFIXES: [char; 3] = ['-', '@', '+'];

/// Returns `path` as one shell word, in quotes if it has a space or another special character.
/// A `path` that a command could take for an option gets the current directory before it.
pub fn quote_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    let prefix = if path.starts_with(OPTION_PREFIXES) { CURRENT_DIRECTORY } else { "" };
    let path = format!("{prefix}{path}");
    let symbols = if cfg!(windows) { r"._-+:/\" } else { "._-+:/" };
    let is_literal = |character: char| character.is_alphanumeric() || symbols.contains(character);
    if path.chars().all(is_literal) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

/// Returns the command line that runs `command` with the file at `input_path` as its stdin.
pub fn format_redirection(command: &str, input_path: &Path) -> String {
    let redirection = format!("{command} < {}", quote_path(input_path));
    if !cfg!(windows) {
        return redirection;
    }
    // PowerShell has no `<`, so cmd does the redirection. Double quotes work in both shells, but a
    // quoted path must be nested in PowerShell's single quotes.
    if redirection.contains('"') {
        format!("cmd /c '{}'", redirection.replace('\'', "''"))
    } else {
        format!("cmd /c \"{redirection}\"")
    }
}
