//! Formats the error for a program that cannot be started, with the probable fix.

use maze::shell::{CURRENT_DIRECTORY, quote_path};
use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{Error, ErrorKind, Read};
use std::path::Path;
use std::process::ExitStatus;

/// Each entry is a source file extension and its command.
const COMPILERS: [(&str, &str); 5] = [
    // The default edition is 2015. Edition 2024 denies references to a `static mut`, which judges
    // accept. A name such as `844.maze.rs` is an invalid crate name.
    ("rs", "rustc -O --edition 2024 -A static_mut_refs --crate-name solution"),
    ("cpp", "g++ -O2"),
    ("cc", "g++ -O2"),
    ("c", "gcc -O2"),
    ("go", "go build"),
];
/// Each of the two editions rejects code that the other accepts.
const EDITION_NOTE: &str = ". If edition 2024 rejects your code, use --edition 2021";
/// Some Windows installations have only one of the two commands.
const PYTHON: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3"] };
/// Each entry is a file extension and the alternative commands that run such a file.
const INTERPRETERS: [(&str, &[&str]); 5] = [
    ("py", PYTHON),
    ("js", &["node"]),
    ("rb", &["ruby"]),
    ("sh", &["sh"]),
    ("jar", &["java -jar"]),
];
const EXECUTABLE_EXTENSION: &str = if cfg!(windows) { "exe" } else { "" };
/// The exit status of `env` when it cannot find the interpreter that a `#!` line names.
const COMMAND_NOT_FOUND: i32 = 127;
/// Linux reads at most this many bytes of a `#!` line.
const HEADER_BYTES: u64 = 256;

pub fn format_spawn_error(program: &OsStr, error: &Error) -> String {
    let fix = suggest_fix(Path::new(program), error).map_or_default(|fix| format!("; {fix}"));
    format!("cannot start {program:?}: {error}{fix}")
}

/// Returns an error if `program` exited with `status` because of its `#!/usr/bin/env` line. In that
/// case `env` starts, so there is no spawn error.
pub fn check_env_status(program: &OsStr, status: ExitStatus) -> Result<(), String> {
    match find_shebang_error(Path::new(program)) {
        Some(error) if status.code() == Some(COMMAND_NOT_FOUND) => {
            Err(format!("cannot start {program:?}: {error}"))
        }
        _ => Ok(()),
    }
}

fn suggest_fix(program: &Path, error: &Error) -> Option<String> {
    if !program.exists() {
        return suggest_fix_for_missing_file(program);
    } else if !program.is_file() {
        return None;
    }
    let shebang_error = find_shebang_error(program).filter(|_| error.kind() == ErrorKind::NotFound);
    shebang_error.or_else(|| suggest_command(program)).or_else(|| {
        if !has_executable_header(program) {
            Some("compile it first, or write its interpreter before it".into())
        } else if is_bare_name(program) {
            Some(format!("write {}", format_program_path(program)))
        } else {
            (error.kind() == ErrorKind::PermissionDenied)
                .then(|| format!("run `chmod +x {}` first", quote_path(program)))
        }
    })
}

fn suggest_fix_for_missing_file(program: &Path) -> Option<String> {
    let directory = program.parent()?;
    // The source of `844.maze` is `844.maze.rs`, and that of `sol.exe` is `sol.rs`.
    let mut sources = COMPILERS.iter().flat_map(|(extension, _)| {
        [program.with_added_extension(extension), program.with_extension(extension)]
    });
    // A space in the name of an existing directory does not separate arguments.
    let unresolved = if directory.is_dir() { program.file_name()? } else { program.as_os_str() };
    // Windows adds the extension by itself, but a bare name is not looked up in this directory.
    if is_bare_name(program) && program.with_added_extension(EXECUTABLE_EXTENSION).is_file() {
        Some(format!("write {}", format_program_path(program)))
    } else if let Some(source) = sources.find(|source| source.is_file()) {
        suggest_command(&source)
    } else if directory.ends_with("target/release") {
        Some("run `cargo build --release` first".into())
    } else {
        unresolved
            .to_string_lossy()
            .contains(' ')
            .then(|| "put no quotes around the whole command".into())
    }
}

/// Returns how to run `file`, if its extension is known.
fn suggest_command(file: &Path) -> Option<String> {
    let path = quote_path(file);
    let extension = file.extension()?;
    if extension == "java" {
        Some(format!(
            "compile {path} first, with `javac -d . {path}`, and write java and the name of its \
             main class. The file must be named after its public class"
        ))
    } else if extension == "class" {
        let directory = if is_bare_name(file) { Path::new(".") } else { file.parent()? };
        let class_name = quote_path(file.file_stem()?.as_ref());
        Some(format!("write java -cp {} {class_name}", quote_path(directory)))
    } else if let Some((_, compiler)) = COMPILERS.iter().find(|(key, _)| extension == *key) {
        let executable = format_program_path(&file.with_extension(EXECUTABLE_EXTENSION));
        // Judges link C's math library. It must follow the source that uses it.
        let libraries = if extension == "c" { " -lm" } else { "" };
        let command = format!("{compiler} -o {executable} {path}{libraries}");
        let note = if extension == "rs" { EDITION_NOTE } else { "" };
        Some(format!("compile {path} first, with `{command}`, and write {executable}{note}"))
    } else {
        let (_, interpreters) = INTERPRETERS.iter().find(|(key, _)| extension == *key)?;
        let commands = interpreters.iter().map(|interpreter| format!("{interpreter} {path}"));
        Some(format!("write {}", Vec::from_iter(commands).join(", or ")))
    }
}

/// Describes the error in the `#!` line of `program`, if it has one.
fn find_shebang_error(program: &Path) -> Option<String> {
    // A bare name refers to a file in `PATH`, and not to this one.
    let header = read_header(program).ok().filter(|_| !is_bare_name(program))?;
    let line = parse_shebang(&header)?;
    if line.ends_with('\r') {
        return Some("its #! line ends with CRLF; save the file with LF line endings".into());
    }
    let missing = match Vec::from_iter(line.split_whitespace())[..] {
        [interpreter, ..] if !Path::new(interpreter).exists() => interpreter,
        [launcher, name] if launcher.ends_with("/env") && !is_in_path(name) => name,
        _ => return None,
    };
    Some(format!("its #! line names the interpreter {missing}, which was not found"))
}

/// Returns the rest of the `#!` line that starts `header`. A Rust attribute, such as
/// `#![allow(unused)]`, is not one.
fn parse_shebang(header: &str) -> Option<&str> {
    let line = header.strip_prefix("#!")?.split('\n').next()?;
    (!line.trim_start().starts_with('[')).then_some(line)
}

fn is_in_path(name: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .any(|directory| directory.join(name).is_file())
}

/// Returns whether `program` has a `#!` line, or is machine code, whose header has zero bytes. An
/// unreadable file is assumed to be executable.
fn has_executable_header(program: &Path) -> bool {
    read_header(program)
        .map_or(true, |header| parse_shebang(&header).is_some() || header.contains('\0'))
}

fn read_header(path: &Path) -> Result<String, Error> {
    let mut header = Vec::new();
    File::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
    Ok(String::from_utf8_lossy_owned(header))
}

/// Returns whether `program` has no directory, so that it is looked up in `PATH`.
fn is_bare_name(program: &Path) -> bool {
    program.components().count() == 1
}

/// Returns the shell word that runs the file `program`.
fn format_program_path(program: &Path) -> String {
    let prefix = if is_bare_name(program) { CURRENT_DIRECTORY } else { "" };
    quote_path(Path::new(&format!("{prefix}{}", program.display())))
}
