//! One engine's process: waiting for its answers, and keeping what it last wrote.

use std::collections::VecDeque;
use std::io;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use renard_core::{ChildProcess, Received, Stream};

use crate::log::{Direction, TrafficLog};

/// Longer lines arrive in pieces.
const LONGEST_LINE: usize = 16 << 10;
/// The most output between a command and its answer, on both streams together.
const MOST_OUTPUT: usize = 4 << 20;
/// A shorter line counts as so many bytes of output.
const LEAST_LINE_SIZE: usize = 40;
/// Lines that begin with these words explain no failure, so they are left out of the last lines.
const ROUTINE_REPLIES: [&str; 5] = ["id", "option", "ugiok", "uciok", "readyok"];
/// Ten of its own, and one of ours on what went wrong.
const LINES_KEPT: usize = 11;
const CHARACTERS_KEPT: usize = 200;
/// How often a wait checks for a time-out or a stop.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program has to finish writing, or to quit by itself.
const GRACE_PERIOD: Duration = Duration::from_millis(250);

/// Why no answer came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoAnswer {
    Crashed,
    TimedOut,
    Flooded,
    /// The caller stopped waiting.
    Stopped,
}

pub(super) struct Process {
    child: ChildProcess,
    id: u32,
    log: Option<Arc<TrafficLog>>,
    last_lines: VecDeque<String>,
    bytes_read: usize,
    /// The first word of the last line sent, which is the command that an answer is owed to.
    last_command: String,
}

impl Process {
    pub(super) fn spawn(command: &mut Command, log: Option<Arc<TrafficLog>>) -> io::Result<Self> {
        let mut child = ChildProcess::spawn(command, LONGEST_LINE)?;
        let id = child.id();
        let process = Self { child, id, log, last_lines: VecDeque::new(), bytes_read: 0, last_command: String::new() };
        process.log(Direction::Event, &format!("started: {command:?}"));
        Ok(process)
    }

    fn log(&self, direction: Direction, line: &str) {
        self.log.iter().for_each(|log| log.write(self.id, direction, line));
    }

    /// Sends some lines. If the program has exited, the next read says so.
    pub(super) fn send(&mut self, lines: &str) {
        self.bytes_read = 0;
        if self.log.is_some() {
            lines.lines().for_each(|line| self.log(Direction::ToEngine, line));
        }
        let last_line = lines.lines().next_back().unwrap_or_default();
        last_line.split(' ').next().unwrap_or_default().clone_into(&mut self.last_command);
        self.child.send(lines);
    }

    /// Hands each line of standard output to `parse`, until that gives a value. If none comes, the last lines say why.
    pub(super) fn read_until<T>(
        &mut self,
        timeout: Duration,
        stopped: &dyn Fn() -> bool,
        mut parse: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, NoAnswer> {
        let mut waited = Duration::ZERO;
        let mut has_exited = false;
        loop {
            let began = Instant::now();
            match self.child.receive(if has_exited { GRACE_PERIOD } else { POLL_INTERVAL }) {
                Received::Line(stream, line) => {
                    let found = (stream == Stream::Stdout).then(|| parse(line.trim_start_matches('\u{feff}')));
                    self.hear(stream, line);
                    if let Some(found) = found.flatten() {
                        return Ok(found);
                    }
                }
                // A child of its own may be holding the pipe open.
                Received::Nothing if !has_exited => has_exited = self.child.wait_for_exit(Duration::ZERO).is_some(),
                Received::Nothing | Received::Closed => return Err(self.collect_crash_output()),
            }
            // A longer gap means that we were suspended, by Ctrl-Z or a scheduler, and that time does not count.
            waited += began.elapsed().min(GRACE_PERIOD);
            if self.bytes_read > MOST_OUTPUT {
                self.explain(&format!("too much output after `{}`", self.last_command));
                return Err(NoAnswer::Flooded);
            } else if stopped() {
                return Err(NoAnswer::Stopped);
            } else if waited > timeout && !has_exited {
                self.explain(&format!("no answer to `{}` in {timeout:?}", self.last_command));
                return Err(NoAnswer::TimedOut);
            }
        }
    }

    pub(super) fn last_command(&self) -> &str {
        &self.last_command
    }

    fn hear(&mut self, stream: Stream, line: String) {
        self.log(if stream == Stream::Stdout { Direction::Stdout } else { Direction::Stderr }, &line);
        self.record(line);
    }

    fn record(&mut self, line: String) {
        self.bytes_read += line.len().max(LEAST_LINE_SIZE);
        if line.split_whitespace().next().is_some_and(|word| !ROUTINE_REPLIES.contains(&word)) {
            self.last_lines.push_back(line);
            self.last_lines.drain(..self.last_lines.len().saturating_sub(LINES_KEPT));
        }
    }

    /// Adds a line of our own, in brackets, to its last lines and the log.
    pub(super) fn explain(&mut self, what_happened: &str) {
        self.log(Direction::Event, what_happened);
        self.record(format!("({what_happened})"));
    }

    fn collect_crash_output(&mut self) -> NoAnswer {
        let mut lines = VecDeque::new();
        let status = self.child.last_words(GRACE_PERIOD, |line| {
            lines.push_back(line);
            lines.drain(..lines.len().saturating_sub(MOST_OUTPUT / LONGEST_LINE));
        });
        lines.into_iter().for_each(|line| self.hear(Stream::Stderr, line));
        let end = status.map_or("output closed".into(), |status| status.to_string());
        self.explain(&format!("{end}, after `{}`", self.last_command));
        NoAnswer::Crashed
    }

    /// Gives the program a moment to end by itself.
    pub(super) fn wait_for_exit(&mut self) {
        self.child.wait_for_exit(GRACE_PERIOD);
    }

    /// What it wrote last on either stream, short and printable.
    pub(super) fn last_lines(&self) -> Vec<String> {
        let printable = |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        self.last_lines.iter().map(|line| line.trim().chars().take(CHARACTERS_KEPT).map(printable).collect()).collect()
    }
}
