//! Tests the checker and `maze check`. In the tables, `|` is a line break.

use crate::support::programs::create_maze_command;
use crate::support::{
    build, get_project_root, input_formats, parse_valid_maze, read_file, samples,
};
use maze::checker::check_answer;
use maze::diagnosis::diagnose_answer;
use maze::maze::Maze;
use maze::problem::{HJ43, PATH, PATH_5X5, Problem, STEPS, SUNNYWHY_320};
use maze::search::search_maze;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

/// Two routes of 4 moves pass around the wall at (1,1).
const RING: &str = "3 3  000 010 000";
const ROUTE: &str = "(0,0)|(1,0)|(2,0)|(2,1)|(2,2)|4";
const TWO_CELLS: &str = "1 2  00";
const BLOCKED: &str = "2 2  01 10";

fn format_verdict(problem: Problem, input: &str, answer: impl AsRef<[u8]>) -> String {
    let maze = parse_valid_maze(problem, input.as_bytes());
    let answer =
        Vec::from_iter(answer.as_ref().iter().map(|&byte| if byte == b'|' { b'\n' } else { byte }));
    let error = check_answer(problem, &search_maze(&maze, &problem.moves), &answer).err();
    error.map_or("AC".into(), |error| format!("{}: {error}", error.get_verdict_code()))
}

#[test]
fn accepts_every_sample_with_oj_arguments() {
    for problem in samples::PROBLEMS {
        for sample in samples::load_samples(problem) {
            let input = get_project_root().join(&sample.name);
            let correct = input.with_extension("out");
            // The verdict depends on ANSWER, and not on EXPECTED.
            let run_check = |answer, expected| {
                create_maze_command("check")
                    .arg(problem.name)
                    .args([&input, answer, expected])
                    .assert()
            };
            run_check(&correct, &input).success().stderr("").stdout(starts_with("AC"));
            run_check(&input, &correct).code(1);
        }
    }
}

#[test]
fn accepts_any_shortest_route_in_any_encoding() {
    for route in [ROUTE, "(0,0)|(0,1)|(0,2)|(1,2)|(2,2)|4"] {
        let mut answers =
            ["|", "\r|", "\r", " \t|"].map(|end| route.replace('|', end).into_bytes()).to_vec();
        let with_bom = format!("\u{feff}{route}\r||\x1a");
        answers.push(with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect());
        answers.push(with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect());
        answers.push(with_bom.into());
        answers.iter().for_each(|answer| assert_eq!(format_verdict(PATH, RING, answer), "AC"));
    }
}

