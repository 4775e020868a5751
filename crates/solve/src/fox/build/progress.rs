use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use renard_store::{Error, Result};

use super::locked;

/// What a [`Solver`](super::Solver) is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Another process is solving in the same folder.
    Waiting,
    /// Checking the checksums of what is on disk.
    Checking,
    /// Reading back what an earlier run solved, since the rest depends on it.
    Reading,
    /// Solving.
    Solving,
    /// Joining finished layers into one file.
    Joining,
}

/// How far a [`Solver`](super::Solver) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub activity: Activity,
    /// The number of hens it is working on.
    pub hens: u32,
    /// The layouts that this run has solved.
    pub done: u64,
    /// The layouts that this run has to solve: 0 until it knows.
    pub total: u64,
}

/// Passes progress from all threads to the caller's closure, and its answer back.
pub(super) struct Reporter<'a> {
    listener: Mutex<Listener<'a>>,
    done: AtomicU64,
    stopped: AtomicBool,
}

struct Listener<'a> {
    callback: &'a mut (dyn FnMut(Progress) -> bool + Send),
    progress: Progress,
    last_notified: Instant,
}

impl<'a> Reporter<'a> {
    const INTERVAL: Duration = Duration::from_millis(50);

    pub(super) fn new(callback: &'a mut (dyn FnMut(Progress) -> bool + Send)) -> Self {
        let progress = Progress { activity: Activity::Checking, hens: 0, done: 0, total: 0 };
        let listener = Mutex::new(Listener { callback, progress, last_notified: Instant::now() });
        Self { listener, done: AtomicU64::new(0), stopped: AtomicBool::new(false) }
    }

    pub(super) fn expect(&self, layouts: u64) {
        locked(&self.listener).progress.total = layouts;
    }

    pub(super) fn solved(&self, layouts: u64) {
        self.done.fetch_add(layouts, Ordering::Relaxed);
    }

    pub(super) fn begin(&self, activity: Activity, hens: u32) -> Result<()> {
        let mut listener = locked(&self.listener);
        listener.progress = Progress { activity, hens, ..listener.progress };
        self.notify(&mut listener);
        self.check_stop()
    }

    /// An error once the caller has asked for a stop. Cheap enough to call often.
    pub(super) fn go_on(&self) -> Result<()> {
        if let Ok(mut listener) = self.listener.try_lock()
            && listener.last_notified.elapsed() >= Self::INTERVAL
        {
            self.notify(&mut listener);
        }
        self.check_stop()
    }

    fn notify(&self, listener: &mut Listener) {
        listener.last_notified = Instant::now();
        if !(listener.callback)(Progress { done: self.done.load(Ordering::Relaxed), ..listener.progress }) {
            self.stopped.store(true, Ordering::Relaxed);
        }
    }

    fn check_stop(&self) -> Result<()> {
        if self.stopped.load(Ordering::Relaxed) { Err(Error::interrupted()) } else { Ok(()) }
    }
}
