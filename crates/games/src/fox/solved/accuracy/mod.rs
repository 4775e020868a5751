//! The `accuracy` stage: how far each player is from perfect play.

mod findings;
mod ledger;

use std::ops::ControlFlow;
use std::sync::Arc;

use rayon::prelude::*;
use renard_harness::{Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader};
use renard_solve::fox::Table;
use renard_store::Result;
use renard_store::findings::Findings;

use self::ledger::{Ledger, Marks};
use super::{PERFECT, require_any};

/// So many pairs are played, then judged, to keep every thread busy at both.
const JUDGED_AT_ONCE: usize = 512;

pub(super) fn kind(table: Arc<Table>) -> StageKind {
    StageKind::new("accuracy", &["games", "openings"], move |stage| Accuracy::read(stage, table.clone()))
}

struct Accuracy {
    table: Arc<Table>,
    players: Vec<PlayerRef>,
    perfect: PlayerRef,
    openings: Openings,
    pairs_each: u64,
}

impl Accuracy {
    fn read(stage: &mut StageReader<'_, '_>, table: Arc<Table>) -> Result<Self> {
        let (players, games) = (stage.players("accuracy")?, stage.games("games")?);
        let count = players.len() as u64;
        if players.is_empty() {
            return Err(stage.refuse("accuracy", "name at least one player"));
        }
        if games < 2 * count {
            return Err(stage.refuse("games", format!("{count} players need at least {} games", 2 * count)));
        }
        let (perfect, openings) = (stage.player_named(PERFECT)?, stage.openings(Pool::Testing)?);
        Ok(Self { table, players, perfect, openings, pairs_each: games / 2 / count })
    }

    fn title(&self) -> String {
        format!("Accuracy against perfect play {}", self.openings.describe())
    }
}

impl Stage for Accuracy {
    fn plan(&self) -> Plan {
        self.players.iter().fold(Plan::new(self.title()), |plan, player| {
            plan.playing(player.stand_in(), self.perfect.stand_in(), &self.openings, 2 * self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        require_any(&self.table)?;
        let (perfect, monitor) = (run.player(&self.perfect)?, run.monitor());
        let mut ledgers = Vec::new();
        for player in &self.players {
            let player = run.player(player)?;
            let mut ledger = Ledger::new(player.name());
            for first in (0..self.pairs_each).step_by(JUDGED_AT_ONCE) {
                let numbers = first..self.pairs_each.min(first + JUDGED_AT_ONCE as u64);
                let mut games = Vec::new();
                run.play([Request::pairs(&player, &perfect, &self.openings, numbers)], |_, batch| {
                    games.extend_from_slice(batch);
                    Ok(ControlFlow::Continue(()))
                })?;
                let judge = |game| monitor.check().and_then(|()| Marks::of(&self.table, game));
                let marks: Result<Vec<Marks>> = run.in_parallel(|| games.par_iter().map(judge).collect());
                marks?.into_iter().for_each(|marks| ledger.record(marks));
            }
            ledgers.push(ledger);
        }
        Ok(findings::of(self.title(), &self.openings, &ledgers))
    }
}
