//! The result of a match in which each opening is played twice, sides swapped.

use std::f64::consts::SQRT_2;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use crate::elo::ELO_PER_LOGIT;
use crate::interval::{FINEST_SHARE, Interval, Z_95, unseen_share, wilson};
use crate::sample::{Sample, Unanimous};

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

    /// The player's share of the points, from 0 to 1.
    pub fn score(&self) -> Interval {
        if let Some(unanimous) = Unanimous::of(self.0) {
            return unanimous.interval();
        }
        let Some(sample) = self.sample() else { return Interval::UNKNOWN };
        let mean = sample.mean();
        let margin = (Z_95 * libm::sqrt(sample.variance() / sample.size)).max(FINEST_SHARE);
        if margin < mean.min(1.0 - mean) {
            Interval::around(mean, margin)
        } else {
            // Close to a sweep the normal interval runs off the scale. Wilson's holds for any spread of scores.
            wilson(mean, sample.size)
        }
    }

    /// The player's lead in logistic Elo.
    pub fn elo(&self) -> Interval {
        self.score().to_elo()
    }

    /// The lead measured against the spread of the results. It says how many games it takes to tell the players
    /// apart, however drawish or lopsided the openings are.
    pub fn normalized_elo(&self) -> Interval {
        let [value, low, high] = match (Unanimous::of(self.0), self.sample()) {
            (Some(unanimous), _) => unanimous_deviations(&unanimous),
            (None, Some(sample)) => deviations(&sample),
            (None, None) => return Interval::UNKNOWN,
        }
        .map(|deviations| deviations * NORMALIZED_ELO_PER_DEVIATION);
        Interval::new(value, low, high)
    }

    /// The likelihood of superiority: the chance that the player is the stronger one. `None` without games.
    pub fn los(&self) -> Option<f64> {
        if let Some(Unanimous { score, size }) = Unanimous::of(self.0) {
            // A coin of unknown bias that has always fallen the same way.
            let tail = libm::exp2(-size - 1.0);
            return Some(if score == 0.5 { 0.5 } else { 0.5 + (0.5 - tail).copysign(score - 0.5) });
        }
        let sample = self.sample()?;
        let errors = sample.lead() / libm::sqrt(sample.variance() / sample.size);
        Some(0.5 * libm::erfc(-errors / SQRT_2))
    }

    /// As in fishtest, an empty cell holds a thousandth of a pair, so that no result is taken to be impossible.
    pub(crate) fn sample(&self) -> Option<Sample<5>> {
        Sample::new(self.0, 1e-3)
    }
}

/// The lead in standard deviations, and the ends of its interval.
fn deviations(sample: &Sample<5>) -> [f64; 3] {
    let (mean, deviation) = (sample.mean(), libm::sqrt(sample.variance()));
    let lead = sample.lead() / deviation;
    // The deviation is an estimate too, which matters when the lead is large (the delta method).
    let spread = sample.average(|score| {
        let z = (score - mean) / deviation;
        let influence = z - lead * (z * z - 1.0) / 2.0;
        influence * influence
    });
    let margin = Z_95 * libm::sqrt(spread.max(1.0) / sample.size);
    [lead, lead - margin, lead + margin]
}

/// The same when every pair ended alike: without a spread, any lead is infinite.
fn unanimous_deviations(&Unanimous { score, size }: &Unanimous) -> [f64; 3] {
    let unseen = unseen_share(size);
    let at_worst = |score: f64| (score - 0.5 - unseen * score) / (score * libm::sqrt(unseen * (1.0 - unseen)));
    if score > 0.5 {
        [f64::INFINITY, at_worst(score), f64::INFINITY]
    } else if score < 0.5 {
        [f64::NEG_INFINITY, f64::NEG_INFINITY, -at_worst(1.0 - score)]
    } else {
        [0.0, at_worst(score), -at_worst(score)]
    }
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
