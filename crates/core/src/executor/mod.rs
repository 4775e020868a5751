//! Who plays the batches that a run is missing. No executor can change what is played.

mod local;

use std::path::Path;
use std::time::Duration;

use renard_store::run::{Batch, GameRecord, Manifest};
use renard_store::{Key, Result};

pub use self::local::LocalExecutor;
use crate::{Contender, Monitor, ScheduledGame};

/// A batch that is yet to be played, as plain data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PendingBatch {
    /// A hash of everything that decides its games.
    pub key: Key,
    /// Players 0 and 1.
    pub players: [Contender; 2],
    /// Its games.
    pub games: Vec<ScheduledGame>,
}

impl PendingBatch {
    /// Games between two players, under their key.
    pub fn new(key: Key, players: [Contender; 2], games: Vec<ScheduledGame>) -> Self {
        Self { key, players, games }
    }

    /// The batch, once these are its games' records.
    pub(crate) fn played(&self, games: Vec<GameRecord>) -> Batch {
        Batch::new(self.key, self.players.each_ref().map(Contender::entrant), games)
    }
}

/// Plays batches, and delivers them in any order. Dropping it cancels what is left.
pub trait Executor {
    /// How many unfinished batches keep it busy.
    fn capacity(&self) -> usize;

    /// Takes a batch, and returns at once.
    fn submit(&mut self, batch: PendingBatch);

    /// The next finished batch, or `None` if none comes in about this time.
    fn wait(&mut self, timeout: Duration) -> Result<Option<Batch>>;

    /// Forgets every batch that is not delivered yet.
    fn cancel(&mut self);
}

/// A cluster, with what an experiment asks of it.
pub trait Cluster: Send + Sync {
    /// An executor for a run that is kept under `data`, whose tasks run `command`. The caller holds the run's lock.
    fn executor(&self, run: &Manifest, data: &Path, command: &[String], monitor: Monitor) -> Result<Box<dyn Executor>>;
}
