//! From people's results to the skill of the simulated player who would get the same.
//!
//! This is item response theory, with each level on each side as an item. An item's curve is not assumed: it is
//! measured, by simulated players whose skill runs from 0 to 1.
//!
//! ```
//! use renard_stats::Tally;
//! use renard_stats::skill::{Curve, Scale};
//!
//! let won = |wins| Tally { wins, draws: 0, losses: 100 - wins };
//! let scale = Scale::new(&[Curve::fit(&[5, 20, 50, 80, 95].map(won))]);
//! let skill = scale.likelihood([(0, won(80))]).mean();
//! assert!((skill - 0.76).abs() < 0.02);
//! ```

use crate::Tally;
use crate::elo::logistic;
use crate::linalg::Cholesky;

/// The skills that are tried, from 0 to 1.
const STEPS: usize = 200;
/// People slip, so no result is taken to be less likely than this.
const SLIP: f64 = 0.02;
/// A 95% interval holds the skills that are at least this likely, beside the likeliest: 1.92 in the logarithm.
const PLAUSIBLE: f64 = 0.1466;
/// How much a curve's slope may change over the whole range of skill, in log-odds.
const BEND: f64 = 6.0;
/// A little of each result keeps a curve finite where its players never won, or never lost.
const SOME_OF_EACH: f64 = 0.03;
/// Stopping early keeps a population smooth where its games say little.
const POPULATION_ROUNDS: usize = 60;

fn points(tally: Tally) -> f64 {
    tally.wins as f64 + tally.draws as f64 / 2.0
}

fn skill_at(step: usize) -> f64 {
    step as f64 / STEPS as f64
}

/// The expected score against one level, at any skill.
#[derive(Clone, Debug)]
pub struct Curve {
    /// At evenly spaced skills.
    log_odds: Vec<f64>,
}

impl Curve {
    /// Fits the results of simulated players of evenly spaced skills, from 0 to 1, by logistic regression with a
    /// penalty on bends. Some may have no games.
    ///
    /// # Panics
    /// If there are fewer than two.
    pub fn fit(players: &[Tally]) -> Self {
        Self::regression(players, BEND, SOME_OF_EACH)
    }

    /// As [`fit`](Self::fit), for games too few to show a bend: the log-odds are a straight line.
    ///
    /// # Panics
    /// If there are fewer than two players.
    pub fn straight(players: &[Tally]) -> Self {
        Self::regression(players, 1e-3, 0.1)
    }

    fn regression(players: &[Tally], bend: f64, some_of_each: f64) -> Self {
        const LONGEST_STEP: f64 = 1.5;
        let count = players.len();
        assert!(count >= 2, "a curve needs two players");
        let stiffness = libm::pow((count - 1) as f64, 3.0) / (bend * bend);
        let mut penalty = vec![vec![0.0; count]; count];
        for (first, cell) in (0..count - 2).flat_map(|first| (0..9).map(move |cell| (first, cell))) {
            let factors = [1.0, -2.0, 1.0];
            penalty[first + cell / 3][first + cell % 3] += stiffness * factors[cell / 3] * factors[cell % 3];
        }
        let mut log_odds = vec![0.0; count];
        for _ in 0..40 {
            let (mut hessian, mut gradient) = (Cholesky::default(), Vec::new());
            for (index, (&tally, row)) in players.iter().zip(&penalty).enumerate() {
                let some = if tally.games() > 0 { some_of_each } else { 0.0 };
                let (games, expected) = (tally.games() as f64 + 2.0 * some, logistic(log_odds[index]));
                gradient.push(points(tally) + some - games * expected - crate::linalg::dot(row, &log_odds));
                hessian.push(row.iter().copied(), row[index], games * expected * (1.0 - expected) + 1e-3);
            }
            let step = hessian.back_substitute(hessian.forward_substitute(gradient));
            let longest = step.iter().fold(LONGEST_STEP, |longest, step| step.abs().max(longest));
            log_odds.iter_mut().zip(step).for_each(|(value, step)| *value += step * LONGEST_STEP / longest);
        }
        Self { log_odds }
    }

    /// The natural logarithm of the odds of scoring.
    pub fn log_odds(&self, skill: f64) -> f64 {
        let place = skill.clamp(0.0, 1.0) * (self.log_odds.len() - 1) as f64;
        let below = (place as usize).min(self.log_odds.len() - 2);
        self.log_odds[below] + (self.log_odds[below + 1] - self.log_odds[below]) * (place - below as f64)
    }

    /// The expected share of the points.
    pub fn score(&self, skill: f64) -> f64 {
        logistic(self.log_odds(skill))
    }
}

/// The curves of some levels, ready to weigh many people's results.
#[derive(Clone, Debug)]
pub struct Scale {
    /// For each level and skill, the logarithms of the chances of a win and of a loss.
    log_chances: Vec<Vec<[f64; 2]>>,
}

impl Scale {
    /// Levels are known by their places in this list.
    pub fn new(curves: &[Curve]) -> Self {
        let logs = |chance: f64| [libm::log(chance), libm::log(1.0 - chance)];
        let along = |curve: &Curve| {
            (0..=STEPS).map(|step| logs(SLIP + (1.0 - 2.0 * SLIP) * curve.score(skill_at(step)))).collect()
        };
        Self { log_chances: curves.iter().map(along).collect() }
    }

