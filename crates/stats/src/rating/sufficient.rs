//! What a fit needs to know about the games, in memory that does not grow with their number.

use std::collections::BTreeMap;

use ndarray::{Array1, Array2};

use crate::error::StatsError;
use crate::likelihood::Moments;
use crate::linalg::add_outer_square;

const MAX_SCHEDULES: usize = 4096;

/// A game between two sides: players, or players in a given seat.
pub(super) struct Game {
    pub(super) sides: (usize, usize),
    /// The points of `sides.0`.
    pub(super) score: f64,
}

/// The pairings of an opening, sorted, each with its number of games. Side numbers are below 128.
type Schedule = Vec<((u8, u8), u32)>;

/// The openings that were played to one schedule.
#[derive(Clone, Debug)]
struct Group {
    openings: f64,
    points: Array1<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct SufficientStats {
    pub(super) openings: u64,
    /// The points that the row took from the column.
    pub(super) points: Array2<f64>,
    /// The sum, over openings, of the row's points times the column's.
    products: Array2<f64>,
    groups: BTreeMap<Schedule, Group>,
}

impl SufficientStats {
    pub(super) fn new(sides: usize) -> Self {
        let zeros = || Array2::zeros((sides, sides));
        Self { openings: 0, points: zeros(), products: zeros(), groups: BTreeMap::new() }
    }

    pub(super) fn sides(&self) -> usize {
        self.points.nrows()
    }

    pub(super) fn games(&self, a: usize, b: usize) -> f64 {
        self.points[[a, b]] + self.points[[b, a]]
    }

    pub(super) fn record(&mut self, games: &[Game]) -> Result<(), StatsError> {
        if games.is_empty() {
            return Ok(());
        }
        let schedule = schedule(games);
        if self.groups.len() == MAX_SCHEDULES && !self.groups.contains_key(&schedule) {
            return Err(StatsError::new(format!(
                "the openings were shared out in more than {MAX_SCHEDULES} different ways; \
                 give every pairing the same openings"
            )));
        }
        let mut points = Array1::zeros(self.sides());
        for &Game { sides: (a, b), score } in games {
            self.points[[a, b]] += score;
            self.points[[b, a]] += 1.0 - score;
            points[a] += score;
            points[b] += 1.0 - score;
        }
        add_outer_square(&mut self.products, 1.0, points.view());
        let group =
            self.groups.entry(schedule).or_insert_with(|| Group { openings: 0.0, points: Array1::zeros(points.len()) });
        group.openings += 1.0;
        group.points += &points;
        self.openings += 1;
        Ok(())
    }

    /// Gives each opening one score, the sides' points weighted by their `influence`, and compares these scores with
    /// what is `expected`. A pairing with no expected score always went the same way, and is taken to be certain.
    pub(super) fn moments(&self, influence: &Array1<f64>, expected: &Array2<Option<f64>>) -> Moments {
        let mut sum = 0.0;
        let mut squares: f64 =
            self.products.rows().into_iter().zip(influence).map(|(row, weight)| weight * row.dot(influence)).sum();
        for (schedule, group) in &self.groups {
            let mut mean = 0.0;
            for (upper, lower, games) in oriented(schedule, influence) {
                let score = expected[[upper, lower]].unwrap_or(f64::from(self.points[[upper, lower]] > 0.0));
                mean += games * (score * influence[upper] + (1.0 - score) * influence[lower]);
            }
            // Openings on one schedule have one mean, so their squared deviations expand into sums that were kept.
            let points = group.points.dot(influence);
            sum += points - group.openings * mean;
            squares += mean * (group.openings * mean - 2.0 * points);
        }
        let EquivalentMatch { openings, games_per_opening: range, score } = self.equivalent_match(influence, expected);
        Moments { size: openings, supposed_mean: score, sum: sum / range, squares: squares.max(0.0) / (range * range) }
    }

    /// Pairings count by their share of the variance, so one between distant players fades out smoothly.
    fn equivalent_match(&self, influence: &Array1<f64>, expected: &Array2<Option<f64>>) -> EquivalentMatch {
        let (mut total_weight, mut weighted_score, mut weighted_variance) = (0.0, 0.0, 0.0);
        let (mut total_information, mut most_information) = (0.0, 0.0_f64);
        for (schedule, group) in &self.groups {
            let mut information = 0.0;
            for (upper, lower, games) in oriented(schedule, influence) {
                let (Some(score), Some(reverse)) = (expected[[upper, lower]], expected[[lower, upper]]) else {
                    continue;
                };
                let variance = score * reverse;
                let stake = influence[upper] - influence[lower];
                let weight = group.openings * games * stake * stake * variance;
                information += games * stake * variance;
                total_weight += weight;
                weighted_score += weight * score;
                weighted_variance += weight * variance;
            }
            total_information += group.openings * information;
            most_information = most_information.max(information);
        }
        EquivalentMatch {
            openings: total_information / most_information,
            games_per_opening: most_information / (weighted_variance / total_weight),
            score: weighted_score / total_weight,
        }
    }
}

/// The match in which an opening could sway a lead as far as it could in the tournament, if all its games went one
/// way. Between two sides alone, it is their own match.
struct EquivalentMatch {
    openings: f64,
    games_per_opening: f64,
    score: f64,
}

/// Each pairing with its number of games, the side of greater influence first.
fn oriented(schedule: &Schedule, influence: &Array1<f64>) -> impl Iterator<Item = (usize, usize, f64)> {
    schedule.iter().map(|&((a, b), games)| {
        let (a, b) = (usize::from(a), usize::from(b));
        if influence[a] > influence[b] { (a, b, games.into()) } else { (b, a, games.into()) }
    })
}

fn schedule(games: &[Game]) -> Schedule {
    let mut pairings: Vec<_> =
        games.iter().map(|&Game { sides: (a, b), .. }| (a.min(b) as u8, a.max(b) as u8)).collect();
    pairings.sort_unstable();
    pairings.chunk_by(PartialEq::eq).map(|same| (same[0], same.len() as u32)).collect()
}
