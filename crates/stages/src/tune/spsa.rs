//! Spall's simultaneous perturbation stochastic approximation (SPSA).
//!
//! Each step perturbs every knob up or down at random, plays that against the opposite perturbation, and moves towards
//! the winner. Its gains follow from the knobs' steps, the length of the run and the spread of the results.

use std::collections::VecDeque;

use super::random::Random;
use super::space::{Point, Space};
use super::tuner::{Trial, Tuner};

/// How far each knob is perturbed at first, in its steps.
const PERTURBATION: f64 = 1.5;

/// How far chance alone would carry a knob over a whole run at the first gain, in its steps. A slope carries it
/// much further, since its effects add up where those of chance cancel.
const RANDOM_WALK: f64 = 5.0;

/// By the end of a run the gain has fallen to this share, and the perturbation to its fourth root.
const LAST_GAIN: f64 = 0.25;

pub(super) struct Spsa {
    space: Space,
    random: Random,
    centre: Point,
    steps: u64,
    steps_done: u64,
    /// The directions of the steps in flight, oldest first.
    directions: VecDeque<Point>,
    /// The sum of the squared leads so far.
    squared_leads: f64,
}

impl Spsa {
    pub(super) fn new(space: Space, steps: u64, seed: u64) -> Self {
        let centre = space.start();
        Self {
            space,
            random: Random::new(seed),
            centre,
            steps,
            steps_done: 0,
            directions: VecDeque::new(),
            squared_leads: 0.0,
        }
    }

    fn decay(&self) -> f64 {
        1.0 / (1.0 + (1.0 / LAST_GAIN - 1.0) * self.steps_done as f64 / self.steps as f64)
    }
}

impl Tuner for Spsa {
    fn ask(&mut self) -> Vec<Trial> {
        let direction = self.centre.map(|_| self.random.sign());
        let perturbation = &direction * (PERTURBATION * libm::sqrt(libm::sqrt(self.decay())));
        let [player, opponent] = [&self.centre + &perturbation, &self.centre - &perturbation]
            .map(|point| self.space.dithered_values(&point, || self.random.uniform()));
        self.directions.push_back(direction);
        vec![Trial { player, opponent }]
    }

    fn tell(&mut self, scores: &[f64]) {
        let (Some(direction), [score]) = (self.directions.pop_front(), scores) else { return };
        let lead = score - 0.5;
        self.squared_leads += lead * lead;
        self.steps_done += 1;
        if lead != 0.0 {
            // Scaled by the root mean square of all leads, the gain is the same for drawish games and wide steps.
            let rms_lead = libm::sqrt(self.squared_leads / self.steps_done as f64);
            // A very short run never moves further in a step than the perturbation that it has tried.
            let gain = (RANDOM_WALK / libm::sqrt(self.steps as f64)).min(PERTURBATION / 2.0) * self.decay();
            let update = (gain * lead / rms_lead).clamp(-PERTURBATION, PERTURBATION);
            self.centre = self.space.project(&self.centre + direction * update);
        }
    }

    fn centre(&self) -> &Point {
        &self.centre
    }
}
