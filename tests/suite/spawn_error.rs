//! Tests the advice of `maze judge` for a program that cannot be started.

use crate::support::programs::*;
use crate::support::{build, read_file};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::fs;
use std::path::Path;

#[test]
fn suggests_fix_for_spawn_error() {
    let directory = build::create_temp_directory("spawn-errors");
    for name in
        ["s.rs", "t.cpp", "u.c", "s.py", "s.js", "Main.java", "s.hs", "my file.rs", "my file.py"]
    {
        fs::write(directory.join(name), "source").unwrap();
    }
    fs::create_dir(directory.join("my directory")).unwrap();
    fs::create_dir(directory.join("+out")).unwrap();
    for name in ["-s.cpp", "@s.cpp", "+s.sh", "built", "+out/built"] {
        fs::write(directory.join(name), "#!/bin/sh").unwrap();
    }
    // Like machine code, these have zero bytes.
    for name in ["Main.class", "my directory/Main.class", "m.jar"] {
        fs::write(directory.join(name), b"\xca\xfe\xba\xbe\0\0").unwrap();
    }
    for (program, fix) in [
        ("./no-such-program", ")\n"),
        (
            "s.rs",
            "; compile s.rs first, with `rustc -O --edition 2024 -A static_mut_refs --crate-name solution -o ./s s.rs`, and write ./s. If edition 2024 rejects your code, use --edition 2021\n",
        ),
        ("./s", "; compile ./s.rs first"),
        ("t", "; compile t.cpp first, with `g++ -O2 -o ./t t.cpp`"),
        ("./u.c", "; compile ./u.c first, with `gcc -O2 -o ./u ./u.c -lm`, and write ./u\n"),
        ("./Main.java", "`javac -d . ./Main.java`, and write java and the name of its main class"),
        ("Main.java", ". The file must be named after its public class\n"),
        ("Main.class", "; write java -cp . Main\n"),
        ("./Main.class", "; write java -cp . Main\n"),
        ("my directory/Main.class", "; write java -cp 'my directory' Main\n"),
        ("./m.jar", "; write java -jar ./m.jar\n"),
        ("-s.cpp", "with `g++ -O2 -o ./-s ./-s.cpp`, and write ./-s\n"),
        ("@s", "with `g++ -O2 -o './@s' './@s.cpp'`, and write './@s'\n"),
        ("+s.sh", "; write sh ./+s.sh\n"),
        ("+out/built", "; run `chmod +x ./+out/built` first\n"),
        ("./s.js", "; write node ./s.js\n"),
        ("./s.hs", "; compile it first, or write its interpreter before it\n"),
        ("s.py", "; write python3 s.py\n"),
        ("python3 s.py", "; put no quotes around the whole command\n"),
        ("target/release/mine", "; run `cargo build --release` first\n"),
        ("my directory/missing", ")\n"),
        (
            "./my file",
            "; compile './my file.rs' first, with `rustc -O --edition 2024 -A static_mut_refs --crate-name solution -o './my file' './my file.rs'`",
        ),
        ("my file.py", "; write python3 'my file.py'\n"),
        ("built", "; write ./built\n"),
        ("./built", "; run `chmod +x ./built` first\n"),
    ] {
        let result =
            create_judge_command("steps", "").arg(program).current_dir(&directory).assert();
        let prefix = starts_with(format!("error: cannot start {program:?}"));
        result.code(3).stdout("").stderr(prefix.and(contains(fix)));
    }
}

/// A shell writes the file, as a descriptor inherited by a parallel test would make it busy.
fn write_executable(directory: &Path, name: &str, text: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"cat > "$0" && chmod +x "$0""#, name]).current_dir(directory);
    shell.write_stdin(text).assert().success();
}