/// Each template has `R,C` for the fourth cell, `M` for the move into it, and `N` for the count.
#[test]
fn checks_route_before_format() {
    for template in [
        "(0,0) (1,0) (2,0) (R,C) (2,2) N",
        "(0,0) -> (1,0) --> (2,0) → (R,C) - (2,2) => N moves",
        "(0, 0)|(1, 0)|(2, 0)|(R, C)|(2, 2)|N",
        "0,0-1,0-2,0-R,C-2,2|N",
        "0 0|1 0|2 0|R C|2 2|N",
        "0 0 1 0 2 0 R C 2 2 N",
        "[0,0]||[1,0]||[2,0]||[R,C]||[2,2]||total N",
        "（0，0）（1，0）（2，0）（R，C）（2，2）N步",
        "[(0, 0), (1, 0), (2, 0), (R, C), (2, 2)], N",
        "Ann Lee|Jan 4, 2027|2027-01-04|homework 3|(0,0)|(1,0)|(2,0)|(R,C)|(2,2)|N",
        "From (0,0) to (2,2) in N steps:|1. (0,0)|2、(1,0)|Step 3: (2,0)|第4步(R,C)|5)(2,2)",
        "Start: (0,0)|End: (2,2)|Path: (0,0) (1,0) (2,0) (R,C) (2,2)|Steps: N",
        "from (0,0) to (2,2) is (0,0) (1,0) (2,0) (R,C) (2,2), N in all|N",
        "Length N: (0,0)|(1,0)|(2,0)|(R,C)|(2,2)",
        "path: 0,0 1,0 2,0 R,C 2,2|5 cells, length = N",
        "(0,0)|(1,0)|(2,0)|(R,C)|(2,2)|N\0",
        "(0,0)-(1,0)-(2,0)-(R,C)-(2,2)-N",
        "Answer: N|(0,0) (1,0) (2,0) (R,C) (2,2)",
        "**The answer is:** N|(0,0) (1,0) (2,0) (R,C) (2,2)",
        "我的答案是N|(0,0) (1,0) (2,0) (R,C) (2,2)",
        "(0,0) (1,0) (2,0) (R,C) (2,2)|moves: N|nodes searched: 7",
        "From top-left to bottom-right: (0,0) (1,0) (2,0) (R,C) (2,2): N",
        "Is it so? ok!|0 0|1 0|2 0|R C|2 2|N!",
        "Start at (0,0). d, d → M → r. The length is N",
        "name: Lulu|1. down|2. Down|3. M|4. right (N moves)",
        "路径如下：下下 M 右，共N步",
    ] {
        let check_variant = |cell: [&str; 2], direction, count| {
            let answer = template.replace('R', cell[0]).replace('C', cell[1]).replace('N', count);
            format_verdict(PATH, RING, answer.replace('M', direction))
        };
        let (correct, outside) =
            (check_variant(["2", "1"], "R", "4"), check_variant(["2", "-1"], "L", "4"));
        assert!(correct.starts_with("PE: the route is correct, but line"), "{template}: {correct}");
        assert!(
            correct.ends_with(&format!("Expected output:|{ROUTE}").replace('|', "\n  ")),
            "{correct}"
        );
        assert!(
            outside.starts_with("WA")
                && outside.contains("(2,-1) is outside the 3 x 3 grid\nParsed as: 5 cells"),
            "{template}: {outside}"
        );
        let count = check_variant(["2", "1"], "R", "5");
        assert!(count.contains("wrong count 5: the shortest route takes 4"), "{template}: {count}");
    }
}

#[track_caller]
fn assert_verdict(problem: Problem, input: &str, answer: &str, expected: &str) {
    let found = format_verdict(problem, input, answer);
    assert!(found.contains(&expected.replace('|', "\n")), "{answer}: {found}");
}

#[test]
fn ignores_numbers_without_count_keyword() {
    for template in [
        "LIST|Cells searched: 7",
        "LIST|(0-indexed)",
        "LIST|Score 10/10",
        "LIST|2027-01-05",
        "LIST|d = 7",
        "LIST|Cells taken before (2,2): 7",
        "Steppe 12|LIST",
        "Answer 2|LIST",
        "7|LIST",
    ] {
        let answer = template.replace("LIST", "(0,0) (1,0) (2,0) (2,1) (2,2)");
        assert_verdict(PATH, RING, &answer, "PE: the route is correct");
    }
    for answer in ["L = 4", "The right answer is 4", "From top-left to bottom-right: 4"] {
        assert_verdict(STEPS, RING, answer, "PE: the answer is correct");
        assert_verdict(STEPS, RING, &answer.replace('4', "5"), "wrong count 5");
    }
    for answer in [
        "向右走2步，向下走2步",
        "down: 2, right: 2",
        "2 steps down, then 2 right",
        "2 down, 2 right = 4 moves",
    ] {
        assert_verdict(STEPS, RING, answer, "WA: cannot tell");
        assert_verdict(PATH, RING, answer, "WA: cannot tell");
    }
}

