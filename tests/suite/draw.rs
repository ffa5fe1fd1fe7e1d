//! Tests `maze draw`, and the images in the documentation.

use crate::support::programs::{create_maze_command, get_stdout};
use crate::support::read_file;
use predicates::str::contains;

fn run_draw(options: &str, input: &str) -> String {
    get_stdout(
        create_maze_command(&format!("draw {options}"))
            .write_stdin(input)
            .assert()
            .success()
            .stderr(""),
    )
}

/// Returns the contents of the text elements of `svg`, in order.
fn list_texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

#[test]
fn draws_solved_and_blank_maze() {
    let input = "2 3\n0 0 1\n0 0 0\n";
    let (solved, blank) = (run_draw("", input), run_draw("--blank", input));
    let axes = ["0", "1", "0", "1", "2"];
    // The wall has no number.
    let distances_and_caption =
        ["0", "1", "1", "2", "3", "One of several shortest routes: 3 moves"];
    assert_eq!(
        list_texts(&solved),
        [&axes[..], &distances_and_caption, &["start", "exit"]].concat()
    );
    assert_eq!(list_texts(&blank), [&axes[..], &["start", "exit"]].concat());
    // Cells are 48 wide, and the first is centered at 56,56. The numbers are drawn after the route.
    let (_, after_route) =
        solved.split_once(r#"<polyline points="56,56 104,56 104,104 152,104""#).unwrap();
    assert!(after_route.contains(">3</text>") && !blank.contains("<polyline"));
    let wall = r##"<rect x="128" y="32" width="48" height="48" fill="#1c2128"/>"##;
    assert!(solved.contains(wall) && blank.contains(wall));
    // The caption is wider than the maze: it starts at 32, and has 39 characters of width 8.
    assert!(solved.contains(r#"viewBox="0 0 356 164" font"#));
    assert!(solved.contains("<style>@media print { svg { max-width: 100%; max-height: 100% } }"));
}

#[test]
fn draws_reachable_cells_without_route() {
    let svg = run_draw("", "1 4\n0 0 1 0\n");
    assert_eq!(list_texts(&svg)[5..8], ["0", "1", "No route: stops after 1 move"]);
    assert!(!svg.contains("<polyline"));
    // The endpoint labels are white on walls.
    let walled = run_draw("", "1 1\n1\n");
    assert_eq!(
        list_texts(&walled),
        ["0", "0", "No route: the start is a wall (1 is a wall)", "start", "exit"]
    );
    assert!(walled.contains(r#"fill="white">start<"#) && walled.contains(r#"fill="white">exit<"#));
}

#[test]
fn rejects_side_over_100() {
    assert!(
        run_draw("", &read_file("samples/path/serpentine_100x100.in")).contains(">4950</text>")
    );
    let result = create_maze_command("draw --blank")
        .write_stdin(format!("1 101 {}", "0".repeat(101)))
        .assert();
    result
        .code(3)
        .stdout("")
        .stderr(contains("too large to draw: expected sides up to 100, found 1 x 101"));
}

#[test]
fn documentation_images_match_output() {
    let exercises =
        ["first", "second", "third"].map(|name| (name, "--blank ", "problems/exercises"));
    let pages = read_file("README.md") + &read_file("problems/editorial.md");
    for (name, options, directory) in [("classic", "", "samples/path")].into_iter().chain(exercises)
    {
        let input = read_file(format!("{directory}/{name}.in"));
        assert!(pages.contains(&format!("pictures/{name}.svg)")), "no page shows {name}.svg");
        let path = format!("problems/pictures/{name}.svg");
        assert!(
            read_file(&path) == run_draw(options, &input),
            "run `maze draw {options}{directory}/{name}.in > {path}`"
        );
    }
}
