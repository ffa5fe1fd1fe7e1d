//! Tests that the documentation matches the files and the programs' output.

use crate::support::markdown::{find_code_block, list_code_blocks, read_steps_program};
use crate::support::read_file;
use crate::support::samples::PROBLEMS;

/// Runs each `$ command` of a page. A `text` block is first saved as the file named just before it.
#[cfg(unix)]
fn assert_transcripts_match(page: &str, min_command_count: usize) {
    let directory = crate::support::build::create_temp_directory(&page.replace('/', "-"));
    for name in ["problems", "samples", "src"] {
        std::os::unix::fs::symlink(
            crate::support::get_project_root().join(name),
            directory.join(name),
        )
        .unwrap();
    }
    let binary_directory = std::path::Path::new(env!("CARGO_BIN_EXE_maze")).parent().unwrap();
    let path = format!("{}:{}", binary_directory.display(), std::env::var("PATH").unwrap());
    let mut command_count = 0;
    for (prose, block) in list_code_blocks(page) {
        if let Some(name) = crate::support::markdown::find_file_name(&prose) {
            std::fs::write(directory.join(name), &block).unwrap();
        }
        for transcript in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, expected) = transcript.split_once('\n').unwrap_or((transcript, ""));
            let mut shell = assert_cmd::Command::new("sh");
            let result =
                shell.args(["-c", command]).current_dir(&directory).env("PATH", &path).assert();
            let expected: String =
                expected.trim_end().lines().map(|line| format!("{line}\n")).collect();
            if expected.starts_with("error:") {
                result.failure().stdout("").stderr(predicates::str::diff(expected));
            } else {
                let status = (expected.starts_with("WA") || expected.starts_with("PE")) as i32;
                result.code(status).stderr("").stdout(predicates::str::diff(expected));
            }
            command_count += 1;
        }
    }
    assert!(command_count >= min_command_count, "{page} has only {command_count} commands");
}

#[cfg(unix)]
#[test]
fn transcripts_match_program_output() {
    assert_transcripts_match("problems/editorial.md", 9);
    assert_transcripts_match("README.md", 2);
    assert_transcripts_match("problems/judges.md", 3);
    assert_transcripts_match("problems/input.md", 6);
}

#[cfg(unix)]
#[test]
#[ignore = "compiles an optimized program"]
fn transcript_of_copied_solution_matches_its_output() {
    assert_transcripts_match("problems/next.md", 3);
}

#[test]
fn statements_match_sample_files() {
    for problem in PROBLEMS {
        let expected = list_code_blocks(&format!("problems/{}.md", problem.name));
        assert!(expected.len() >= 4, "{problem:?} shows fewer than two samples");
        for (prose, block) in expected {
            let (_, link) = prose.rsplit_once("](../").expect("a block follows a link to its file");
            let path = link.split_once(')').unwrap().0;
            assert_eq!(block, read_file(path), "{path}");
        }
    }
}

#[test]
fn editorial_matches_exercise_files() {
    let blocks = list_code_blocks("problems/editorial.md");
    for name in ["first", "second", "third"] {
        let link = format!("(exercises/{name}.in):");
        let (_, block) = blocks.iter().find(|(prose, _)| prose.contains(&link)).expect(name);
        assert_eq!(*block, read_file(format!("problems/exercises/{name}.in")));
    }
}

#[test]
fn editorial_matches_search_of_steps_deque() {
    let search = find_code_block("problems/editorial.md", "find_min_steps(mut grid");
    assert!(search.starts_with("fn "), "{search}");
    assert!(read_file("src/bin/steps_deque.rs").contains(&search));
}

#[test]
fn editorial_steps_program_completes_readme_starter() {
    let (starter, program) = (find_code_block("README.md", "todo!"), read_steps_program());
    let (prefix, stub) = starter.split_once("todo!").unwrap();
    let (_, suffix) = stub.split_once('\n').unwrap();
    assert!(program.starts_with(prefix) && program.ends_with(suffix), "{program}");
}
