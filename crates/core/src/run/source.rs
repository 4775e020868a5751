//! Where a stage's batches come from: the run's own file, another run, or an executor.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use renard_store::run::{GameRecord, RunWriter};
use renard_store::{Key, Result};

use super::cache::Cache;
use crate::{Executor, PendingBatch};

/// How often a waiting run looks for Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Batches are asked for ahead of time, and taken in the same order.
pub(super) trait BatchSource {
    /// How many unfinished batches keep it busy.
    fn capacity(&self) -> usize;
    fn unfinished(&self) -> usize;
    /// Asks for a batch, and says whether this process has it played.
    fn ask(&mut self, batch: PendingBatch) -> Result<bool>;
    /// The games of the oldest batch that is not taken yet, if they are ready in a moment.
    fn take(&mut self, key: &Key) -> Result<Option<Vec<GameRecord>>>;
    /// Forgets what was asked for and not taken.
    fn cancel(&mut self);
}

/// The one place that knows what a run is missing. It stores each batch as it arrives.
pub(super) struct LiveSource<'a> {
    pub(super) writer: &'a mut RunWriter,
    /// `None` for a puzzle.
    executor: Option<Box<dyn Executor>>,
    cache: Cache,
    /// The batches that the executor has, with their games once it has delivered.
    submitted: HashMap<Key, Option<Vec<GameRecord>>>,
    unfinished: usize,
    /// The batches that were played past a stop. A later stage may yet ask for them.
    spare: HashSet<Key>,
}

impl<'a> LiveSource<'a> {
    pub(super) fn new(writer: &'a mut RunWriter, executor: Option<Box<dyn Executor>>, cache: Cache) -> Self {
        Self { writer, executor, cache, submitted: HashMap::new(), unfinished: 0, spare: HashSet::new() }
    }

    fn receive(&mut self) -> Result<()> {
        let delivered = self.executor.as_mut().map(|executor| executor.wait(POLL_INTERVAL)).transpose()?;
        let Some(batch) = delivered.flatten() else { return self.writer.sync_if_due() };
        // A batch that is delivered twice counts once.
        if let Some(games @ None) = self.submitted.get_mut(&batch.key) {
            self.writer.add(&batch)?;
            *games = Some(batch.games);
            self.unfinished -= 1;
        }
        Ok(())
    }
}

impl BatchSource for LiveSource<'_> {
    fn capacity(&self) -> usize {
        self.executor.as_ref().map_or(1, |executor| executor.capacity())
    }

    fn unfinished(&self) -> usize {
        self.unfinished
    }

    fn ask(&mut self, batch: PendingBatch) -> Result<bool> {
        if self.writer.run().has_batch(&batch.key) {
            return Ok(self.spare.contains(&batch.key));
        }
        if let Some(games) = self.cache.games(&batch.key) {
            return self.writer.add(&batch.played(games)).map(|()| false);
        }
        self.submitted.insert(batch.key, None);
        self.unfinished += 1;
        if let Some(executor) = &mut self.executor {
            executor.submit(batch);
        }
        Ok(true)
    }

    fn take(&mut self, key: &Key) -> Result<Option<Vec<GameRecord>>> {
        match self.submitted.get(key) {
            Some(None) => self.receive().map(|()| None),
            Some(Some(_)) => Ok(self.submitted.remove(key).flatten()),
            None => Ok(self.writer.run().batch(key)?.map(|batch| batch.games)),
        }
    }

    fn cancel(&mut self) {
        if std::mem::take(&mut self.unfinished) > 0 {
            self.executor.iter_mut().for_each(|executor| executor.cancel());
        }
        self.spare.extend(self.submitted.drain().filter_map(|(key, games)| games.map(|_| key)));
    }
}
