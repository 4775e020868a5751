//! A child's three pipes, served by the thread that waits for it. Handing each line to another thread would cost more
//! than all the rest of a move.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::{CHUNK, Inbox};

pub(super) struct Pipes {
    input: ChildStdin,
    /// What the input had no room for.
    unsent: Vec<u8>,
    outputs: [File; 2],
    buffer: Vec<u8>,
}

impl Pipes {
    pub(super) fn new(input: ChildStdin, stdout: ChildStdout, stderr: ChildStderr) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&input, true)?;
        let outputs = [OwnedFd::from(stdout), stderr.into()].map(File::from);
        Ok(Self { input, unsent: Vec::new(), outputs, buffer: vec![0; CHUNK] })
    }

    pub(super) fn send(&mut self, bytes: Vec<u8>) {
        self.unsent.extend(bytes);
        self.write();
    }

    fn write(&mut self) {
        let written = match self.input.write(&self.unsent) {
            Ok(written) => written,
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => 0,
            // Nobody is reading any more.
            Err(_) => self.unsent.len(),
        };
        self.unsent.drain(..written);
    }

    /// Waits until there is something to read or room to write, and does so once. One output must still be open.
    pub(super) fn wait(&mut self, timeout: Duration, inboxes: &mut [Inbox; 2]) {
        // A pipe that has closed would wake us at once, so an open one takes its place.
        let watched = [0, 1].map(|stream| if inboxes[stream].is_closed { 1 - stream } else { stream });
        let [one, other] = watched.map(|stream| PollFd::new(&self.outputs[stream], PollFlags::IN));
        let mut pipes = [one, other, PollFd::new(&self.input, PollFlags::OUT)];
        let count = if self.unsent.is_empty() { 2 } else { 3 };
        // After a signal nothing is ready, and the caller asks again.
        _ = poll(&mut pipes[..count], Timespec::try_from(timeout).ok().as_ref());
        let is_ready = pipes.map(|pipe| !pipe.revents().is_empty());
        for stream in (0..2).filter(|&stream| is_ready[stream] && watched[stream] == stream) {
            let length = self.outputs[stream].read(&mut self.buffer).unwrap_or(0);
            inboxes[stream].add(&self.buffer[..length]);
        }
        if is_ready[2] {
            self.write();
        }
    }
}
