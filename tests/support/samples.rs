//! Loads the files in `samples`.

use super::{get_project_root, read_file};
use maze::problem::{PATH, PATH_5X5, Problem, STEPS};
use std::fs;
use std::path::Path;

/// The problems that have a statement and samples.
pub const PROBLEMS: [Problem; 3] = [STEPS, PATH, PATH_5X5];

pub struct Sample {
    pub name: String,
    pub input: Vec<u8>,
    pub output: String,
}

pub fn load_samples(problem: Problem) -> Vec<Sample> {
    load_directory(&get_project_root().join("samples").join(problem.name))
        .unwrap_or_else(|error| panic!("{error}"))
}

pub fn load_directory(directory: &Path) -> Result<Vec<Sample>, String> {
    let mut paths: Vec<_> =
        fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).collect();
    // File managers and editors create hidden files and backups.
    paths.retain(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        !(name.starts_with('.')
            || name.ends_with('~')
            || (name.starts_with('#') && name.ends_with('#')))
    });
    paths.sort();
    let mut samples = Vec::new();
    for path in paths {
        let (input, output) = (path.with_extension("in"), path.with_extension("out"));
        let name = path.strip_prefix(get_project_root()).unwrap_or(&path).display().to_string();
        if !(input.is_file() && output.is_file() && (path == input || path == output)) {
            return Err(format!("{name} is not one of a pair NAME.in and NAME.out"));
        }
        if path == input {
            samples.push(Sample {
                name,
                input: fs::read(input).unwrap(),
                output: normalize_output(&read_file(output)),
            });
        }
    }
    if samples.is_empty() {
        Err(format!("{} contains no samples", directory.display()))
    } else {
        Ok(samples)
    }
}

/// Removes what an editor may add to `output`: a byte order mark, CRs and trailing whitespace.
fn normalize_output(output: &str) -> String {
    let lines = output.trim_start_matches('\u{feff}').trim_end().lines();
    lines.map(|line| line.trim_end().to_string() + "\n").collect()
}
