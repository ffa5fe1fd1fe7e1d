//! The temporary file that is a program's stdin. HUSTOJ, QingdaoU, Judge0 and oj give a regular file
//! too, so a program may map it, seek in it, or read all of it with one call.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// Returns a path in `directory` with a random name, which no other process can predict.
pub fn generate_input_path(directory: &Path) -> PathBuf {
    directory.join(format!("maze-{:016x}.in", RandomState::new().hash_one(())))
}

/// Returns a new file that contains `input`, positioned at its start. It is created at `path` and
/// unlinked at once, so it exists only until its last handle is closed.
pub fn create_input_file(path: &Path, input: &[u8]) -> io::Result<File> {
    let mut options = File::options();
    // `create_new` does not follow a symbolic link.
    options.read(true).write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.open(path)?;
    fs::remove_file(path)?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}
