//! Who plays the batches that a run is missing. No executor can change what is played.

mod local;
mod slurm;

use std::time::Duration;

use renard_search::Stop;
use renard_store::Result;
use renard_store::run::GameRecord;
use renard_store::run::internal::{Batch, Entrant, Key};

pub(crate) use self::local::Local;
pub(crate) use self::slurm::{Cluster, Slurm};
use crate::arena::Fixture;
use crate::{Arena, Contender};

/// A batch that is yet to be played, as plain data.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) key: Key,
    pub(crate) players: [Contender; 2],
    pub(crate) fixtures: Vec<Fixture>,
}

impl Order {
    pub(crate) fn entrants(&self) -> [Entrant; 2] {
        self.players.each_ref().map(|player| Entrant { name: player.name().into(), settings: player.stored_json() })
    }

    pub(crate) fn play(&self, arena: &Arena, stop: &Stop<'_>) -> Result<Batch> {
        let games = arena.kit().play(self.players.each_ref().map(Contender::settings), &self.fixtures, stop)?;
        Ok(self.batch(games))
    }

    fn batch(&self, games: Vec<GameRecord>) -> Batch {
        Batch { key: self.key, games, players: self.entrants() }
    }
}

/// Plays orders, and delivers them in any order. Dropping it cancels what is left.
pub(crate) trait Executor {
    /// How many unfinished orders keep it busy.
    fn width(&self) -> usize;

    /// Takes an order, and returns at once.
    fn submit(&mut self, order: Order);

    /// The next finished batch, or `None` if none comes in about this time.
    fn wait(&mut self, patience: Duration) -> Result<Option<Batch>>;

    /// Forgets every order that is not delivered yet.
    fn cancel(&mut self);
}
