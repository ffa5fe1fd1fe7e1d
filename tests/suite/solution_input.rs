//! Tests the solutions' parser against the rules in `problems/input.md`.

use crate::support::input_formats::{self, split_size_line};
use crate::support::programs::*;
use crate::support::{build, read_file};
use maze::generator::{Family, Rng};
use maze::maze::Maze;
use maze::snippets::input::Input;
use predicates::str::contains;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// Replacements for the classic maze's third row, and their errors. `LINE` stands for that row's
/// line number, and `LAST` for the last row's.
const INVALID_ROWS: &[(&str, &str)] = &[
    ("0 0 2 0 0", "LINE: a cell is 0 or 1, not 2"),
    ("0，3 0 0 0", "LINE: a cell is 0 or 1, not 3"),
    ("0 -1 0 0 0", "LINE: a cell is 0 or 1, not -1"),
    ("0 0 0 0 −1", "LINE: a cell is 0 or 1, not −1"),
    ("0.0 0 0 0", "LINE: a cell is 0 or 1, not 0.0"),
    ("O0000", "LINE: a cell is 0 or 1, not O0000"),
    ("０ 0 0 0 0", "LINE: a cell is 0 or 1, not ０"),
    ("0 0 0 0 0 uint8", "LINE: a cell is 0 or 1, not uint8"),
    ("22222222222222222222222", "LINE: a cell is 0 or 1, not 22222222222222222222\n"),
    ("0 O 0 0 0", "LAST: expected 5 x 5 cells, found 24; a cell is 0 or 1"),
    (". . . . .", "LAST: expected 5 x 5 cells, found 20; a cell is 0 or 1"),
    ("0 0 0 0 0 0", "LAST: expected 5 x 5 cells, found 26\n"),
];

/// Rows of 99 cells are long enough to run the vectorized loops of the fast path.
#[test]
fn parses_every_format() {
    for (solution, (row_count, col_count)) in [(PATH_RECURSIVE, (9, 99)), (SOLUTION_5X5, (5, 5))] {
        let maze = Family::Detour.generate_maze(row_count, col_count, &mut Rng::from_seed(1));
        let (original, expected) =
            (solution.problem.format_input(&maze), solution.problem.solve_maze(&maze));
        let (size, rows) = split_size_line(&original, solution.problem.fixed_size.is_none());
        for (name, input) in input_formats::write_all_formats(size, rows) {
            assert_output(solution.program, name, input, &expected);
        }
    }
}

#[test]
fn reports_invalid_rows() {
    for solution in SOLUTIONS {
        let original = read_file(format!("samples/{}/classic.in", solution.problem.name));
        let format_line =
            |lines_from_end| format!("line {}", original.lines().count() - lines_from_end);
        for (row, message) in INVALID_ROWS {
            let message = message.replace("LINE", &format_line(2)).replace("LAST", &format_line(0));
            for terminator in ["\n", "\r\n"] {
                let input = original.replace("0 0 0 0 0", row).replace('\n', terminator);
                for bytes in input_formats::encode_text(&input) {
                    assert_rejected(run_program(solution.program, row, bytes), &message);
                }
            }
        }
    }
}

#[test]
fn bytes_of_a_utf16_character_are_not_cells_or_line_breaks() {
    // U+3000 contains the byte of `0`, and U+4E0A that of a line feed.
    for bytes in input_formats::encode_text("上\n2 3\n0 0 0 0 0\u{3000}") {
        for solution in SIZED_SOLUTIONS {
            assert_rejected(
                run_program(solution.program, "U+3000", &*bytes),
                "line 3: expected 2 x 3 cells, found 5",
            );
        }
    }
}

#[test]
fn fast_path_does_not_trim_a_bracket_that_is_a_symbol() {
    let mut input = Input::new(&b"[..["[..], ".[");
    assert_eq!(input.read_cells(1, 4), Ok(vec![1, 0, 0, 1]));
}

