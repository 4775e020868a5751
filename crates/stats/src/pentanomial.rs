//! The result of a match in which each opening is played twice, sides swapped.

use std::f64::consts::SQRT_2;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use crate::elo::{ELO_PER_LOGIT, elo_of_score};
use crate::interval::{Interval, Z_95, share};
use crate::likelihood::Histogram;
use crate::sample::Sample;

/// The normalised Elo of a lead of one standard deviation of a pair's score.
pub(crate) const NORMALIZED_ELO_PER_DEVIATION: f64 = SQRT_2 * ELO_PER_LOGIT;

/// How many pairs of games gave a player 0, ½, 1, 1½ and 2 points. Counts stop at `u64::MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pentanomial([u64; 5]);

impl Pentanomial {
    /// From the five counts, two losses first.
    pub const fn new(counts: [u64; 5]) -> Self {
        Self(counts)
    }

    /// The five counts, two losses first.
    pub const fn counts(&self) -> [u64; 5] {
        self.0
    }

    /// Counts one more pair.
    ///
    /// # Panics
    /// If `half_points` is over 4.
    pub fn record(&mut self, half_points: u8) {
        let count = &mut self.0[usize::from(half_points)];
        *count = count.saturating_add(1);
    }

    /// The same match, as the opponent sees it.
    #[must_use]
    pub fn flipped(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// The number of pairs.
    pub fn pairs(&self) -> u64 {
        self.0.into_iter().fold(0, u64::saturating_add)
    }

    /// The player's exact share of the points, from 0 to 1, with its empirical-likelihood interval.
    pub fn score(&self) -> Interval {
        Histogram::new(self.0).map_or(Interval::UNKNOWN, Histogram::interval)
    }

    /// The player's lead in logistic Elo: fishtest's estimate, between the ends of the [score](Self::score).
    pub fn elo(&self) -> Interval {
        let exact = self.score().to_elo();
        let Some(sample) = self.sample().filter(|_| !self.is_unanimous()) else { return exact };
        let within_ends = |elo: f64| elo.max(exact.low.unwrap_or(elo)).min(exact.high.unwrap_or(elo));
        Interval { value: elo_of_score(sample.mean()).map(within_ends), ..exact }
    }

    /// The lead measured against the spread of the results. It says how many games it takes to tell the players
    /// apart, however drawish or lopsided the openings are.
    pub fn normalized_elo(&self) -> Interval {
        let (Some(exact), Some(padded)) = (Sample::new(self.0, 0.0), self.sample()) else { return Interval::UNKNOWN };
        let (lead, margin) = match self.is_unanimous() {
            true => (exact.standardised_lead(), 0.0),
            false => (padded.standardised_lead(), delta_method_margin(&padded)),
        };
        // The delta method misses what a rare result does to the spread. So the interval also reaches the lead that
        // each result would give, were it as common or as rare as its count allows.
        let leads = (0..5).flat_map(|cell| {
            let Interval { low, high, .. } = share(self.0[cell], self.pairs());
            [low, high].into_iter().flatten().filter_map(move |share| exact.with_share(cell, share))
        });
        let leads = leads.map(|sample| sample.standardised_lead());
        let (low, high) = (leads.clone().fold(lead - margin, f64::min), leads.fold(lead + margin, f64::max));
        let [value, low, high] = [lead, low, high].map(|lead| lead * NORMALIZED_ELO_PER_DEVIATION);
        Interval::new(value, low, high)
    }

    /// The likelihood of superiority: the confidence that the player is the stronger one. It passes 97.5% exactly
    /// when the interval of the [Elo](Self::elo) rises above zero. `None` without games.
    pub fn los(&self) -> Option<f64> {
        Some(0.5 * libm::erfc(-Histogram::new(self.0)?.z_of_lead() / SQRT_2))
    }

    /// As in fishtest, an empty cell holds a thousandth of a pair, so that no result is taken to be impossible.
    pub(crate) fn sample(&self) -> Option<Sample> {
        Sample::new(self.0, 1e-3)
    }

    /// Whether every pair ended alike. The padding of the empty cells would then decide the estimates.
    fn is_unanimous(&self) -> bool {
        self.0.iter().filter(|&&count| count > 0).count() == 1
    }
}

/// The margin of the standardised lead. The deviation is an estimate too, which matters when the lead is large.
fn delta_method_margin(sample: &Sample) -> f64 {
    let (mean, deviation) = (sample.mean(), libm::sqrt(sample.variance()));
    let lead = sample.standardised_lead();
    let variance = sample.average(|score| {
        let z = (score - mean) / deviation;
        let influence = z - lead * (z * z - 1.0) / 2.0;
        influence * influence
    });
    Z_95 * libm::sqrt(variance.max(1.0) / sample.size)
}

impl Add for Pentanomial {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell].saturating_add(other.0[cell])))
    }
}

impl AddAssign for Pentanomial {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Pentanomial {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}
