//! A conversation in lines with another program, which can neither block us nor fill our memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::child::OwnedChild;

/// Longer lines arrive in pieces.
const LONGEST_LINE: u64 = 16 << 10;
/// How many lines may wait to be heard before the program has to wait too.
const BACKLOG: usize = 64;
/// The most output between a question and its answer, on both streams together.
const FLOOD: usize = 4 << 20;
/// What even an empty line counts towards a flood.
const LEAST_LINE: usize = 40;
/// Lines that begin so say nothing of a failure, and are not kept.
const ROUTINE: [&str; 4] = ["id", "option", "ugiok", "readyok"];
const LINES_KEPT: usize = 10;
const CHARACTERS_KEPT: usize = 200;
/// How often a wait looks up, to see whether it should end.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a program has to finish writing, or to quit by itself.
const GRACE: Duration = Duration::from_millis(250);

/// Why no answer came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoAnswer {
    Crashed,
    TimedOut,
    Flooded,
    /// The caller stopped waiting.
    Stopped,
}

enum Heard {
    Answer(String),
    /// A line of its standard error.
    Aside(String),
    Closed,
}

pub(super) struct Process {
    input: Sender<String>,
    output: Receiver<Heard>,
    last_lines: VecDeque<String>,
    volume: usize,
    owned: OwnedChild,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut owned = OwnedChild::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let child = &mut owned.child;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let ((input, to_say), (answers, output)) = (channel::<String>(), sync_channel(BACKLOG));
        let asides = answers.clone();
        // Each thread ends with its pipe or its channel.
        thread::Builder::new().spawn(move || to_say.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || relay(stderr, &asides, Heard::Aside))?;
        thread::Builder::new().spawn(move || {
            relay(stdout, &answers, Heard::Answer);
            _ = answers.send(Heard::Closed);
        })?;
        Ok(Self { input, output, last_lines: VecDeque::new(), volume: 0, owned })
    }

    /// Sends some lines. A program that has gone shows itself by not answering.
    pub(super) fn say(&mut self, lines: &str) {
        self.volume = 0;
        _ = self.input.send(format!("{lines}\n"));
    }

    /// Hands each line to `answer` until it finds what it is waiting for.
    pub(super) fn listen<T>(
        &mut self,
        timeout: Duration,
        stopped: &dyn Fn() -> bool,
        mut answer: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, NoAnswer> {
        let (mut waited, mut has_exited) = (Duration::ZERO, false);
        loop {
            let began = Instant::now();
            match self.output.recv_timeout(if has_exited { GRACE } else { GLANCE }) {
                Ok(Heard::Answer(line)) => {
                    let found = answer(&line);
                    self.keep(line);
                    if let Some(found) = found {
                        return Ok(found);
                    }
                }
                Ok(Heard::Aside(line)) => self.keep(line),
                // A child of its own may be holding the pipe open.
                Err(RecvTimeoutError::Timeout) if !has_exited => has_exited = self.has_exited(),
                Ok(Heard::Closed) | Err(_) => return Err(self.hear_last_words()),
            }
            // A longer gap means that we were suspended, by Ctrl-Z or a scheduler, which is not its fault.
            waited += began.elapsed().min(GRACE);
            if self.volume > FLOOD {
                return Err(NoAnswer::Flooded);
            } else if stopped() {
                return Err(NoAnswer::Stopped);
            } else if waited > timeout && !has_exited {
                return Err(NoAnswer::TimedOut);
            }
        }
    }

    fn has_exited(&mut self) -> bool {
        !matches!(self.owned.child.try_wait(), Ok(None))
    }

    fn keep(&mut self, line: String) {
        self.volume += line.len().max(LEAST_LINE);
        if line.split_whitespace().next().is_some_and(|word| !ROUTINE.contains(&word)) {
            self.last_lines.push_back(line);
            self.last_lines.drain(..self.last_lines.len().saturating_sub(LINES_KEPT));
        }
    }

    /// The reason for a crash is usually on its way through the other pipe.
    fn hear_last_words(&mut self) -> NoAnswer {
        let began = Instant::now();
        while let Some(Ok(heard)) = GRACE.checked_sub(began.elapsed()).map(|left| self.output.recv_timeout(left)) {
            if let Heard::Aside(line) = heard {
                self.keep(line);
            }
        }
        self.await_exit();
        if let Ok(Some(status)) = self.owned.child.try_wait() {
            self.keep(format!("({status})"));
        }
        NoAnswer::Crashed
    }

    /// Gives the program a moment to end by itself.
    pub(super) fn await_exit(&mut self) {
        let began = Instant::now();
        while !self.has_exited() && began.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// What it wrote last on either stream, short and printable.
    pub(super) fn last_lines(&self) -> Vec<String> {
        let printable = |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        self.last_lines.iter().map(|line| line.trim().chars().take(CHARACTERS_KEPT).map(printable).collect()).collect()
    }
}

fn relay(pipe: impl Read, to: &SyncSender<Heard>, heard: fn(String) -> Heard) {
    let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
    while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        if to.send(heard(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into())).is_err() {
            return;
        }
        line.clear();
    }
}
