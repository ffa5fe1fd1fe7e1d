//! Tests stack and memory use, infinite input and I/O errors, with an online judge's builds.

use crate::support::compiled::compile_solution;
use crate::support::markdown::read_route_program;
use crate::support::programs::*;
use crate::support::{build, get_project_root};
use assert_cmd::prelude::*;
use maze::generator::{Family, Rng};
use maze::maze::Maze;
use maze::problem::{PATH, STEPS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Returns a command that runs `script` with `program` as `$0`.
fn create_shell_command(script: &str, program: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]).arg(program);
    command
}

/// Returns a command that runs `program` under `limit`, which is an option of `ulimit` and its value.
fn create_ulimit_command(limit: &str, program: &Path) -> Command {
    create_shell_command(&format!("ulimit {limit} && exec \"$0\""), program)
}

fn write_maze(name: &str, maze: &Maze) -> PathBuf {
    let path = build::create_temp_directory(name).join("maze.in");
    fs::write(&path, PATH.format_input(maze)).unwrap();
    path
}

fn assert_solves_with_ulimit(limit: &str, family: Family, side: i32) {
    let (name, maze) =
        (format!("{family:?}-{side}"), &family.generate_maze(side, side, &mut Rng::from_seed(0)));
    let input = write_maze(&name, maze);
    let (steps, path) = (STEPS.solve_maze(maze), PATH.solve_maze(maze));
    for solution in SIZED_SOLUTIONS {
        let expected = if solution.problem == STEPS { &steps } else { &path };
        for is_optimized in [false, true] {
            let mut command =
                create_ulimit_command(limit, &compile_solution(solution, is_optimized));
            let result = command.stdin(File::open(&input).unwrap()).output().unwrap();
            let case = format!("{} on {name}, optimized: {is_optimized}", solution.name);
            assert!(result.status.success(), "{case}: {}", String::from_utf8_lossy(&result.stderr));
            assert_eq!(describe_first_difference(expected, &result.stdout), None, "{case}");
        }
    }
    fs::remove_file(input).unwrap();
}

#[test]
#[ignore = "4096 x 4096"]
fn longest_route_and_widest_layer_fit_1_mib_stack() {
    assert_solves_with_ulimit("-s 1024", Family::SerpentineRows, 4096);
    assert_solves_with_ulimit("-s 1024", Family::HTree, 4096);
}

/// The README and the editorial state these conditions.
#[test]
#[ignore = "compiler matrix"]
fn editorial_route_program_fits_stack_if_optimized_or_given_8_mib() {
    let maze = Family::Staircases.generate_maze(100, 100, &mut Rng::from_seed(0));
    let input = write_maze("editorial-stack-input", &maze);
    let expected = PATH.solve_maze(&maze);
    for (flags, limit) in [(&["-O"][..], "-s 1024"), (&[], "-s 8192")] {
        let program = build::compile_source("editorial-stack", &read_route_program(), flags);
        let mut command = create_ulimit_command(limit, &program);
        let result = command.stdin(File::open(&input).unwrap()).assert().success();
        assert_eq!(describe_first_difference(&expected, &result.get_output().stdout), None);
    }
}

#[test]
#[ignore = "compiler matrix"]
fn address_space_scales_with_maze_size() {
    assert_solves_with_ulimit("-v 16384", Family::SerpentineRows, 100);
    assert_solves_with_ulimit("-v 65536", Family::Open, 1000);
    assert_solves_with_ulimit("-v 65536", Family::SerpentineColumns, 1000);
}

#[test]
#[ignore = "4096 x 4096"]
fn largest_mazes_fit_resident_memory_bounds() {
    let serpentine = Family::SerpentineColumns.generate_maze(4096, 4096, &mut Rng::from_seed(0));
    // Millions of the tree's leaves are queued at once, and a node of `steps_deque` takes 16 bytes.
    for (maze, bounds) in [
        (serpentine, [32.0; 3]),
        (Family::HTree.generate_maze(4096, 4096, &mut Rng::from_seed(0)), [56.0, 32.0, 32.0]),
    ] {
        let input = write_maze("resident", &maze);
        for (solution, max_mib) in SIZED_SOLUTIONS.into_iter().zip(bounds) {
            let program = compile_solution(solution, true);
            // `None` means that the process exited before this thread was scheduled.
            let peak_mib = (0..10)
                .find_map(|_| build::measure_peak_mib(&mut Command::new(&program), &input))
                .unwrap();
            assert!(peak_mib <= max_mib, "{} took {peak_mib} MiB", solution.name);
        }
        fs::remove_file(input).unwrap();
    }
}

#[test]
#[ignore = "4096 x 4096"]
fn command_fits_largest_maze_in_160_mib() {
    let input = write_maze("command", &Maze::from_fn(4096, 4096, |_| true));
    fs::write(input.with_file_name("answer"), "8190").unwrap();
    for arguments in
        ["explain", "check steps - answer", "generate path --size 4096 --family open --seed 0"]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
        command.args(arguments.split(' ')).current_dir(input.parent().unwrap());
        let peak_mib = build::measure_peak_mib(&mut command, &input).unwrap();
        assert!(peak_mib <= 160.0, "{arguments} took {peak_mib} MiB");
    }
    fs::remove_file(input).unwrap();
}

