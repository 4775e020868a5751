//! Spall's simultaneous perturbation stochastic approximation (SPSA).
//!
//! Each step nudges every knob up or down at random, plays that against the opposite nudge, and moves towards the
//! winner. Its gains follow from the knobs' steps, the length of the run and the spread of the results.

use std::collections::VecDeque;

use super::dice::Dice;
use super::space::{Point, Space};
use super::tuner::{Trial, Tuner};

/// How far each knob is nudged at first, in its steps.
const NUDGE: f64 = 1.5;

/// How far chance alone would carry a knob over a whole run at the first gain, in its steps. A slope carries it
/// much further, since its effects add up where those of chance cancel.
const WANDER: f64 = 5.0;

/// By the end of a run the gain has fallen to this share, and the nudge to its fourth root.
const LAST_GAIN: f64 = 0.25;

pub(super) struct Spsa {
    space: Space,
    dice: Dice,
    centre: Point,
    steps: u64,
    told: u64,
    /// The directions of the steps in flight, oldest first.
    directions: VecDeque<Point>,
    /// The sum of the squared leads so far.
    energy: f64,
}

impl Spsa {
    pub(super) fn new(space: Space, steps: u64, seed: u64) -> Self {
        let centre = space.start();
        Self { space, dice: Dice::new(seed), centre, steps, told: 0, directions: VecDeque::new(), energy: 0.0 }
    }

    fn cooling(&self) -> f64 {
        1.0 / (1.0 + (1.0 / LAST_GAIN - 1.0) * self.told as f64 / self.steps as f64)
    }
}

impl Tuner for Spsa {
    fn ask(&mut self) -> Vec<Trial> {
        let direction = self.centre.map(|_| self.dice.sign());
        let nudge = &direction * (NUDGE * libm::sqrt(libm::sqrt(self.cooling())));
        let [player, opponent] = [&self.centre + &nudge, &self.centre - &nudge]
            .map(|point| self.space.dithered_values(&point, || self.dice.uniform()));
        self.directions.push_back(direction);
        vec![Trial { player, opponent }]
    }

    fn tell(&mut self, scores: &[f64]) {
        let (Some(direction), [score]) = (self.directions.pop_front(), scores) else { return };
        let lead = score - 0.5;
        self.energy += lead * lead;
        self.told += 1;
        if lead != 0.0 {
            // Measuring a lead against the usual one makes the gain the same for drawish games and for wide steps.
            let usual = libm::sqrt(self.energy / self.told as f64);
            // A very short run takes no stride longer than the nudge that it has tried.
            let gain = (WANDER / libm::sqrt(self.steps as f64)).min(NUDGE / 2.0) * self.cooling();
            let stride = (gain * lead / usual).clamp(-NUDGE, NUDGE);
            self.centre = self.space.confine(&self.centre + direction * stride);
        }
    }

    fn centre(&self) -> &Point {
        &self.centre
    }
}
