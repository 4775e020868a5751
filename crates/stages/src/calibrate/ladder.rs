//! Where the levels stand on their dials.

use std::ops::Range;

use renard_store::Result;

use crate::dial::Dial;
use crate::measure::Seats;
use renard_core::Contender;

pub(super) const HALVINGS: usize = 16;
/// Neighbours on one dial stand at least this far apart: when the request can be met, and when it cannot.
const LEAST_DISTANCE: f64 = 0.001;
const LEAST_DISTANCE_WHEN_CROWDED: f64 = 0.01;

/// A position on one of the dials, from 0 to 1, for each seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DialPosition {
    pub(super) dial: usize,
    pub(super) at: [f64; 2],
}

impl DialPosition {
    pub(super) fn on(self, seats: Seats) -> f64 {
        match seats {
            Seats::Both => self.at[0],
            Seats::One(seat) => self.at[seat.index()],
        }
    }
}

/// A level, and the level below it or a reference player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pairing {
    pub(super) lower: DialPosition,
    pub(super) upper: DialPosition,
}

/// The point of a range at which `too_low` stops holding.
pub(super) fn bisect([mut low, mut high]: [f64; 2], mut too_low: impl FnMut(f64) -> bool) -> f64 {
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2.0;
        if too_low(middle) { low = middle } else { high = middle }
    }
    (low + high) / 2.0
}

pub(super) struct Ladder {
    pub(super) dials: Vec<Dial>,
    /// Weakest first.
    pub(super) levels: Vec<DialPosition>,
}

impl Ladder {
    pub(super) fn position(&self, dial: usize, at: f64) -> DialPosition {
        DialPosition { dial, at: [self.dials[dial].snap(at); 2] }
    }

    pub(super) fn dial_of(&self, level: usize) -> &Dial {
        &self.dials[self.levels[level].dial]
    }

    pub(super) fn is_fixed(&self, level: usize) -> bool {
        self.dial_of(level).is_fixed()
    }

    pub(super) fn player(&self, position: DialPosition) -> Result<Contender> {
        self.dials[position.dial].player(position.at)
    }

    pub(super) fn put(&mut self, level: usize, seats: Seats, at: f64) {
        let at = self.dial_of(level).snap(at);
        match seats {
            Seats::Both => self.levels[level].at = [at; 2],
            Seats::One(seat) => self.levels[level].at[seat.index()] = at,
        }
    }

    /// The levels that share a dial. They are neighbours.
    pub(super) fn levels_on(&self, dial: usize) -> Range<usize> {
        self.levels.partition_point(|level| level.dial < dial)..self.levels.partition_point(|level| level.dial <= dial)
    }

    /// Spreads the levels that share a dial over its whole length, for when games cannot tell where they belong.
    pub(super) fn spread_over(&mut self, dial: usize, seats: Seats) {
        let levels = self.levels_on(dial);
        if levels.len() > 1 {
            for (rank, level) in levels.clone().enumerate() {
                self.put(level, seats, rank as f64 / (levels.len() - 1) as f64);
            }
        }
    }

    /// Moves neighbours on one dial apart until they are different players, in order, as far as the dial has room.
    pub(super) fn separate(&mut self, seats: Seats, crowded: bool) {
        let distance = if crowded { LEAST_DISTANCE_WHEN_CROWDED } else { LEAST_DISTANCE };
        let sharing: Vec<usize> =
            (1..self.levels.len()).filter(|&upper| self.levels[upper].dial == self.levels[upper - 1].dial).collect();
        for &upper in &sharing {
            let lowest = self.dial_of(upper).next_setting(self.levels[upper - 1].on(seats), distance);
            self.put(upper, seats, self.levels[upper].on(seats).max(lowest));
        }
        // That may have piled levels up at the strong end.
        for &upper in sharing.iter().rev() {
            let highest = self.dial_of(upper).next_setting(self.levels[upper].on(seats), -distance);
            self.put(upper - 1, seats, self.levels[upper - 1].on(seats).min(highest));
        }
    }

    /// The same ladder with its levels evenly spaced up to `top`, as a guess at where they will stand.
    pub(super) fn guessed(mut self, top: f64) -> Self {
        let count = self.levels.len();
        (0..count).for_each(|level| self.put(level, Seats::Both, top * (level + 1) as f64 / count as f64));
        self
    }
}