#[test]
fn reports_cannot_tell_if_correct_count_could_be_meant() {
    for (problem, answer) in [
        (PATH, "LIST|moves = 5 - 1 = 4"),
        (PATH, "LIST|moves = 5 - 1 = 4. Done"),
        (PATH, "LIST|Total: 2+2 = 4"),
        (PATH, "LIST|length 5, or 4 1-cell hops"),
        (PATH, "LIST|length 5 (so: 1, 4 without the start)"),
        (PATH, "Answer:-4|LIST"),
        (STEPS, "Answer:-4"),
    ] {
        let answer = answer.replace("LIST", "(0,0) (1,0) (2,0) (2,1) (2,2)");
        assert_verdict(problem, RING, &answer, "WA: cannot tell");
    }
    assert_verdict(STEPS, BLOCKED, "Answer: 2, or 0 walls broken", "WA: cannot tell");
    for (answer, count) in [
        ("-4", -4),
        ("Exercise 4|5", 5),
        ("1. D|2. D|3. R|4. R|5 moves", 5),
        ("1. D 2. D 3. R 4. R, 5 moves", 5),
        ("4. Count the moves|moves: 5", 5),
        ("DDRR|moves = 6 - 1 = 5", 6),
    ] {
        assert_verdict(STEPS, RING, answer, &format!("wrong count {count}:"));
    }
    let route = "0,0 0,1 0,2 0,3 0,4 length 5";
    assert_verdict(PATH, "1 5  00000", route, "wrong count 5:");
}

#[test]
fn number_beside_symbol_is_not_a_count() {
    let (maze, route) = ("2 2  01 00", "(0,0) (1,0) (1,1)");
    assert_verdict(
        PATH,
        maze,
        &format!("{route}|Solved maze:|* 1|* *"),
        "PE: the route is correct",
    );
    assert_verdict(PATH, maze, &format!("{route}|1 #"), "PE: the route is correct");
    for line in ["1", "[1]", ": 1!", "1?", "1。"] {
        assert_verdict(PATH, maze, &format!("{route}|{line}"), "wrong count 1");
    }
}

#[test]
fn summarizes_wrong_answer_in_another_format() {
    for (problem, answer, expected) in [
        (PATH, "S->(1,0)->(2,0)->(2,1)->E", Some("3 cells from (1,0) to (2,1); no move count")),
        (PATH, "(2,2)←(2,1)←(2,0)←(1,0)←(0,0)", Some("5 cells from (2,2) to (0,0); no move count")),
        (PATH, "R2 D2|5", Some("no cells; move count 5")),
        (PATH, "[0,0]", Some("1 cell, (0,0); no move count")),
        (PATH, "No route", Some("a statement that there is no route")),
        (PATH, &"DU".repeat(600), Some("at least 1009 cells from (0,0); no move count")),
        (STEPS, "(0,0)|(1,1)|1", Some("2 cells from (0,0) to (1,1); move count 1")),
        (PATH, "(0,0)|(1,1)|1", None),
        (PATH, "(0,0)|(1,0)", None),
        (STEPS, "5", None),
    ] {
        let verdict = format_verdict(problem, RING, answer);
        let summary =
            verdict.split_once("\nParsed as: ").map(|(_, summary)| summary.trim_end_matches('.'));
        assert!(verdict.starts_with("WA"), "{answer}: {verdict}");
        assert_eq!(summary, expected, "{answer}: {verdict}");
    }
}

#[test]
fn states_when_only_the_route_was_checked() {
    for (problem, answer, is_stated) in [
        (PATH, "5|DDRR", true),
        (PATH, "DDRR|ans = 5", true),
        (STEPS, "↓↓→→", true),
        (PATH, "DDRR|4", false),
        (HJ43, "DDRR", false),
    ] {
        let verdict = format_verdict(problem, RING, answer);
        let note = "\nNo move count was recognized, so only the route was checked.\n";
        assert!(verdict.starts_with("PE: the route is correct"), "{answer}: {verdict}");
        assert_eq!(verdict.contains(note), is_stated, "{answer}: {verdict}");
    }
}

