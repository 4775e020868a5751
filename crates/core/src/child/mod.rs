//! Exchanging lines with another program, which can neither block us, fill our memory nor outlive us.

mod owned;
#[cfg_attr(unix, path = "polled.rs")]
#[cfg_attr(not(unix), path = "threaded.rs")]
mod pipes;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use self::owned::OwnedChild;
use self::pipes::Pipes;

/// The most bytes of one read from a pipe.
const CHUNK: usize = 16 << 10;

/// One of a program's two outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Where it answers.
    Stdout,
    /// Where it complains.
    Stderr,
}

/// What came of waiting for a program.
#[derive(Debug, PartialEq, Eq)]
pub enum Received {
    /// A line, with its line break.
    Line(Stream, String),
    /// Its standard output is closed. That is said once for each call, whenever there is no line.
    Closed,
    /// Nothing came in time.
    Nothing,
}

/// What has come from one stream and is not yet handed over.
#[derive(Default)]
struct Inbox {
    bytes: Vec<u8>,
    /// Where the next line begins, and how far it is known to have no break.
    start: usize,
    searched: usize,
    is_closed: bool,
}

impl Inbox {
    /// No bytes mean the end of the stream.
    fn add(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.start);
        self.searched -= std::mem::take(&mut self.start);
        self.bytes.extend_from_slice(bytes);
        self.is_closed |= bytes.is_empty();
    }

    fn next_line(&mut self, longest: usize) -> Option<String> {
        let limit = self.bytes.len().min(self.start + longest);
        let line_break = self.bytes[self.searched..limit].iter().position(|&byte| byte == b'\n');
        self.searched = line_break.map_or(limit, |at| self.searched + at + 1);
        let line = &self.bytes[self.start..self.searched];
        (line_break.is_some() || line.len() == longest || (self.is_closed && !line.is_empty())).then(|| {
            self.start = self.searched;
            String::from_utf8_lossy(line).into_owned()
        })
    }
}

/// A running program. Dropping it kills the program and everything that the program started.
pub struct ChildProcess {
    pipes: Pipes,
    /// By [`Stream`].
    inboxes: [Inbox; 2],
    longest_line: usize,
    owned: OwnedChild,
}

impl ChildProcess {
    /// Starts a program. Lines of more than `longest_line` bytes arrive in pieces.
    pub fn spawn(command: &mut Command, longest_line: usize) -> io::Result<Self> {
        let mut owned = OwnedChild::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let child = owned.child();
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((stdin, stdout), stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { pipes: Pipes::new(stdin, stdout, stderr)?, inboxes: Default::default(), longest_line, owned })
    }

    /// Its process id.
    pub fn id(&mut self) -> u32 {
        self.owned.child().id()
    }

    /// Sends some lines, without waiting for the program to read them. If it has ended, the next wait says so.
    pub fn send(&mut self, lines: &str) {
        self.pipes.send([lines, "\n"].concat().into_bytes());
    }

    /// The next line on either stream, if one comes in about this time.
    pub fn receive(&mut self, timeout: Duration) -> Received {
        match self.next_line(timeout, Stream::Stdout) {
            Some((stream, line)) => Received::Line(stream, line),
            None if self.inboxes[Stream::Stdout as usize].is_closed => Received::Closed,
            None => Received::Nothing,
        }
    }

    /// Waits a moment for a program that has closed its output or been killed. It gives `each` line that is still on its
    /// way through standard error, which usually tells why, and then the exit status.
    pub fn last_words(&mut self, timeout: Duration, mut each: impl FnMut(String)) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Some((stream, line)) = self.next_line(left, Stream::Stderr)
        {
            if stream == Stream::Stderr {
                each(line);
            }
        }
        self.wait_for_exit(timeout)
    }

    /// Its exit status, if it ends in this time.
    pub fn wait_for_exit(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.owned.child().try_wait() {
                Ok(None) if began.elapsed() < timeout => std::thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Kills the program itself. What it has written can still be read.
    pub(crate) fn kill(&mut self) {
        // This fails only if it is gone already.
        _ = self.owned.child().kill();
    }

    /// It gives up early once the stream `awaited` is closed.
    fn next_line(&mut self, timeout: Duration, awaited: Stream) -> Option<(Stream, String)> {
        let mut deadline = None;
        loop {
            for stream in [Stream::Stderr, Stream::Stdout] {
                if let Some(line) = self.inboxes[stream as usize].next_line(self.longest_line) {
                    return Some((stream, line));
                }
            }
            let now = Instant::now();
            let left = deadline.get_or_insert(now + timeout).checked_duration_since(now)?;
            if self.inboxes[awaited as usize].is_closed {
                return None;
            }
            self.pipes.wait(left, &mut self.inboxes);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const PATIENCE: Duration = Duration::from_secs(20);

    fn shell(script: &str, longest_line: usize) -> ChildProcess {
        ChildProcess::spawn(Command::new("sh").args(["-c", script]), longest_line).unwrap()
    }

    fn stdout(line: &str) -> Received {
        Received::Line(Stream::Stdout, line.into())
    }

    #[test]
    fn long_lines_come_in_pieces_and_the_last_needs_no_break() {
        let mut child = shell("printf 'a\\nbcdefg\\nh'", 4);
        let received: Vec<_> = (0..5).map(|_| child.receive(PATIENCE)).collect();
        assert_eq!(received, [stdout("a\n"), stdout("bcde"), stdout("fg\n"), stdout("h"), Received::Closed]);
    }

    #[test]
    fn more_than_a_pipe_holds_is_sent_without_waiting_and_arrives_whole() {
        let line = "x".repeat(1 << 20);
        let mut child = shell("cat", 2 << 20);
        child.send(&line);
        child.send("end");
        assert_eq!([child.receive(PATIENCE), child.receive(PATIENCE)], [stdout(&(line + "\n")), stdout("end\n")]);
    }

    #[test]
    fn a_complaint_after_the_output_has_closed_is_kept() {
        let mut child = shell("exec >&-; read -r _; echo why >&2; exit 3", 80);
        assert_eq!(child.receive(PATIENCE), Received::Closed);
        child.send("");
        let mut words = String::new();
        let status = child.last_words(PATIENCE, |line| words += &line);
        assert_eq!((words.as_str(), status.and_then(|status| status.code())), ("why\n", Some(3)));
    }
}
