use std::sync::Arc;

use renard_store::Result;
use renard_store::findings::{Estimate, Findings};

use crate::{Contender, Openings, Run, StageReader};

/// One step of an experiment.
pub trait Stage: Send + Sync {
    /// What it is going to play.
    fn plan(&self) -> Plan;

    /// Does the work. Given the same games back, it must ask for the same games next, since that
    /// is how a run resumes.
    fn run(&self, run: &mut Run<'_>) -> Result<Findings>;
}

type Read = dyn Fn(&mut StageReader<'_, '_>) -> Result<Box<dyn Stage>> + Send + Sync;

/// A kind of `[[stage]]` table, and how to read it.
#[derive(Clone)]
pub struct StageKind {
    pub(crate) key: &'static str,
    other_keys: &'static [&'static str],
    pub(crate) has_seat_tables: bool,
    pub(crate) read: Arc<Read>,
    /// Of its findings. It is 0 if they are not promised to follow from its games alone.
    pub(crate) version: u32,
    /// Of its way of choosing games.
    pub(crate) method: u32,
    pub(crate) is_slow: bool,
}

impl StageKind {
    /// The kind of stage that has `key`, and may have `other_keys` and a `title`.
    pub fn new<S: Stage + 'static>(
        key: &'static str,
        other_keys: &'static [&'static str],
        read: impl Fn(&mut StageReader<'_, '_>) -> Result<S> + Send + Sync + 'static,
    ) -> Self {
        let read: Arc<Read> = Arc::new(move |reader| Ok(Box::new(read(reader)?)));
        Self { key, other_keys, has_seat_tables: false, read, version: 0, method: 1, is_slow: false }
    }

    /// Promises that its findings follow from its games and its keys alone, so that `verify` can work them out again.
    /// `version` counts from 1. Raise it whenever they change: stored runs then get the new ones from their games.
    #[must_use]
    pub fn with_version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    /// Gives its way of choosing games a version, which is 1 at first. Raise it whenever the same keys would ask for
    /// other games: that makes a new run, so that none is resumed into a mixture.
    #[must_use]
    pub fn with_method(self, method: u32) -> Self {
        Self { method, ..self }
    }

    /// Says that it computes for long besides its games. Only a check of every game works its findings out again.
    #[must_use]
    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    /// Lets the stage have a table named after each seat, which [`StageReader::seat_table`] reads.
    #[must_use]
    pub fn with_seat_tables(self) -> Self {
        Self { has_seat_tables: true, ..self }
    }

    pub(crate) fn keys(&self) -> Vec<&'static str> {
        [&[self.key, "title"], self.other_keys].concat()
    }
}

/// What a stage is going to play, for progress bars and dry runs.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(crate) title: String,
    pub(crate) pairings: Vec<Pairing>,
    pub(crate) may_stop_early: bool,
    pub(crate) fewest_games: Option<u64>,
    pub(crate) pairs_compared: Option<u64>,
}

/// So many games between two players.
#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    pub(crate) players: [Contender; 2],
    pub(crate) openings: Openings,
    pub(crate) games: u64,
}

impl Pairing {
    pub(crate) fn effort(&self) -> f64 {
        self.games as f64 * (self.players[0].effort() + self.players[1].effort())
    }
}

impl Plan {
    /// A plan with no games yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Adds so many games between players much like these.
    #[must_use]
    pub fn playing(mut self, one: &Contender, other: &Contender, openings: &Openings, games: u64) -> Self {
        self.pairings.push(Pairing { players: [one.clone(), other.clone()], openings: openings.clone(), games });
        self
    }

    /// Says that the stage may need fewer games.
    #[must_use]
    pub fn at_most(self) -> Self {
        Self { may_stop_early: true, ..self }
    }

    /// Says that the stage may need fewer games, but no fewer than these.
    #[must_use]
    pub fn or_as_few_as(self, games: u64) -> Self {
        Self { fewest_games: Some(games), ..self.at_most() }
    }

    /// Says that the stage tells two players apart by so many pairs of games.
    #[must_use]
    pub fn comparing_by(self, pairs: u64) -> Self {
        Self { pairs_compared: Some(pairs), ..self }
    }

    /// The same plan without its first games.
    pub(crate) fn less(&self, mut games: u64) -> Self {
        let mut plan =
            Self { fewest_games: self.fewest_games.map(|fewest| fewest.saturating_sub(games)), ..self.clone() };
        for pairing in &mut plan.pairings {
            let done = games.min(pairing.games);
            pairing.games -= done;
            games -= done;
        }
        plan.pairings.retain(|pairing| pairing.games > 0);
        plan.may_stop_early &= !plan.pairings.is_empty();
        plan
    }

    pub(crate) fn games(&self) -> u64 {
        self.pairings.iter().map(|pairing| pairing.games).sum()
    }

    pub(crate) fn effort(&self) -> f64 {
        self.pairings.iter().map(Pairing::effort).sum()
    }
}

/// An interval as findings hold it.
pub fn estimate(interval: renard_stats::Interval) -> Estimate {
    interval.into()
}
