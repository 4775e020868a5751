//! Playing on this machine's threads. Each takes an order of its own while there are enough, and
//! then they share the games of the last ones, so that no core idles at the end of a step.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::ThreadPool;
use renard_search::Stop;
use renard_store::run::GameRecord;
use renard_store::run::internal::Batch;
use renard_store::{Error, Result};

use super::{Executor, Order};
use crate::{Arena, Contender, Monitor};

pub(crate) struct Local {
    crew: Arc<Crew>,
    threads: Arc<ThreadPool>,
    sender: Sender<Result<Batch>>,
    receiver: Receiver<Result<Batch>>,
}

/// What the workers share.
struct Crew {
    arena: Arena,
    monitor: Monitor,
    cancelled: AtomicBool,
    jobs: Mutex<Jobs>,
}

#[derive(Default)]
struct Jobs {
    waiting: VecDeque<Arc<Job>>,
    begun: Vec<Arc<Job>>,
    workers: usize,
}

/// An order, whose games any worker may claim one by one.
struct Job {
    order: Order,
    claimed: AtomicUsize,
    /// Each with its place in the order.
    played: Mutex<Vec<(usize, GameRecord)>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    fn unclaimed(&self) -> usize {
        self.order.fixtures.len().saturating_sub(self.claimed.load(Ordering::Relaxed))
    }

    /// Plays games until none is unclaimed. Whoever ends the last one gets the batch.
    fn play(&self, arena: &Arena, stop: &Stop<'_>) -> Result<Option<Batch>> {
        let (Order { players, fixtures, .. }, mut places) = (&self.order, Vec::new());
        let mut claims = std::iter::from_fn(|| {
            let place = self.claimed.fetch_add(1, Ordering::Relaxed);
            fixtures.get(place).inspect(|_| places.push(place))
        });
        let games = arena.kit().play_each(players.each_ref().map(Contender::settings), &mut claims, stop)?;
        let mut played = lock(&self.played);
        played.extend(places.into_iter().zip(games));
        if played.len() < fixtures.len() {
            return Ok(None);
        }
        played.sort_unstable_by_key(|&(place, _)| place);
        Ok(Some(self.order.batch(played.drain(..).map(|(_, game)| game).collect())))
    }
}

impl Crew {
    /// The oldest job that is not begun, or else the one that most needs help. A worker that gets
    /// none is counted out.
    fn next_job(&self) -> Option<Arc<Job>> {
        let mut jobs = lock(&self.jobs);
        jobs.begun.retain(|job| job.unclaimed() > 0);
        let fresh = jobs.waiting.pop_front().inspect(|job| jobs.begun.push(job.clone()));
        let job = fresh.or_else(|| jobs.begun.iter().max_by_key(|job| job.unclaimed()).cloned());
        jobs.workers -= usize::from(job.is_none());
        job
    }

    fn work(&self, sender: &Sender<Result<Batch>>) {
        let stopped = || self.cancelled.load(Ordering::Relaxed) || self.monitor.is_interrupted();
        while let Some(job) = self.next_job() {
            let play =
                || if stopped() { Err(Error::interrupted()) } else { job.play(&self.arena, &Stop::when(&stopped)) };
            let played = catch_unwind(AssertUnwindSafe(play))
                .unwrap_or_else(|_| Err(Error::failed("a player or the rules panicked")));
            // After a failure, nobody should go on with it.
            job.claimed.store(job.order.fixtures.len(), Ordering::Relaxed);
            if let Some(delivery) = played.transpose() {
                _ = sender.send(delivery);
            }
        }
    }
}

impl Local {
    pub(crate) fn new(arena: Arena, threads: Arc<ThreadPool>, monitor: Monitor) -> Self {
        let (sender, receiver) = channel();
        let crew = Crew { arena, monitor, cancelled: AtomicBool::new(false), jobs: Mutex::default() };
        Self { crew: Arc::new(crew), threads, sender, receiver }
    }
}

impl Executor for Local {
    /// Enough that no thread waits while the run syncs its file.
    fn width(&self) -> usize {
        4 * self.threads.current_num_threads()
    }

    fn submit(&mut self, order: Order) {
        let mut jobs = lock(&self.crew.jobs);
        let recruits = order.fixtures.len().min(self.threads.current_num_threads() - jobs.workers);
        jobs.workers += recruits;
        jobs.waiting.push_back(Arc::new(Job { order, claimed: AtomicUsize::new(0), played: Mutex::default() }));
        drop(jobs);
        for _ in 0..recruits {
            let (crew, sender) = (self.crew.clone(), self.sender.clone());
            self.threads.spawn(move || {
                crew.work(&sender);
                // The arena may own outside engines, which must end before the run does.
                drop(crew);
                drop(sender);
            });
        }
    }

    fn wait(&mut self, patience: Duration) -> Result<Option<Batch>> {
        self.receiver.recv_timeout(patience).ok().transpose()
    }

    fn cancel(&mut self) {
        self.crew.cancelled.store(true, Ordering::Relaxed);
        let (sender, receiver) = channel();
        self.sender = sender;
        // This ends when the last worker has run out of jobs and let go of its sender.
        std::mem::replace(&mut self.receiver, receiver).into_iter().for_each(drop);
        self.crew.cancelled.store(false, Ordering::Relaxed);
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        self.cancel();
    }
}
