//! Runs a program once, with a time limit and an output limit. Every wait is bounded.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_micros(200);
/// The maximum time charged to the program per poll. A longer interval means that the judge was
/// suspended.
const MAX_POLL_TIME: Duration = Duration::from_millis(50);
/// The timeout for cleanup after a run. It is a number of polls instead of a duration, so that it
/// does not expire while the machine is suspended.
const MAX_CLEANUP_POLLS: usize = 500;
/// Only this many bytes from the end of stderr are kept, as a crash is reported there.
const MAX_STDERR_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub enum Termination {
    Exited(ExitStatus),
    TimeLimitExceeded(Duration),
    /// The field is the limit in bytes.
    OutputLimitExceeded(usize),
}

#[derive(Clone)]
pub struct RunResult {
    pub termination: Termination,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Runs `command`, which is a program and its arguments, with `input` on stdin.
pub fn run_command(
    command: &[OsString],
    input: Vec<u8>,
    time_limit: Duration,
) -> io::Result<RunResult> {
    // This allows one line per cell, so that an overlong route still reaches the checker.
    let output_limit = (1 << 20) + 8 * input.len();
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, mut watchdog) = spawn_program(&mut program)?;
    let mut time = Duration::ZERO;
    let mut last_poll = Instant::now();

    // The program need not read its input, so this thread may fail or block. It is never joined.
    let mut stdin = child.stdin.take().expect("stdin is piped");
    thread::spawn(move || stdin.write_all(&input));
    let stdout = PipeCapture::new(child.stdout.take().expect("stdout is piped"), move |bytes| {
        bytes.len() <= output_limit
    });
    let stderr = PipeCapture::new(child.stderr.take().expect("stderr is piped"), |bytes| {
        bytes.drain(..bytes.len().saturating_sub(MAX_STDERR_BYTES));
        true
    });
    let status = loop {
        let status = child.try_wait()?;
        time += std::mem::replace(&mut last_poll, Instant::now()).elapsed().min(MAX_POLL_TIME);
        if status.is_some() || time > time_limit || stdout.lock_bytes().len() > output_limit {
            break status;
        }
        thread::sleep(POLL_INTERVAL);
    };

    let _ = child.kill();
    drop(watchdog.as_mut().map(|watchdog| watchdog.stdin.take()));
    // The pipes close when the process group is killed, unless a child outside it holds them open.
    for _ in 0..MAX_CLEANUP_POLLS {
        let has_exited = |process: &mut Child| !matches!(process.try_wait(), Ok(None));
        let have_both_exited = has_exited(&mut child) && watchdog.as_mut().is_none_or(has_exited);
        if have_both_exited && stdout.reader.is_finished() && stderr.reader.is_finished() {
            break;
        }
        thread::sleep(POLL_INTERVAL);
    }
    let (stdout, stderr) = (stdout.into_bytes(), stderr.into_bytes());
    let termination = match status {
        _ if stdout.len() > output_limit => Termination::OutputLimitExceeded(output_limit),
        Some(status) if time <= time_limit => Termination::Exited(status),
        _ => Termination::TimeLimitExceeded(time_limit),
    };
    Ok(RunResult { termination, time, stdout, stderr })
}

/// Starts `program` in a new process group, and returns it with its watchdog: a shell that kills
/// the group when its stdin closes. That stops the program's children too, even if the judge is
/// interrupted. The watchdog has its own group, so signals to the other two do not reach it.
#[cfg(unix)]
fn spawn_program(program: &mut Command) -> io::Result<(Child, Option<Child>)> {
    use std::os::unix::process::CommandExt;
    ignore_sigtstp();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"read group && { read end; kill -s KILL -- "-$group"; }"#]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let watchdog = shell.process_group(0).spawn()?;
    let child = program.process_group(0).spawn()?;
    let group_id = format!("{}\n", child.id());
    watchdog.stdin.as_ref().expect("stdin is piped").write_all(group_id.as_bytes())?;
    Ok((child, Some(watchdog)))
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

#[cfg(not(unix))]
fn spawn_program(program: &mut Command) -> io::Result<(Child, Option<Child>)> {
    Ok((program.spawn()?, None))
}

/// The bytes read from a pipe so far, by a thread that is never joined.
struct PipeCapture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl PipeCapture {
    /// Reads `pipe` until the capture is dropped or `should_continue` returns false. That function
    /// is called after each read, and may discard bytes.
    fn new(
        mut pipe: impl Read + Send + 'static,
        should_continue: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> PipeCapture {
        let bytes: Arc<Mutex<Vec<u8>>> = Arc::default();
        let weak_bytes = Arc::downgrade(&bytes);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Some(bytes) = weak_bytes.upgrade() else { return };
                let mut bytes = bytes.lock().expect("the mutex is never poisoned");
                bytes.extend_from_slice(&buffer[..length]);
                if !should_continue(&mut bytes) {
                    return;
                }
            }
        });
        PipeCapture { bytes, reader }
    }

    fn lock_bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().expect("the mutex is never poisoned")
    }

    fn into_bytes(self) -> Vec<u8> {
        std::mem::take(&mut self.lock_bytes())
    }
}
