//! Times the solutions against the C++ baselines. `README.md` beside this file has the method.

#[path = "../support/build.rs"]
mod build;

use maze::generator::Family::{self, *};
use maze::generator::Rng;
use maze::maze::Maze;
use maze::problem::{PATH, Problem, STEPS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const SEED: u64 = 2027;
/// The families in the geometric mean. A walled endpoint is excluded, as it can skip the search.
const MEAN_FAMILIES: [Family; 9] =
    [Open, Sparse, Dense, Corridors, DeadEnds, Loops, NoRoute, SerpentineRows, SerpentineColumns];
/// The families with the longest route and the largest layer, and one that times the input code
/// alone.
const EXTRA_FAMILIES: [Family; 3] = [Staircases, HTree, WalledStart];
/// The textbook program takes a second on the largest mazes, so it runs only this often.
const TEXTBOOK_ROUNDS: usize = 3;

struct Programs {
    problem: Problem,
    solution: PathBuf,
    /// The rival and the textbook program for the same problem, if there is a g++.
    baselines: Option<(PathBuf, PathBuf)>,
}

fn compile_programs(name: &str, problem: Problem) -> Programs {
    let compile_baseline = |baseline| {
        let source = format!("{}/tests/bench/{baseline}.cpp", env!("CARGO_MANIFEST_DIR"));
        let program = build::create_temp_directory(&format!("{baseline}-{name}")).join("main");
        let define = format!("-D{}", problem.name.to_uppercase());
        let status =
            Command::new("g++").args(["-O2", &define, &source, "-o"]).arg(&program).status();
        assert!(status.ok()?.success(), "g++ could not build {source}");
        Some(program)
    };
    let solution = build::compile_source(name, &build::read_solution_source(name), &["-O"]);
    Programs {
        problem,
        solution,
        baselines: compile_baseline("rival").zip(compile_baseline("textbook")),
    }
}

fn write_file(name: &str, text: &str) -> PathBuf {
    let path = build::create_temp_directory(&format!("bench-{name}")).join("text");
    fs::write(&path, text).unwrap();
    path
}

/// Returns the run time of the whole process in milliseconds, and its output.
fn time_command(command: &mut Command, input: &Path) -> (f64, String) {
    let output = build::create_temp_directory("bench-output").join("text");
    command.stdin(File::open(input).unwrap()).stdout(File::create(&output).unwrap());
    let start_time = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?} failed");
    (start_time.elapsed().as_secs_f64() * 1000.0, fs::read_to_string(output).unwrap())
}

fn find_median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Returns each program's median time on its input. The runs alternate, so that a change in the
/// machine's load affects all programs equally.
fn time_alternately<const N: usize>(
    runs: [(&Path, &Path); N],
    expected: &str,
    round_count: usize,
) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for (index, (program, input)) in runs.into_iter().enumerate().cycle().take(N * round_count) {
        let (time, output) = time_command(&mut Command::new(program), input);
        assert!(output == expected, "{} is wrong", program.display());
        times[index].push(time);
    }
    times.map(find_median)
}

fn print_heading(title: &str) {
    println!("\n{title}\n\n| | steps_deque | steps_array | path_recursive |\n|---|--:|--:|--:|");
}

fn print_row(name: &str, cells: [String; 3]) {
    println!("| {name} | {} |", cells.join(" | "));
}

fn generate_maze(family: Family, side: i32) -> Maze {
    family.generate_maze(side, side, &mut Rng::from_seed(SEED))
}

