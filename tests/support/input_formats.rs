//! The formats in which people write a maze.

/// Converts a size line, which may be empty, and rows in the sample format to another format.
pub type FormatMaze = fn(&str, &str) -> String;

pub const COMMON_FORMATS: &[(&str, FormatMaze)] = &[
    ("CRLF", |size, rows| format!("{size}{rows}").replace('\n', "\r\n")),
    ("CR", |size, rows| format!("{size}{rows}").replace('\n', "\r")),
    ("tabs", |size, rows| format!("{size}{rows}").replace(' ', "\t")),
    ("extra spaces", |size, rows| format!("  {size}{rows}").replace(' ', "   ")),
    ("trailing spaces", |size, rows| format!("{size}{rows}").replace('\n', " \n")),
    ("blank lines", |size, rows| format!("\n{size}{rows}").replace('\n', "\n\n")),
    ("no final newline", |size, rows| format!("{size}{}", rows.trim_end())),
    ("BOM", |size, rows| format!("\u{feff}{size}{rows}")),
    ("Ctrl-Z", |size, rows| format!("{size}{}\x1a", rows.trim_end())),
    ("Ctrl-Z on its own line", |size, rows| format!("{size}{rows}\x1a\r\n")),
    ("no-break spaces", |size, rows| format!("{size}{rows}").replace(' ', "\u{a0}")),
    ("wide spaces", |size, rows| format!("{size}{rows}").replace(' ', "\u{3000}\u{2003}")),
    ("zero-width spaces", |size, rows| format!("{size}{rows}").replace(' ', " \u{200b}")),
    ("full-width commas", |size, rows| format!("{size}{rows}").replace(' ', "，")),
    ("commas", |size, rows| format!("{size}{rows}").replace(' ', ",")),
    ("semicolons", |size, rows| format!("{size}[{}]", rows.replace('\n', "; "))),
    ("brackets", |size, rows| format!("{size}{}", format_nested_list(rows, "[", "]"))),
    ("braces", |size, rows| {
        format!(
            "{size}{{\n  {{{}}},\n}};",
            rows.trim_end().replace(' ', ",").replace('\n', "},\n  {")
        )
    }),
    ("tuples", |size, rows| format!("{size}(({}))", rows.trim_end().replace('\n', "), ("))),
    ("packed", |size, rows| format!("{size}{}", rows.replace(' ', ""))),
    ("packed, CRLF", |size, rows| format!("{size}{}", rows.replace(' ', "").replace('\n', "\r\n"))),
    ("titles", |size, rows| format!("Sample Input:\r\n# --- a maze ---\n\n{size}{rows}")),
    ("titles in other scripts", |size, rows| format!("样例输入：\rВвод 🙂\r{size}{rows}")),
    ("numbered titles", |size, rows| format!("Sample Input 1\nExample-2:\n{size}{rows}")),
    ("numbered titles in other scripts", |size, rows| format!("样例 1\nПример 0:\n{size}{rows}")),
    ("an assignment", |size, rows| {
        format!("{size}grid = [\n{}]\n", surround_rows(rows, "  [", "],"))
    }),
    ("quoted rows", |size, rows| {
        format!("{size}maze = [{}]", surround_rows(&rows.replace(' ', ""), "\"", "\","))
    }),
    ("vectors", |size, rows| {
        format!("{size}vec![\n{}];", surround_rows(&rows.replace(' ', ", "), "vec![", "],"))
    }),
    ("Java", |size, rows| format!("{size}{{\n{}}}", surround_rows(rows, "new int[] {", "},"))),
    ("labeled rows", |size, rows| format!("{size}{}", surround_rows(rows, "row: ", ""))),
    ("a table", |size, rows| {
        format!("{size}+---+\n{}", surround_rows(&rows.replace(' ', " | "), "| ", " |\n+---+"))
    }),
    ("a comment", |size, rows| {
        format!("/*\n{} */", surround_rows(&format!("{size}{rows}"), " * ", ""))
    }),
    ("a list", |size, rows| format!("{size}{}", surround_rows(rows, "- ", ""))),
    ("a label below", |size, rows| format!("{size}{rows}\nSample Output\n")),
];

