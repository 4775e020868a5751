//! What a level's games against the level before it say.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};

use renard_rules::Seat;
use renard_stats::{ELO_PER_LOGIT, Interval, Tally};
use renard_store::Result;
use renard_store::findings::Estimate;

use renard_core::{Contender, Duel, Openings, Request, Run, estimate};

pub(super) const SEAT_GAPS_EXPLAINED: &str = "A gap in one seat is how much better the level does there than the level \
    before, both against the level before, as log-odds in Elo. Where one seat usually wins, such gaps exceed that of \
    the match.";

/// The seats in which a player is measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seats {
    Both,
    One(Seat),
}

impl Seats {
    pub(super) const ALL: [Self; 3] = [Self::Both, Self::One(Seat::First), Self::One(Seat::Second)];
    pub(super) const EACH: [Self; 2] = [Self::One(Seat::First), Self::One(Seat::Second)];

    pub(super) fn each(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |seat| self != Self::One(seat.other()))
    }

    /// A request for the games in which `player` holds these seats, and no others.
    pub(super) fn request(
        self,
        player: &Contender,
        opponent: &Contender,
        openings: &Openings,
        numbers: Range<u64>,
    ) -> Request {
        let pairs = Request::pairs(player, opponent, openings, numbers);
        if let Self::One(seat) = self { pairs.seated(seat) } else { pairs }
    }

    /// The opponent's seats.
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Both => Self::Both,
            Self::One(seat) => Self::One(seat.other()),
        }
    }

    /// The name of the seat, if it is only one.
    pub(super) fn name(self, names: [&str; 2]) -> Option<&str> {
        match self {
            Self::Both => None,
            Self::One(seat) => Some(names[seat.index()]),
        }
    }

    /// Words to follow a noun, such as " as fox".
    pub(super) fn suffix(self, names: [&str; 2]) -> String {
        self.name(names).map_or(String::new(), |name| format!(" as {name}"))
    }
}

/// A lead in Elo that is finite even after a clean sweep, so that the search can use it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Observation {
    pub(super) elo: f64,
    pub(super) variance: f64,
}

impl Observation {
    /// From the counts of evenly spaced scores, worst first, with half a result added at each end.
    fn of(counts: &[u64]) -> Self {
        let last = counts.len() - 1;
        let cells = || {
            let added = move |cell: usize| if cell == 0 || cell == last { 0.5 } else { 0.0 };
            counts.iter().enumerate().map(move |(cell, &count)| (cell as f64 / last as f64, count as f64 + added(cell)))
        };
        let size: f64 = cells().map(|(_, count)| count).sum();
        let mean = cells().map(|(score, count)| score * count).sum::<f64>() / size;
        let spread = cells().map(|(score, count)| (score - mean) * (score - mean) * count).sum::<f64>() / size;
        let slope = ELO_PER_LOGIT / (mean * (1.0 - mean));
        Self { elo: ELO_PER_LOGIT * libm::log(mean / (1.0 - mean)), variance: slope * slope * spread / size }
    }

    fn of_tally(tally: Tally) -> Self {
        Self::of(&[tally.losses, tally.draws, tally.wins])
    }
}

/// Two games from each of some openings, counted by the first seat's half points in the one and in the other.
#[derive(Clone, Copy, Debug, Default)]
struct Paired([[u64; 3]; 3]);

impl Paired {
    /// How far the opening decides both games. It errs low by a standard error or more, as a high one would make
    /// intervals too narrow.
    fn correlation(tables: &[Self]) -> f64 {
        const MOST: f64 = 0.8;
        let (mut covariance, mut variances, mut openings) = (0.0, [0.0; 2], 0.0);
        for table in tables {
            let sum = |term: &dyn Fn(f64, f64) -> f64| -> f64 {
                (0..9).map(|cell| table.0[cell / 3][cell % 3] as f64 * term((cell / 3) as f64, (cell % 3) as f64)).sum()
            };
            let count = sum(&|_, _| 1.0).max(1.0);
            let means = [sum(&|one, _| one) / count, sum(&|_, other| other) / count];
            covariance += sum(&|one, other| (one - means[0]) * (other - means[1]));
            variances[0] += sum(&|one, _| (one - means[0]) * (one - means[0]));
            variances[1] += sum(&|_, other| (other - means[1]) * (other - means[1]));
            openings += count;
        }
        let correlation = covariance / (variances[0] * variances[1]).sqrt() - 2.0 / f64::sqrt(openings);
        if correlation.is_finite() { correlation.clamp(0.0, MOST) } else { 0.0 }
    }
}

