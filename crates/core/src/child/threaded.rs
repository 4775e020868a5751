//! A child's three pipes, each served by a thread, for systems on which pipes cannot be polled.

use std::io::{self, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use super::{CHUNK, Inbox, Stream};

/// How many reads may be unseen before the program has to wait.
const BACKLOG: usize = 64;

pub(super) struct Pipes {
    input: Sender<Vec<u8>>,
    output: Receiver<(Stream, Vec<u8>)>,
}

impl Pipes {
    /// Each thread ends with its pipe or its channel.
    pub(super) fn new(mut stdin: ChildStdin, stdout: ChildStdout, stderr: ChildStderr) -> io::Result<Self> {
        let (input, unsent) = channel::<Vec<u8>>();
        let (sender, output) = sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || unsent.iter().try_for_each(|bytes| stdin.write_all(&bytes)))?;
        forward(stdout, Stream::Stdout, sender.clone())?;
        forward(stderr, Stream::Stderr, sender)?;
        Ok(Self { input, output })
    }

    pub(super) fn send(&mut self, bytes: Vec<u8>) {
        _ = self.input.send(bytes);
    }

    /// Waits for one read.
    pub(super) fn wait(&mut self, timeout: Duration, inboxes: &mut [Inbox; 2]) {
        if let Ok((stream, bytes)) = self.output.recv_timeout(timeout) {
            inboxes[stream as usize].add(&bytes);
        }
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; CHUNK];
        loop {
            let length = pipe.read(&mut buffer).unwrap_or(0);
            if sender.send((stream, buffer[..length].to_vec())).is_err() || length == 0 {
                return;
            }
        }
    };
    thread::Builder::new().spawn(copy).map(drop)
}
