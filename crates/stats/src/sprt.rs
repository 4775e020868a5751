//! The generalised sequential probability ratio test (GSPRT), in Michel Van den Bergh's exact form.
//!
//! Each hypothesis is represented by the distribution of pair scores that meets it and makes the results likeliest.

use crate::elo::expected_score;
use crate::error::StatsError;
use crate::pentanomial::{NORMALIZED_ELO_PER_DEVIATION, Pentanomial};
use crate::sample::Sample;

/// The unit of a test's two hypotheses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Model {
    /// Ordinary Elo, which depends on the score alone.
    #[default]
    Logistic,
    /// [Normalised Elo](Pentanomial::normalized_elo), under which a test's length does not depend on the openings.
    Normalized,
}

/// How a test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lead is `elo1` rather than `elo0`: H1 is accepted.
    Passed,
    /// The lead is `elo0` rather than `elo1`: H0 is accepted.
    Failed,
}

/// A test of whether a player leads by `elo0` or by `elo1`, which may be consulted after every pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo: [f64; 2],
    model: Model,
    bounds: (f64, f64),
}

impl Sprt {
    /// A test that errs 5% of the time at either hypothesis.
    ///
    /// # Errors
    /// Unless `elo0` is below `elo1`, and both are within ±2000 logistic or ±200 normalised Elo.
    pub fn new(elo0: f64, elo1: f64, model: Model) -> Result<Self, StatsError> {
        let (limit, unit) = match model {
            Model::Logistic => (2000.0, "Elo"),
            Model::Normalized => (200.0, "normalised Elo; use the logistic model for larger differences"),
        };
        if !(elo0.abs() <= limit && elo1.abs() <= limit) {
            return Err(StatsError::new(format!(
                "the bounds of a sequential test must be between -{limit} and {limit} {unit}"
            )));
        }
        if elo0 >= elo1 {
            return Err(StatsError::new(format!(
                "a sequential test needs its lower bound first, as in 0,10, but {elo0} is not below {elo1}"
            )));
        }
        Self { elo: [elo0, elo1], model, bounds: (0.0, 0.0) }.with_error_rates(0.05, 0.05)
    }

    /// Sets the chance of passing when the lead is `elo0`, and that of failing when it is `elo1`.
    ///
    /// # Errors
    /// Unless both are above 0 and below 0.5.
    pub fn with_error_rates(self, alpha: f64, beta: f64) -> Result<Self, StatsError> {
        if let Some(rate) = [alpha, beta].into_iter().find(|&rate| !(rate > 0.0 && rate < 0.5)) {
            return Err(StatsError::new(format!(
                "an error rate must be above 0 and below 0.5, such as 0.05, but this one is {rate}"
            )));
        }
        let bounds = (libm::log(beta) - libm::log1p(-alpha), libm::log1p(-beta) - libm::log(alpha));
        Ok(Self { bounds, ..self })
    }

    /// The log-likelihood ratios at which the test fails and passes.
    pub fn bounds(&self) -> (f64, f64) {
        self.bounds
    }

    /// The log-likelihood ratio of `elo1` to `elo0`.
    pub fn llr(&self, pairs: &Pentanomial) -> f64 {
        let Some(sample) = pairs.sample() else { return 0.0 };
        let [divergence0, divergence1] = self.elo.map(|elo| match self.model {
            Model::Logistic => with_mean(&sample, expected_score(elo)).divergence,
            Model::Normalized => with_lead(&sample, elo / NORMALIZED_ELO_PER_DEVIATION).divergence,
        });
        sample.size * (divergence0 - divergence1)
    }

    /// `None` while the test needs more games.
    pub fn verdict(&self, pairs: &Pentanomial) -> Option<Verdict> {
        match self.llr(pairs) {
            llr if llr <= self.bounds.0 => Some(Verdict::Failed),
            llr if llr >= self.bounds.1 => Some(Verdict::Passed),
            _ => None,
        }
    }
}

