//! Compiles programs as an online judge does, and measures their memory.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// Returns the compiler for standalone files: `PASTE_RUSTC`, or else the `rustc` in `PATH`.
pub fn create_rustc_command() -> Command {
    Command::new(env::var_os("PASTE_RUSTC").unwrap_or("rustc".into()))
}

pub fn read_solution_source(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/bin/{name}.rs"));
    fs::read_to_string(path).unwrap()
}

/// Creates the empty directory `name` under `target`.
pub fn create_temp_directory(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}

/// Compiles `source` as the only file in the directory `name`, and returns the executable. A
/// warning fails the build.
pub fn compile_source(name: &str, source: &str, flags: &[&str]) -> PathBuf {
    let directory = create_temp_directory(name);
    fs::write(directory.join("main.rs"), source).unwrap();
    let output =
        create_rustc_command().current_dir(&directory).args(flags).arg("main.rs").output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && stderr.is_empty(), "{name} {flags:?}:\n{stderr}");
    directory.join(format!("main{}", env::consts::EXE_SUFFIX))
}

/// Runs `command` on the file `input`, and returns its peak resident memory if Linux reports it.
pub fn measure_peak_mib(command: &mut Command, input: &Path) -> Option<f64> {
    let input = fs::File::open(input).unwrap();
    let mut child = command.stdin(input).stdout(Stdio::null()).spawn().unwrap();
    let path = format!("/proc/{}/status", child.id());
    let read_peak_mib = || {
        let status = fs::read_to_string(&path).ok()?;
        let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kib.parse::<f64>().ok()? / 1024.0)
    };
    // `VmHWM` never decreases, and is absent once the process has exited.
    let peak_mib = std::iter::from_fn(read_peak_mib).last();
    assert!(child.wait().unwrap().success());
    peak_mib
}
