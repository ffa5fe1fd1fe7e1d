//! Tests the generator and `maze generate`.

use crate::support::parse_valid_maze;
use crate::support::programs::{create_maze_command, get_stdout};
use maze::generator::{FAMILIES, Family, GeneratorConfig, Rng};
use maze::judge::test_cases::{TestCase, iter_test_cases};
use maze::maze::{Cell, LEFT, MOVES, Maze, START, UP};
use maze::problem::{ACWING_844, HJ43, PATH_5X5, STEPS, SUNNYWHY_320};
use maze::search::search_maze;
use std::collections::{BTreeSet, HashSet};

/// Appends to `lengths` the length of every route from `cell` that visits no cell twice.
fn collect_route_lengths(maze: &mut Maze, cell: Cell, steps: usize, lengths: &mut Vec<usize>) {
    if maze.is_open(cell) && cell == maze.get_exit() {
        lengths.push(steps);
    } else if maze.is_open(cell) {
        maze.set_open(cell, false);
        MOVES.iter().for_each(|&direction| {
            collect_route_lengths(maze, cell.get_neighbor(direction), steps + 1, lengths)
        });
        maze.set_open(cell, true);
    }
}

fn list_route_lengths(mut maze: Maze) -> Vec<usize> {
    let mut lengths = Vec::new();
    collect_route_lengths(&mut maze, START, 0, &mut lengths);
    lengths.sort();
    lengths
}

#[test]
fn has_route_matches_generated_mazes() {
    for (name, family) in FAMILIES {
        for (row_count, col_count) in
            (1..=5).flat_map(|row_count| (1..=5).map(move |col_count| (row_count, col_count)))
        {
            for seed in (0..5).filter(|_| family.supports_size(row_count, col_count)) {
                let maze = family.generate_maze(row_count, col_count, &mut Rng::from_seed(seed));
                let min_steps = list_route_lengths(maze.clone()).first().copied();
                assert_eq!(
                    min_steps.is_some(),
                    family.has_route(),
                    "{name} {row_count}x{col_count} seed {seed}"
                );
                assert_eq!(STEPS.solve_maze(&maze), format!("{}\n", min_steps.unwrap_or(0)));
            }
        }
    }
}

#[test]
fn path_5x5_mazes_have_unique_shortest_route() {
    for (_, family) in FAMILIES.into_iter().filter(|(_, family)| family.has_route()) {
        for seed in 0..20 {
            let text = PATH_5X5.format_input(
                &GeneratorConfig { problem: PATH_5X5, family, size: (5, 5), seed }.generate_maze(),
            );
            let lengths = list_route_lengths(parse_valid_maze(PATH_5X5, text.as_bytes()));
            assert!(lengths.get(1).is_none_or(|&second| lengths[0] < second), "{text}");
            assert!(!lengths.is_empty(), "{text}");
        }
    }
}

#[test]
fn options_set_size_and_family() {
    for (options, expected) in [
        ("--size 2x3 --family open", "2 3\n0 0 0\n0 0 0\n"),
        ("--family open", &format!("10 10\n{}", "0 0 0 0 0 0 0 0 0 0\n".repeat(10))),
        ("--size=3 --family=serpentine-rows", "3 3\n0 0 0\n1 1 0\n0 0 0\n"),
        ("--family serpentine-columns --size 2x3", "2 3\n0 1 0\n0 0 0\n"),
    ] {
        let result = create_maze_command(&format!("generate steps --seed 7 {options}")).assert();
        result.success().stderr("").stdout(expected.to_string());
    }
}

#[test]
fn reported_random_seed_reproduces_maze() {
    let [first, second] =
        [(); 2].map(|_| create_maze_command("generate path --size 30").output().unwrap());
    assert_ne!(first.stdout, second.stdout);
    let report = String::from_utf8(first.stderr).unwrap();
    create_maze_command(&format!("generate path --size 30 --{report}"))
        .assert()
        .stdout(first.stdout);
}

/// Users keep seeds in worksheets and bug reports, so a seed's maze must never change.
#[test]
fn seeds_generate_stable_mazes() {
    for (options, expected) in [
        ("steps --size 4x7 --seed 1", "0100000 0000000 1000100 0000010"),
        ("path --size 4x7 --seed 2", "0000010 0000100 0010100 0000000"),
        ("path --size 4x7 --seed 3", "0000010 0111110 0000000 1111110"),
        ("steps --size 4x7 --seed 6", "0001000 1101010 0000010 1111110"),
        ("path_5x5 --seed 4", "00000 01010 01010 11110 00000"),
        ("path --size 5x7 --family sparse --seed 9", "0100100 0101000 0000100 0110000 0100000"),
        ("path --size 5x7 --family dense --seed 9", "0110100 0001000 1000101 0110000 1100100"),
        ("path --size 5x7 --family corridors --seed 9", "0000000 1111110 0001000 0111011 0000000"),
        ("path --size 5x7 --family dead-ends --seed 9", "0000000 0111011 0001000 1101111 0000000"),
        ("path --size 5x7 --family loops --seed 2", "0000010 1111010 0001000 0011110 0000000"),
        ("sunnywhy320 --size 4x7 --seed 1", "0100000 0000001 1000110 0000110"),
        ("path --size 5x7 --family no-route --seed 9", "0100100 0101000 0000100 0110001 0100010"),
        ("path --size 4x7 --family walled-exit --seed 9", "0100100 0101000 0000100 0110001"),
        ("path --size 5x7 --family detour --seed 9", "0101010 0001000 0111101 0011000 1000010"),
        ("hj43 --size 4x7 --seed 1", "0101010 0000000 1010110 0010010"),
    ] {
        let text =
            get_stdout(create_maze_command(&format!("generate {options}")).assert().success());
        let lines = text.lines().skip(if options.contains("path_5x5") { 0 } else { 1 });
        let packed = Vec::from_iter(lines.map(|line| line.replace(' ', "")));
        assert_eq!(packed.join(" "), expected, "{options}");
    }
}

