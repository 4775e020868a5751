//! Hansen's covariance matrix adaptation evolution strategy (CMA-ES), set up for noisy results.
//!
//! Each generation draws candidates from a normal distribution around the centre, plays each against the centre, moves
//! towards the better half, and stretches the distribution along the directions that paid. Against noise it uses many
//! candidates with few games each, shares weight between tied ones, and keeps a spread that games can show.

use std::collections::VecDeque;

use ndarray::{Array1, Array2};
use renard_stats::linalg::{Eigen, add_outer_square};

use super::random::Random;
use super::space::{Point, Space};
use super::tuner::{Trial, Tuner};

/// The distribution's standard deviation at first, in steps of the knobs.
const FIRST_SIGMA: f64 = 1.5;

/// Its least and greatest along any axis. Without limits, noise alone would walk it to nothing or to infinity.
const SIGMA_BOUNDS: (f64, f64) = (0.75, 3.0);

/// The share of the way to the chosen candidates that the centre goes. Distant candidates are easier to rank, and a
/// short move takes in less of their luck ("mutate large, inherit small").
const CENTRE_RATE: f64 = 0.5;

/// The candidates in a generation: several times what a problem without noise would need.
pub(super) fn population(knobs: usize) -> usize {
    (4 * knobs).max(24)
}

pub(super) struct Cma {
    space: Space,
    random: Random,
    centre: Point,
    /// The distribution's overall standard deviation (the step size), and its shape.
    sigma: f64,
    covariance: Eigen,
    /// The evolution paths: fading sums of the centre's moves, whitened for `sigma` and plain for `covariance`.
    sigma_path: Array1<f64>,
    covariance_path: Array1<f64>,
    /// The candidates of the generations in flight, oldest first, as offsets from the centre of their time.
    generations: VecDeque<Vec<Point>>,
}

impl Cma {
    pub(super) fn new(space: Space, seed: u64) -> Self {
        let knobs = space.knobs().len();
        Self {
            random: Random::new(seed),
            centre: space.start(),
            sigma: FIRST_SIGMA,
            covariance: Eigen::of(Array2::eye(knobs)),
            sigma_path: Array1::zeros(knobs),
            covariance_path: Array1::zeros(knobs),
            generations: VecDeque::new(),
            space,
        }
    }

    /// Grows the distribution when successive moves agree more than chance would make them, and shrinks it otherwise.
    fn adapt_sigma(&mut self, shift: &Point, effective_parents: f64) {
        let knobs = shift.len() as f64;
        let rate = (effective_parents + 2.0) / (knobs + effective_parents + 5.0);
        let damping =
            1.0 + rate + 2.0 * (libm::sqrt((effective_parents - 1.0).max(0.0) / (knobs + 1.0)) - 1.0).max(0.0);
        let whitened = self.covariance.apply(|variance| 1.0 / libm::sqrt(variance), shift);
        self.sigma_path =
            &self.sigma_path * (1.0 - rate) + whitened * libm::sqrt(rate * (2.0 - rate) * effective_parents);
        let length = libm::sqrt((&self.sigma_path * &self.sigma_path).sum());
        let expected_length = libm::sqrt(knobs) * (1.0 - 1.0 / (4.0 * knobs) + 1.0 / (21.0 * knobs * knobs));
        self.sigma *= libm::exp((rate / damping * (length / expected_length - 1.0)).min(1.0));
    }