/// The likeliest distribution that meets a hypothesis.
struct ConstrainedFit {
    distribution: Sample,
    /// Its Kullback-Leibler divergence from the observed distribution: the log-likelihood lost on each pair.
    divergence: f64,
}

fn with_mean(sample: &Sample, mean: f64) -> ConstrainedFit {
    constrained_fit(sample, |score| score - mean)
}

/// The hypothesis is that the mean exceeds a half by `lead` standard deviations. That is not linear in the
/// distribution, so it is linearised around the last answer until the answer settles.
fn with_lead(sample: &Sample, lead: f64) -> ConstrainedFit {
    let mut fit = ConstrainedFit { distribution: Sample { shares: [0.2; 5], ..*sample }, divergence: 0.0 };
    for _ in 0..100 {
        let last = fit.distribution;
        let (mean, variance) = (last.mean(), last.variance());
        let deviation_at = |score: f64| (variance + (score - mean) * (score - mean)) / (2.0 * libm::sqrt(variance));
        fit = constrained_fit(sample, |score| score - 0.5 - lead * deviation_at(score));
        if last.shares.iter().zip(fit.distribution.shares).all(|(old, new)| (old - new).abs() < 1e-11) {
            break;
        }
    }
    fit
}

/// The likeliest distribution under which `constraint` averages zero. It divides each observed share by
/// `1 + multiplier * constraint`, where the Lagrange multiplier is found by bisection.
fn constrained_fit(sample: &Sample, constraint: impl Fn(f64) -> f64) -> ConstrainedFit {
    let constraint: [f64; 5] = std::array::from_fn(|cell| constraint(Sample::score(cell)));
    // A multiplier outside this range would make a share negative.
    let mut low = -(1.0 - 1e-14) / constraint.into_iter().fold(1e-9, f64::max);
    let mut high = -(1.0 - 1e-14) / constraint.into_iter().fold(-1e-9, f64::min);
    let tilted = |multiplier: f64, cell: usize| sample.shares[cell] / (1.0 + multiplier * constraint[cell]);
    for _ in 0..64 {
        let middle = (low + high) / 2.0;
        if (0..5).map(|cell| tilted(middle, cell) * constraint[cell]).sum::<f64>() > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    let multiplier = (low + high) / 2.0;
    let mut shares: [f64; 5] = std::array::from_fn(|cell| tilted(multiplier, cell));
    // The share that grew most is a quotient of two tiny numbers, and is known better as what the others leave.
    let grown =
        (0..5).min_by(|&a, &b| (multiplier * constraint[a]).total_cmp(&(multiplier * constraint[b]))).unwrap_or(0);
    shares[grown] = (shares[grown] + (1.0 - shares.iter().sum::<f64>())).max(0.0);
    let divergence = (0..5).map(|cell| sample.shares[cell] * libm::log1p(multiplier * constraint[cell])).sum();
    ConstrainedFit { distribution: Sample { shares, ..*sample }, divergence }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closest_distributions_meet_their_hypotheses() {
        const COUNTS: [u64; 4] = [0, 1, 30, 100_000];
        for pattern in 1..1024 {
            let counts = std::array::from_fn(|cell| COUNTS[pattern >> (2 * cell) & 3]);
            let sample = Pentanomial::new(counts).sample().unwrap();
            for elo in [-200.0, 0.0, 5.0, 200.0] {
                let mean = with_mean(&sample, expected_score(elo)).distribution.mean();
                assert!((mean - expected_score(elo)).abs() < 1e-6, "{counts:?} at {elo}: {mean}");
                let found = with_lead(&sample, elo / NORMALIZED_ELO_PER_DEVIATION).distribution;
                let found = NORMALIZED_ELO_PER_DEVIATION * found.lead() / found.variance().sqrt();
                assert!((found - elo).abs() < 0.01, "{counts:?} at {elo}: {found}");
            }
        }
    }
}
