//! Applies every single-character typo to small mazes without a size line. The parser must return
//! the same maze or an error.

use crate::support::parse_rows;

/// Packed rows. Each width has a maze that begins with 0, and one whose 1s could be parsed as a size.
const MAZES: [&str; 7] = [
    "01 00 10",
    "10 01 00 00",
    "010 010 000",
    "110 000",
    "101 001 100",
    "01000 01010 00010",
    "11010 00000 01110",
];

/// Returns `maze` packed, spaced, with commas, and as a nested list on one line and on several.
fn list_formats(maze: &str) -> [String; 5] {
    let format_rows = |separator: &str| -> Vec<String> {
        let separate_cells =
            |row: &str| Vec::from_iter(row.chars().map(String::from)).join(separator);
        maze.split(' ').map(separate_cells).collect()
    };
    [
        format_rows("").join("\n"),
        format_rows(" ").join("\n"),
        format_rows(",").join("\n"),
        format!("[[{}]]", format_rows(",").join("],[")),
        format!("[\n [{}],\n]", format_rows(", ").join("],\n [")),
    ]
}

/// Returns each deletion, insertion and substitution in `text`, with its index and new character.
fn list_typos(text: &str) -> Vec<(String, usize, Option<char>)> {
    let keys = (' '..='~').filter(|key| !"01".contains(*key)).chain(['\n', '迷']);
    let mut typos = Vec::new();
    for index in 0..=text.len() {
        let (prefix, rest) = text.split_at(index);
        let suffix = rest.get(1..).unwrap_or("");
        typos.push((format!("{prefix}{suffix}"), index, None));
        for key in keys.clone() {
            typos.push((format!("{prefix}{key}{rest}"), index, Some(key)));
            typos.push((format!("{prefix}{key}{suffix}"), index, Some(key)));
        }
    }
    typos
}

#[test]
#[ignore = "exhaustive"]
fn typo_gives_same_maze_or_error() {
    let mut misparsed = Vec::new();
    for maze in MAZES {
        for original in list_formats(maze) {
            assert_eq!(parse_rows(original.as_bytes()).as_deref(), Ok(maze), "{original}");
            for (text, index, key) in list_typos(&original) {
                let Some(found) = parse_rows(text.as_bytes()).ok().filter(|found| found != maze)
                else {
                    continue;
                };
                // A typo that creates a comment or a size line gives a valid text for another maze.
                let is_between_rows = text[..index].trim_end_matches(',').ends_with(']')
                    || text[index..].trim_start_matches(['#', ' ']).starts_with('[');
                let is_comment = key == Some('#') && is_between_rows;
                let row_count = found.split(' ').count();
                let size = format!("{row_count}{}", found.split(' ').next().unwrap().len());
                let digits = text.replace(|character: char| !character.is_ascii_digit(), "");
                let is_size = digits == size + &found.replace(' ', "");
                if !is_comment && !is_size {
                    misparsed.push(format!("{text:?} as {found}"));
                }
            }
        }
    }
    assert!(misparsed.is_empty(), "{} misparsed:\n{}", misparsed.len(), misparsed.join("\n"));
}
