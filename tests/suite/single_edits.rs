//! Makes single edits to the editorial's two programs, and tests that every hint names the bug that
//! was put in. Only a hint that lists possible causes may name others too.

use crate::support::build::compile_source;
use crate::support::feedback::find_feedback;
use crate::support::markdown::{read_route_program, read_steps_program};
use maze::diagnosis::Hint;
use maze::judge::runner::{RunResult, Termination, run_command};
use maze::problem::{ACWING_844, HJ43, PATH, Problem, STEPS, SUNNYWHY_320};
use std::collections::HashMap;
use std::time::Duration;

/// The text to replace, its replacement, and a phrase of the bug's hint. The phrase is empty if the
/// bug has no hint. If the edit causes two bugs, `|` separates their phrases.
type Edit = (&'static str, &'static str, &'static str);

const CONSTANT_OUTPUT: &str = "same for every maze";

/// An expression for a queue that is an array of 105 slots, as if sized by the maze's side.
const SMALL_QUEUE: &str = "{
    struct Queue { slots: [(usize, usize); 105], head: usize, tail: usize }
    impl Queue {
        fn push_back(&mut self, cell: (usize, usize)) {
            self.slots[self.tail] = cell;
            self.tail += 1;
        }
        fn pop_front(&mut self) -> Option<(usize, usize)> {
            let cell = *self.slots[self.head..self.tail].first()?;
            self.head += 1;
            Some(cell)
        }
    }
    Queue { slots: [(0, 0); 105], head: 0, tail: 0 }
}";

/// These apply to both programs.
const SEARCH_EDITS: &[Edit] = &[
    (
        "row < 0 || row >= row_count as i32 || col < 0",
        "row <= 0 || row >= row_count as i32 || col <= 0",
        CONSTANT_OUTPUT,
    ),
    ("row < 0", "row <= 0", ""),
    ("col < 0", "col <= 0", ""),
    ("row < 0 || ", "", ""),
    (" || col < 0", "", ""),
    ("row >= row_count as i32", "row >= row_count as i32 - 1", CONSTANT_OUTPUT),
    ("col >= col_count as i32", "col >= col_count as i32 - 1", CONSTANT_OUTPUT),
    ("row >= row_count as i32", "row > row_count as i32", ""),
    ("row >= row_count as i32", "row >= col_count as i32", ""),
    ("col >= col_count as i32", "col >= row_count as i32", ""),
    ("continue;", "break;", CONSTANT_OUTPUT),
    ("queue.push_back((0, 0));", "if false { queue.push_back((0, 0)); }", CONSTANT_OUTPUT),
    ("queue.push_back((row, col));", "", ""),
    ("queue.push_back((row, col));", "queue.push_back((col, row));", ""),
    ("queue.push_back((row, col));", "queue.push_front((row, col));", "depth-first"),
    ("pop_front", "pop_back", "depth-first"),
    ("std::collections::VecDeque::new()", SMALL_QUEUE, "a queue with too few slots"),
    ("while let Some", "if let Some", ""),
    ("maze[0][0] == 0", "true", "wall on the start"),
    ("maze[0][0] == 0", "maze[0][0] == 1", ""),
    ("maze[row][col] == 0", "maze[row][col] == 1", "inverts 0 and 1"),
    ("maze[row][col] == 0 && ", "", "ignores walls"),
    ("maze[row][col] == 0", "maze[col][row] == 0", ""),
    ("maze[row][col] == 0", "maze[row][0] == 0", ""),
    (".is_none()", ".is_some()", CONSTANT_OUTPUT),
    ("(-1, 0), ", "", "never moves up"),
    (", (0, -1)", "", "never moves left"),
    ("(0, 1), ", "", "never moves right"),
    ("(1, 0), ", "", "stays in the first row"),
    ("(0, 1)", "(1, 1)", ""),
    ("(1, 0)", "(2, 0)", ""),
    ("(0, -1)", "(0, -2)", ""),
    (" + row_delta", " + col_delta", ""),
    ("(numbers[0], numbers[1])", "(numbers[1], numbers[0])", "swaps rows and columns"),
];

const STEPS_EDITS: &[Edit] = &[
    ("Some(0)", "Some(1)", "counts cells"),
    ("return steps;", "return steps + 1;", "counts cells"),
    ("return steps;", "return steps * 2;", ""),
    ("Some(steps + 1)", "Some(steps)", CONSTANT_OUTPUT),
    ("Some(steps + 1)", "Some(steps + 2)", ""),
    ("    0\n}", "    1\n}", "answers 1 for no route"),
    ("    0\n}", "    usize::MAX\n}", "answers 18446744073709551615 for no route"),
    ("== (row_count - 1, col_count - 1)", "== (row_count, col_count)", CONSTANT_OUTPUT),
    ("== (row_count - 1, col_count - 1)", "== (col_count - 1, row_count - 1)", ""),
    ("== (row_count - 1, col_count - 1)", "!= (row_count - 1, col_count - 1)", CONSTANT_OUTPUT),
    ("(row, col) == (row_count - 1, col_count - 1)", "row == row_count - 1", ""),
    (" && distance[row][col].is_none()", "", "mark cells as visited"),
    ("pop_front()", "front().cloned()", "pop one in each iteration"),
    (
        "while let Some((row, col)) = queue.pop_front() {",
        "loop { let Some((row, col)) = queue.pop_front() else { continue };",
        "stop when the queue is empty",
    ),
    ("distance[row][col] = Some(steps + 1);", "", ""),
];

