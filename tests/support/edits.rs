//! Applies the edits of `problems/next.md` to the solutions, as that page prints them.

use super::programs::{SIZED_SOLUTIONS, Solution};
use super::{build, markdown, read_file};

pub const PAGE: &str = "problems/next.md";

/// Returns the source of `solution` with the diffs under `headings`. A line `@@ FILES` says which files
/// the lines below it are for, and a run of `-` lines must occur exactly once in each.
pub fn apply_edits(solution: Solution, headings: &[&str]) -> String {
    let (blocks, mut source) =
        (markdown::list_code_blocks(PAGE), build::read_solution_source(solution.name));
    for heading in headings {
        let has_heading = |block: &&(String, String)| block.0.contains(&format!("### {heading}\n"));
        let original = source.clone();
        for hunk in blocks.iter().find(has_heading).expect(heading).1.split("@@ ").skip(1) {
            let (files, lines) = hunk.split_once('\n').unwrap();
            let join_lines_except = |prefix| -> String {
                let lines = lines.split_inclusive('\n').filter(|line| !line.starts_with(prefix));
                lines.map(|line| &line[1..]).collect()
            };
            if files.contains(solution.name) {
                assert_eq!(
                    source.matches(&join_lines_except('+')).count(),
                    1,
                    "{}: {hunk}",
                    solution.name
                );
                source = source.replace(&join_lines_except('+'), &join_lines_except('-'));
            }
        }
        assert_ne!(source, original, "no diff under {heading} is for {}", solution.name);
    }
    source
}

/// Returns the problem's name, the solution and its edited source for each row of the table of judges.
pub fn list_judge_edits() -> Vec<(String, Solution, String)> {
    let apply_row = |row: &str| {
        let [_, name, _, file, edits, settings, _] = Vec::from_iter(row.split('|'))[..] else {
            panic!("{row}")
        };
        let solution =
            SIZED_SOLUTIONS.into_iter().find(|solution| file.contains(solution.name)).unwrap();
        let headings = Vec::from_iter(edits.split(['[', ']']).skip(1).step_by(2));
        let mut source = apply_edits(solution, &headings);
        for setting in settings.split('`').skip(1).step_by(2) {
            let start = source.find(setting.split('=').next().unwrap()).expect(setting);
            source.replace_range(start..start + source[start..].find(';').unwrap(), setting);
        }
        (name.trim().to_string(), solution, source)
    };
    read_file(PAGE).lines().filter(|line| line.contains(".rs` |")).map(apply_row).collect()
}
