//! What a pairing would measure, given all those measured so far.
//!
//! A pairing's lead is the difference of two strengths, each a smooth curve along its dial, plus an
//! interaction term. Elo does not add up exactly, and that term lets direct matches overrule what
//! the curves alone would say.

use super::ladder::{DialPosition, Pairing};
use super::process::{Kernel, Process, matern};
use crate::measure::Observation;

/// Prior deviations in Elo: between dials, along a whole dial, from a straight line, and of an interaction.
pub(super) const OFFSET: f64 = 1_000.0;
pub(super) const SLOPE: f64 = 1_000.0;
pub(super) const BEND: f64 = 150.0;
const INTERACTION: f64 = 50.0;
/// The distance along a dial over which bends and interactions change.
pub(super) const REACH: f64 = 0.25;
/// Dials differ in range, so all but the offset are scaled by whichever of these fits best.
const SCALES: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// For players that stand at the same position in both seats.
#[derive(Clone, Copy)]
pub(super) struct Prior {
    scale: f64,
}

pub(super) type Model = Process<Prior>;

pub(super) fn fit(observations: &[(Pairing, Observation)]) -> Model {
    Process::fit(&SCALES.map(|scale| Prior { scale }), observations, &|_, _| 0.0)
}

impl Prior {
    fn between_positions(self, one: DialPosition, other: DialPosition) -> f64 {
        if one.dial != other.dial {
            return 0.0;
        }
        let (one, other) = (one.at[0], other.at[0]);
        let curve = SLOPE * SLOPE * (one - 0.5) * (other - 0.5) + BEND * BEND * matern((one - other).abs(), REACH);
        OFFSET * OFFSET + self.scale * self.scale * curve
    }
}

impl Kernel for Prior {
    type Point = Pairing;

    fn between(self, one: Pairing, other: Pairing) -> f64 {
        let curves = self.between_positions(one.upper, other.upper) + self.between_positions(one.lower, other.lower)
            - self.between_positions(one.upper, other.lower)
            - self.between_positions(one.lower, other.upper);
        if (one.lower.dial, one.upper.dial) != (other.lower.dial, other.upper.dial) {
            return curves;
        }
        // The lower player counts twice, since it is also the opponent.
        let places = |pairing: Pairing| [pairing.upper.at[0], pairing.lower.at[0], pairing.lower.at[0]];
        let apart = places(one).into_iter().zip(places(other)).map(|(one, other)| (one - other) * (one - other));
        curves + self.scale * self.scale * INTERACTION * INTERACTION * matern(apart.sum::<f64>().sqrt(), REACH)
    }
}