#[test]
fn reports_first_error() {
    for (answer, error) in [
        ("(1,1)|(9,9)", "line 1: expected the route to start at (0,0), found (1,1)"),
        (
            "(0,0)->(1,0)|(1,0)->(2,0)",
            "line 2: expected a cell adjacent to (1,0), found (1,0) again",
        ),
        ("↓→", "line 1: (1,1) is a wall"),
        (&"DU".repeat(600), "the route has more cells than the whole maze"),
        ("(0,0)|(2,2)|4", "line 2: expected a cell adjacent to (0,0), found (2,2)"),
        (
            "(0,0)|(0,1)|(2,0)|(2,1)|(2,2)|4",
            "line 3: expected a cell adjacent to (0,1), found (2,0)",
        ),
        ("D|R", "line 2: (1,1) is a wall"),
        ("(0,0)|(0,-9999999999)", "line 2: a cell with an overflowing coordinate is outside"),
        ("(0,0)|(0,1)", "expected the route to end at the exit (2,2), found (0,1)"),
        (
            &format!("(0,0)|(0,1)|{ROUTE}"),
            "expected a shortest route of 4 moves, found a route of 6",
        ),
        (
            &format!("Visited:|(0,0)|(0,1)|(1,0)|{ROUTE}"),
            "found a correct answer among other lines",
        ),
        // The correct answer directly follows a partial route.
        (&format!("Visited:|(0,0)|{ROUTE}"), "found a correct answer among other lines"),
        (&format!("(0,0)|(0,1)|(1,0)|{ROUTE}"), "line 3: expected a cell adjacent to (0,1)"),
        (&format!("(0,0)|{ROUTE}"), "line 2: expected a cell adjacent to (0,0), found (0,0) again"),
        ("4", "expected a route, found only a number"),
        ("[4].", "expected a route, found only a number"),
        ("A1 A2 A3 B3 C3, 4 moves", "found a number and other text, but no route was recognized"),
        ("↓ 4", "found a number and other text, but no route was recognized"),
        (&format!("Stuck at (0,1)|{ROUTE}"), "found a correct answer among other lines"),
        (&format!("Stuck at (0,1)|{ROUTE}4"), "cannot tell"),
        ("(0,0) (2,2)|Total: 4", "found a number and other text, but no route was recognized"),
        ("0", "the answer 0 means no route, but the shortest route takes 4 moves"),
        (
            "No route",
            "the answer states that there is no route, but the shortest route takes 4 moves",
        ),
        (" | ", "the answer is empty"),
    ] {
        assert_verdict(PATH, RING, answer, &format!("WA: {error}"));
    }
    assert_verdict(
        PATH,
        "1 2  10",
        "(0,0)|(0,1)|1",
        "WA: line 1: (0,0) is a wall (1 is a wall, and",
    );
    assert_verdict(
        PATH,
        "1 2  01",
        "(0,0)|(0,1)|1",
        "WA: line 2: (0,1) is a wall (1 is a wall, and",
    );
    let single_cell = "WA: the answer 0 means no route, but the start is the exit, so the route is \
                       the one cell (0,0)";
    assert_eq!(format_verdict(PATH, "1 1  0", "0"), single_cell);
    assert_verdict(HJ43, TWO_CELLS, "0", "WA: expected a route, found only a number");
    assert_verdict(STEPS, RING, "18446744073709551615", "WA: line 1: wrong count: the shortest");
    assert_verdict(STEPS, RING, "3 3|0 0 0|4", "WA: found a correct answer among other lines");
    assert_verdict(STEPS, RING, "5", "WA: line 1: wrong count 5");
    // The lines of the route are a correct answer by themselves.
    assert_verdict(HJ43, TWO_CELLS, "Route:|(0,0)|(0,1)|2", "WA: line 4: wrong count 2");
    let detour = "Route:|(0,0)|(0,1)|(0,0)|(0,1)";
    assert_verdict(HJ43, TWO_CELLS, detour, "WA: expected a shortest route of 1 move");
    assert_verdict(STEPS, BLOCKED, "0", "AC");
    assert_verdict(
        STEPS,
        BLOCKED,
        "−1",
        "WA: line 1: wrong count -1: there is no route, so the answer is 0",
    );
    assert_verdict(SUNNYWHY_320, BLOCKED, "0", "so the answer is -1");
}

