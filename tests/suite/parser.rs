//! Tests the maze parser of the `maze` command. In the tables, ` / ` is a line break.

use crate::support::input_formats::{self, COMMON_FORMATS, SOURCE_CODE_FORMATS, split_size_line};
use crate::support::{parse_rows, read_file};
use maze::parser;

#[test]
fn parses_every_format_with_and_without_size_line() {
    for name in ["needs_up", "ties", "classic", "single_column", "single_row", "single_cell"] {
        let original = read_file(format!("samples/path/{name}.in"));
        let (size, cells) = split_size_line(&original, true);
        let expected = Ok(cells.replace(' ', "").trim_end().replace('\n', " "));
        for (format, text) in input_formats::write_all_formats(size, cells) {
            // A label with one number, as in `row: 0`, is text.
            if cells.contains(' ') || format != "labeled rows" {
                assert_eq!(parse_rows(&text), expected, "{name}, {format}");
            }
        }
        for (format, format_maze) in
            COMMON_FORMATS.iter().chain(SOURCE_CODE_FORMATS).filter(|_| !name.contains("single"))
        {
            assert_eq!(
                parse_rows(format_maze("", cells).as_bytes()),
                expected,
                "{name}, {format}, no size"
            );
        }
    }
}

#[test]
fn ignores_title_unless_it_could_be_row() {
    let (gbk, cp1251) = (b"\xd1\xf9\xc0\xfd 1", b"\xcf\xf0\xe8\xec\xe5\xf0 1");
    // Each title has the minimum column count at which it is accepted without a size line.
    for (title, min_col_count) in [
        (&b"Maze 2x3"[..], 2),
        (b"---", 2),
        (b"Maze #1:", 3),
        (b"Press any key . . .", 2),
        (b"A 4 x 4 maze", 2),
        (b"Maze(1)", 3),
        (b"Exercise 1.2", 3),
        (b"Example 1:", 3),
        (b"0 = open, 1 = wall", 3),
        ("输入 #1".as_bytes(), 3),
        (gbk, 3),
        (cp1251, 3),
        (b"c0,c1,c2", 4),
        (b"Level 10", 4),
        (b"S.#", 5),
    ] {
        for col_count in 2..=7 {
            let row = "0".repeat(col_count);
            for size in [String::new(), format!("2 {col_count}\n")] {
                let text = [title, format!("\n{size}{row}\n{row}").as_bytes()].concat();
                let expected = (col_count >= min_col_count || !size.is_empty())
                    .then(|| format!("{row} {row}"));
                assert_eq!(parse_rows(&text).ok(), expected, "{}", text.escape_ascii());
            }
        }
    }
}

