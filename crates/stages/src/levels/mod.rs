//! The stages that judge finished levels, which are listed weakest first.

mod difficulty;
mod ladder;
mod variety;
mod win_rates;

use renard_store::Result;

pub(crate) use self::win_rates::{StepFault, WinRates, mean_of};
use crate::words::quoted;
use renard_core::{Contender, PlayerRef, Run, StageKind, StageReader, names};

pub(super) fn kinds() -> [StageKind; 3] {
    [difficulty::kind(), ladder::kind(), variety::kind()]
}

/// The players under one key, with names that tell them apart.
struct Lineup {
    players: Vec<PlayerRef>,
    names: Vec<String>,
}

impl Lineup {
    fn read(stage: &mut StageReader<'_, '_>, key: &str, fewest: usize) -> Result<Self> {
        let players = stage.players(key)?;
        if players.len() < fewest {
            return Err(stage.refuse(key, format!("this stage needs {fewest} or more players under `{key}`")));
        }
        Ok(Self { names: names::distinct(players.iter().map(PlayerRef::name)), players })
    }

    fn len(&self) -> usize {
        self.players.len()
    }

    fn stand_ins(&self) -> impl Iterator<Item = &Contender> + Clone {
        self.players.iter().map(PlayerRef::stand_in)
    }

    fn contenders(&self, run: &Run<'_>) -> Result<Vec<Contender>> {
        self.players.iter().zip(&self.names).map(|(player, name)| Ok(run.player(player)?.named(name))).collect()
    }

    /// As [`Self::step`], for a sentence.
    fn step_in_a_sentence(&self, lower: usize, between: &str) -> String {
        format!("{} {between} {}", quoted(&self.names[lower + 1]), quoted(&self.names[lower]))
    }

    /// Words about a level and the one before it, such as `Expert from Confirmé`.
    fn step(&self, lower: usize, between: &str) -> String {
        format!("{} {between} {}", self.names[lower + 1], self.names[lower])
    }
}
