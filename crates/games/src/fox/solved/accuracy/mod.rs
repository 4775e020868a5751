//! The `accuracy` stage: how far each player is from perfect play.

mod conversion;
mod findings;
mod metrics;

use std::sync::Arc;

use rayon::prelude::*;
use renard_harness::{Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader};
use renard_store::Result;
use renard_store::findings::Findings;

use self::metrics::{GameMetrics, PlayerMetrics};
use super::PERFECT;
use super::tables::Tables;

/// So many pairs are played, then judged, to keep every thread busy at both.
const JUDGED_AT_ONCE: u64 = 512;

pub(super) fn kind(tables: Arc<Tables>) -> StageKind {
    StageKind::new("accuracy", &["against", "games", "openings"], move |stage| Accuracy::read(stage, tables.clone()))
        .with_version(1)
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
        let players = stage.players("accuracy")?;
        let games = stage.games("games")?;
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

    fn measure(&self, run: &mut Run<'_>, player: &PlayerRef) -> Result<PlayerMetrics> {
        let opponent = run.player(&self.opponent)?;
        let player = run.player(player)?;
        let monitor = run.monitor();
        let mut metrics = PlayerMetrics::new(player.name());
        for first in (0..self.pairs_each).step_by(JUDGED_AT_ONCE as usize) {
            let numbers = first..self.pairs_each.min(first + JUDGED_AT_ONCE);
            run.submit(Request::pairs(&player, &opponent, &self.openings, numbers))?;
            let games = run.collect()?;
            let judge = |game| monitor.check().and_then(|()| GameMetrics::of(&self.tables, game));
            let judged: Result<Vec<GameMetrics>> = run.in_parallel(|| games.par_iter().map(judge).collect());
            judged?.into_iter().for_each(|game| metrics.record(game));
        }
        Ok(metrics)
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
        let players = self.players.iter().map(|player| self.measure(run, player)).collect::<Result<Vec<_>>>()?;
        Ok(findings::present(&self.opposition(), self.opponent.name(), &players))
    }
}