#[test]
fn reports_error_of_route_through_maze_without_route() {
    assert_verdict(PATH, "1 1 1", "(0,0)|0", "WA: line 1: (0,0) is a wall");
    assert_verdict(PATH, "1 1 1", "Route:|(0,0)|0", "WA: line 2: (0,0) is a wall");
    // The 0 is a heading, so this route has no count.
    assert_verdict(PATH, BLOCKED, "0|(0,0)|(0,1)", "WA: line 3: (0,1) is a wall");
    // A count is all that `steps` requires, so the cells are debug output.
    assert_verdict(STEPS, "1 3  001", "(0,0)|(0,1)|0", "WA: found a correct answer among other");
    assert_verdict(PATH, BLOCKED, "7|0", "WA: found a correct answer among other");
}

#[test]
fn names_single_move_that_could_be_label() {
    let classic = &*read_file("samples/path/classic.in");
    let (singular, plural) = ("a label or an extra move", "labels or extra moves");
    let (wall, outside) = ("(0,1) is a wall", "(5,4) is outside the 5 x 5 grid");
    let both = "first move (right) or its last move (right)";
    for (input, answer, moves, meaning, error) in [
        (classic, "d) DDRRRRDD, 8 moves", "first move (down)", singular, "(3,1) is a wall"),
        (classic, "Tom R.|DDRRRRDD|8", "first move (right)", singular, wall),
        (classic, "↓↓→→→→↓↓↓", "last move (down)", singular, outside),
        (
            classic,
            "down down right right right right down down down",
            "last move (down)",
            singular,
            outside,
        ),
        (
            classic,
            "↓↓→→→→↓↓ → 8 moves",
            "last move (right)",
            singular,
            "(4,5) is outside the 5 x 5 grid",
        ),
        (classic, "DDRRRRDD, L = 8", "last move (left)", singular, "(4,3) is a wall"),
        (
            classic,
            "↑ ↓↓→→→→↓↓ → 8 moves",
            "first move (up) and its last move (right)",
            plural,
            "(-1,0) is outside the 5 x 5 grid",
        ),
        ("2 2  00 00", "R D R", both, singular, "(1,2) is outside the 2 x 2 grid"),
        (
            "3 3  000 000 000",
            "D R D D R",
            "first move (down)",
            singular,
            "(3,1) is outside the 3 x 3 grid",
        ),
    ] {
        let expected = format!(
            "WA: the route would be correct without its {moves}, which may be {meaning}\n\
             As written: line 1: {error}"
        );
        assert_eq!(format_verdict(PATH, input, answer), expected);
    }
    assert_verdict(STEPS, classic, "Tom R.|DDRRRRDD|8", "WA: found a correct answer among other");
}

#[test]
fn rejects_answer_in_utf16_without_byte_order_mark() {
    // Parsed as it is, `44` would be the correct count 4, twice.
    for answer in ["44", "4\r\n", "DDRR", ROUTE] {
        for bytes in &input_formats::encode_text(answer)[1..] {
            let verdict = format_verdict(STEPS, RING, &bytes[2..]);
            assert_eq!(verdict, "WA: found a NUL character; save the file as UTF-8", "{answer}");
        }
    }
}

#[test]
fn reports_error_of_move_that_cannot_be_label() {
    let classic = read_file("samples/path/classic.in");
    for (answer, expected) in [
        ("DDRRRRDDD", "line 1: (5,4) is outside"),
        ("DDDRRRRDD", "line 1: (3,1) is a wall"),
        ("DD D RRRR DD", "line 1: (3,1) is a wall"),
        ("R DDRRRRDDD", "line 1: (0,1) is a wall"),
        ("RDDRRRRDD D", "line 1: (0,1) is a wall"),
        ("d) DDDDRRRR", "line 1: (5,0) is outside"),
        ("d) DDRRRRD", "line 1: (3,1) is a wall"),
        ("r) DDRRRRUUDDDD", "line 1: (0,1) is a wall"),
    ] {
        assert_verdict(PATH, &classic, answer, &format!("WA: {expected}"));
    }
}

