//! Parses the arguments of each subcommand, and renders its result.

pub mod args;
pub mod check;
mod color;
pub mod draw;
pub mod explain;
mod files;
pub mod generate;
pub mod judge;
mod spawn_error;
mod svg;

use std::io::{self, ErrorKind, Write};

/// The result of a subcommand that ran without a usage error or an input error.
pub struct Report {
    pub stdout: String,
    /// This is false if an answer or a program was not accepted.
    pub is_success: bool,
}

impl Report {
    pub fn from_success(stdout: String) -> Report {
        Report { stdout, is_success: true }
    }

    pub fn from_rejection(stdout: String) -> Report {
        Report { stdout, is_success: false }
    }
}

/// Writes `text` to stdout, and flushes it. A closed pipe is not an error.
pub fn write_stdout(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}