#[test]
fn names_error_in_shebang_line() {
    let directory = build::create_temp_directory("shebang-errors");
    let crlf = "its #! line ends with CRLF; save the file with LF line endings\n";
    for (line, expected) in [
        ("#!/bin/sh\r", crlf),
        ("#!/usr/bin/env sh\r", crlf),
        ("#!/no/python3", "names the interpreter /no/python3, which was not found\n"),
        ("#!/usr/bin/env no-python", "names the interpreter no-python, which was not found\n"),
        ("#!/usr/bin/env sh", ""),
    ] {
        write_executable(&directory, "s.py", &format!("{line}\nexit 127\n"));
        let result = create_judge_command("steps", "--max-side 1")
            .arg("./s.py")
            .current_dir(&directory)
            .assert();
        match expected {
            "" => result.code(1).stdout(starts_with("RE on maze 1")),
            _ => result.code(3).stderr(starts_with("error: cannot start").and(contains(expected))),
        };
    }
}

#[test]
#[ignore = "compiles seven programs"]
fn suggested_command_builds_the_program() {
    // `try_into` is in the prelude from edition 2021, and the `let` chain needs edition 2024.
    let rust_source = r#"#![allow(unused)]
        static mut STEPS: u8 = 0;
        fn main() { if let Ok(0u8) = 0.try_into() && true { unsafe { print!("{STEPS}") } } }"#;
    // Edition 2024 rejects the `&` in this pattern.
    let rust_2021_source = r#"fn main() {
        print!("{}", [1].iter().enumerate().filter(|(_, &cell)| cell == 0).count())
    }"#;
    // `volatile` keeps the compiler from computing the logarithm itself.
    let c_source = r#"#include <math.h>
        #include <stdio.h>
        int main(void) { volatile double one = 1; printf("%.0f", log(one)); }"#;
    for (name, program, source) in [
        ("s.rs", "./s.rs", rust_source),
        ("844.maze.rs", "./844.maze", rust_source),
        ("sol (1).rs", "sol (1).rs", rust_source),
        ("-s.rs", "-s.rs", rust_source),
        ("@s.rs", "@s.rs", rust_source),
        ("old.rs", "old.rs", rust_2021_source),
        ("-s.c", "-s", c_source),
    ] {
        let directory = build::create_temp_directory("suggested-command");
        write_executable(&directory, &format!("./{name}"), source);
        let result =
            create_judge_command("steps", "").arg(program).current_dir(&directory).assert();
        let error = String::from_utf8(result.code(3).get_output().stderr.clone()).unwrap();
        let (_, advice) = error.trim_end().split_once("first, with `").expect(&error);
        let (advice, alternative) =
            advice.split_once(". If edition 2024 rejects your code, use ").unwrap_or((advice, ""));
        let advice = match source == rust_2021_source {
            true => advice.replace("--edition 2024", alternative),
            false => advice.into(),
        };
        let (compile_command, run_command) = advice.split_once("`, and write ").unwrap();
        let script = format!("{compile_command} && {run_command}");
        Command::new("sh")
            .args(["-c", &script])
            .current_dir(&directory)
            .assert()
            .success()
            .stdout("0");
    }
}

/// The two modules are compiled alone with `cfg(windows)`, so that this runs on Unix.
#[test]
#[ignore = "compiles an edited program"]
fn suggests_windows_commands_on_windows() {
    let source = read_file("src/cli/spawn_error.rs")
        + &format!("mod maze {{ pub mod shell {{\n{}}} }}\n", read_file("src/shell.rs"))
        + r#"fn main() {
            let program = env::args_os().nth(1).unwrap();
            print!("{}", format_spawn_error(&program, &ErrorKind::NotFound.into()));
        }"#;
    let flags = ["--edition=2024", "--cfg=windows", "--cap-lints=allow"];
    let driver = build::compile_source("windows-advice", &source, &flags);
    let directory = driver.parent().unwrap();
    for name in ["sol.exe", "sol.c", "t.c", "s.py", "-s.js", "my file.c"] {
        fs::write(directory.join(name), "source").unwrap();
    }
    for (program, fix) in [
        ("sol", r"; write .\sol"),
        ("t.c", r"with `gcc -O2 -o .\t.exe t.c -lm`, and write .\t.exe"),
        ("t.exe", r"with `gcc -O2 -o .\t.exe t.c -lm`, and write .\t.exe"),
        ("my file", r#"and write ".\my file.exe""#),
        ("s.py", "; write py s.py, or python s.py"),
        ("-s.js", r"; write node .\-s.js"),
    ] {
        Command::new(&driver).arg(program).current_dir(directory).assert().stdout(ends_with(fix));
    }
}
