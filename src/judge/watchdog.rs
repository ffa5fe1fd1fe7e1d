//! Cleans up after a run, even if the judge is interrupted.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

/// A shell that waits until its stdin closes. It then kills the program's process group, which stops
/// the program's children too. It also removes the input file, in case the judge was interrupted
/// between creating and unlinking it.
pub struct Watchdog {
    /// This is `None` on a platform other than Unix, where nothing is cleaned up.
    shell: Option<Child>,
}

#[cfg(unix)]
impl Watchdog {
    /// Starts the watchdog of the file at `input_path`. It has its own process group, so signals to
    /// the judge and to the program do not reach it.
    pub fn spawn(input_path: &Path) -> io::Result<Watchdog> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        const SCRIPT: &str = r#"read group && { read end; kill -s KILL -- "-$group"; }
            if [ -e "$1" ]; then rm -f -- "$1"; fi"#;
        ignore_sigtstp();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "watchdog"]).arg(input_path);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Watchdog { shell: Some(shell.process_group(0).spawn()?) })
    }

    /// Starts `program` in a new process group, and sends that group's ID to the shell.
    pub fn spawn_program(&self, program: &mut Command) -> io::Result<Child> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;
        let child = program.process_group(0).spawn()?;
        let stdin = self.shell.as_ref().and_then(|shell| shell.stdin.as_ref());
        stdin.expect("stdin is piped").write_all(format!("{}\n", child.id()).as_bytes())?;
        Ok(child)
    }
}

#[cfg(not(unix))]
impl Watchdog {
    pub fn spawn(_input_path: &Path) -> io::Result<Watchdog> {
        Ok(Watchdog { shell: None })
    }

    pub fn spawn_program(&self, program: &mut Command) -> io::Result<Child> {
        program.spawn()
    }
}

impl Watchdog {
    /// Closes the shell's stdin, so that it kills the program's process group and exits.
    pub fn kill_group(&mut self) {
        drop(self.shell.as_mut().map(|shell| shell.stdin.take()));
    }

    pub fn has_exited(&mut self) -> bool {
        self.shell.as_mut().is_none_or(has_exited)
    }
}

pub fn has_exited(process: &mut Child) -> bool {
    !matches!(process.try_wait(), Ok(None))
}

/// Ignores Ctrl-Z, which could stop a child just before it leaves the judge's process group. `fg`
/// would not resume that child, and `spawn` would block forever.
#[cfg(unix)]
fn ignore_sigtstp() {
    use std::ffi::c_int;
    const SIGTSTP: c_int = if cfg!(target_os = "linux") { 20 } else { 18 };
    const SIG_IGN: usize = 1;
    unsafe extern "C" {
        fn signal(number: c_int, handler: usize) -> usize;
    }
    if cfg!(any(target_os = "linux", target_os = "macos")) {
        // SAFETY: the declaration matches C's `signal`, and `SIG_IGN` installs no handler.
        unsafe { signal(SIGTSTP, SIG_IGN) };
    }
}
