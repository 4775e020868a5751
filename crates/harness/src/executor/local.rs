use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rayon::ThreadPool;
use renard_search::Stop;
use renard_store::run::internal::Batch;
use renard_store::{Error, Result};

use super::{Executor, Order};
use crate::{Arena, Monitor};

/// Plays on this machine's threads.
pub(crate) struct Local {
    arena: Arena,
    threads: Arc<ThreadPool>,
    monitor: Monitor,
    cancelled: Arc<AtomicBool>,
    sender: Sender<Result<Batch>>,
    receiver: Receiver<Result<Batch>>,
}

impl Local {
    pub(crate) fn new(arena: Arena, threads: Arc<ThreadPool>, monitor: Monitor) -> Self {
        let (sender, receiver) = channel();
        Self { arena, threads, monitor, cancelled: Arc::default(), sender, receiver }
    }
}

impl Executor for Local {
    /// Enough that no thread waits while the run syncs its file.
    fn width(&self) -> usize {
        4 * self.threads.current_num_threads()
    }

    fn submit(&mut self, order: Order) {
        let (arena, monitor, cancelled, sender) =
            (self.arena.clone(), self.monitor.clone(), self.cancelled.clone(), self.sender.clone());
        self.threads.spawn_fifo(move || {
            let stopped = || cancelled.load(Ordering::Relaxed) || monitor.is_interrupted();
            let play = || if stopped() { Err(Error::interrupted()) } else { order.play(&arena, &Stop::when(&stopped)) };
            let played = catch_unwind(AssertUnwindSafe(play))
                .unwrap_or_else(|_| Err(Error::failed("a player or the rules panicked")));
            // The arena may own outside engines, which must end before the run does.
            drop(arena);
            _ = sender.send(played);
        });
    }

    fn wait(&mut self, patience: Duration) -> Result<Option<Batch>> {
        self.receiver.recv_timeout(patience).ok().transpose()
    }

    fn cancel(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
        let (sender, receiver) = channel();
        self.sender = sender;
        // This ends when the last of the cancelled orders has let go of its sender.
        std::mem::replace(&mut self.receiver, receiver).into_iter().for_each(drop);
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        self.cancel();
    }
}
