//! `maze generate`: prints a valid input.

use super::Report;
use super::args::{Args, parse_problem, parse_side};
use maze::generator::{FAMILIES, Family, GeneratorConfig};
use maze::maze::Size;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

const USAGE: &str = "generate PROBLEM [--size ROWSxCOLS] [--family NAME] [--seed N]";
const DEFAULT_SIZE: Size = (10, 10);

pub fn run_generate(mut args: Args) -> Result<Report, String> {
    let size = args.take_option("--size", "ROWSxCOLS with sides from 1 to 4096", |value| {
        let (row_count, col_count) = value.split_once(['x', 'X', '×']).unwrap_or((value, value));
        parse_side(row_count).zip(parse_side(col_count))
    })?;
    let family_names = format!("one of {}", FAMILIES.map(|(name, _)| name).join(", "));
    let family = args.take_option("--family", &family_names, |value| {
        FAMILIES.into_iter().find_map(|(name, family)| (name == value).then_some(family))
    })?;
    let explicit_seed =
        args.take_option("--seed", "an unsigned 64-bit integer", |value| value.parse().ok())?;
    let problem = parse_problem(&args.into_operands(1, 1, USAGE)?[0])?;

    let seed = explicit_seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let family = family.unwrap_or(Family::from_seed(problem, seed));
    let size = size.or(problem.fixed_size).unwrap_or(DEFAULT_SIZE);
    let config = GeneratorConfig { problem, family, size, seed };
    config.validate_options()?;
    if explicit_seed.is_none() {
        let _ = writeln!(std::io::stderr(), "seed {seed}");
    }
    Ok(Report::from_success(problem.format_input(&config.generate_maze())))
}
