//! One host's process: its answers, and what it last wrote on standard error.

use std::collections::VecDeque;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use renard_search::Stop;

use crate::{ChildProcess, Received, Stream};

const LONGEST_MESSAGE: usize = 64 << 20;
const STDERR_LINES_KEPT: usize = 10;
const STDERR_CHARACTERS_KEPT: usize = 400;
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
    child: ChildProcess,
    stderr: VecDeque<String>,
}

fn keep(kept: &mut VecDeque<String>, line: &str) {
    kept.extend(
        Some(line.trim_end())
            .filter(|line| !line.is_empty())
            .map(|line| line.chars().take(STDERR_CHARACTERS_KEPT).collect()),
    );
    kept.drain(..kept.len().saturating_sub(STDERR_LINES_KEPT));
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: ChildProcess::spawn(command, LONGEST_MESSAGE)?, stderr: VecDeque::new() })
    }

    /// If the host has ended, the next read says so.
    pub(super) fn send(&mut self, line: &str) {
        self.child.send(line);
    }

    pub(super) fn receive(&mut self, patience: Duration, stop: &Stop<'_>) -> Result<String, Silence> {
        let mut waited = Duration::ZERO;
        loop {
            let began = Instant::now();
            match self.child.receive(POLL_INTERVAL) {
                Received::Line(Stream::Stdout, line) => return Ok(line.trim_ascii_end().into()),
                Received::Line(Stream::Stderr, line) => keep(&mut self.stderr, &line),
                Received::Closed => return Err(Silence::Ended(self.exit_status())),
                Received::Nothing => {}
            }
            // The time for which Ctrl-Z or a scheduler suspends us does not count.
            waited += began.elapsed().min(POLL_INTERVAL);
            if waited >= patience {
                return Err(Silence::TimedOut);
            } else if waited >= GRACE_PERIOD && stop.requested() {
                return Err(Silence::Stopped);
            }
        }
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.last_words(GRACE_PERIOD, |line| keep(&mut self.stderr, &line))
    }

    /// Kills it, and gives what it last wrote on stderr.
    pub(super) fn last_words(mut self) -> Vec<String> {
        self.child.kill();
        self.exit_status();
        self.stderr.into()
    }
}
