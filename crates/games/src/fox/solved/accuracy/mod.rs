//! The `accuracy` stage: how far each player is from perfect play.

mod fates;
mod findings;
mod ledger;

use std::sync::Arc;

use rayon::prelude::*;
use renard_harness::{Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader};
use renard_store::Result;
use renard_store::findings::Findings;

use self::ledger::{Ledger, Marks};
use super::PERFECT;
use super::tables::Tables;

/// So many pairs are played, then judged, to keep every thread busy at both.
const JUDGED_AT_ONCE: u64 = 512;

pub(super) fn kind(tables: Arc<Tables>) -> StageKind {
    StageKind::new("accuracy", &["against", "games", "openings"], move |stage| Accuracy::read(stage, tables.clone()))
}

struct Accuracy {
    tables: Arc<Tables>,
    players: Vec<PlayerRef>,
    opponent: PlayerRef,
    openings: Openings,
    pairs_each: u64,
}

impl Accuracy {
    fn read(stage: &mut StageReader<'_, '_>, tables: Arc<Tables>) -> Result<Self> {
        let (players, games) = (stage.players("accuracy")?, stage.games("games")?);
        let count = players.len() as u64;
        if players.is_empty() {
            return Err(stage.refuse("accuracy", "name at least one player"));
        }
        if games < 2 * count {
            return Err(stage.refuse("games", format!("{count} players need at least {} games", 2 * count)));
        }
        let opponent = if stage.has("against") { stage.player("against")? } else { stage.player_named(PERFECT)? };
        let openings = stage.openings(Pool::Testing)?;
        stage.require_solved(&openings)?;
        Ok(Self { tables, players, opponent, openings, pairs_each: games / 2 / count })
    }

    /// Such as `perfect play from the real start`.
    fn opposition(&self) -> String {
        let opponent = if self.opponent.name() == PERFECT { "perfect play" } else { self.opponent.name() };
        format!("{opponent} {}", self.openings.describe())
    }
}

impl Stage for Accuracy {
    fn plan(&self) -> Plan {
        self.players.iter().fold(Plan::new(findings::title(&self.opposition())), |plan, player| {
            plan.playing(player.stand_in(), self.opponent.stand_in(), &self.openings, 2 * self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let (opponent, monitor) = (run.player(&self.opponent)?, run.monitor());
        let mut ledgers = Vec::new();
        for player in &self.players {
            let player = run.player(player)?;
            let mut ledger = Ledger::new(player.name());
            for first in (0..self.pairs_each).step_by(JUDGED_AT_ONCE as usize) {
                let numbers = first..self.pairs_each.min(first + JUDGED_AT_ONCE);
                run.submit(Request::pairs(&player, &opponent, &self.openings, numbers))?;
                let games = run.collect()?;
                let judge = |game| monitor.check().and_then(|()| Marks::of(&self.tables, game));
                let marks: Result<Vec<Marks>> = run.in_parallel(|| games.par_iter().map(judge).collect());
                marks?.into_iter().for_each(|marks| ledger.record(marks));
            }
            ledgers.push(ledger);
        }
        Ok(findings::of(&self.opposition(), &ledgers))
    }
}