/// Formats from source code, which the `maze` command must parse, and the solutions need not.
pub const SOURCE_CODE_FORMATS: &[(&str, FormatMaze)] = &[
    ("a legend", |size, rows| {
        format!("# 0 = free, 1 = wall\n{size}{}", format_nested_list(rows, "[", "]"))
    }),
    ("row comments", |size, rows| format!("{size}{}", surround_rows(rows, "", " # Row 0"))),
    ("C comments", |size, rows| format!("{size}{}", surround_rows(rows, "/* 1 */ {", "}, // 0 1"))),
    ("quoted tokens", |size, rows| format!("{size}[{}]", format_packed_tokens(rows, "\"", "\","))),
    ("packed tokens", |size, rows| format!("{size}{}", format_packed_tokens(rows, "", " "))),
    ("a header", |size, rows| format!("{size}c0,c1\n{}", rows.replace(' ', ","))),
    ("numpy", |size, rows| {
        format!("{size}array({}, dtype=uint8)", format_nested_list(rows, "[", "]"))
    }),
    ("Rust's type", |size_line, rows| {
        let size =
            if size_line.is_empty() { format_size(rows, " ") } else { size_line.trim().into() };
        let (row_count, col_count) = size.split_once(' ').unwrap();
        format!(
            "let maze: [[usize; {col_count}]; {row_count}] = {};",
            format_nested_list(rows, "[", "]")
        )
    }),
    ("C, with a symbolic size", |size, rows| {
        format!("{size}uint8_t maze1[M][N] = {};", format_nested_list(rows, "{", "}"))
    }),
];

/// Formats that always include the size, as their lines are not their rows or they declare it.
pub const SIZED_FORMATS: &[(&str, FormatMaze)] = &[
    ("one line", |size, rows| format!("{size}{rows}").replace('\n', " ")),
    ("one number a line", |size, rows| format!("{size}{rows}").replace(' ', "\n")),
    ("wrapped at 4", |size, rows| format!("{size}{}", wrap_cells(rows, 4))),
    ("wrapped at 6", |size, rows| format!("{size}{}", wrap_cells(rows, 6))),
    ("wrapped at 7", |size, rows| format!("{size}{}", wrap_cells(rows, 7))),
    ("a declaration", |_, rows| format_declaration(rows)),
    ("a declaration on one line", |_, rows| format_declaration(rows).replace('\n', " ")),
    ("a size line for all", |_, rows| format!("{}\n{rows}", format_size(rows, " "))),
];

fn surround_rows(rows: &str, prefix: &str, suffix: &str) -> String {
    rows.lines().map(|row| format!("{prefix}{row}{suffix}\n")).collect()
}

fn format_nested_list(rows: &str, open: &str, close: &str) -> String {
    let rows = rows.trim_end().replace(' ', ", ").replace('\n', &format!("{close}, {open}"));
    format!("{open}{open}{rows}{close}{close}")
}

/// Writes packed `rows` on one line. A single column keeps its lines, as it would become one row.
fn format_packed_tokens(rows: &str, prefix: &str, suffix: &str) -> String {
    let packed = surround_rows(&rows.replace(' ', ""), prefix, suffix);
    if rows.contains(' ') { packed.replace('\n', "") } else { packed }
}

fn wrap_cells(rows: &str, width: usize) -> String {
    let cells: Vec<_> = rows.split_whitespace().collect();
    cells.chunks(width).map(|line| line.join(" ") + "\n").collect()
}

fn format_size(rows: &str, separator: &str) -> String {
    let col_count = rows.lines().next().unwrap().split(' ').count();
    format!("{}{separator}{col_count}", rows.lines().count())
}

fn format_declaration(rows: &str) -> String {
    let cells = surround_rows(&rows.replace(' ', ", "), "\t", ",");
    format!("int maze[{}] = {{\n{cells}}};\n", format_size(rows, "]["))
}

/// Returns `text` as UTF-8, and as UTF-16 with a byte order mark in both byte orders.
pub fn encode_text(text: &str) -> [Vec<u8>; 3] {
    let iter_units = || std::iter::once(0xfeff).chain(text.encode_utf16());
    [
        text.into(),
        iter_units().flat_map(u16::to_le_bytes).collect(),
        iter_units().flat_map(u16::to_be_bytes).collect(),
    ]
}

/// Returns the maze in each named format that both parsers accept, in every encoding.
pub fn write_all_formats(size: &str, rows: &str) -> Vec<(&'static str, Vec<u8>)> {
    let formats = COMMON_FORMATS.iter().chain(SIZED_FORMATS);
    let mut inputs = Vec::new();
    for &(name, format_maze) in formats {
        inputs.extend(encode_text(&format_maze(size, rows)).map(|bytes| (name, bytes)));
    }
    inputs.push((
        "a GBK title",
        [b"\xd1\xf9\xc0\xfd 1\n", size.as_bytes(), rows.as_bytes()].concat(),
    ));
    inputs
}

/// Splits an `input` in the sample format into its size line and its rows.
pub fn split_size_line(input: &str, has_size_line: bool) -> (&str, &str) {
    input.split_at(if has_size_line { input.find('\n').unwrap() + 1 } else { 0 })
}