#[test]
fn groups_cells_into_rows() {
    for text in [
        "0;0;1 / 1;0;0",
        "[ / [ / 0, / 0, / 1 / ], / [ / 1, / 0, / 0 / ] / ]",
        "Example 1: / Input: grid = [[0,0,1],[1,0,0]]",
        "A = [0 0 1; 1 0 0]",
        "0 0 1；1 0 0",
        "0 0 1, 1 0 0",
        "0 0 1 | 1 0 0",
        "（0，0，1），（1，0，0）",
        "【0、0、1】【1、0、0】",
        "“0 0 1” ‘1 0 0’",
        "┌───┐ / │ 0 │ 0 │ 1 │ / │ 1 │ 0 │ 0 │",
        "[0] [0] [1] / [1] [0] [0]",
        "[[0. 0. 1.] / [1. 0. 0.]]",
        "Row 1: 0 0 1 / Row 2: 1 0 0",
        "(2, 3) / 001100",
        "2 3 / 0;0;1;1;0;0",
        "2x3 / 001100",
        "2 x 3 / 001100",
        "Maze / 2×3 / 0 0 1 1 0 0",
        "0: 0 0 1 / 1: 1 0 0",
        "Maze #1: 0 0 1 / 1 0 0",
        "Old rows / # 1: 1 1 1 / [0,0,1], #1: 0 is open / [1,0,0] #end",
        "#include <stdio.h> / #1: 1 1 1 / 2 3 / 0 0 1 / 1 0 0",
        "#1: 0 0 1 / #2: 1 0 0",
        "Case #27: [[0,0,1], # top / [1,0,0]]",
        "/** /  * 0 0 1 /  * /  * 1 0 0 /  */",
        "> 0 0 1 / > / > 1 0 0",
        "2 3 / 0 & 0 & 1 / \\hline / 1 & 0 & 0",
        "N = 2 / Map / 001 /  / 100 / Done",
        "# 2 3 / # 0 0 1 / # 1 0 0",
        "[0,0,1], # 0 / # [1,1,1], / // 111 / [1,0,0], # 1",
        "0, 0, 1 /* 1 / 1 */ / 1, 0, 0",
        "{\"maze\": [[0,0,1],[1,0,0]]} / print(maze)",
        "a := [2][3]int{{0,0,1},{1,0,0}}",
        "let a: Vec<Vec<i32>> = vec![vec![0u16, 0, 1], vec![1, 0, 0]];",
        "np.array([[0,0,1], / [1,0,0]], dtype=uint8).astype(int)",
        "array<array<int, 3>, 2> a = {0,0,1,1,0,0};",
        "int main() { / int a[][3] = / {0,0,1, / 1,0,0}; / }",
    ] {
        assert_eq!(
            parse_rows(text.replace(" / ", "\n").as_bytes()).as_deref(),
            Ok("001 100"),
            "{text}"
        );
    }
    for (text, expected) in [
        (&*"0\n".repeat(25), &*["00000"; 5].join(" ")),
        (&format!("array([{}])", "0, ".repeat(25)), &["00000"; 5].join(" ")),
        (&format!("[[{}]]", "0 ".repeat(25)), &"0".repeat(25)),
        (&"00\n".repeat(4096), &["00"; 4096].join(" ")),
        ("[[1],[1],[0]]", "1 1 0"),
        ("[1, 1] / [0, 0]", "11 00"),
        ("'10', '11'", "10 11"),
        ("10 11 00", "10 11 00"),
        ("1 0 / 0 0", "10 00"),
        ("1 1 0 / 0 0 0", "110 000"),
        ("1 1 0", "0"),
        ("1 1 / 1", "1"),
        ("1\t1 / 1", "1"),
        ("int maze[1][1] = {1};", "1"),
        ("[1, 1] / [1, 1]", "11 11"),
        ("|0|1| / |-|-| / |0|0| / |1|0|", "01 00 10"),
        ("[ / [0,1], / [0,0], /  / [0,0], / [1,0] / ]", "01 00 00 10"),
        ("10 1 0 0 0 0 0 0 0 0 0 1", "0 0 0 0 0 0 0 0 0 1"),
    ] {
        assert_eq!(
            parse_rows(text.replace(" / ", "\n").as_bytes()).as_deref(),
            Ok(expected),
            "{text}"
        );
    }
}

