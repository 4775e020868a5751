//! Playing on this machine's threads. Each takes a batch of its own while there are enough, and
//! then they share the games of the last ones, so that no core idles at the end of a step.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::ThreadPool;
use renard_search::Stop;
use renard_store::run::{Batch, GameRecord};
use renard_store::{Error, Result};

use super::{Executor, PendingBatch};
use crate::{Arena, Contender, Options};

/// Plays on this machine's threads.
pub struct LocalExecutor {
    pool: Arc<WorkerPool>,
    threads: Arc<ThreadPool>,
    sender: Sender<Result<Batch>>,
    receiver: Receiver<Result<Batch>>,
}

/// What the workers share.
struct WorkerPool {
    arena: Arena,
    options: Options,
    cancelled: AtomicBool,
    jobs: Mutex<Jobs>,
}

#[derive(Default)]
struct Jobs {
    waiting: VecDeque<Arc<Job>>,
    begun: Vec<Arc<Job>>,
    workers: usize,
}

/// A batch, whose games any worker may claim one by one.
struct Job {
    batch: PendingBatch,
    claimed: AtomicUsize,
    /// Each with its place in the batch.
    played: Mutex<Vec<(usize, GameRecord)>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    fn unclaimed(&self) -> usize {
        self.batch.games.len().saturating_sub(self.claimed.load(Ordering::Relaxed))
    }

    /// Plays games until none is unclaimed. Whoever ends the last one gets the batch.
    fn play(&self, arena: &Arena, stop: &Stop<'_>) -> Result<Option<Batch>> {
        let PendingBatch { players, games, .. } = &self.batch;
        let mut places = Vec::new();
        let mut claims = std::iter::from_fn(|| {
            let place = self.claimed.fetch_add(1, Ordering::Relaxed);
            games.get(place).inspect(|_| places.push(place))
        });
        let records = arena.kit().play(players.each_ref().map(Contender::settings), &mut claims, stop)?;
        let mut played = lock(&self.played);
        played.extend(places.into_iter().zip(records));
        if played.len() < games.len() {
            return Ok(None);
        }
        played.sort_unstable_by_key(|&(place, _)| place);
        Ok(Some(self.batch.played(played.drain(..).map(|(_, game)| game).collect())))
    }
}

impl WorkerPool {
    /// The oldest job that is not begun, or else the one that most needs help. A worker that gets
    /// none ends.
    fn next_job(&self) -> Option<Arc<Job>> {
        let mut jobs = lock(&self.jobs);
        jobs.begun.retain(|job| job.unclaimed() > 0);
        let fresh = jobs.waiting.pop_front().inspect(|job| jobs.begun.push(job.clone()));
        let job = fresh.or_else(|| jobs.begun.iter().max_by_key(|job| job.unclaimed()).cloned());
        jobs.workers -= usize::from(job.is_none());
        job
    }

    fn work(&self, sender: &Sender<Result<Batch>>) {
        let stopped = || self.cancelled.load(Ordering::Relaxed) || self.options.is_interrupted();
        while let Some(job) = self.next_job() {
            let play =
                || if stopped() { Err(Error::interrupted()) } else { job.play(&self.arena, &Stop::when(&stopped)) };
            let played = catch_unwind(AssertUnwindSafe(play))
                .unwrap_or_else(|_| Err(Error::failed("a player or the rules panicked")));
            // After a failure, nobody should go on with it.
            job.claimed.store(job.batch.games.len(), Ordering::Relaxed);
            if let Some(delivery) = played.transpose() {
                _ = sender.send(delivery);
            }
        }
    }
}

impl LocalExecutor {
    /// Starts the threads that the options ask for.
    pub fn new(arena: Arena, options: &Options) -> Result<Self> {
        Ok(Self::on(Arc::new(options.thread_pool()?), arena, options))
    }

    pub(crate) fn on(threads: Arc<ThreadPool>, arena: Arena, options: &Options) -> Self {
        let (sender, receiver) = channel();
        let pool =
            WorkerPool { arena, options: options.clone(), cancelled: AtomicBool::new(false), jobs: Mutex::default() };
        Self { pool: Arc::new(pool), threads, sender, receiver }
    }
}

impl Executor for LocalExecutor {
    /// Enough that no thread waits while the run syncs its file.
    fn capacity(&self) -> usize {
        4 * self.threads.current_num_threads()
    }

    fn submit(&mut self, batch: PendingBatch) {
        let mut jobs = lock(&self.pool.jobs);
        let new_workers = batch.games.len().min(self.threads.current_num_threads() - jobs.workers);
        jobs.workers += new_workers;
        jobs.waiting.push_back(Arc::new(Job { batch, claimed: AtomicUsize::new(0), played: Mutex::default() }));
        drop(jobs);
        for _ in 0..new_workers {
            let (pool, sender) = (self.pool.clone(), self.sender.clone());
            self.threads.spawn(move || {
                pool.work(&sender);
                // The arena may own outside engines, which must end before the run does.
                drop(pool);
                drop(sender);
            });
        }
    }

    fn wait(&mut self, timeout: Duration) -> Result<Option<Batch>> {
        self.receiver.recv_timeout(timeout).ok().transpose()
    }

    fn cancel(&mut self) {
        self.pool.cancelled.store(true, Ordering::Relaxed);
        let (sender, receiver) = channel();
        self.sender = sender;
        // This ends when the last worker has run out of jobs and let go of its sender.
        std::mem::replace(&mut self.receiver, receiver).into_iter().for_each(drop);
        self.pool.cancelled.store(false, Ordering::Relaxed);
    }
}

impl Drop for LocalExecutor {
    fn drop(&mut self) {
        self.cancel();
    }
}
