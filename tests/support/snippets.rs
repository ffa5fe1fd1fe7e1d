//! Computes each solution's source with up-to-date copies of its snippets.

use std::fs;
use std::path::{Path, PathBuf};

/// The project's solutions. Any other file in `src/bin` is a user's.
pub const SOLUTION_NAMES: [&str; 4] = ["steps_deque", "steps_array", "path_recursive", "path_5x5"];

const MARKER: &str = "// Copies of src/snippets follow. A first reading can stop here.\n";

/// These keep rustfmt from indenting a copy, and Clippy from suggesting what Rust 1.38 lacks.
const MODULE_ATTRIBUTES: &str = "#[rustfmt::skip]\n#[clippy::msrv = \"1.38\"]";

pub struct SolutionSource {
    pub path: PathBuf,
    pub actual: String,
    pub expected: String,
}

pub fn list_sources() -> Vec<SolutionSource> {
    let source_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read_file =
        |path: &Path| fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let mut sources = Vec::new();
    for name in SOLUTION_NAMES {
        let path = source_directory.join(format!("bin/{name}.rs"));
        let actual = read_file(&path);
        let (own_code, copies) = actual.split_once(MARKER).expect("every solution contains MARKER");
        let mut expected = format!("{own_code}{MARKER}");
        for name in copies.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(" {"))
        {
            let snippet = read_file(&source_directory.join(format!("snippets/{name}.rs")));
            expected += &format!("\n{MODULE_ATTRIBUTES}\nmod {name} {{\n{snippet}}}\n");
        }
        sources.push(SolutionSource { path, actual, expected });
    }
    sources
}
