//! The `maze` command, for people who solve the problems themselves.

mod cli;

use cli::Report;
use cli::args::Args;
use maze::text::escape_line;
use std::io::{self, Write};
use std::process::ExitCode;

const HELP: &str = "\
Explain, draw, check and judge answers to the maze problems.

Usage:
  maze explain [FILE]
      Show the search through a maze, step by step. Sides over 30 get a summary.
  maze draw [--blank] [FILE]
      Print an SVG picture of the distances and the route. Sides go up to 100.
      --blank               leave both out, to solve the maze on paper
  maze check PROBLEM INPUT ANSWER [EXPECTED]
      Check one answer: AC, WA, or PE for a correct one in another format.
      Any shortest route is correct, so EXPECTED is not read.
  maze judge PROBLEM [OPTIONS] -- COMMAND...
      Run your program on the edge cases and on seeded mazes, smallest first.
      --max-side N          the maximum side, up to 4096 (default 100)
      --time-limit SECONDS  for each maze (default 1)
  maze generate PROBLEM [OPTIONS]
      Print a valid input.
      --size ROWSxCOLS      or one number for a square (default 10x10)
      --seed N              (default: random, and printed on stderr)
      --family NAME         open, sparse, dense, corridors, dead-ends, loops,
                            no-route, serpentine-rows, serpentine-columns,
                            walled-start, walled-exit, h-tree, staircases,
                            detour (default: selected by the seed)

PROBLEM is steps, path or path_5x5, or a judge's: hj43, acwing844 or sunnywhy320.
A maze's size line is optional. A file named - is stdin, as is a missing FILE;
end typed input with Ctrl-D, or with Ctrl-Z and Enter on Windows.
Color is off if NO_COLOR is set or TERM is dumb, and in the classic Windows console.
Exit status: 0 success, 1 not accepted, 3 an invalid maze or arguments.

Examples:
  maze generate path --size 6x8 --family detour --seed 1 > maze.in
  maze explain maze.in
  maze draw --blank maze.in > maze.svg
  maze check path maze.in answer.txt
  maze judge steps -- python3 solution.py
  oj test -d samples/path -c ./solution --judge-command \"maze check path\"
";

fn run_subcommand(mut args: Args) -> Result<Report, String> {
    let expected = "expected explain, draw, check, judge or generate; see `maze --help`";
    if args.take_flag("--help") || args.take_flag("-h") {
        return Ok(Report::from_success(HELP.into()));
    }
    match args.take_first().ok_or(expected)?.to_string_lossy().as_ref() {
        "explain" => cli::explain::run_explain(args),
        "draw" => cli::draw::run_draw(args),
        "check" => cli::check::run_check(args),
        "judge" => cli::judge::run_judge(args),
        "generate" => cli::generate::run_generate(args),
        "help" => Ok(Report::from_success(HELP.into())),
        "--version" | "-V" => {
            Ok(Report::from_success(format!("maze {}\n", env!("CARGO_PKG_VERSION"))))
        }
        name => Err(format!("unknown command {name:?}: {expected}")),
    }
}

/// Writes `report` to stdout, and returns the exit status.
fn print_report(report: Report) -> Result<ExitCode, String> {
    cli::write_stdout(&report.stdout)?;
    Ok(ExitCode::from(if report.is_success { 0 } else { 1 }))
}

fn main() -> ExitCode {
    let args = Args::new(std::env::args_os().skip(1));
    run_subcommand(args).and_then(print_report).unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {}", escape_line(&error));
        ExitCode::from(3)
    })
}
