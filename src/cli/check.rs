//! `maze check`: prints the verdict on one answer.

use super::Report;
use super::args::{Args, parse_problem};
use super::files::{read_file, read_maze};
use maze::checker::{check_answer, describe_min_steps, get_max_answer_bytes};
use maze::diagnosis::diagnose_answer;
use maze::search::search_maze;

pub fn run_check(args: Args) -> Result<Report, String> {
    let operands = args.into_operands(3, 4, "check PROBLEM INPUT ANSWER [EXPECTED]")?;
    let problem = parse_problem(&operands[0])?;
    let (input_path, answer_path) = (&operands[1], &operands[2]);
    if input_path == "-" && answer_path == "-" {
        return Err("only one of INPUT and ANSWER can be stdin".into());
    }
    let maze = read_maze(Some(input_path), problem.fixed_size)?.maze;
    let search = search_maze(&maze, &problem.moves);
    if problem.guarantees_route() && search.get_min_steps().is_none() {
        return Err(format!(
            "{}: the maze has no route, but {} guarantees one",
            input_path.display(),
            problem.name
        ));
    }
    let answer = read_file(answer_path, get_max_answer_bytes(&maze) as u64)?;
    let Err(error) = check_answer(problem, &search, &answer) else {
        return Ok(Report::from_success(format!(
            "AC: {}\n",
            describe_min_steps(search.get_min_steps())
        )));
    };
    let hint = diagnose_answer(problem, &maze, &answer, &error);
    let hint_line = hint.map_or_default(|hint| format!("{hint}\n"));
    Ok(Report::from_rejection(format!("{}: {error}\n{hint_line}", error.get_verdict_code())))
}