/// The games of a level against the one below it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Results {
    /// For the upper player.
    duel: Duel,
    /// The lower player against itself, for the first seat.
    mirror: Tally,
    /// By the upper player's seat: its game on each opening, beside the lower player's against itself.
    paired: [Paired; 2],
}

impl Results {
    pub(super) fn pairs(&self) -> u64 {
        self.duel.pairs().pairs()
    }

    pub(super) fn games(&self) -> u64 {
        self.duel.games() + self.mirror.games()
    }

    /// What the upper player, then the lower one, scored in a seat against the lower one.
    fn in_seat(&self, seat: Seat) -> [Tally; 2] {
        [self.duel.in_seat(seat), if seat == Seat::First { self.mirror } else { self.mirror.flipped() }]
    }

    /// In both seats, the Elo of the match. In one, how much better the upper player does there than
    /// the lower one, in log-odds, so that the seat's own advantage cancels.
    pub(super) fn gap(&self, seats: Seats) -> Observation {
        let Seats::One(seat) = seats else { return Observation::of(&self.duel.pairs().counts()) };
        let [upper, lower] = self.in_seat(seat).map(Observation::of_tally);
        let shared = 2.0 * self.correlation(seat) * (upper.variance * lower.variance).sqrt();
        Observation { elo: upper.elo - lower.elo, variance: upper.variance + lower.variance - shared }
    }

    fn correlation(&self, seat: Seat) -> f64 {
        Paired::correlation(&[self.paired[seat.index()]])
    }

    /// The correlation of two games from one opening, over many matches.
    pub(super) fn pooled_correlation<'a>(matches: impl Iterator<Item = &'a Self>) -> f64 {
        Paired::correlation(&matches.flat_map(|results| results.paired).collect::<Vec<_>>())
    }

    /// The first seat's lead when the upper player holds it, when it holds the other, and when the lower holds both.
    pub(super) fn first_seat_leads(&self) -> [Observation; 3] {
        [self.duel.in_seat(Seat::First), self.duel.in_seat(Seat::Second).flipped(), self.mirror]
            .map(Observation::of_tally)
    }

    /// The same gap with its interval, for reports. A clean sweep leaves one end of the interval open.
    pub(super) fn gap_estimate(&self, seats: Seats) -> Estimate {
        let Seats::One(seat) = seats else { return estimate(self.duel.pairs().elo()) };
        let [upper, lower] = self.in_seat(seat);
        estimate(seat_gap(upper, lower, self.correlation(seat)))
    }

    /// The first seat's score, when both players are the same.
    pub(super) fn first_seat_score(&self) -> f64 {
        let games = self.duel.in_seat(Seat::First) + self.duel.in_seat(Seat::Second).flipped();
        games.score().value.unwrap_or(0.5)
    }
}

/// How much better one player did in a seat than another, in Elo.
fn seat_gap(upper: Tally, lower: Tally, correlation: f64) -> Interval {
    upper.elo().minus_correlated(lower.elo(), correlation)
}

/// Two players to compare on a stretch of openings.
pub(super) struct Match {
    pub(super) upper: Contender,
    pub(super) lower: Contender,
    pub(super) numbers: Range<u64>,
}

