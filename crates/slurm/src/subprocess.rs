//! Running one of Slurm's commands, with a time-out.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use renard_store::{Error, Result};

/// How a command ended.
pub(super) enum Exit {
    /// With its standard output.
    Success(String),
    /// With its standard error.
    Failure(String),
    TimedOut,
}

impl Exit {
    /// The output of the command `name`, if it succeeded.
    pub(super) fn stdout(self, name: &str) -> Result<String> {
        match self {
            Self::Success(stdout) => Ok(stdout),
            Self::Failure(stderr) => Err(Error::failed(format!("{name} refused: {stderr}"))),
            Self::TimedOut => Err(Error::failed(format!("{name} timed out"))),
        }
    }
}

/// Runs a command until it ends, its time is up, or `check` gives an error.
pub(super) fn run(command: &mut Command, timeout: Duration, check: &dyn Fn() -> Result<()>) -> Result<Exit> {
    let name = command.get_program().to_string_lossy().into_owned();
    // A user's habitual filters would hide our jobs.
    for (key, _) in std::env::vars_os() {
        if [&b"SQUEUE_"[..], b"SCANCEL_"].iter().any(|prefix| key.as_encoded_bytes().starts_with(prefix)) {
            command.env_remove(key);
        }
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let cannot_run = |error: io::Error| {
        Error::failed(format!("cannot run {name}: {error}"))
            .help("`--executor slurm` needs Slurm's commands: run it on the cluster's login node")
    };
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(cannot_run)?;
    let readers = [read_in_background(child.stdout.take()), read_in_background(child.stderr.take())];
    let began = Instant::now();
    let status = loop {
        if let Some(status) = child.try_wait().map_err(cannot_run)? {
            break status;
        }
        let checked = check();
        if checked.is_err() || began.elapsed() >= timeout {
            _ = child.kill().and_then(|()| child.wait());
            return checked.map(|()| Exit::TimedOut);
        }
        thread::sleep(Duration::from_millis(10));
    };
    let [stdout, stderr] = readers.map(|reader| reader.join().unwrap_or_default());
    Ok(if status.success() { Exit::Success(stdout) } else { Exit::Failure(stderr.trim().into()) })
}

fn read_in_background(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        pipe.map(|mut pipe| pipe.read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    })
}
