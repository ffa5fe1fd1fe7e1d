//! Writes to stdout, and reports errors on stderr.

use std::io::{self, ErrorKind, Write};

/// Writes `bytes` to stdout and flushes it. A closed pipe, as with `| head`, exits with status 0.
pub fn write_bytes(bytes: &[u8]) {
    match io::stdout().write_all(bytes).and_then(|_| io::stdout().flush()) {
        Ok(()) => {}
        Err(ref error) if error.kind() == ErrorKind::BrokenPipe => ::std::process::exit(0),
        Err(error) => exit_with_error(format!("cannot write: {}", error)),
    }
}

pub fn exit_with_error(message: String) {
    eprintln!("error: {}", message);
    ::std::process::exit(1)
}