#[test]
#[ignore = "128 MiB of input"]
fn solutions_reject_infinite_input() {
    let streams = [
        ("yes 2>/dev/null", "128 MiB exceeded"),
        ("cat /dev/zero 2>/dev/null", "128 MiB exceeded"),
        ("{ echo 5 5 0; yes ''; } 2>/dev/null", "128 MiB exceeded"),
    ];
    for solution in SOLUTIONS {
        for (stream, message) in streams {
            let script = format!("ulimit -v 524288 && {stream} | \"$0\"");
            assert_rejected(
                create_shell_command(&script, &compile_solution(solution, true)).assert(),
                message,
            );
        }
        create_shell_command("yes 1 2>/dev/null | \"$0\"", &compile_solution(solution, true))
            .assert()
            .code(1);
    }
}

#[test]
fn checker_rejects_infinite_answer_within_1_gib() {
    let script = r#"ulimit -v 1048576 && yes '(0,0)' | "$0" check path samples/path/classic.in -"#;
    let mut command = create_shell_command(script, env!("CARGO_BIN_EXE_maze").as_ref());
    command
        .current_dir(get_project_root())
        .assert()
        .code(1)
        .stdout("WA: answer limit of 16778816 bytes exceeded\n");
}

#[test]
#[ignore = "100 MB of input"]
fn parser_rejects_huge_text_within_1_gib() {
    for (stream, message) in [
        ("yes", "lines of text"),
        ("yes '[]'", "without a cell"),
        ("yes '[]' | tr -d '\\n'", "brackets in a line"),
    ] {
        let script = format!("ulimit -v 1048576 && {stream} | head -c 100000000 | \"$0\" explain");
        let result = create_shell_command(&script, env!("CARGO_BIN_EXE_maze").as_ref()).assert();
        result.code(3).stderr(predicates::str::contains(message));
    }
}

#[test]
#[ignore = "256 MiB of input"]
fn command_rejects_huge_non_ascii_file_within_1_gib() {
    let mut rng = Rng::from_seed(1);
    let random_bytes = Vec::from_iter((0..1 << 16).map(|_| rng.sample_below(256) as u8));
    // An answer to a maze of this size has the highest limit.
    let path = write_maze("non-ascii", &Maze::from_fn(2048, 2048, |_| true)).with_file_name("file");
    // These are invalid UTF-8, random bytes, GBK and UTF-16.
    for (prefix, pattern) in [
        (&b"A "[..], &b"\xff"[..]),
        (b"A ", &random_bytes),
        (b"A ", b"\xc3\xd4\xb9\xac"),
        (b"\xff\xfe", b"\xf7\x8f"),
    ] {
        for (arguments, max_bytes, status) in
            [("explain", 128 << 20, 3), ("check path maze.in", 256 << 20, 1)]
        {
            let mut bytes = pattern.repeat(max_bytes / pattern.len());
            bytes[..2].copy_from_slice(prefix);
            fs::write(&path, bytes).unwrap();
            let script = format!(r#"ulimit -v 1048576 && "$0" {arguments} "$1" 2>&1"#);
            let mut command = create_shell_command(&script, env!("CARGO_BIN_EXE_maze").as_ref());
            let result = command.arg(&path).current_dir(path.parent().unwrap()).assert();
            result.code(status).stdout(predicates::str::contains("limit of 1000000 non-ASCII"));
        }
    }
    fs::remove_file(path).unwrap();
}

/// Quadratic time would take minutes, and reach the command's timeout.
#[test]
fn parser_handles_long_label_before_many_segments() {
    let row = format!("{} = {}\n", "a".repeat(1 << 20), "[0]".repeat(49_000));
    let result = create_maze_command("explain").write_stdin(row.repeat(2)).assert();
    result
        .code(3)
        .stderr(predicates::str::contains("expected a column count from 1 to 4096, found 49000"));
}

#[test]
#[ignore = "128 MiB of input"]
fn solutions_accept_exactly_128_mib() {
    let run_padded = |bytes: usize| {
        let script =
            format!("{{ yes '' | head -c {}; echo 1 2 00; }} 2>/dev/null | \"$0\"", bytes - 7);
        create_shell_command(&script, &compile_solution(STEPS_DEQUE, true)).assert()
    };
    run_padded(128 << 20).success().stdout("1\n");
    assert_rejected(run_padded((128 << 20) + 1), "128 MiB exceeded");
}

#[test]
fn size_line_reserves_under_16_mib() {
    for solution in SIZED_SOLUTIONS {
        let script = "ulimit -v 16384 && echo 4096 4096 0 | \"$0\"";
        assert_rejected(
            create_shell_command(script, solution.program.as_ref()).assert(),
            "expected 4096 x 4096 cells, found 1;",
        );
    }
}

#[test]
fn reports_write_errors_except_closed_pipe() {
    for solution in SOLUTIONS {
        let run_with_stdout = |output: Stdio| {
            let input =
                get_project_root().join(format!("samples/{}/classic.in", solution.problem.name));
            Command::new(solution.program).stdin(File::open(input).unwrap()).stdout(output).assert()
        };
        let (_, closed_pipe) = std::io::pipe().unwrap();
        run_with_stdout(closed_pipe.into()).success().stderr("");
        assert_rejected(run_with_stdout(File::create("/dev/full").unwrap().into()), "cannot write");
    }
}

#[test]
fn reports_read_error() {
    for solution in SOLUTIONS {
        let directory = File::open(get_project_root()).unwrap();
        assert_rejected(Command::new(solution.program).stdin(directory).assert(), "cannot read");
    }
}
