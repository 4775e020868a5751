//! What a pairing would measure, given all those measured so far: Gaussian process regression
//! (Rasmussen and Williams, 2006, chapter 2).
//!
//! A pairing's lead is the difference of two strengths, each a smooth curve along its dial, plus an
//! interaction term. Elo does not add up exactly, and that term lets direct matches overrule what
//! the curves alone would say.

use renard_stats::linalg::{Cholesky, dot};

use super::ladder::{DialPosition, Pairing};
use crate::measure::{Observation, Seats};

/// Prior deviations in Elo: between dials, along a whole dial, from a straight line, and of an interaction.
const OFFSET: f64 = 1_000.0;
const SLOPE: f64 = 1_000.0;
const BEND: f64 = 150.0;
const INTERACTION: f64 = 50.0;
/// The distance along a dial over which bends and interactions change.
const REACH: f64 = 0.25;
/// Dials differ in range, so all but the offset are scaled by whichever of these fits best.
const SCALES: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy)]
struct Prior {
    seats: Seats,
    scale: f64,
}

/// Matérn's correlation of order 3/2.
fn correlation(distance: f64) -> f64 {
    let scaled = 3f64.sqrt() * distance / REACH;
    (1.0 + scaled) * libm::exp(-scaled)
}

impl Prior {
    fn between_positions(self, one: DialPosition, other: DialPosition) -> f64 {
        if one.dial != other.dial {
            return 0.0;
        }
        let (one, other) = (one.on(self.seats), other.on(self.seats));
        let curve = SLOPE * SLOPE * (one - 0.5) * (other - 0.5) + BEND * BEND * correlation((one - other).abs());
        OFFSET * OFFSET + self.scale * self.scale * curve
    }

    fn between(self, one: Pairing, other: Pairing) -> f64 {
        let curves = self.between_positions(one.upper, other.upper) + self.between_positions(one.lower, other.lower)
            - self.between_positions(one.upper, other.lower)
            - self.between_positions(one.lower, other.upper);
        if (one.lower.dial, one.upper.dial) != (other.lower.dial, other.upper.dial) {
            return curves;
        }
        // Both of the lower player's seats count, since it is also the opponent.
        let places = |pairing: Pairing| [pairing.upper.on(self.seats), pairing.lower.at[0], pairing.lower.at[1]];
        let apart = places(one).into_iter().zip(places(other)).map(|(one, other)| (one - other) * (one - other));
        curves + self.scale * self.scale * INTERACTION * INTERACTION * correlation(apart.sum::<f64>().sqrt())
    }
}

pub(super) struct Model {
    prior: Prior,
    pairings: Vec<Pairing>,
    /// Of the observations' covariance.
    factor: Cholesky,
    weights: Vec<f64>,
    /// Minus twice the log-likelihood, but for a constant.
    deviance: f64,
}

impl Model {
    pub(super) fn fit(seats: Seats, observations: &[(Pairing, Observation)]) -> Self {
        let [first, others @ ..] = SCALES.map(|scale| Self::under(Prior { seats, scale }, observations));
        others.into_iter().fold(first, |best, model| if model.deviance < best.deviance { model } else { best })
    }

    fn under(prior: Prior, observations: &[(Pairing, Observation)]) -> Self {
        let pairings: Vec<Pairing> = observations.iter().map(|&(pairing, _)| pairing).collect();
        let mut factor = Cholesky::default();
        for &(pairing, observation) in observations {
            let covariances = pairings.iter().map(|&other| prior.between(pairing, other));
            factor.push(covariances, prior.between(pairing, pairing), observation.variance);
        }
        let whitened = factor.forward_substitute(observations.iter().map(|(_, observation)| observation.elo));
        let deviance = dot(&whitened, &whitened) + factor.log_determinant();
        let weights = factor.back_substitute(whitened);
        Self { prior, pairings, factor, weights, deviance }
    }

    fn covariances(&self, pairing: Pairing) -> impl Iterator<Item = f64> {
        self.pairings.iter().map(move |&other| self.prior.between(pairing, other))
    }

    pub(super) fn seats(&self) -> Seats {
        self.prior.seats
    }

    /// The lead that a pairing is expected to show, in Elo.
    pub(super) fn lead(&self, pairing: Pairing) -> f64 {
        self.covariances(pairing).zip(&self.weights).map(|(covariance, weight)| covariance * weight).sum()
    }

    /// The variance of that expectation.
    pub(super) fn variance(&self, pairing: Pairing) -> f64 {
        let explained = self.factor.forward_substitute(self.covariances(pairing));
        (self.prior.between(pairing, pairing) - dot(&explained, &explained)).max(0.0)
    }

    /// The variance of a sum of leads, each with a factor.
    pub(super) fn variance_of_sum(&self, terms: &[(Pairing, f64)]) -> f64 {
        let with = |other: Pairing| -> f64 {
            terms.iter().map(|&(pairing, factor)| factor * self.prior.between(pairing, other)).sum()
        };
        let explained = self.factor.forward_substitute(self.pairings.iter().map(|&other| with(other)));
        (terms.iter().map(|&(pairing, factor)| factor * with(pairing)).sum::<f64>() - dot(&explained, &explained))
            .max(0.0)
    }
}
