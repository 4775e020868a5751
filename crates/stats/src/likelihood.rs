//! Empirical-likelihood intervals (Owen) for the mean of scores from 0 to 1.
//!
//! A mean is ruled out when every distribution with that mean, on seen and unseen scores alike, makes the results
//! too unlikely. In its dual form the log-likelihood ratio is the maximum, over a Lagrange multiplier `λ`, of
//! `Σ log(1 + λ (score − mean))`. Each term rises with its score, so a better result never lowers an end.
//!
//! Uncorrected, it covers only 85% when few results differ from the rest. The three constants below bring that to
//! 93%, and fade as results come in. They have little slack: `tests/stats/coverage.rs` fails if they are loosened,
//! and the width passes its limit of 3% over fishtest's if they are tightened.

use crate::elo::{logistic, logit};
use crate::interval::{FINEST_SHARE, Interval, Z_95};
use crate::root::{root_between, root_from};

/// The most that `λ mean` may be, of a possible 1. Truncating it allows for rare losses that have not shown yet.
const TRUNCATION: f64 = 0.56;

/// A continuity correction: the weight of one imagined result of zero.
const IMAGINED_LOSS: f64 = 0.125;

/// Bartlett's correction for small samples, by which the log-likelihood ratio is divided.
fn bartlett_factor(size: f64) -> f64 {
    1.0 + 5.0 / (size + 10.0)
}

/// How many times each of `CELLS` evenly spaced scores from 0 to 1 was seen: two for shares, three for games, five
/// for pairs.
#[derive(Clone, Copy)]
pub(crate) struct Histogram<const CELLS: usize>([f64; CELLS]);

impl<const CELLS: usize> Histogram<CELLS> {
    /// `None` when every count is zero.
    pub(crate) fn new(counts: [u64; CELLS]) -> Option<Self> {
        (counts != [0; CELLS]).then(|| Self(counts.map(|count| count as f64)))
    }

    /// The exact mean, and its 95% interval.
    pub(crate) fn interval(self) -> Interval {
        Interval::new(self.mean(), self.lower_end(), 1.0 - self.flipped().lower_end())
    }

    /// The evidence that the mean is above a half, as a normal deviate: negative if it is below.
    pub(crate) fn z_of_lead(self) -> f64 {
        self.z_above(0.5) - self.flipped().z_above(0.5)
    }

    fn flipped(mut self) -> Self {
        self.0.reverse();
        self
    }

    fn size(self) -> f64 {
        self.0.iter().sum()
    }

    fn score(cell: usize) -> f64 {
        cell as f64 / (CELLS - 1) as f64
    }

    fn mean(self) -> f64 {
        (0..CELLS).map(|cell| self.0[cell] * Self::score(cell)).sum::<f64>() / self.size()
    }

    fn lower_end(self) -> f64 {
        let highest = self.mean() - FINEST_SHARE;
        if highest <= 0.0 {
            return 0.0;
        }
        let start = logit(highest.min(1.0 - 0.5 / self.size()));
        let step = 2.0 / libm::sqrt(self.size() * logistic(start) * logistic(-start));
        logistic(root_from(|log_odds| self.z_above(logistic(log_odds)) - Z_95, start, step.min(2.0))).min(highest)
    }

    /// The evidence that the true mean is above `mean`, as a normal deviate. Zero if there is none.
    fn z_above(self, mean: f64) -> f64 {
        let deviations = std::array::from_fn(|cell| Self::score(cell) - mean);
        signed_root(self.0, deviations, self.size(), TRUNCATION / mean)
    }
}

/// Scores from 0 to 1 of which only two moments about a supposed mean were kept.
pub(crate) struct Moments {
    pub(crate) size: f64,
    pub(crate) supposed_mean: f64,
    /// The sum of the scores' deviations from the supposed mean.
    pub(crate) sum: f64,
    /// The sum of their squares.
    pub(crate) squares: f64,
}

impl Moments {
    /// The evidence that the true mean is above the supposed one, as a normal deviate. Zero if there is none.
    pub(crate) fn z_above(&self) -> f64 {
        let Self { size, supposed_mean, sum, squares } = *self;
        let mean = supposed_mean.clamp(FINEST_SHARE, 1.0 - FINEST_SHARE);
        // Scores of 0, `mean` and `mean + above` with the same moments stand in for the real ones. A small `above`
        // supposes that they lean towards rare losses, which is the cautious guess.
        let above = mean.min(1.0 - mean) / 2.0;
        let counts = [(squares - sum * above) / mean, (squares + sum * mean) / above].map(|x| x / (mean + above));
        // Past the second limit, a better result could add more to the squares than to the sum, and so do harm.
        let limit = (TRUNCATION / mean).min(0.8 / (1.0 - mean));
        let by_moments = signed_root(counts, [-mean, above], size, limit);
        // No scores vary more than wins and losses do, and those need no second limit.
        let wins = size * mean + sum;
        by_moments.max(Histogram([size - wins, wins]).z_above(mean))
    }
}

/// The root of twice the corrected log-likelihood ratio, with `λ` up to `limit`. The first cell is a score of zero.
fn signed_root<const CELLS: usize>(mut counts: [f64; CELLS], deviations: [f64; CELLS], size: f64, limit: f64) -> f64 {
    counts[0] += IMAGINED_LOSS;
    let cells = || counts.iter().zip(&deviations);
    let slope = |lambda: f64| cells().map(|(count, d)| count * d / (1.0 + lambda * d)).sum::<f64>();
    let lambda = match (slope(0.0), slope(limit)) {
        (..=0.0, _) => return 0.0,
        (_, 0.0..) => limit,
        (first, last) => root_between(slope, (0.0, first), (limit, last)),
    };
    let log_ratio: f64 = cells().map(|(count, d)| count * libm::log1p(lambda * d)).sum();
    libm::sqrt(2.0 * log_ratio.max(0.0) / bartlett_factor(size))
}
