//! Exchanging lines with another program, which can neither block us nor fill our memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use renard_core::OwnedChild;

use crate::log::{Direction, TrafficLog};

/// Longer lines arrive in pieces.
const LONGEST_LINE: u64 = 16 << 10;
/// How many lines may be unread before the program has to wait.
const BACKLOG: usize = 64;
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

enum Output {
    Stdout(String),
    Stderr(String),
    Closed,
}

/// Writes one process's lines to the log, if there is one.
#[derive(Clone)]
struct Logger {
    log: Option<Arc<TrafficLog>>,
    process: u32,
}

impl Logger {
    fn write(&self, direction: Direction, line: &str) {
        self.log.iter().for_each(|log| log.write(self.process, direction, line));
    }
}

pub(super) struct Process {
    input: Sender<String>,
    output: Receiver<Output>,
    last_lines: VecDeque<String>,
    bytes_read: usize,
    /// The first word of the last line sent, which is the command that an answer is owed to.
    last_command: String,
    logger: Logger,
    owned: OwnedChild,
}

impl Process {
    pub(super) fn spawn(command: &mut Command, log: Option<Arc<TrafficLog>>) -> io::Result<Self> {
        let mut owned = OwnedChild::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let child = owned.child();
        let logger = Logger { log, process: child.id() };
        logger.write(Direction::Event, &format!("started: {command:?}"));
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, unsent) = channel::<String>();
        let (from_stdout, output) = sync_channel(BACKLOG);
        let from_stderr = from_stdout.clone();
        let [stdout_logger, stderr_logger] = [logger.clone(), logger.clone()];
        // Each thread ends with its pipe or its channel.
        thread::Builder::new().spawn(move || unsent.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            for_each_line(stderr, |line| {
                stderr_logger.write(Direction::Stderr, &line);
                from_stderr.send(Output::Stderr(line)).is_ok()
            });
        })?;
        thread::Builder::new().spawn(move || {
            for_each_line(stdout, |line| {
                stdout_logger.write(Direction::Stdout, &line);
                from_stdout.send(Output::Stdout(line)).is_ok()
            });
            _ = from_stdout.send(Output::Closed);
        })?;
        Ok(Self {
            input,
            output,
            last_lines: VecDeque::new(),
            bytes_read: 0,
            last_command: String::new(),
            logger,
            owned,
        })
    }

    /// Sends some lines. If the program has exited, the next read says so.
    pub(super) fn send(&mut self, lines: &str) {
        self.bytes_read = 0;
        lines.lines().for_each(|line| self.logger.write(Direction::ToEngine, line));
        self.last_command = lines.lines().last().and_then(|line| line.split(' ').next()).unwrap_or_default().into();
        _ = self.input.send(format!("{lines}\n"));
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
            match self.output.recv_timeout(if has_exited { GRACE_PERIOD } else { POLL_INTERVAL }) {
                Ok(Output::Stdout(line)) => {
                    let found = parse(&line);
                    self.record(line);
                    if let Some(found) = found {
                        return Ok(found);
                    }
                }
                Ok(Output::Stderr(line)) => self.record(line),
                // A child of its own may be holding the pipe open.
                Err(RecvTimeoutError::Timeout) if !has_exited => has_exited = self.has_exited(),
                Ok(Output::Closed) | Err(_) => return Err(self.collect_crash_output()),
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

    fn has_exited(&mut self) -> bool {
        !matches!(self.owned.child().try_wait(), Ok(None))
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
        self.logger.write(Direction::Event, what_happened);
        self.record(format!("({what_happened})"));
    }

    /// The reason for a crash is usually on its way through the other pipe.
    fn collect_crash_output(&mut self) -> NoAnswer {
        let began = Instant::now();
        while let Some(Ok(output)) =
            GRACE_PERIOD.checked_sub(began.elapsed()).map(|left| self.output.recv_timeout(left))
        {
            if let Output::Stderr(line) = output {
                self.record(line);
            }
        }
        self.wait_for_exit();
        let status = self.owned.child().try_wait().ok().flatten();
        let end = status.map_or("output closed".into(), |status| status.to_string());
        self.explain(&format!("{end}, after `{}`", self.last_command));
        NoAnswer::Crashed
    }

    /// Gives the program a moment to end by itself.
    pub(super) fn wait_for_exit(&mut self) {
        let began = Instant::now();
        while !self.has_exited() && began.elapsed() < GRACE_PERIOD {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// What it wrote last on either stream, short and printable.
    pub(super) fn last_lines(&self) -> Vec<String> {
        let printable = |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        self.last_lines.iter().map(|line| line.trim().chars().take(CHARACTERS_KEPT).map(printable).collect()).collect()
    }
}

/// Reads until the pipe closes, or `take` gives false.
fn for_each_line(pipe: impl Read, mut take: impl FnMut(String) -> bool) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        if !take(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()) {
            return;
        }
        line.clear();
    }
}
