//! Programs that the tests compile with `rustc` directly, cached for the whole test run.

use super::build::{compile_source, read_solution_source};
use super::programs::{SOLUTIONS, Solution};
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

pub static BUGGY_SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    compile_source("buggy_solution", include_str!("buggy_solution.rs"), &["--edition=2021"])
});

fn get_cache_index(solution: Solution) -> usize {
    SOLUTIONS.iter().position(|other| other.name == solution.name).unwrap()
}

/// Returns the executable of `solution` in the default edition.
pub fn compile_solution(solution: Solution, is_optimized: bool) -> PathBuf {
    static CACHE: [[OnceLock<PathBuf>; 2]; 4] = [const { [const { OnceLock::new() }; 2] }; 4];
    CACHE[get_cache_index(solution)][is_optimized as usize]
        .get_or_init(|| compile_with_edition(solution, is_optimized, None))
        .clone()
}

pub fn compile_with_edition(
    solution: Solution,
    is_optimized: bool,
    edition_flag: Option<&str>,
) -> PathBuf {
    let flags: Vec<_> = is_optimized.then_some("-O").into_iter().chain(edition_flag).collect();
    let name = format!("{}{}", solution.name, flags.concat());
    compile_source(&name, &read_solution_source(solution.name), &flags)
}

/// Returns the executable of `solution` with its setting changed as in `problems/judges.md`.
pub fn compile_with_setting(solution: Solution) -> PathBuf {
    static CACHE: [OnceLock<PathBuf>; 3] = [const { OnceLock::new() }; 3];
    let (original, edited) = match solution.problem.prints_route {
        true => ("const PRINT_STEPS: bool = true;", "const PRINT_STEPS: bool = false;"),
        false => ("const NO_ROUTE: i32 = 0;", "const NO_ROUTE: i32 = -1;"),
    };
    let compile_edited = || {
        let source = read_solution_source(solution.name);
        assert_eq!(source.matches(original).count(), 1, "{}: {original}", solution.name);
        compile_source(&format!("{}-edited", solution.name), &source.replace(original, edited), &[])
    };
    CACHE[get_cache_index(solution)].get_or_init(compile_edited).clone()
}