const ROUTE_EDITS: &[Edit] = &[
    ("row, col);\n    steps", "col, row);\n    steps", "column before the row"),
    ("println!(\"({},{})\", row, col);", "", ""),
    ("println!(\"({},{})\", row, col);", "println!(\"({},{})\", row + 1, col + 1);", "from 1"),
    ("println!(\"({},{})\", row, col);", "println!(\"({},{})\", row + 1, col);", ""),
    ("    let mut steps = 0;\n    if (row", "    let mut steps = 1;\n    if (row", "counts cells"),
    (".unwrap()) + 1", ".unwrap())", ""),
    ("(row, col) != (0, 0)", "row != 0 && col != 0", ""),
    ("(row, col) != (0, 0)", "row != 0", ""),
    ("Some(cell);", "Some((0, 0));", ""),
    ("Some(cell);", "Some((row, col));", ""),
    (" && predecessor[row][col].is_none()", "", "mark cells as visited"),
    ("predecessor[0][0] = Some((0, 0));", "", ""),
    ("println!(\"{}\", steps);", "println!(\"{}\", steps + 1);", "counts cells|answers 1 for"),
    ("(-1, 0)", "(-1, -1)", "never moves up"),
];

/// Converts the `stdout` of a program for `steps` or `path` to the format of `problem`.
fn convert_output(problem: Problem, stdout: &[u8]) -> Vec<u8> {
    let text = str::from_utf8(stdout).unwrap();
    let (route, count) = text.split_at(text.rfind(")\n").map_or(0, |index| index + 2));
    let count = if count == "0\n" && problem.no_route_value == -1 { "-1\n" } else { count };
    let parts = [(route, problem.prints_route), (count, problem.prints_count || route.is_empty())];
    parts.iter().filter(|(_, is_printed)| *is_printed).flat_map(|(part, _)| part.bytes()).collect()
}

/// Judges each edit of `source`, a program for `own_problem`, on every problem with a size line.
/// Asserts that each hint is the edit's, and that some problem gives that hint.
fn assert_hints_name_edits(own_problem: Problem, source: &str, own_edits: &[Edit]) {
    for &(original, replacement, phrase) in SEARCH_EDITS.iter().chain(own_edits) {
        assert_eq!(source.matches(original).count(), 1, "{original}");
        let edited = source.replace(original, replacement);
        let directory = format!("single-edit-{}", own_problem.name);
        let program = compile_source(&directory, &edited, &["--cap-lints=allow"]);
        // Backtraces for thousands of crashes would take minutes.
        let command = ["env".into(), "RUST_BACKTRACE=0".into(), program.into()];
        // The problems share many mazes. A timeout is not cached, so that the judge can retry it.
        let mut runs: HashMap<Vec<u8>, RunResult> = HashMap::new();
        let edit = format!("{original:?} to {replacement:?}");
        let mut is_named = false;
        for problem in [STEPS, PATH, HJ43, ACWING_844, SUNNYWHY_320] {
            let feedback = find_feedback(problem, |input| {
                let run = match runs.get(input) {
                    Some(run) => run.clone(),
                    None => run_command(&command, input, Duration::from_secs(1))?,
                };
                if let Termination::Exited(_) = run.termination {
                    runs.insert(input.into(), run.clone());
                }
                Ok(RunResult { stdout: convert_output(problem, &run.stdout), ..run })
            });
            for hint in feedback.map_or_default(|feedback| feedback.hints) {
                let descriptions = match &hint {
                    Hint::ProgramBugs(explanations) => explanations.concat(),
                    _ => vec![hint.to_string()],
                };
                let parts = Vec::from_iter(phrase.split('|'));
                let has_part =
                    |description: &String| parts.iter().any(|part| description.contains(part));
                let names_edit = !phrase.is_empty() && descriptions.iter().all(has_part);
                // The hint for a constant output names no bug.
                assert!(
                    names_edit || hint == Hint::ConstantOutput,
                    "{edit}, {}: {hint}",
                    problem.name
                );
                is_named |= names_edit && parts.iter().all(|part| hint.to_string().contains(part));
            }
        }
        assert!(is_named || phrase.is_empty(), "{edit} gets no hint");
    }
}

#[test]
#[ignore = "compiles edited programs"]
fn hints_name_only_the_edit_of_the_steps_program() {
    assert_hints_name_edits(STEPS, &read_steps_program(), STEPS_EDITS);
}

#[test]
#[ignore = "compiles edited programs"]
fn hints_name_only_the_edit_of_the_route_program() {
    assert_hints_name_edits(PATH, &read_route_program(), ROUTE_EDITS);
}