fn benchmark_speed(solutions: &[Programs; 3], side: i32, round_count: usize) {
    print_heading(&format!("{side}×{side}: ms, and times faster than the rival and the textbook"));
    let format_times = |[solution, rival, textbook]: [f64; 3]| match rival.is_nan() {
        true => format!("{solution:.1} ms"),
        false => format!("{solution:.1} ms, {:.2}×, {:.1}×", rival / solution, textbook / solution),
    };
    let measure_family = |family: Family| {
        let maze = generate_maze(family, side);
        let input = write_file("maze", &PATH.format_input(&maze));
        let times = solutions.each_ref().map(|Programs { problem, solution, baselines }| {
            let expected = problem.solve_maze(&maze);
            let Some((rival, textbook)) = baselines else {
                return [
                    time_alternately([(solution, &input)], &expected, round_count)[0],
                    f64::NAN,
                    f64::NAN,
                ];
            };
            let [rival, solution] =
                time_alternately([(rival, &input), (solution, &input)], &expected, round_count);
            let [textbook] = time_alternately([(textbook, &input)], &expected, TEXTBOOK_ROUNDS);
            [solution, rival, textbook]
        });
        print_row(family.get_name(), times.map(format_times));
        times
    };
    let table = MEAN_FAMILIES.map(measure_family);
    let compute_mean = |solution_index: usize, program: usize| {
        table
            .iter()
            .map(|times| times[solution_index][program].powf(1.0 / MEAN_FAMILIES.len() as f64))
            .product()
    };
    print_row(
        "**geometric mean**",
        [0, 1, 2].map(|solution_index| {
            format_times([0, 1, 2].map(|program| compute_mean(solution_index, program)))
        }),
    );
    EXTRA_FAMILIES.into_iter().for_each(|family| _ = measure_family(family));
}

fn benchmark_formats(solutions: &[Programs; 3]) {
    print_heading("Formats of a 1000×1000 maze: multiples of the spaced file's time");
    let maze = generate_maze(DeadEnds, 1000);
    let spaced = write_file("maze", &PATH.format_input(&maze));
    for (name, prefix, separator, suffix) in [
        ("packed", "", "", ""),
        ("CRLF", "", " ", "\r"),
        ("commas", "", ",", ""),
        ("tabs", "", "\t", ""),
        ("`0, 1, 0,`", "", ", ", ","),
        ("`[0, 1, 0],`", "[", ", ", "],"),
    ] {
        let format_row = |row: &str| format!("{prefix}{}{suffix}\n", row.replace(' ', separator));
        let rows: String = maze.format_rows().lines().map(format_row).collect();
        let formatted = write_file("formatted", &format!("1000 1000\n{rows}"));
        let measure_ratio = |Programs { problem, solution, .. }: &Programs| {
            let [formatted, spaced] = time_alternately(
                [(solution, &formatted), (solution, &spaced)],
                &problem.solve_maze(&maze),
                21,
            );
            format!("{:.2}×", formatted / spaced)
        };
        print_row(name, solutions.each_ref().map(measure_ratio));
    }
}

/// Measures the solutions' memory, and the time and memory of the `maze` command.
fn benchmark_largest_mazes(solutions: &[Programs; 3]) {
    print_heading("4096×4096: peak resident MiB");
    let mut command_table = String::from("\n| | maze explain | maze check path |\n|---|--:|--:|");
    for family in [Open, SerpentineRows, HTree] {
        let maze = generate_maze(family, 4096);
        let (input, answer) = (
            write_file("maze", &PATH.format_input(&maze)),
            write_file("answer", &PATH.solve_maze(&maze)),
        );
        let format_peak = |command: &mut Command| {
            build::measure_peak_mib(command, &input)
                .map_or("unknown".into(), |peak| format!("{peak:.0} MiB"))
        };
        print_row(
            family.get_name(),
            solutions.each_ref().map(|programs| format_peak(&mut Command::new(&programs.solution))),
        );
        command_table += &format!("\n| {} |", family.get_name());
        for arguments in [&["explain"][..], &["check", "path", "-", answer.to_str().unwrap()]] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
            command.args(arguments);
            let time = find_median((0..5).map(|_| time_command(&mut command, &input).0).collect());
            command_table += &format!(" {time:.0} ms, {} |", format_peak(&mut command));
        }
    }
    println!("{command_table}");
}

fn main() {
    // `cargo test --all-targets` runs this program too, without the flag.
    if std::env::args().any(|arg| arg == "--bench") {
        let solutions = [
            compile_programs("steps_deque", STEPS),
            compile_programs("steps_array", STEPS),
            compile_programs("path_recursive", PATH),
        ];
        for (side, round_count) in [(100, 201), (1000, 21), (4096, 7)] {
            benchmark_speed(&solutions, side, round_count);
        }
        benchmark_formats(&solutions);
        benchmark_largest_mazes(&solutions);
    }
}
