//! Tests every solution on every sample of its problem. To add a case, add its two files.

use crate::support::parse_valid_maze;
use crate::support::programs::{SOLUTIONS, assert_output, describe_first_difference};
use crate::support::samples::{PROBLEMS, Sample, load_directory, load_samples};
use crate::support::{buggy_solution, build, read_file};
use maze::checker::check_answer;
use maze::maze::{MOVES, iter_move_orders};
use maze::problem::Problem;
use maze::search::search_maze;
use std::fs;

#[test]
fn every_solution_passes_every_sample() {
    for solution in SOLUTIONS {
        for sample in load_samples(solution.problem) {
            assert_output(solution.program, &sample.name, sample.input, &sample.output);
        }
    }
}

#[test]
fn comparison_reports_only_the_first_line_that_differs() {
    let long_line = "7".repeat(1000);
    for (output, expected) in [
        ("1\n2\n", ""),
        ("1\n3\n4\n", r#"line 2: expected "2\n", found "3\n""#),
        ("1\n2", r#"line 2: expected "2\n", found "2""#),
        ("1\n", r#"line 2: expected "2\n", found """#),
        ("1\n2\n\n", r#"line 3: expected "", found "\n""#),
        (&long_line, &format!(r#"line 1: expected "1\n", found "{}""#, &long_line[..80])),
    ] {
        let difference = describe_first_difference("1\n2\n", output.as_bytes());
        assert_eq!(difference.unwrap_or_default(), expected);
    }
}

#[test]
fn sample_directory_must_contain_only_pairs() {
    let directory = build::create_temp_directory("sample-directory");
    let get_error = || load_directory(&directory).err().unwrap_or_default();
    assert!(get_error().contains("contains no samples"));
    fs::write(directory.join("mine.in"), "1 1\n0\n").unwrap();
    assert!(get_error().contains("mine.in is not one of a pair"));
    fs::write(directory.join("mine.out"), "\u{feff}(0,0) \r\n0").unwrap();
    assert_eq!(load_directory(&directory).unwrap()[0].output, "(0,0)\n0\n");
    for backup in ["mine.in~", "#mine.in#", ".DS_Store"] {
        fs::write(directory.join(backup), "").unwrap();
    }
    assert_eq!(load_directory(&directory).unwrap().len(), 1);
    fs::write(directory.join("mine.txt"), "").unwrap();
    assert!(get_error().contains("mine.txt is not one of a pair"));
}

/// A phrase from each row of the editorial's table, and the matching bugs of `buggy_solution`.
const EDITORIAL_BUGS: [(&str, &[&str]); 11] = [
    ("depth-first", &["depth-first", "recursive"]),
    ("only right and down", &["right-and-down"]),
    ("Swapping", &["swapped-size"]),
    ("Counting cells", &["counts-cells"]),
    ("each pop", &["counts-pops"]),
    ("another row", &["wraps"]),
    ("off the grid", &["python-set"]),
    ("start is open", &["no-start-check"]),
    ("Never marking", &["never-marks"]),
    ("only when it is popped", &["marks-on-pop"]),
    ("`(0, 0)`", &["spacing"]),
];

#[test]
fn samples_expose_editorial_bugs_in_every_move_order() {
    let editorial = read_file("problems/editorial.md");
    let table = editorial.lines().skip_while(|line| !line.starts_with("| Bug")).skip(2);
    let table: Vec<_> = table.take_while(|line| !line.is_empty()).collect();
    assert_eq!(table.len(), EDITORIAL_BUGS.len());
    for (row, (phrase, bugs)) in table.into_iter().zip(EDITORIAL_BUGS) {
        assert!(row.contains(phrase), "{row}");
        for name in row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2) {
            let mut sample_count = 0;
            let is_affected = |problem: &Problem| match bugs {
                ["spacing"] => problem.prints_route,
                ["counts-pops"] => problem.prints_count,
                _ => true,
            };
            for problem in PROBLEMS.into_iter().filter(is_affected) {
                for sample in load_samples(problem)
                    .iter()
                    .filter(|candidate| candidate.name.ends_with(&format!("{name}.in")))
                {
                    bugs.iter().for_each(|bug| assert_fails(problem, bug, sample));
                    sample_count += 1;
                }
            }
            assert!(sample_count >= 2, "{name} is a sample of {sample_count} problems");
        }
    }
}

fn assert_fails(problem: Problem, bug: &str, sample: &Sample) {
    let maze = parse_valid_maze(problem, &sample.input);
    let (search, input) = (search_maze(&maze, &MOVES), problem.format_input(&maze));
    // The marking bugs are slow, and crash in any order.
    for order in iter_move_orders().take(if bug.contains("marks") { 1 } else { 24 }) {
        let answer = buggy_solution::solve_with_bugs(problem.name, bug, order, &input);
        let passes =
            answer.is_ok_and(|answer| check_answer(problem, &search, answer.as_bytes()).is_ok());
        assert!(!passes, "{bug} in the order {order:?} passes {}", sample.name);
    }
}