/// `problems/next.md` allows these symbols. The fast path handles only the first two of `SYMBOLS`.
#[test]
fn fast_path_takes_no_symbol_for_a_separator() {
    for symbol in ('!'..='~').filter(|&symbol| !".#)]},;\"'".contains(symbol)) {
        for symbols in [format!(".{symbol}"), format!("{symbol}."), format!(".#{symbol}")] {
            let symbols = &*symbols.leak();
            for row in [".?.", ".?.?", "???", "?.?", ". ? .", "?,.,?"] {
                let row = row.replace('?', &symbol.to_string());
                let expected = Vec::from_iter(row.chars().flat_map(|cell| symbols.find(cell)));
                let cells = Input::new(row.as_bytes(), symbols).read_cells(1, expected.len());
                let indexes = cells.map(|cells| Vec::from_iter(cells.into_iter().map(usize::from)));
                assert_eq!(indexes, Ok(expected), "{row} with the symbols {symbols}");
            }
        }
    }
}

#[test]
#[ignore = "compiles an edited program"]
fn solves_maze_whose_walls_are_bars() {
    let source = build::read_solution_source(STEPS_DEQUE.name);
    let source = source.replace(r#"SYMBOLS: &str = "01""#, r#"SYMBOLS: &str = ".|""#);
    assert_output(build::compile_source("bars", &source, &[]), "bars", "2 3\n.|.\n...\n", "3\n");
}

#[test]
fn packed_row_with_text_is_not_a_title() {
    let route = "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(2, 2)\n(2, 1)\n(2, 0)\n(3, 0)\n\
                 (4, 0)\n(4, 1)\n(4, 2)\n(4, 3)\n(4, 4)\n";
    for input in [
        "grid = '''00010/11010/00000/01111/00000'''",
        "00010 (start)/11010/00000/01111/00000",
        "row: 00010/row: 11010/row: 00000/row: 01111/row: 00000",
        "maze = 0001011010000000111100000",
        "Example 10/Case 001/Case 0001/Student 10002/00010/11010/00000/01111/00000",
    ] {
        let input = input.replace('/', "\n");
        assert_output(SOLUTION_5X5.program, &input, &*input, route);
        let result = run_program(SOLUTION_5X5.program, &input, format!("{input}\n00000"));
        result.code(1).stdout(route).stderr(contains("unexpected data after the last row"));
    }
    // The extra row is not the title of the second maze.
    let input = "1 5\nrow: 00000\nrow: 00000\n1 1\n0\n";
    let result = run_program(STEPS_DEQUE.program, input, input);
    result.code(1).stdout("4\n").stderr("error: line 3: unexpected data after the last row\n");
}

#[test]
fn line_with_final_comma_is_not_a_title() {
    let cells = ["0"; 25].join(",\n");
    let route = "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(0, 4)\n(1, 4)\n(2, 4)\n(3, 4)\n(4, 4)\n";
    assert_output(SOLUTION_5X5.program, "one cell per line", format!("maze = [{cells}]\n"), route);
}

#[test]
fn packed_row_consists_of_the_edited_symbols() {
    let mut input = Input::new(&b"Case 00001\nrow: ..#..\n"[..], ".#");
    assert_eq!(input.find_maze(), Ok(true));
    assert_eq!(input.read_cells(1, 5), Ok(vec![0, 0, 1, 0, 0]));
}

#[test]
fn rejects_size_in_utf16_without_byte_order_mark() {
    for solution in SOLUTIONS {
        let size = solution.problem.fixed_size.unwrap_or((12, 11));
        let rows = Maze::from_fn(size.0, size.1, |_| true).format_rows();
        for (title, line) in [("", 1), ("Example 1\r\n", 2)] {
            let text = format!("{title}{} {}\n{rows}", size.0, size.1);
            for bytes in &input_formats::encode_text(&text)[1..] {
                let message = format!("line {line}: found a NUL character; save the file as UTF-8");
                assert_rejected(run_program(solution.program, &text, &bytes[2..]), &message);
            }
        }
    }
}

#[test]
fn reports_trailing_data_after_answer() {
    for solution in SOLUTIONS {
        let read_sample =
            |extension| read_file(format!("samples/{}/classic.{extension}", solution.problem.name));
        let message = format!(
            "line {}: unexpected data after the last row",
            read_sample("in").lines().count() + 1
        );
        for trailing_data in ["1", "0 0 0 0 0\n", "1 1 1\n", "Output: 8\n\n"] {
            let result =
                run_program(solution.program, trailing_data, read_sample("in") + trailing_data);
            result.code(1).stdout(read_sample("out")).stderr(contains(&message));
        }
    }
}

/// In `input`, `/` is a line break.
#[test]
fn rejects_invalid_size() {
    let row_error = "expected the row count, an integer from 1 to 4096, found";
    let col_error = "expected the column count, an integer from 1 to 4096, found";
    for (input, expected) in [
        ("", format!("line 1: {row_error} nothing")),
        ("Sample Input 1/..#/#..", format!("line 3: {row_error} nothing")),
        ("..#/#..", format!("line 2: {row_error} nothing")),
        ("0 3", format!("line 1: {row_error} 0")),
        ("5", format!("line 1: {col_error} nothing")),
        ("3 0", format!("line 1: {col_error} 0")),
        ("3 -3", format!("line 1: {col_error} -3")),
        ("1 4097", format!("line 1: {col_error} 4097")),
        ("18446744073709551617 1/0", format!("line 1: {row_error} 18446744073709551617")),
        // Parsed as numbers, these packed rows would be a valid 1 x 10 maze.
        ("00001/00010/00000/00000", format!("line 1: {row_error} 00001")),
    ] {
        for solution in SIZED_SOLUTIONS {
            let result = run_program(solution.program, input, input.replace('/', "\n"));
            assert_rejected(result, &format!("error: {expected}\n"));
        }
    }
}

#[test]
fn rejects_rows_that_contradict_the_size() {
    let swapped = "expected 3 x 2 cells, found 2 x 3";
    for (input, expected) in [
        ("1 1 0 0", "line 1: expected 1 x 1 cells, found 2"),
        ("3 2/0 0 0/1 1 0", "line 3: expected 3 x 2 cells, found 2 x 3"),
        ("3x2/0;0;0/1;1;0", swapped),
        ("3 2/0 0 0; 1 1 0", swapped),
        ("3 2\r000\r110", swapped),
        ("3 2/[[0,0,0],[1,1,0]]", swapped),
        ("3 2/'000' '110'", swapped),
        ("int a[3][2]={{0,0,0},{1,1,0}}", swapped),
        ("let maze: [[usize; 3]; 2] = [[0,0,0],[1,1,0]];", swapped),
        ("2 3/[[0,0],[0,1,1,0]]", "line 2: expected 2 x 3 cells, found unequal rows"),
        ("2 2/0; 0 1 0", "line 2: expected 2 x 2 cells, found unequal rows"),
        ("3 3/0000/11/000", "line 4: expected 3 x 3 cells, found unequal rows"),
        ("3 3/0 0/1 1/0 0 0 0 0", "line 4: expected 3 x 3 cells, found unequal rows"),
        ("2 3/0 0 0 0/1 0", "line 3: expected 2 x 3 cells, found unequal rows"),
    ] {
        for solution in SIZED_SOLUTIONS {
            let result = run_program(solution.program, input, input.replace('/', "\n"));
            assert_rejected(result, &format!("{expected}\n"));
        }
    }
}

#[test]
fn path_5x5_rejects_other_sizes() {
    let format_count_error =
        |line, count| format!("line {line}: expected 5 x 5 cells, found {count}; a cell is 0 or 1");
    let format_cell_error = |token| format!("line 1: a cell is 0 or 1, not {token}");
    for (input, expected) in [
        ("", format_count_error(1, 0)),
        ("Sample Input 1/..#/#..", format_count_error(3, 0)),
        ("..#/#..", format_count_error(2, 0)),
        ("00001/00010/00000/00000", format_count_error(4, 20)),
        ("1 1 0 0", format_count_error(1, 4)),
        ("5", "line 1: expected the column count, an integer from 1 to 4096, found nothing".into()),
        ("5 4", "line 1: expected 5 columns, found 4".into()),
        ("3 0", format_cell_error("3")),
        ("3 -3", format_cell_error("3")),
        ("1 4097", format_cell_error("4097")),
        ("18446744073709551617 1/0", format_cell_error("18446744073709551617")),
        ("3x2/0;0;0/1;1;0", format_cell_error("3")),
        ("3 2\r000\r110", format_cell_error("3")),
        ("int a[3][2]={{0,0,0},{1,1,0}}", format_cell_error("3")),
        ("3 2/0 0 0/1 1 0", format_cell_error("3")),
        ("3 2/0 0 0; 1 1 0", format_cell_error("3")),
        ("3 2/[[0,0,0],[1,1,0]]", format_cell_error("3")),
        ("3 2/'000' '110'", format_cell_error("3")),
        ("let maze: [[usize; 3]; 2] = [[0,0,0],[1,1,0]];", format_cell_error("3")),
        ("2 3/[[0,0],[0,1,1,0]]", format_cell_error("2")),
        ("2 2/0; 0 1 0", format_cell_error("2")),
        ("3 3/0000/11/000", format_cell_error("3")),
        ("3 3/0 0/1 1/0 0 0 0 0", format_cell_error("3")),
        ("2 3/0 0 0 0/1 0", format_cell_error("2")),
        (
            "000000/0000/00000/00000/00000",
            "line 5: expected 5 x 5 cells, found unequal rows".into(),
        ),
    ] {
        let result = run_program(SOLUTION_5X5.program, input, input.replace('/', "\n"));
        assert_rejected(result, &format!("error: {expected}\n"));
    }
}

#[test]
fn solves_multiple_mazes() {
    let names = ["needs_up", "no_route", "classic", "single_cell", "open_100x100", "single_row"];
    for solution in SIZED_SOLUTIONS {
        let read_samples = |extension| {
            names.map(|name| {
                read_file(format!("samples/{}/{name}.{extension}", solution.problem.name))
            })
        };
        for separator in ["", "\n", "Example 2:\n"] {
            assert_output(
                solution.program,
                separator,
                read_samples("in").join(separator),
                &read_samples("out").concat(),
            );
        }
    }
    let program = STEPS_DEQUE.program;
    assert_output(
        program,
        "sizes like rows",
        "1 2\n0 0\n1 1\n0\n1 3\n000\n1 10\n0000000000",
        "1\n0\n2\n9\n",
    );
    for (second, message) in
        [("2 2\n0 0\n", "expected 2 x 2 cells, found 2"), ("4097 1\n", "1 to 4096")]
    {
        run_program(program, second, format!("1 2\n0 0\n{second}"))
            .code(1)
            .stdout("1\n")
            .stderr(contains(message));
    }
}

/// Writes each input of `exchanges`, and waits for its answer before the next. Returns the exit
/// status.
fn run_interactively(program: &str, exchanges: &[(&str, &str)]) -> Option<i32> {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let (sender, receiver) = mpsc::channel();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    for (input, answer) in exchanges {
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        for line in answer.lines() {
            assert_eq!(receiver.recv_timeout(Duration::from_mins(1)).as_deref(), Ok(line));
        }
    }
    child.wait().unwrap().code()
}

#[test]
fn answers_interactive_input_after_last_row() {
    for solution in SOLUTIONS {
        let read_sample =
            |extension| read_file(format!("samples/{}/classic.{extension}", solution.problem.name));
        let classic = (&*read_sample("in"), &*read_sample("out"));
        assert_eq!(run_interactively(solution.program, &[classic]), Some(0));
        assert_eq!(run_interactively(solution.program, &[classic, ("0 0 0 0 0\n", "")]), Some(1));
        assert_eq!(run_interactively(solution.program, &[classic, ("5 5\n", "")]), Some(1));
    }
    assert_eq!(
        run_interactively(STEPS_DEQUE.program, &[("1 2\n0 0\n1 1\n", "1"), ("0\n", "0")]),
        Some(0)
    );
}

#[test]
#[ignore = "exhaustive"]
fn fast_path_detects_typo_at_every_index() {
    for separator in [" ", "", ",", "\t", ";", "|", ", "] {
        let row = ["0"; 67].join(separator);
        for index in 0..row.len() {
            let run_with_typo = |typo| {
                let input = format!("1 67\n{}{typo}{}\n", &row[..index], &row[index + 1..]);
                run_program(STEPS_ARRAY.program, &input, &*input)
            };
            assert_rejected(run_with_typo('2'), "line 2: a cell is 0 or 1, not ");
            // Each of these is one bit away from a valid character.
            let typo = if row[index..].starts_with('0') { 'p' } else { '-' };
            assert_rejected(run_with_typo(typo), "a cell is 0 or 1");
        }
    }
}
