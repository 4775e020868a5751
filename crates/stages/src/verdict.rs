//! Verdicts that forfeits cannot sway.
//!
//! A forfeit is a loss in every number, but says nothing of skill. Leaving such games out would assume that they were
//! like the rest, and an engine may well fail only when it is winning, or losing. So a verdict is given only if it is
//! the same whether a player had lost all the forfeited games or won them all.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use renard_core::{Duel, Request, Run, metric};
use renard_stats::Interval;
use renard_store::Result;
use renard_store::findings::{Cell, Estimate, Figure, Unit};
use renard_store::run::GameRecord;

use crate::game_stats::GameStats;

/// The results of player 0, as counted and at the two extremes that its forfeited games allow.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcomes {
    pub(super) counted: Duel,
    /// Had it lost every forfeited game, and had it won every one.
    pub(super) extremes: [Duel; 2],
    /// By either player.
    pub(super) forfeits: u64,
}

impl Outcomes {
    /// Plays each group of requests, and pools the games of a group.
    pub(super) fn play(run: &mut Run<'_>, groups: Vec<Vec<Request>>) -> Result<(Vec<Self>, GameStats)> {
        let group_of: Vec<usize> = groups.iter().enumerate().flat_map(|(at, group)| vec![at; group.len()]).collect();
        let mut outcomes = vec![Self::default(); groups.len()];
        let mut game_stats = GameStats::default();
        run.play(groups.into_iter().flatten(), |request, games| {
            for game in games {
                outcomes[group_of[request]].record(game);
                // Games of different requests never count as repeats of each other.
                game_stats.record_repeats(game, [2 * request, 2 * request + 1]);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok((outcomes, game_stats))
    }

    pub(super) fn record(&mut self, game: &GameRecord) {
        self.counted.record(game);
        if game.forfeit.is_none() {
            return self.extremes.iter_mut().for_each(|duel| duel.record(game));
        }
        self.forfeits += 1;
        let mut imagined = game.clone();
        for (duel, winner) in self.extremes.iter_mut().zip([1, 0]) {
            imagined.winner = Some(game.seat_of(winner) as u8);
            duel.record(&imagined);
        }
    }

    /// The verdict, unless it depends on the forfeited games.
    pub(super) fn verdict<T: PartialEq>(&self, judge: impl Fn(&Duel) -> T) -> Option<T> {
        agreed(self.extremes.each_ref().map(judge))
    }
}

/// The verdict that both extremes give, if they give the same.
pub(super) fn agreed<T: PartialEq>([worst, best]: [T; 2]) -> Option<T> {
    (worst == best).then_some(worst)
}

/// Whether a lead is clearly above zero or below it. `Equal` if the games cannot tell.
pub(super) fn sign(lead: Interval) -> Ordering {
    match (lead.low, lead.high) {
        (Some(low), _) if low > 0.0 => Ordering::Greater,
        (_, Some(high)) if high < 0.0 => Ordering::Less,
        _ => Ordering::Equal,
    }
}

/// The end of a sentence that withholds a verdict.
pub(super) fn because_of(forfeits: u64) -> String {
    let games = if forfeits == 1 { "game" } else { "games" };
    format!("because it depends on how {} forfeited {games} would have ended", Cell::Count(forfeits))
}

pub(super) fn withheld_figure(verdicts: usize) -> Figure {
    Figure::new("verdicts withheld", Estimate::exact(verdicts as f64)).measuring(metric::VERDICTS_WITHHELD, Unit::Count)
}
