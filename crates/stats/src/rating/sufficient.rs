//! What a fit needs to know about the games, in memory that does not grow with their number.

use std::collections::BTreeMap;

use ndarray::{Array1, Array2};

use super::matrix::add_outer;
use crate::error::StatsError;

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
    /// The number of openings on which the row met the column.
    pub(super) meetings: Array2<f64>,
    /// The sum, over openings, of the row's points times the column's.
    products: Array2<f64>,
    groups: BTreeMap<Schedule, Group>,
}

impl SufficientStats {
    pub(super) fn new(sides: usize) -> Self {
        let zeros = || Array2::zeros((sides, sides));
        Self { openings: 0, points: zeros(), meetings: zeros(), products: zeros(), groups: BTreeMap::new() }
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
        for &((a, b), _) in &schedule {
            self.meetings[[a.into(), b.into()]] += 1.0;
            self.meetings[[b.into(), a.into()]] += 1.0;
        }
        let mut points = Array1::zeros(self.sides());
        for &Game { sides: (a, b), score } in games {
            self.points[[a, b]] += score;
            self.points[[b, a]] += 1.0 - score;
            points[a] += score;
            points[b] += 1.0 - score;
        }
        add_outer(&mut self.products, 1.0, &points, &points);
        let group =
            self.groups.entry(schedule).or_insert_with(|| Group { openings: 0.0, points: Array1::zeros(points.len()) });
        group.openings += 1.0;
        group.points += &points;
        self.openings += 1;
        Ok(())
    }

    /// The sum, over openings, of the outer square of each side's points less its expected points.
    ///
    /// Openings on one schedule expect the same points, so the square can be expanded into sums that were kept.
    pub(super) fn scatter(&self, expected_score: impl Fn(usize, usize) -> f64) -> Array2<f64> {
        let mut scatter = self.products.clone();
        for (schedule, group) in &self.groups {
            let mut expected = Array1::zeros(self.sides());
            for &((a, b), games) in schedule {
                let (a, b) = (usize::from(a), usize::from(b));
                expected[a] += f64::from(games) * expected_score(a, b);
                expected[b] += f64::from(games) * expected_score(b, a);
            }
            add_outer(&mut scatter, -1.0, &group.points, &expected);
            add_outer(&mut scatter, -1.0, &expected, &group.points);
            add_outer(&mut scatter, group.openings, &expected, &expected);
        }
        scatter
    }
}

fn schedule(games: &[Game]) -> Schedule {
    let mut pairings: Vec<_> =
        games.iter().map(|&Game { sides: (a, b), .. }| (a.min(b) as u8, a.max(b) as u8)).collect();
    pairings.sort_unstable();
    pairings.chunk_by(PartialEq::eq).map(|same| (same[0], same.len() as u32)).collect()
}
