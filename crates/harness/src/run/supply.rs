//! The one place that knows what is missing: it hands batches back in the order asked, whether
//! they were stored, found in another run, or played just now.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::time::Duration;

use renard_store::run::GameRecord;
use renard_store::run::internal::{Batch, Hash, Key, RunWriter};
use renard_store::{Error, Result};

use super::donors::Donors;
use super::{Monitor, Request};
use crate::executor::Executor;
use crate::openings::Book;

/// How often a waiting run looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);
/// How far the schedule may run ahead of a slow batch, in widths of the executor.
const LOOK_AHEAD: usize = 32;

/// A batch that has been asked for.
pub(super) struct Ticket {
    pub(super) key: Key,
    pub(super) request: Request,
    /// The caller's number for the request that this batch is part of.
    pub(super) tag: usize,
    /// Whether this process had it played.
    pub(super) fresh: bool,
}

pub(super) struct Supply {
    pub(super) book: Book,
    executor: Box<dyn Executor>,
    donors: Donors,
    /// A hash of the game and the engine.
    rules: Hash,
    seed: u64,
    queue: VecDeque<Ticket>,
    /// The orders that the executor has, with their games once it has delivered.
    ordered: HashMap<Key, Option<Vec<GameRecord>>>,
    unfinished: usize,
    /// The batches that were played past a stop. A later stage may yet ask for them.
    spare: HashSet<Key>,
    /// The batches that count or are queued, so that no games are counted twice.
    pub(super) taken: BTreeSet<Key>,
}

impl Supply {
    pub(super) fn new(book: Book, executor: Box<dyn Executor>, donors: Donors, rules: Hash, seed: u64) -> Self {
        let (queue, ordered, taken) = (VecDeque::new(), HashMap::new(), BTreeSet::new());
        Self { book, executor, donors, rules, seed, queue, ordered, unfinished: 0, spare: HashSet::new(), taken }
    }

    pub(super) fn is_hungry(&self) -> bool {
        self.unfinished < self.executor.width() && self.queue.len() < LOOK_AHEAD * self.executor.width()
    }

    pub(super) fn next_tag(&self) -> Option<usize> {
        self.queue.front().map(|ticket| ticket.tag)
    }

    /// Queues one batch.
    pub(super) fn push(&mut self, request: Request, tag: usize, writer: &mut RunWriter) -> Result<()> {
        let positions = self.book.positions(&request.openings, request.numbers.clone());
        let mut take = 0;
        let order = loop {
            let order = request.order(&positions, &self.rules, self.seed, take);
            if self.taken.insert(order.key) {
                break order;
            }
            take += 1;
        };
        let key = order.key;
        if !writer.run().has(&key)
            && let Some(batch) = self.donors.batch(&key)
        {
            writer.add(&Batch { players: order.entrants(), ..batch })?;
        }
        let missing = !writer.run().has(&key);
        let fresh = missing || self.spare.contains(&key);
        if missing {
            self.ordered.insert(key, None);
            self.unfinished += 1;
            self.executor.submit(order);
        }
        self.queue.push_back(Ticket { key, request, tag, fresh });
        Ok(())
    }

    /// The oldest batch if it is ready. If not, it waits a moment for any batch, and stores it.
    pub(super) fn poll(
        &mut self,
        writer: &mut RunWriter,
        monitor: &Monitor,
    ) -> Result<Option<(Ticket, Vec<GameRecord>)>> {
        monitor.check()?;
        let oldest =
            self.queue.front().ok_or_else(|| Error::failed("a stage waited for games that it never asked for"))?;
        let games = match self.ordered.get(&oldest.key) {
            Some(None) => return self.receive(writer).map(|()| None),
            Some(Some(_)) => self.ordered.remove(&oldest.key).flatten(),
            None => writer.run().batch(&oldest.key)?.map(|batch| batch.games),
        };
        Ok(self.queue.pop_front().zip(games))
    }

    fn receive(&mut self, writer: &mut RunWriter) -> Result<()> {
        let Some(batch) = self.executor.wait(PATIENCE)? else { return writer.sync_if_due() };
        // A batch that is delivered twice counts once.
        if let Some(games @ None) = self.ordered.get_mut(&batch.key) {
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
        for ticket in self.queue.drain(..) {
            self.taken.remove(&ticket.key);
        }
        self.spare.extend(self.ordered.drain().filter_map(|(key, games)| games.map(|_| key)));
        self.unfinished = 0;
    }
}