    /// The rank-one update from the centre's path, and the rank-μ update from the chosen candidates.
    fn adapt_covariance(&mut self, shift: &Point, offsets: &[Point], weights: &[f64], effective_parents: f64) {
        let knobs = shift.len() as f64;
        let rate = (4.0 + effective_parents / knobs) / (knobs + 4.0 + 2.0 * effective_parents / knobs);
        self.covariance_path =
            &self.covariance_path * (1.0 - rate) + shift * libm::sqrt(rate * (2.0 - rate) * effective_parents);
        // Half the usual rates, since much of each ranking is luck.
        let from_path = 1.0 / ((knobs + 1.3) * (knobs + 1.3) + effective_parents);
        let from_chosen = ((effective_parents - 2.0 + 1.0 / effective_parents)
            / ((knobs + 2.0) * (knobs + 2.0) + effective_parents))
            .min(0.3);
        let mut covariance = self.covariance.matrix() * (1.0 - from_path - from_chosen);
        add_outer_square(&mut covariance, from_path, self.covariance_path.view());
        for (offset, weight) in offsets.iter().zip(weights) {
            add_outer_square(&mut covariance, from_chosen * weight, offset.view());
        }
        self.covariance = Eigen::of(covariance);
    }

    /// Keeps every axis within `SIGMA_BOUNDS`, and moves the longest one's length into `sigma`, against overflow.
    fn bound_sigmas(&mut self) {
        let sigmas = self
            .covariance
            .values
            .mapv(|value| (self.sigma * libm::sqrt(value.max(0.0))).clamp(SIGMA_BOUNDS.0, SIGMA_BOUNDS.1));
        let sigma = sigmas.fold(0.0, |longest: f64, &spread| longest.max(spread));
        self.covariance.values = sigmas.mapv(|spread| spread * spread / (sigma * sigma));
        self.covariance_path *= self.sigma / sigma;
        self.sigma = sigma;
    }
}

impl Tuner for Cma {
    fn ask(&mut self) -> Vec<Trial> {
        let mut offsets = Vec::new();
        let mut trials = Vec::new();
        let opponent = self.space.values(&self.centre);
        for _ in 0..population(self.centre.len()) {
            let offset = self.covariance.apply(libm::sqrt, &self.centre.map(|_| self.random.normal())) * self.sigma;
            let player = self.space.dithered_values(&(&self.centre + &offset), || self.random.uniform());
            trials.push(Trial { player, opponent: opponent.clone() });
            offsets.push(offset);
        }
        self.generations.push_back(offsets);
        trials
    }

    fn tell(&mut self, scores: &[f64]) {
        let Some(offsets) = self.generations.pop_front() else { return };
        if scores.iter().all(|score| *score == scores[0]) {
            // Nothing told the candidates apart, so look further afield.
            self.sigma *= 1.5;
            return self.bound_sigmas();
        }
        let offsets: Vec<Point> = offsets.into_iter().map(|offset| offset / self.sigma).collect();
        let weights = weights(scores);
        let effective_parents = 1.0 / weights.iter().map(|weight| weight * weight).sum::<f64>();
        let mut shift = Point::zeros(self.centre.len());
        offsets.iter().zip(&weights).for_each(|(offset, &weight)| shift.scaled_add(weight, offset));
        let wanted = &self.centre + &shift * self.sigma;
        // Pushing against a bound is no progress, and must not pass for a reason to grow.
        let shift = (self.space.clamp(wanted) - &self.centre) / self.sigma;
        self.centre = self.space.project(&self.centre + &shift * (self.sigma * CENTRE_RATE));
        self.adapt_sigma(&shift, effective_parents);
        self.adapt_covariance(&shift, &offsets, &weights, effective_parents);
        self.bound_sigmas();
    }

    fn centre(&self) -> &Point {
        &self.centre
    }
}

/// Each candidate's share in the next centre. It falls with the logarithm of the rank, to nothing at the median.
fn weights(scores: &[f64]) -> Vec<f64> {
    let of_rank = |rank: usize| libm::log((scores.len() + 1) as f64 / (2 * rank + 2) as f64).max(0.0);
    let total: f64 = (0..scores.len()).map(of_rank).sum();
    let weight = |score: &f64| {
        let better = scores.iter().filter(|other| *other > score).count();
        let tied = scores.iter().filter(|other| *other == score).count();
        (better..better + tied).map(of_rank).sum::<f64>() / (tied as f64 * total)
    };
    scores.iter().map(weight).collect()
}