#[test]
fn no_route_phrase_consists_of_whole_words() {
    for answer in ["Nonetheless 4", "No waypoint 4", "Bruno path 4"] {
        assert_verdict(STEPS, RING, answer, "WA: cannot tell");
    }
    assert_verdict(STEPS, RING, "Nonetheless, 4 moves", "PE: the answer is correct");
    for answer in
        ["The exit cannot be reached", "No paths", "None.", "Nonetheless none", "找不到path"]
    {
        assert_verdict(STEPS, RING, answer, "WA: the answer states that there is no route");
    }
}

#[test]
fn reports_cannot_tell_for_unparsable_answer() {
    for answer in [
        "D 2|R 2",
        "2D 2R",
        "(0,0) 1 (2,0) (2,1) (2,2)",
        "(0,0) (1,0) (2,0) (2,1) and (2,2)",
        "(0,0), then (1,0) (2,0) (2,1) (2,2)",
        "Goal (2,2)|(0,0) (1,0) (2,0) (2,1) (2,2)",
        "1 1|2 1|3 1|3 2|3 3|4",
        "* * *|0 0 0 1 *",
        "X 0 0|X 1 0|X X X",
        "Stuck at (0,1)",
        "The right answer is 4",
        "No route: (0,0) (0,1)",
        "Length 5: DDRR|4",
        &format!("{}4", ROUTE.replace('|', "|visit|")),
    ] {
        assert_verdict(
            PATH,
            RING,
            answer,
            "WA: cannot tell what the answer is; expected a line like",
        );
        assert_verdict(PATH, RING, answer, "of moves, as in DDRR");
    }
    for answer in ["4 4", "4.0", "length 4.5 moves", "5|6", "0|0|5", "Exercise 3"] {
        assert_verdict(
            STEPS,
            RING,
            answer,
            "WA: cannot tell what the answer is; expected one number",
        );
    }
    assert_verdict(STEPS, BLOCKED, "No route. It stops after 1 move.", "WA: cannot tell");
}

#[test]
fn shows_expected_output_for_presentation_error() {
    for answer in ["Case 1: 4", "Q1|a 3x3 maze|5 cells|so: 4", "4 (of 9 cells)", "4.", ROUTE] {
        assert_verdict(STEPS, RING, answer, "PE: the answer is correct");
    }
    for answer in [
        "No valid path found.",
        "NO",
        "Maze 3 has NO PATH.",
        "没有路径",
        "找不到",
        "无法到达终点",
        "不存在通路",
    ] {
        assert_verdict(
            PATH,
            BLOCKED,
            answer,
            "PE: the answer is correct, but line 1 should be \"0\"",
        );
    }
    assert_verdict(STEPS, "1 3  000", "from (0,0) to (0,2): 2", "PE");
    assert_verdict(
        STEPS,
        RING,
        "Maze 3|4",
        "not \"Maze 3\"|The correct answer is among other lines",
    );
    assert_verdict(STEPS, RING, "[4]|4", "debug output to stderr.|Expected output");
    assert_verdict(STEPS, RING, &format!("{:>41}", 4), "  \"...|Expected output:|  4");
    assert_verdict(PATH, TWO_CELLS, "(0,0)|(0,1)", "line 3 should be \"1\", and is missing");
    assert_verdict(HJ43, TWO_CELLS, "(0,0)|(0,1)|1", "line 3 is unexpected: \"1\"|Expected output");
    assert_verdict(PATH_5X5, &"0".repeat(25), "RRRRDDDD", "line 1 should be \"(0, 0)\"");
    assert_verdict(PATH, &format!("1 12 {}", "0".repeat(12)), &"R".repeat(11), "(0,11)|  11");
    assert_verdict(
        PATH,
        &format!("1 13 {}", "0".repeat(13)),
        &"R ".repeat(12),
        "(0,11)|  ...|  12",
    );
}

