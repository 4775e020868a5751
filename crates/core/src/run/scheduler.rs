//! The one place that knows what is missing: it hands batches back in the order asked, whether
//! they were stored, found in another run, or played just now.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::time::Duration;

use renard_store::run::{GameRecord, RunWriter};
use renard_store::{Error, Hash, Key, Result};

use super::Request;
use super::cache::Cache;
use crate::openings::Book;
use crate::{Executor, Monitor};

/// How often a waiting run looks for Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How far the schedule may run ahead of a slow batch, in multiples of the executor's capacity.
const LOOK_AHEAD: usize = 32;

/// A batch that has been asked for.
pub(super) struct QueuedBatch {
    pub(super) key: Key,
    pub(super) request: Request,
    /// The caller's number for the request that this batch is part of.
    pub(super) tag: usize,
    /// Whether this process had it played.
    pub(super) fresh: bool,
}

pub(super) struct Scheduler {
    pub(super) book: Book,
    executor: Box<dyn Executor>,
    cache: Cache,
    /// A hash of the game and the engine.
    rules: Hash,
    seed: u64,
    queue: VecDeque<QueuedBatch>,
    /// The batches that the executor has, with their games once it has delivered.
    submitted: HashMap<Key, Option<Vec<GameRecord>>>,
    unfinished: usize,
    /// The batches that were played past a stop. A later stage may yet ask for them.
    spare: HashSet<Key>,
    /// The batches that count or are queued, so that no games are counted twice.
    pub(super) taken: BTreeSet<Key>,
}

impl Scheduler {
    pub(super) fn new(book: Book, executor: Box<dyn Executor>, cache: Cache, rules: Hash, seed: u64) -> Self {
        let (queue, submitted, taken) = (VecDeque::new(), HashMap::new(), BTreeSet::new());
        Self { book, executor, cache, rules, seed, queue, submitted, unfinished: 0, spare: HashSet::new(), taken }
    }

    pub(super) fn wants_more(&self) -> bool {
        self.unfinished < self.executor.capacity() && self.queue.len() < LOOK_AHEAD * self.executor.capacity()
    }

    pub(super) fn next_tag(&self) -> Option<usize> {
        self.queue.front().map(|queued| queued.tag)
    }

    /// Queues one batch.
    pub(super) fn push(&mut self, request: Request, tag: usize, writer: &mut RunWriter) -> Result<()> {
        let positions = self.book.positions(&request.openings, request.numbers.clone());
        let mut repeat = 0;
        let pending = loop {
            let pending = request.pending(&positions, &self.rules, self.seed, repeat);
            if self.taken.insert(pending.key) {
                break pending;
            }
            repeat += 1;
        };
        let key = pending.key;
        if !writer.run().has_batch(&key)
            && let Some(batch) = self.cache.batch(&key)
        {
            writer.add(&pending.played(batch.games))?;
        }
        let missing = !writer.run().has_batch(&key);
        let fresh = missing || self.spare.contains(&key);
        if missing {
            self.submitted.insert(key, None);
            self.unfinished += 1;
            self.executor.submit(pending);
        }
        self.queue.push_back(QueuedBatch { key, request, tag, fresh });
        Ok(())
    }

    /// The oldest batch if it is ready. If not, it waits a moment for any batch, and stores it.
    pub(super) fn poll(
        &mut self,
        writer: &mut RunWriter,
        monitor: &Monitor,
    ) -> Result<Option<(QueuedBatch, Vec<GameRecord>)>> {
        monitor.check()?;
        let oldest =
            self.queue.front().ok_or_else(|| Error::failed("a stage waited for games that it never asked for"))?;
        let games = match self.submitted.get(&oldest.key) {
            Some(None) => return self.receive(writer).map(|()| None),
            Some(Some(_)) => self.submitted.remove(&oldest.key).flatten(),
            None => writer.run().batch(&oldest.key)?.map(|batch| batch.games),
        };
        Ok(self.queue.pop_front().zip(games))
    }

    fn receive(&mut self, writer: &mut RunWriter) -> Result<()> {
        let Some(batch) = self.executor.wait(POLL_INTERVAL)? else { return writer.sync_if_due() };
        // A batch that is delivered twice counts once.
        if let Some(games @ None) = self.submitted.get_mut(&batch.key) {
            writer.add(&batch)?;
            *games = Some(batch.games);
            self.unfinished -= 1;
        }
        Ok(())
    }

    /// Drops whatever is queued. How far ahead that was depends on the executor, so it must
    /// leave no trace on later games.
    pub(super) fn clear(&mut self) {
        if self.unfinished > 0 {
            self.executor.cancel();
        }
        for queued in self.queue.drain(..) {
            self.taken.remove(&queued.key);
        }
        self.spare.extend(self.submitted.drain().filter_map(|(key, games)| games.map(|_| key)));
        self.unfinished = 0;
    }
}
