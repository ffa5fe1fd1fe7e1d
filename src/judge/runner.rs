//! Runs a program once, with a time limit and an output limit. Every wait is bounded.

use super::input_file::{create_input_file, generate_input_path};
use super::watchdog::{Watchdog, has_exited};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{env, fmt};

const POLL_INTERVAL: Duration = Duration::from_micros(200);
/// The maximum time charged to the program per poll. A longer interval means that the judge was
/// suspended.
const MAX_POLL_TIME: Duration = Duration::from_millis(50);
/// The timeout for cleanup after a run. It is a number of polls instead of a duration, so that it
/// does not expire while the machine is suspended.
const MAX_CLEANUP_POLLS: usize = 500;
/// Only this many bytes are kept from each end of stderr. An error can be above a long trace, or
/// below debug output.
pub(super) const STDERR_END_BYTES: usize = 4096;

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
    /// Any bytes between the first and the last `STDERR_END_BYTES` are omitted.
    pub stderr: Vec<u8>,
}

/// The reason why a program could not be run.
#[derive(Debug)]
pub enum RunError {
    /// The input file could not be written in the temporary `directory`.
    InputFile { directory: PathBuf, error: io::Error },
    /// The program or its watchdog could not be started or waited for.
    Spawn(io::Error),
}

impl fmt::Display for RunError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        match self {
            RunError::InputFile { directory, error } => write!(
                formatter,
                "cannot write the input file in the temporary directory {}: {error}; set \
                 {variable} to a writable directory",
                directory.display()
            ),
            RunError::Spawn(error) => write!(formatter, "cannot start: {error}"),
        }
    }
}

/// Runs `command`, which is a program and its arguments. Its stdin is a regular file that contains
/// `input`.
pub fn run_command(
    command: &[OsString],
    input: &[u8],
    time_limit: Duration,
) -> Result<RunResult, RunError> {
    let directory = env::temp_dir();
    let input_path = generate_input_path(&directory);
    let watchdog = Watchdog::spawn(&input_path).map_err(RunError::Spawn)?;
    let input_file = create_input_file(&input_path, input)
        .map_err(|error| RunError::InputFile { directory, error })?;
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).stdin(input_file).stdout(Stdio::piped()).stderr(Stdio::piped());
    // This allows one line per cell, so that an overlong route still reaches the checker.
    let output_limit = (1 << 20) + 8 * input.len();
    run_with_limits(program, watchdog, time_limit, output_limit).map_err(RunError::Spawn)
}

/// Runs `program` until it exits, or exceeds `time_limit` or `output_limit`, which is in bytes.
fn run_with_limits(
    mut program: Command,
    mut watchdog: Watchdog,
    time_limit: Duration,
    output_limit: usize,
) -> io::Result<RunResult> {
    let mut child = watchdog.spawn_program(&mut program)?;
    let mut time = Duration::ZERO;
    let mut last_poll = Instant::now();

    let stdout = PipeCapture::new(child.stdout.take().expect("stdout is piped"), move |bytes| {
        bytes.len() <= output_limit
    });
    let stderr = PipeCapture::new(child.stderr.take().expect("stderr is piped"), |bytes| {
        if bytes.len() > 2 * STDERR_END_BYTES {
            bytes.drain(STDERR_END_BYTES..bytes.len() - STDERR_END_BYTES);
        }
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
    watchdog.kill_group();
    // The pipes close when the process group is killed, unless a child outside it holds them open.
    for _ in 0..MAX_CLEANUP_POLLS {
        let have_both_exited = has_exited(&mut child) && watchdog.has_exited();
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
