//! One host's process, which can neither block us nor outlive us.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use renard_search::Stop;

use crate::OwnedChild;

const LONGEST_MESSAGE: u64 = 64 << 20;
/// How many messages may be unread before the host has to wait.
const BACKLOG: usize = 256;
const STDERR_LINES_KEPT: usize = 10;
const LONGEST_STDERR_LINE: u64 = 400;
/// How often a wait checks for a time-out or a stop.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a host has to heed a stop, or to finish dying. Starting another costs about as much.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

/// Why no line came.
#[derive(Clone, Copy, Debug)]
pub(super) enum Silence {
    Ended(Option<ExitStatus>),
    TimedOut,
    /// The caller stopped waiting.
    Stopped,
}

pub(super) struct Process {
    input: ChildStdin,
    output: Receiver<String>,
    stderr: Arc<Mutex<VecDeque<String>>>,
    stderr_reader: JoinHandle<()>,
    owned: OwnedChild,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut owned = OwnedChild::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let child = owned.child();
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, stdout), stderr_pipe) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, output) = sync_channel(BACKLOG);
        let stderr = Arc::new(Mutex::new(VecDeque::new()));
        let kept = stderr.clone();
        // Each thread ends with its pipe or its channel.
        thread::Builder::new().spawn(move || lines(stdout, LONGEST_MESSAGE).try_for_each(|line| sender.send(line)))?;
        let stderr_reader = thread::Builder::new().spawn(move || {
            for line in lines(stderr_pipe, LONGEST_STDERR_LINE).filter(|line| !line.is_empty()) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.len() == STDERR_LINES_KEPT {
                    kept.pop_front();
                }
                kept.push_back(line);
            }
        })?;
        Ok(Self { input, output, stderr, stderr_reader, owned })
    }

    /// If the host has ended, the next read says so.
    pub(super) fn send(&mut self, line: &str) {
        _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    pub(super) fn receive(&mut self, patience: Duration, stop: &Stop<'_>) -> Result<String, Silence> {
        // Polls are counted, not the clock, so the time for which Ctrl-Z or a scheduler suspends us does not count.
        let mut waited = Duration::ZERO;
        loop {
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended(self.exit_status())),
                Err(RecvTimeoutError::Timeout) => waited += POLL_INTERVAL,
            }
            if waited >= patience {
                return Err(Silence::TimedOut);
            } else if waited >= GRACE_PERIOD && stop.requested() {
                return Err(Silence::Stopped);
            }
        }
    }

    /// It waits a moment for the end, and for the last words on stderr.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            let status = self.owned.child().try_wait().ok().flatten();
            if (status.is_some() && self.stderr_reader.is_finished()) || began.elapsed() > GRACE_PERIOD {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Kills it, and gives what it last wrote on stderr.
    pub(super) fn last_words(mut self) -> Vec<String> {
        _ = self.owned.child().kill();
        self.exit_status();
        self.stderr.lock().unwrap_or_else(PoisonError::into_inner).drain(..).collect()
    }
}

/// The lines of a pipe until it closes. Longer ones come in pieces.
fn lines(pipe: impl Read, longest: u64) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = pipe.by_ref().take(longest).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
    })
}