#[test]
fn reports_invalid_maze() {
    for (text, expected) in [
        ("..# / #..", "found no maze: a cell is 0 or 1"),
        ("0 # 0 / 0 # 0", "found no maze, and line 1 is text: a cell is 0 or 1, not #"),
        ("maze = [[0,0]]*3", "not *3"),
        ("10 10 / 0 0 0 0 / 0 0 0 0", "expected 10 x 10 cells, found 8"),
        ("2 3 / 0 0 0 / 0 0 O", "line 3 looks like a row: a cell is 0 or 1, not O"),
        ("2 4 / .... / ###.", "line 2 looks like a row: a cell is 0 or 1"),
        ("S 0 1 / 1 1 0", "line 1 looks like a row"),
        ("row: 0 / row: 0 0 / row: 0 0", "line 1 looks like a row"),
        ("3x3 / 0 0 0 / 1 1 0", "expected 3 x 3 cells, found 6; a cell is 0 or 1"),
        ("10x2 / 00 / 10", "expected 10 x 2 cells, found 4; a cell is 0 or 1"),
        (
            "3 3 / R X / X X / X",
            "expected 3 x 3 cells, found 0; line 3 looks like a row: a cell is 0",
        ),
        ("/* A / maze */ / 0 0 / 0 2", "line 4: a cell is 0 or 1, not 2"),
        ("10 / #S. / .#G", "line 2 looks like a row"),
        ("000 / #O0 / 000", "line 2 is text between rows"),
        ("00 / then / 10", "line 2 is text between rows"),
        ("0 1 0 / 0 ) 0 / 0 0 0", "line 2 is text between rows: a cell is 0 or 1, not )"),
        ("1 1 / 0 0", "line 2: expected 1 cell in row 0, found 2"),
        ("int a[0][1] = {0};", "expected a row count from 1 to 4096, found 0"),
        ("3 2 / 000 110", "expected 3 x 2 cells, found 2 x 3"),
        ("3 1 / [[0,0,0]]", "line 2: expected 1 cell in row 0, found 3"),
        (
            "2 3 / [[0,0],[0,1,1,0]]",
            "line 2: expected 3 cells in row 0, found 2 (the size is 2 x 3)",
        ),
        ("int a[][3] = {{0,0},{1,0},{0,0}};", "expected the declared column count 3, found 2"),
        ("int a[3][N] = {{0,0},{1,0}};", "expected the declared row count 3, found 2"),
        ("Maze / 000 /  / 000 / 0000", "line 5: expected 3 cells in row 2, found 4 (row 0 has 3)"),
        ("[[1,2],[1,0]]", "line 1: a cell is 0 or 1, not 2"),
        ("0 -1 0 / 0 0 0 / 0 0 0", "line 1: a cell is 0 or 1, not -1"),
        ("0.0 1.0 / 0.0 0.0", "not 0.0"),
        ("0. 0 1 / 1. 0 0", "not 0."),
        ("00 / 00 / ０１", "not ０１"),
        ("[[0 0 ... 0 0] / ... / [0 0 ... 0 0]]", "line 1: a cell is 0 or 1, not ..."),
        ("000 / #10 / 000", "line 2 is text between rows: a cell is 0 or 1, not #10"),
        ("2 2 / 00 / Maze 2: / 10", "line 3 is text between rows"),
        ("[[0,0],[1,0]] / [[0,0],[1,0]]", "line 2: unexpected data after the last row"),
        ("maze = [[0,0],[1,0]], start = [0,0]", "line 1: unexpected data after the last row"),
        ("000 / 100 / Output: 8", "line 3: unexpected data after the last row"),
        ("2 2 / 00 / 10 / Output: 8", "line 4: unexpected data after the last row"),
        ("1 1 / 0 / 1 1 / 0", "line 3: unexpected data after the last row (the size is 1 x 1)"),
        ("0 0 / 1 0 / start: 1 1", "line 3: unexpected data after the last row, or a label"),
        (
            "start = (0,0) / [[0,0],[1,0]]",
            "line 2: expected the first row's bracket depth 1, found 2",
        ),
        (&"00\n".repeat(4097), "expected a row count from 1 to 4096, found 4097"),
    ] {
        let error = parse_rows(text.replace(" / ", "\n").as_bytes()).expect_err(text);
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn advises_size_line_for_ambiguous_text() {
    for (text, expected) in [
        ("01000 / 01010 / i00010", "line 3 looks like a row"),
        ("#old: 1 1 1 / 0 0 1 / 1 0 0", "line 1 looks like a row"),
        ("0 1 0 0 / 0 1 0 1 / O I I O", "line 3 looks like a row: a cell is 0 or 1, not O"),
        ("l l O / 0 0 0 / 0 0 0", "line 1 looks like a row"),
        ("S11 / 000 / 000", "line 1 looks like a row"),
        ("000 / 000 / ooo", "line 3 looks like a row"),
        ("000 / 000 / ##E", "line 3 looks like a row"),
        ("Maze: 0100 / 0000 / 0000", "line 1 looks like a row"),
        ("Maze #2: 0100 / 0000 / 0000", "line 1 looks like a row"),
        ("迷宫如下0 1 0 / 0 1 0 / 0 0 0", "line 1 looks like a row"),
        ("Start,1,0 / 0,1,0 / 0,0,0", "line 1 looks like a row"),
        ("0,1m0 / 0,1,0 / 0,0,0", "line 1 looks like a row"),
        ("0 = 0 / 0,1,0 / 0,0,0", "line 1 looks like a row"),
        ("S . . / 000 / 000", "line 1 looks like a row"),
        ("O1O / 000 / 000", "line 1 looks like a row"),
        ("1,,1,1 / ,1,1,1 / 1,1,,1", "an open cell is 0, not a blank"),
        (",1,1,1 / ,1,, / 1,,1,", "an open cell is 0, not a blank"),
        ("0 1 / 0 0 /  / 0 0 / 1 0 / 1 0", "line 4: a second maze could begin"),
        ("``` / 01 / 00 / ``` / ``` / 00 / 10 / ```", "line 6: a second maze could begin"),
        ("rows = 2 / cols = 3 / 0 0 0 1 1 0", "a single row or column"),
        ("0 / 1 / 0", "a single row or column"),
        ("010 010 / 000 111", "line 1: each group of cells could be a row"),
        ("[0 0; 1 0] / [0 0; 1 0]", "each group of cells could be a row"),
        ("# Maze 1 / 010 / 000 /  / # Maze 2 / 000 / 110", "line 6: a second maze could begin"),
    ] {
        let error = parse_rows(text.replace(" / ", "\n").as_bytes()).expect_err(text);
        assert!(error.contains(expected) && error.ends_with("add a size line"), "{text}: {error}");
        let mut size_lines = (1..=9).flat_map(|row_count| {
            (1..=9).map(move |col_count| format!("{row_count} {col_count} / "))
        });
        let is_fixed = size_lines
            .any(|size| parse_rows((size + text).replace(" / ", "\n").as_bytes()).is_ok());
        assert!(is_fixed, "no size line fixes {text}");
    }
}

#[test]
fn omits_size_line_advice_where_it_would_not_help() {
    let remove_text = "Remove the text after the cells, or put // before it";
    let one_row_per_line = "this line could contain one row or several; write one row per line, and each cell as 0 or 1";
    for (text, expected) in [
        (
            "0 1 / 0 0 (exit)",
            &*format!("line 2 looks like a row: a cell is 0 or 1, not exit. {remove_text}"),
        ),
        ("2 2 / 0 1 / 0 0 (exit)", remove_text),
        ("01000 <- start / 01010 / 00000", remove_text),
        ("01000<-start / 01010 / 00000", remove_text),
        ("0 1 / 0 0 #exit", remove_text),
        ("0,1,0,0 / 0,1,0,1 / #N/A,0,0,0", "line 3 looks like a row: a cell is 0 or 1, not #N/A"),
        ("0,0;1,0 / 0,0;0,0", &format!("line 1: {one_row_per_line}")),
        ("0 0 / 1 0; 0 0", &format!("line 2: {one_row_per_line}")),
        (",1,1 / ,, / ,1,", "an open cell is 0, not a blank"),
        (";1; / ;1; / 1;;", "an open cell is 0, not a blank"),
        ("\t1\t\t / \t\t1\t / 1\t\t\t", "an open cell is 0, not a blank"),
        ("| |1|1| / | | | | / |1| | |", "an open cell is 0, not a blank"),
    ] {
        let error = parse_rows(text.replace(" / ", "\n").as_bytes()).expect_err(text);
        assert!(error.ends_with(expected), "{text}: {error}");
    }
    for text in ["0 1\n0 0 // (exit)", "[0,1;\n0,0]"] {
        assert_eq!(parse_rows(text.as_bytes()).as_deref(), Ok("01 00"), "{text}");
    }
    assert_eq!(parse_rows(b"[0,1;0,0;\n1,0]").as_deref(), Ok("01 00 10"));
}

#[test]
fn explains_that_a_size_is_two_numbers() {
    for (text, is_explained) in [
        ("3 / 0 0 1 / 1 0 0 / 1 1 0", true),
        ("3 / 1 0 1 / 1 0 0 / 1 1 0", true),
        ("Input / 3 / 001 / 100 / 110", true),
        ("10 / 0 0 0 / 0 0 0", true),
        ("3 / 3 / 0 0 1", false),
        ("10 / 000", false),
        ("3 0 1 / 1 0 0", false),
    ] {
        let error = parse_rows(text.replace(" / ", "\n").as_bytes()).expect_err(text);
        assert_eq!(error.contains("A size is two numbers"), is_explained, "{text}: {error}");
    }
}

#[test]
fn advises_comment_for_title_that_is_parsed_as_row() {
    for (text, is_advised) in [
        ("Start: (0,0), End: (2,2) / 000 / 010 / 000", true),
        ("Start: (0,0), End: (2,2) / 3 3 / 000 / 010 / 000", true),
        ("Start: (0,0) / 000 / 010 / 000", true),
        ("Start: (0,0) / End: (2,2) / 000 / 010 / 000", true),
        ("(0,0), (2,2) / 000 / 010 / 000", false),
        ("row: 0 1 / row: 0 2", false),
        ("maze = [[0,1], / [0,0]] / 8", false),
    ] {
        let error = parse_rows(text.replace(" / ", "\n").as_bytes()).expect_err(text);
        let has_advice = error.ends_with(". A // before a title makes it a comment");
        assert_eq!(has_advice, is_advised, "{text}: {error}");
    }
    let commented = b"// Start: (0,0), End: (2,2)\n000\n010\n000";
    assert_eq!(parse_rows(commented).as_deref(), Ok("000 010 000"));
}

#[test]
fn size_search_stops_at_line_limit() {
    // If the second number were found, the first would be the row count, and not a single side.
    for line in ["\n", "text\n"] {
        let error = parse_rows(format!("3\n{}3\n", line.repeat(100_001)).as_bytes()).unwrap_err();
        assert!(error.starts_with("line 1: a cell is 0 or 1, not 3. A size is two"), "{error}");
    }
}

#[test]
#[ignore = "megabytes of input"]
fn limits_non_ascii_characters_but_not_unicode_separators() {
    for character in ["迷".as_bytes(), b"\xff"] {
        let parse_with_title =
            |length| parse_rows(&[&b"A"[..], &character.repeat(length), b"\n01\n00"].concat());
        assert_eq!(parse_with_title(1_000_000).as_deref(), Ok("01 00"));
        assert_eq!(
            parse_with_title(1_000_001).unwrap_err(),
            "limit of 1000000 non-ASCII characters or invalid bytes exceeded"
        );
    }
    let padded = format!("0{}1\n00", "\u{a0}".repeat(1_000_001));
    assert_eq!(parse_rows(padded.as_bytes()).as_deref(), Ok("01 00"));
}

#[test]
#[ignore = "megabytes of input"]
fn enforces_limits_exactly() {
    let maze = "2 2\n01\n00\n";
    let texts: [(&dyn Fn(usize) -> String, &str); 4] = [
        (
            &|count| "Title\n".repeat(count - 2) + maze + "The\nend",
            "limit of 100000 lines of text exceeded",
        ),
        (
            &|count| maze.to_string() + &"\n".repeat(count),
            "limit of 100000 consecutive lines without a cell exceeded",
        ),
        (
            &|count| maze.to_string() + &"]".repeat(count),
            "line 4: limit of 100000 brackets in a line exceeded",
        ),
        (
            &|count| "// 01\n// 00\n// ".to_string() + &"]".repeat(count),
            "limit of 100000 brackets in a line exceeded",
        ),
    ];
    for (text, expected) in texts {
        assert_eq!(parse_rows(text(100_000).as_bytes()).as_deref(), Ok("01 00"), "{expected}");
        assert!(parse_rows(text(100_001).as_bytes()).unwrap_err().contains(expected), "{expected}");
    }
}

#[test]
fn fixed_size_accepts_same_formats_as_solution() {
    let original = read_file("samples/path_5x5/classic.in");
    for (format, text) in input_formats::write_all_formats("", &original) {
        let found = parser::parse_maze(&text, Some((5, 5))).map(|parsed| parsed.maze.format_rows());
        assert_eq!(found.as_ref(), Ok(&original), "{format}");
    }
    // Neither `start` is parsed as a size.
    for start in ["1 1\n", "1\n1 "] {
        let text = format!("{start}{}", "0 ".repeat(23));
        assert_eq!(
            parser::parse_maze(text.as_bytes(), Some((5, 5))).unwrap().maze.count_cells(),
            25
        );
    }
}

#[test]
fn rejects_utf16_without_byte_order_mark() {
    for text in ["2 2\n0 0\n0 0\n", "00\r\n00", "样例 1\n[[0, 1], [0, 0]]", "0"] {
        for bytes in &input_formats::encode_text(&format!("{text}\n"))[1..] {
            let expected = "found a NUL character; save the file as UTF-8";
            assert_eq!(parse_rows(&bytes[2..]), Err(expected.into()), "{text}");
        }
    }
    assert_eq!(parse_rows(b"00\n10\n\0\0\0"), Ok("00 10".into()));
}