    /// How likely each skill makes one person's results against some levels.
    ///
    /// # Panics
    /// If there is no such level.
    pub fn likelihood(&self, results: impl IntoIterator<Item = (usize, Tally)>) -> Skills {
        let mut logs = vec![0.0; STEPS + 1];
        for (level, tally) in results {
            for (log, [win, loss]) in logs.iter_mut().zip(&self.log_chances[level]) {
                *log += points(tally) * win + points(tally.flipped()) * loss;
            }
        }
        let best = logs.iter().copied().fold(f64::MIN, f64::max);
        Skills(logs.into_iter().map(|log| libm::exp(log - best)).collect()).normalised()
    }
}

/// A distribution of skill: what is known of one person, or how many people have each.
#[derive(Clone, Debug)]
pub struct Skills(Vec<f64>);

impl Skills {
    fn normalised(mut self) -> Self {
        let total: f64 = self.0.iter().sum();
        self.0
            .iter_mut()
            .for_each(|share| *share = if total > 0.0 { *share / total } else { 1.0 / (STEPS + 1) as f64 });
        self
    }

    /// Several together, each with a weight. With none, every skill is as likely.
    pub fn mixture<'a>(parts: impl IntoIterator<Item = (&'a Self, f64)>) -> Self {
        let mut shares = vec![0.0; STEPS + 1];
        for (part, weight) in parts {
            shares.iter_mut().zip(&part.0).for_each(|(share, more)| *share += weight * more);
        }
        Self(shares).normalised()
    }

    /// What is known of each of some people, given their likelihoods and weights, once the others' results have shown
    /// which skills are common (empirical Bayes, by expectation maximisation).
    pub fn among_peers(people: &[(Self, f64)]) -> Vec<Self> {
        let mut known: Vec<Self> = people.iter().map(|(likelihood, _)| likelihood.clone()).collect();
        for _ in 0..POPULATION_ROUNDS {
            let common = Self::mixture(known.iter().zip(people).map(|(known, &(_, weight))| (known, weight)));
            let update = |(likelihood, _): &(Self, f64)| {
                Self(likelihood.0.iter().zip(&common.0).map(|(likely, common)| likely * common).collect()).normalised()
            };
            known = people.iter().map(update).collect();
        }
        known
    }

    /// Each skill that is tried, with its share.
    fn shares(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().enumerate().map(|(step, &share)| (skill_at(step), share))
    }

    /// The mean of something that depends on skill.
    pub fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.shares().map(|(skill, share)| share * value(skill)).sum()
    }

    /// The mean skill. For a likelihood it is a better guess than the peak, which one win would send to the top.
    pub fn mean(&self) -> f64 {
        self.mean_of(|skill| skill)
    }

    /// The skill below which this share lies.
    pub fn quantile(&self, wanted: f64) -> f64 {
        let mut below = 0.0;
        let reaches = |&(_, share): &(f64, f64)| {
            below += share;
            below >= wanted
        };
        self.shares().find(reaches).map_or(1.0, |(skill, _)| skill)
    }

    /// A likelihood's 95% interval. An end is missing if the results do not rule out the lowest skill, or the highest.
    pub fn interval(&self) -> [Option<f64>; 2] {
        let best = self.0.iter().copied().fold(0.0, f64::max);
        let plausible = |share: &f64| *share >= PLAUSIBLE * best;
        let lowest = self.0.iter().position(plausible).filter(|&step| step > 0);
        [lowest, self.0.iter().rposition(plausible).filter(|&step| step < STEPS)].map(|step| step.map(skill_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(share: f64, games: u64) -> Tally {
        let wins = (share * games as f64).round() as u64;
        Tally { wins, draws: 0, losses: games - wins }
    }

    #[test]
    fn a_curve_follows_a_plateau_and_bridges_players_without_games() {
        let truth = |skill: f64| logistic((12.0 * (skill - 0.3)).min(1.5));
        let players: Vec<Tally> =
            (0..17).map(|at| won(truth(f64::from(at) / 16.0), 4_000 * (1 - at as u64 % 2))).collect();
        let curve = Curve::fit(&players);
        for skill in [0.1, 0.3, 0.7, 1.0] {
            assert!((curve.score(skill) - truth(skill)).abs() < 0.03, "{} at {skill}", curve.score(skill));
        }
        assert!(Curve::fit(&[won(1.0, 9); 5]).score(0.5) > 0.99);
        assert_eq!(Curve::fit(&[Tally::default(); 5]).score(0.5), 0.5);
    }

    #[test]
    fn luck_in_a_few_games_each_is_not_taken_for_a_spread_of_skill() {
        let players: Vec<Tally> = (0..9).map(|at| won(logistic(f64::from(at - 4)), 10_000)).collect();
        let scale = Scale::new(&[Curve::fit(&players)]);
        let spread = |people_by_wins: [f64; 5]| {
            let person = |wins: usize| (scale.likelihood([(0, won(wins as f64 / 4.0, 4))]), people_by_wins[wins]);
            let known = Skills::among_peers(&[0, 1, 2, 3, 4].map(person));
            let all = Skills::mixture(known.iter().zip(people_by_wins));
            all.quantile(0.9) - all.quantile(0.1)
        };
        // Equals who toss a coin four times, and people of whom half win 10% and half 90%.
        let [equals, unequals] = [[1.0, 4.0, 6.0, 4.0, 1.0], [33.0, 15.0, 5.0, 15.0, 33.0]].map(spread);
        assert!(equals < 0.15 && unequals > 0.55, "{equals} {unequals}");
    }
}