/// Plays matches side by side. With `mirrored`, each lower player also meets itself.
pub(super) fn play(run: &mut Run<'_>, matches: &[Match], openings: &Openings, mirrored: bool) -> Result<Vec<Results>> {
    let request = |one, matchup: &Match| Request::pairs(one, &matchup.lower, openings, matchup.numbers.clone());
    let duels = matches.iter().map(|matchup| request(&matchup.upper, matchup));
    let mirrors =
        matches.iter().filter(|_| mirrored).map(|matchup| request(&matchup.lower, matchup).seated(Seat::First));
    let mut results = vec![Results::default(); matches.len()];
    // The first seat's half points in each match's games, which wait for the lower player's own.
    let mut unpaired = vec![VecDeque::new(); matches.len()];
    run.play(duels.chain(mirrors), |index, games| {
        for game in games {
            let half_points = game.half_points(0);
            let Some(index) = index.checked_sub(matches.len()) else {
                results[index].duel.record(game);
                unpaired[index].extend(mirrored.then_some(half_points as u8));
                continue;
            };
            results[index].mirror.record(half_points as u8);
            for (paired, upper) in results[index].paired.iter_mut().zip(unpaired[index].drain(..2)) {
                paired.0[usize::from(upper)][half_points] += 1;
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(results)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use renard_stats::{Tally, elo_of_score, expected_score};

    use super::{Paired, seat_gap};

    /// The chance of each number of wins in so many games.
    fn binomial(games: u64, chance: f64) -> Vec<f64> {
        (0..games).fold(vec![1.0], |before, _| {
            let at = |wins: Option<usize>| wins.and_then(|wins| before.get(wins)).copied().unwrap_or(0.0);
            (0..=before.len()).map(|wins| at(Some(wins)) * (1.0 - chance) + at(wins.checked_sub(1)) * chance).collect()
        })
    }

    #[test]
    fn a_gap_in_one_seat_is_covered_93_times_in_100_in_short_and_lopsided_matches() {
        for games in [10, 20, 50] {
            let tally = |wins: u64| Tally { wins, draws: 0, losses: games - wins };
            let intervals: Vec<Vec<_>> = (0..=games)
                .map(|upper| (0..=games).map(|lower| seat_gap(tally(upper), tally(lower), 0.0)).collect())
                .collect();
            for lower in [-700.0, -400.0, -150.0, 0.0, 300.0, 600.0] {
                for gap in [0.0, 100.0, 300.0, 800.0] {
                    let [uppers, lowers] = [lower + gap, lower].map(|elo| binomial(games, expected_score(elo)));
                    let mut covered = 0.0;
                    for (row, upper) in intervals.iter().zip(&uppers) {
                        let hits = row.iter().zip(&lowers).filter(|(interval, _)| interval.contains(gap));
                        covered += upper * hits.map(|(_, chance)| chance).sum::<f64>();
                    }
                    assert!(covered >= 0.93, "{covered} for a gap of {gap} over {lower}, in {games} games");
                }
            }
        }
    }

    #[test]
    fn openings_that_decide_both_games_narrow_a_gap_in_one_seat_which_is_still_covered() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        // Half of the openings favour the seat by 300 Elo, and the others count as much against it.
        let chance = |lead: f64, opening: u64| expected_score(lead + [300.0, -300.0][opening as usize]);
        let elo = |lead| elo_of_score((chance(lead, 0) + chance(lead, 1)) / 2.0).unwrap();
        // That is a correlation of 0.39. From 400 openings it is taken as 0.29, which leaves 0.84 of the width.
        for (openings, widest) in [(20, 1.0), (400, 0.86)] {
            let (mut covered, mut widths) = (0, [0.0; 2]);
            for _ in 0..600 {
                let (mut paired, mut tallies) = (Paired::default(), [Tally::default(); 2]);
                for _ in 0..openings {
                    let opening = random.random_range(0..2);
                    let points = [250.0, 100.0].map(|lead| 2 * u8::from(random.random_bool(chance(lead, opening))));
                    paired.0[usize::from(points[0])][usize::from(points[1])] += 1;
                    tallies.iter_mut().zip(points).for_each(|(tally, points)| tally.record(points));
                }
                let gaps = [Paired::correlation(&[paired]), 0.0].map(|shared| seat_gap(tallies[0], tallies[1], shared));
                covered += u32::from(gaps[0].contains(elo(250.0) - elo(100.0)));
                widths.iter_mut().zip(gaps).for_each(|(width, gap)| *width += gap.error_95().unwrap_or(0.0));
            }
            assert!(covered >= 564 && widths[0] < widest * widths[1], "{covered} of 600, {widths:?}");
        }
    }
}
