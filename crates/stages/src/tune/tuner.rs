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

/// The most points of a path that are kept for its chart, besides the start.
const SAMPLES_KEPT: u64 = 200;

/// Where a tuner's centre has been.
pub(super) struct Path {
    steps: u64,
    taken: u64,
    /// Evenly spaced points, each with the share of the steps taken by then.
    pub(super) samples: Vec<(f64, Point)>,
    /// The sum of the points in the last third.
    tail_sum: Point,
}

impl Path {
    pub(super) fn new(start: Point, steps: u64) -> Self {
        Self { steps, taken: 0, tail_sum: Point::zeros(start.len()), samples: vec![(0.0, start)] }
    }

    pub(super) fn push(&mut self, centre: &Point) {
        let sample_number = |taken: u64| taken * SAMPLES_KEPT / self.steps;
        self.taken += 1;
        if sample_number(self.taken) > sample_number(self.taken - 1) {
            self.samples.push((self.taken as f64 / self.steps as f64, centre.clone()));
        }
        if self.taken > self.steps * 2 / 3 {
            self.tail_sum += centre;
        }
    }

    /// The answer: the mean of the last third. The centre never stops jittering around the optimum, and averaging
    /// cancels much of that (Polyak and Ruppert).
    pub(super) fn tail_mean(&self) -> Point {
        &self.tail_sum / (self.steps - self.steps * 2 / 3) as f64
    }
}
