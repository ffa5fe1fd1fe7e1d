//! Extracts the code blocks of the Markdown pages, which tests compare with the product.

use super::read_file;

/// Returns the fenced blocks of `page`, each as (the text since the previous block, its contents).
pub fn list_code_blocks(page: &str) -> Vec<(String, String)> {
    let text = read_file(page);
    let parts: Vec<&str> = text.split("```").collect();
    let parse_block = |[prose, fenced]: &[&str; 2]| {
        (prose.to_string(), fenced.split_once('\n').unwrap().1.to_string())
    };
    parts.as_chunks().0.iter().map(parse_block).collect()
}

/// Returns the first block of `page` that contains `text`.
pub fn find_code_block(page: &str, text: &str) -> String {
    list_code_blocks(page).into_iter().find(|(_, block)| block.contains(text)).expect(text).1
}

/// Returns the file name with which the `prose` before a block ends, as in "Here is `a.in`:".
pub fn find_file_name(prose: &str) -> Option<&str> {
    prose.trim_end().strip_suffix("`:")?.rsplit('`').next()
}

/// Returns the editorial's program for `steps`.
pub fn read_steps_program() -> String {
    find_code_block("problems/editorial.md", "find_min_steps(maze")
}

/// Returns the editorial's program for `path`.
pub fn read_route_program() -> String {
    find_code_block("problems/editorial.md", "print_route")
}