/// Returns the 32-bit FNV-1a hash of `text`. The algorithm of std's hasher is not stable.
fn compute_checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ byte as u32).wrapping_mul(0x0100_0193))
}

/// A small change to a family, such as 1% more walls, can leave a small maze unchanged. The
/// checksums are of the output of version 0.7.0.
#[test]
fn seeds_generate_stable_large_mazes() {
    let checksums = FAMILIES.map(|(name, _)| {
        let arguments = format!("generate steps --size 100 --seed 1 --family {name}");
        (name, compute_checksum(&get_stdout(create_maze_command(&arguments).assert().success())))
    });
    let expected = [
        ("open", 0xcb69_aa87),
        ("sparse", 0xec4d_94d3),
        ("dense", 0x14bd_5a92),
        ("corridors", 0xffb1_b3c2),
        ("dead-ends", 0xfbeb_2e1e),
        ("loops", 0x26a7_dc8b),
        ("no-route", 0x237d_a11f),
        ("serpentine-rows", 0x5aee_ad12),
        ("serpentine-columns", 0x4922_746e),
        ("walled-start", 0x629f_96da),
        ("walled-exit", 0xca4b_20b6),
        ("h-tree", 0xb4e7_766b),
        ("staircases", 0x2b46_3b12),
        ("detour", 0x3211_6cfe),
    ];
    assert_eq!(checksums, expected);
}

#[test]
fn test_cases_meet_problem_guarantees() {
    for problem in [HJ43, ACWING_844, SUNNYWHY_320] {
        for max_side in [10, 100] {
            let (mut moves, mut sides, mut unsolvable_count) = (HashSet::new(), BTreeSet::new(), 0);
            for TestCase { maze, .. } in iter_test_cases(problem, max_side) {
                sides.extend([maze.row_count, maze.col_count]);
                assert!(maze.is_open(START) && maze.is_open(maze.get_exit()));
                let route = search_maze(&maze, &MOVES).build_route();
                unsolvable_count += route.is_none() as usize;
                moves.extend(
                    route
                        .iter()
                        .flat_map(|route| route.array_windows())
                        .map(|[from, to]| from.get_move_to(*to)),
                );
                assert!(problem != HJ43 || list_route_lengths(maze).len() == 1);
            }
            let min_side = if problem == SUNNYWHY_320 { 2 } else { 1 };
            assert_eq!((sides.first(), sides.last()), (Some(&min_side), Some(&max_side)));
            assert!(moves.contains(&UP) && moves.contains(&LEFT));
            assert_eq!(unsolvable_count > 0, problem == SUNNYWHY_320);
        }
    }
}

#[test]
fn hard_families_match_documented_figures() {
    assert_eq!(
        STEPS.solve_maze(&Family::Staircases.generate_maze(100, 100, &mut Rng::from_seed(0))),
        "6534\n"
    );
    let tree = Family::HTree.generate_maze(100, 100, &mut Rng::from_seed(0));
    let (search, mut layer_sizes) = (search_maze(&tree, &MOVES), vec![0; tree.count_cells()]);
    tree.iter_cells()
        .filter_map(|cell| search.get_distance(cell))
        .for_each(|layer| layer_sizes[layer] += 1);
    assert!(layer_sizes.iter().any(|&size| size >= 750));
}

#[test]
fn loops_removes_5_percent_of_corridor_walls() {
    let [tree, loops] = [Family::Corridors, Family::Loops]
        .map(|family| family.generate_maze(99, 99, &mut Rng::from_seed(0)));
    let count_walls = |maze: &Maze| maze.format_rows().matches('1').count();
    assert!(tree.iter_cells().all(|cell| loops.is_open(cell) || !tree.is_open(cell)));
    assert!((94..=96).contains(&(100 * count_walls(&loops) / count_walls(&tree))));
}

#[test]
fn detour_requires_moving_up_or_left() {
    let sizes = (2..=9).flat_map(|row_count| (2..=9).map(move |col_count| (row_count, col_count)));
    for (row_count, col_count) in
        sizes.chain([(2, 300), (300, 3)]).filter(|size| size.0.max(size.1) >= 5)
    {
        let mut mazes = HashSet::new();
        for seed in 0..20 {
            let problem = if (row_count, col_count) == (5, 5) { PATH_5X5 } else { STEPS };
            let maze = GeneratorConfig {
                problem,
                family: Family::Detour,
                size: (row_count, col_count),
                seed,
            }
            .generate_maze();
            let (route, text) =
                (search_maze(&maze, &MOVES).build_route().unwrap(), maze.format_rows());
            assert!(route.len() as i32 - 1 > row_count + col_count - 2, "{text}");
            assert!(text.lines().last().unwrap().matches('0').count() > 1, "{text}");
            assert!(text.matches("0\n").count() > 1, "{text}");
            let has_side_passage = text.matches('0').count() > route.len();
            assert!(has_side_passage || row_count.min(col_count) == 2, "{text}");
            mazes.insert(text);
        }
        assert!(
            row_count.min(col_count) < 6 || mazes.len() >= 18,
            "{row_count}x{col_count}: {}",
            mazes.len()
        );
    }
}
