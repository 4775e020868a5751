//! What each gap would measure, given all the matches so far.
//!
//! Gaps in single seats share one model: the first seat's log-odds, as a surface over the two seats' dial positions.
//! So every game tells of both seats, and of the gaps on either side of it.

use renard_rules::Seat;

use crate::calibrate::ladder::{DialPosition, Pairing};
use crate::calibrate::model::{self, BEND, Model, OFFSET, REACH, SLOPE};
use crate::calibrate::process::{Kernel, Process, matern};
use crate::measure::{Results, Seats};

/// Prior deviations in Elo: of a seat's kinks, of the broad interaction of the seats, and of its kinks.
const KINK: f64 = 40.0;
const INTERACTION: f64 = 75.0;
const INTERACTION_KINK: f64 = 15.0;
/// The distance along a dial over which whatever is not a kink changes.
const LONG_REACH: f64 = 0.5;
/// The factors tried for the whole surface, and for its kinks.
const PRIORS: [[f64; 2]; 6] = [[1.0, 1.0], [0.4, 1.0], [2.5, 1.0], [1.0, 3.0], [0.4, 3.0], [2.5, 3.0]];

/// A match that the search has played.
pub(super) struct Played {
    pub(super) pairing: Pairing,
    pub(super) results: Results,
    /// The number of its first opening. Matches that begin alike share openings, and so some of their luck.
    pub(super) first_opening: u64,
}

/// The players in the first seat and in the second.
type Seating = [DialPosition; 2];

#[derive(Clone, Copy)]
pub(super) struct Surface {
    scale: f64,
    roughness: f64,
}

impl Surface {
    fn shape(self, distance: f64, broad: f64, kink: f64) -> f64 {
        let (broadly, kink) = (distance / LONG_REACH, kink * self.roughness);
        broad * broad * libm::exp(-broadly * broadly / 2.0) + kink * kink * matern(distance, REACH)
    }
}

impl Kernel for Surface {
    type Point = Seating;

    fn between(self, one: Seating, other: Seating) -> f64 {
        let (mut offsets, mut shapes) = (0.0, 0.0);
        let shares_dial = |&seat: &usize| one[seat].dial == other[seat].dial;
        let apart = |seat: usize| (one[seat].at[seat] - other[seat].at[seat]).abs();
        for seat in (0..2).filter(shares_dial) {
            offsets += OFFSET * OFFSET;
            shapes += SLOPE * SLOPE * (one[seat].at[seat] - 0.5) * (other[seat].at[seat] - 0.5);
            shapes += self.shape(apart(seat), BEND, KINK);
        }
        if [0, 1].iter().all(shares_dial) {
            shapes += self.shape(libm::hypot(apart(0), apart(1)), INTERACTION, INTERACTION_KINK);
        }
        offsets + self.scale * self.scale * shapes
    }
}

pub(super) enum Leads {
    OfMatches(Model),
    BySeat(Process<Surface>),
}

impl Leads {
    pub(super) fn fit(played: &[Played], by_seat: bool) -> Self {
        if !by_seat {
            let observe = |played: &Played| (played.pairing, played.results.gap(Seats::Both));
            return Self::OfMatches(model::fit(&played.iter().map(observe).collect::<Vec<_>>()));
        }
        let observe = |Played { pairing: Pairing { lower, upper }, results, .. }: &Played| {
            [[*upper, *lower], [*lower, *upper], [*lower, *lower]].into_iter().zip(results.first_seat_leads())
        };
        let observations: Vec<_> = played.iter().flat_map(observe).collect();
        let correlation = Results::pooled_correlation(played.iter().map(|played| &played.results));
        let shared = |one: usize, other: usize| {
            let [ours, theirs] = [one, other].map(|place| &played[place / 3]);
            if ours.first_opening != theirs.first_opening {
                return 0.0;
            }
            let [few, many] = [u64::min, u64::max].map(|end| end(ours.results.pairs(), theirs.results.pairs()) as f64);
            correlation * (observations[one].1.variance * observations[other].1.variance * few / many).sqrt()
        };
        Self::BySeat(Process::fit(
            &PRIORS.map(|[scale, roughness]| Surface { scale, roughness }),
            &observations,
            &shared,
        ))
    }

    /// The gap that a pairing is expected to show in some seats, in Elo.
    pub(super) fn lead(&self, seats: Seats, pairing: Pairing) -> f64 {
        match self {
            Self::OfMatches(model) => model.mean(pairing),
            Self::BySeat(surface) => terms(seats, pairing).map(|(at, sign)| sign * surface.mean(at)).iter().sum(),
        }
    }

    /// The variance of that expectation.
    pub(super) fn variance(&self, seats: Seats, pairing: Pairing) -> f64 {
        match self {
            Self::OfMatches(model) => model.variance(&[(pairing, 1.0)]),
            Self::BySeat(surface) => surface.variance(&terms(seats, pairing)),
        }
    }
}

/// A gap in one seat, as a difference of two points of the surface.
fn terms(seats: Seats, Pairing { lower, upper }: Pairing) -> [(Seating, f64); 2] {
    match seats {
        Seats::One(Seat::Second) => [([lower, lower], 1.0), ([lower, upper], -1.0)],
        _ => [([upper, lower], 1.0), ([lower, lower], -1.0)],
    }
}
