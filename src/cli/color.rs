//! Decides whether the output has color.

use std::env;
use std::io::{self, IsTerminal};

/// Returns whether stdout is a terminal that displays ANSI styles, and the user allows them.
pub fn supports_color() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    // The classic Windows console prints ANSI codes as text. Terminals that support them set one
    // of these variables.
    let supports_ansi =
        !cfg!(windows) || ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().any(is_set);
    io::stdout().is_terminal()
        && supports_ansi
        && !is_set("NO_COLOR")
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}