#[test]
fn rejects_oversized_input() {
    let zeros = vec![0; (256 << 20) + 1];
    // The limit is 16 MiB and 64 bytes per cell, up to 256 MiB.
    for (side, max_bytes) in [(3, 16_777_792), (2048, 268_435_456)] {
        let maze = Maze::from_fn(side, side, |_| false);
        let error = check_answer(STEPS, &search_maze(&maze, &STEPS.moves), &zeros[..=max_bytes])
            .unwrap_err();
        assert_eq!(error.to_string(), format!("answer limit of {max_bytes} bytes exceeded"));
    }
    assert_eq!(
        maze::parser::parse_maze(&zeros, None).err().unwrap(),
        "input limit of 128 MiB exceeded"
    );
}

#[test]
fn reports_invalid_maze_as_input_error() {
    let path = build::create_temp_directory("check-bad").join("maze.in");
    for (problem, input, message) in [
        ("steps", "2 2  00 0", "maze.in: line 1: expected 2 cells in row 1, found 1"),
        ("hj43", BLOCKED, "maze.in: the maze has no route"),
        ("path_5x5", RING, "expected a size of 5 x 5, found 3 x 3"),
    ] {
        std::fs::write(&path, input).unwrap();
        let result =
            create_maze_command("check").arg(problem).arg(&path).arg("-").write_stdin("0").assert();
        result.code(3).stdout("").stderr(contains(message));
    }
}

#[test]
fn command_ignores_invisible_characters_and_prints_hint() {
    let classic = get_project_root().join("samples/steps/classic.in");
    let run_check = |answer| {
        create_maze_command("check steps").arg(&classic).arg("-").write_stdin(answer).assert()
    };
    run_check("\u{feff}8\u{a0}\r\n\x1a").success().stdout(starts_with("AC"));
    let error = starts_with("WA: line 1: wrong count 9");
    run_check("9").code(1).stdout(error.and(contains("counts cells")));
}

#[test]
fn gives_hint_for_one_answer_only_if_specific() {
    let (detour, large) = ("01000 00010", &format!("224 224 {}", "0".repeat(224 * 224)));
    let several_bugs = "Several bugs would print this: a search that never moves up; or a program \
                   that swaps rows and columns.";
    for (input, answer, expected) in [
        (detour, "8", "This is what a program that counts cells instead of moves would print."),
        (detour, "4", "This is what a search that also moves diagonally would print."),
        (TWO_CELLS, "0", "This is what a search that never moves right would print."),
        ("010001 010101 000100", "0", several_bugs),
        ("00 10 00 01 00", "0", &several_bugs.replace("moves up", "moves left")),
        (
            "000 000 000",
            "9",
            "This is what a program that counts the cells popped from the queue would print.",
        ),
        // Only a search that also pushes the start twice pops ten cells.
        ("000 000 000", "10", ""),
        (detour, "99", ""),
        // One answer is no evidence for an arbitrary number for no route.
        (BLOCKED, "1061109567", ""),
        (
            "3 3  011 111 110",
            "-1",
            "This is what a program that answers -1 for no route would print.",
        ),
        // The count that is parsed is 8, but the correct one is there too.
        (detour, "8 moves, 7 cells", ""),
        (detour, "", ""),
        (detour, "(-2147483648,99999999999999999999)", ""),
        ("00 00", "0", ""),
        (large, "447", ""),
    ] {
        let (maze, bytes) = (parse_valid_maze(STEPS, input.as_bytes()), answer.as_bytes());
        let error = check_answer(STEPS, &search_maze(&maze, &STEPS.moves), bytes).unwrap_err();
        let found = diagnose_answer(STEPS, &maze, bytes, &error);
        assert_eq!(found.map_or_default(|hint| hint.to_string()), expected, "{answer}");
    }
}
