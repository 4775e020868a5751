//! What games say besides who won: how they ended, and whether they were worth playing.

use std::collections::{BTreeMap, BTreeSet};

use renard_stats::{Pentanomial, share};
use renard_store::Hash;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Unit};
use renard_store::run::GameRecord;

use renard_core::{CompactHashSet, Openings, Run, estimate, metric};

/// Above this share of repeated games, the intervals claim too much.
const MOST_DUPLICATES: f64 = 0.02;
/// Below this share of pairs that were not tied, the openings decided nearly everything.
pub(super) const FEWEST_DECISIVE: f64 = 0.1;

/// The pairs that were not tied, and so told their players apart.
pub(super) fn decisive_pairs(pairs: Pentanomial) -> u64 {
    pairs.pairs() - pairs.counts()[2]
}

pub(super) fn decisive_share(pairs: Pentanomial) -> Estimate {
    estimate(share(decisive_pairs(pairs), pairs.pairs()))
}

fn too_few_decisive(pairs: Pentanomial) -> bool {
    (decisive_pairs(pairs) as f64) < FEWEST_DECISIVE * pairs.pairs() as f64
}

fn percent(part: u64, whole: u64) -> Cell {
    Cell::Share(Estimate::exact(part as f64 / whole.max(1) as f64), 1)
}

/// The openings that a stage's claims rest on.
pub(super) struct OpeningsPlayed {
    openings: Openings,
    played: u64,
    pub(super) distinct: u64,
}

impl OpeningsPlayed {
    /// After the first `played` of these openings have been played.
    pub(super) fn count(run: &Run<'_>, openings: &Openings, played: u64) -> Self {
        Self { openings: openings.clone(), played, distinct: run.distinct_openings(openings, played) }
    }

    /// Words for a claim, such as "on balanced openings". They own up to repeats, which the claim does not reach past.
    pub(super) fn describe(&self) -> String {
        let words = self.openings.describe();
        match self.distinct {
            distinct if distinct == self.played || self.openings.is_start() => words,
            1 => format!("{words}, all from 1 distinct opening"),
            distinct => format!("{words}, all from {} distinct openings", Cell::Count(distinct)),
        }
    }

    pub(super) fn figure(&self) -> Figure {
        let figure = Figure::new("distinct openings", Estimate::exact(self.distinct as f64));
        figure.measuring(metric::DISTINCT_OPENINGS, Unit::Count)
    }
}

/// The winning seat, or 2 for a draw, and the reason.
type Ending = (u8, String);

#[derive(Default)]
pub(super) struct GameStats {
    games: u64,
    plies: u64,
    distinct_games: CompactHashSet,
    /// By the player in the first seat.
    endings: BTreeMap<usize, BTreeMap<Ending, u64>>,
}

impl GameStats {
    /// Counts a game between the stage's players numbered `players`.
    pub(super) fn record(&mut self, game: &GameRecord, players: [usize; 2]) {
        self.record_repeats(game, players);
        self.plies += game.each_move().count() as u64;
        let seated = [0, 1].map(|seat| players[game.seat_of(seat)]);
        let reason = if game.forfeit.is_some() { "forfeit" } else { &game.reason };
        *self.endings.entry(seated[0]).or_default().entry((game.winner.unwrap_or(2), reason.into())).or_default() += 1;
    }

    /// Counts only whether the game repeats an earlier one of the same players.
    pub(super) fn record_repeats(&mut self, game: &GameRecord, players: [usize; 2]) {
        self.games += 1;
        let [first, second] = [0, 1].map(|seat| players[game.seat_of(seat)] as u64);
        let pairing = Hash::of("duplicate").and_number(first).and_number(second);
        self.distinct_games.insert(pairing.and(&game.opening).and(&game.moves).number());
    }

    fn duplicates(&self) -> u64 {
        self.games - self.distinct_games.count()
    }

    pub(super) fn repeats_warning(&self) -> Option<String> {
        let duplicated = percent(self.duplicates(), self.games);
        (self.duplicates() as f64 > MOST_DUPLICATES * self.games as f64).then(|| format!(
            "{duplicated} of the games were duplicates, move for move, so they show fewer situations than their number suggests. Use more openings, or players that vary."
        ))
    }

    /// Adds the chart of endings, and any warnings about these games and their `pairs`.
    pub(super) fn present(&self, findings: &mut Findings, names: &[String], seats: [&str; 2], pairs: Pentanomial) {
        let duplicated = percent(self.duplicates(), self.games);
        let decisive = percent(decisive_pairs(pairs), pairs.pairs());
        findings.show(self.chart(names, seats));
        findings.show(format!(
            "A game lasted {} plies on average. {decisive} of the pairs told their players apart, and {duplicated} of the games repeated an earlier one.",
            self.plies / self.games.max(1)
        ));
        let figure = Figure::new("share of telling pairs", decisive_share(pairs));
        findings.figures.push(figure.measuring(metric::DECISIVE_PAIRS, Unit::Share));
        findings.warnings.extend(self.repeats_warning());
        if too_few_decisive(pairs) {
            findings.warnings.push(format!(
                "The players were told apart in {} of {} pairs. Pairs are tied when the players are alike, or when the opening decides the game for both. Harder openings would show more.",
                Cell::Count(decisive_pairs(pairs)),
                Cell::Count(pairs.pairs())
            ));
        }
    }

    fn chart(&self, names: &[String], seats: [&str; 2]) -> Chart {
        let x = Axis::categories(
            format!("Playing {}", seats[0]),
            self.endings.keys().map(|&player| names[player].as_str()),
        );
        let mut chart = Chart::new("How games ended", ChartKind::StackedBars, x, Axis::shares("Share of games"));
        let endings: BTreeSet<&Ending> = self.endings.values().flat_map(BTreeMap::keys).collect();
        for ending @ (winner, reason) in endings {
            let share = |counts: &BTreeMap<Ending, u64>| {
                counts.get(ending).map_or(0.0, |&count| count as f64 / counts.values().sum::<u64>() as f64)
            };
            let samples =
                (0..).zip(self.endings.values()).map(|(x, counts)| (f64::from(x), Estimate::exact(share(counts))));
            let result = seats.get(usize::from(*winner)).map_or("draw".into(), |seat| format!("win for {seat}"));
            chart.series.push(Series::new(format!("{reason} ({result})"), samples));
        }
        chart
    }
}
