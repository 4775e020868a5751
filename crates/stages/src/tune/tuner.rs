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
    last: Point,
    /// The sum of the moves in the last third, and of their squares.
    tail_moves: Point,
    tail_squares: Point,
}

impl Path {
    pub(super) fn new(start: Point, steps: u64) -> Self {
        let zeros = Point::zeros(start.len());
        Self {
            steps,
            taken: 0,
            samples: vec![(0.0, start.clone())],
            last: start,
            tail_sum: zeros.clone(),
            tail_moves: zeros.clone(),
            tail_squares: zeros,
        }
    }

    pub(super) fn push(&mut self, centre: &Point) {
        let sample_number = |taken: u64| taken * SAMPLES_KEPT / self.steps;
        self.taken += 1;
        if sample_number(self.taken) > sample_number(self.taken - 1) {
            self.samples.push((self.taken as f64 / self.steps as f64, centre.clone()));
        }
        if self.taken > self.steps * 2 / 3 {
            let moved = centre - &self.last;
            self.tail_sum += centre;
            self.tail_squares += &(&moved * &moved);
            self.tail_moves += &moved;
        }
        self.last.assign(centre);
    }

    /// The knobs that went a step or more in the last third, and further than moves in random directions would have
    /// taken them. Each comes with how far it went, in steps.
    pub(super) fn drifting(&self) -> Vec<(usize, f64)> {
        // Two standard deviations for one knob, and more for many, so that chance seldom flags any.
        let least_square = 4.0 + 2.0 * libm::log(self.last.len() as f64);
        let is_drifting = |&(knob, moved): &(usize, f64)| {
            moved.abs() >= 1.0 && moved * moved > least_square * self.tail_squares[knob]
        };
        self.tail_moves.iter().copied().enumerate().filter(is_drifting).collect()
    }

    /// The answer: the mean of the last third. The centre never stops jittering around the optimum, and averaging
    /// cancels much of that (Polyak and Ruppert).
    pub(super) fn tail_mean(&self) -> Point {
        &self.tail_sum / (self.steps - self.steps * 2 / 3) as f64
    }
}
