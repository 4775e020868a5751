//! What the tuners that learn from matches have in common.

use super::space::Point;

/// A small match between two settings of the knobs.
pub(super) struct Trial {
    pub(super) player: Vec<f64>,
    pub(super) opponent: Vec<f64>,
}

/// A tuner asks for steps and is told their results, oldest first. It may be asked again before it is told.
///
/// What it asks depends only on its seed and on the order of these calls, so replaying them restores its state.
pub(super) trait Tuner {
    /// The trials of the next step.
    fn ask(&mut self) -> Vec<Trial>;

    /// The score of each trial's `player`, from 0 to 1, for the oldest step not yet told.
    fn tell(&mut self, scores: &[f64]);

    /// Where the search stands.
    fn centre(&self) -> &Point;
}

/// The most places of a path that are kept for its chart, besides the start.
const PLACES_KEPT: u64 = 200;

/// Where a tuner's centre has been.
pub(super) struct Path {
    steps: u64,
    taken: u64,
    /// Evenly spaced places, each with the share of the steps taken by then.
    pub(super) places: Vec<(f64, Point)>,
    /// The sum of the places in the last third.
    tail: Point,
}

impl Path {
    pub(super) fn new(start: Point, steps: u64) -> Self {
        Self { steps, taken: 0, tail: Point::zeros(start.len()), places: vec![(0.0, start)] }
    }

    pub(super) fn extend(&mut self, centre: &Point) {
        let stretch = |taken: u64| taken * PLACES_KEPT / self.steps;
        self.taken += 1;
        if stretch(self.taken) > stretch(self.taken - 1) {
            self.places.push((self.taken as f64 / self.steps as f64, centre.clone()));
        }
        if self.taken > self.steps * 2 / 3 {
            self.tail += centre;
        }
    }

    /// The answer: the mean of the last third. The centre never stops jittering around the optimum, and averaging
    /// cancels much of that (Polyak and Ruppert).
    pub(super) fn settled(&self) -> Point {
        &self.tail / (self.steps - self.steps * 2 / 3) as f64
    }
}
