//! Hansen's covariance matrix adaptation evolution strategy (CMA-ES), set up for noisy results.
//!
//! Each generation draws candidates around the centre, plays each against the centre, moves towards the better half,
//! and stretches the cloud along the directions that paid. Against noise it uses many candidates with few games
//! each, shares weight between tied candidates, and never lets the cloud shrink below what games can show.

use std::collections::VecDeque;

use ndarray::{Array1, Array2};

use super::dice::Dice;
use super::eigen::{Eigen, add_square};
use super::space::{Point, Space};
use super::tuner::{Trial, Tuner};

/// The cloud's standard deviation at first, in steps of the knobs.
const FIRST_SPREAD: f64 = 1.5;

/// Its least and greatest along any axis. Without limits, noise alone would walk it to nothing or to infinity.
const SPREADS: (f64, f64) = (0.75, 3.0);

/// The share of the way to the chosen candidates that the centre goes. Distant candidates are easier to rank, and a
/// short move takes in less of their luck ("mutate large, inherit small").
const INHERITED: f64 = 0.5;

/// The candidates in a generation: several times what a problem without noise would need.
pub(super) fn population(knobs: usize) -> usize {
    (4 * knobs).max(24)
}

pub(super) struct Cma {
    space: Space,
    dice: Dice,
    centre: Point,
    /// The overall size of the cloud, and its shape as a covariance matrix.
    size: f64,
    shape: Eigen,
    /// Fading sums of the centre's moves: whitened to adapt the size, and as they were to adapt the shape.
    size_path: Array1<f64>,
    shape_path: Array1<f64>,
    /// The candidates of the generations in flight, oldest first, as offsets from the centre of their time.
    generations: VecDeque<Vec<Point>>,
}

impl Cma {
    pub(super) fn new(space: Space, seed: u64) -> Self {
        let knobs = space.knobs().len();
        Self {
            dice: Dice::new(seed),
            centre: space.start(),
            size: FIRST_SPREAD,
            shape: Eigen::of(Array2::eye(knobs)),
            size_path: Array1::zeros(knobs),
            shape_path: Array1::zeros(knobs),
            generations: VecDeque::new(),
            space,
        }
    }

    /// Grows the cloud when successive moves agree more than chance would make them, and shrinks it otherwise.
    fn adapt_size(&mut self, shift: &Point, parents: f64) {
        let knobs = shift.len() as f64;
        let rate = (parents + 2.0) / (knobs + parents + 5.0);
        let damping = 1.0 + rate + 2.0 * (libm::sqrt((parents - 1.0).max(0.0) / (knobs + 1.0)) - 1.0).max(0.0);
        let whitened = self.shape.apply(|variance| 1.0 / libm::sqrt(variance), shift);
        self.size_path = &self.size_path * (1.0 - rate) + whitened * libm::sqrt(rate * (2.0 - rate) * parents);
        let length = libm::sqrt((&self.size_path * &self.size_path).sum());
        let by_chance = libm::sqrt(knobs) * (1.0 - 1.0 / (4.0 * knobs) + 1.0 / (21.0 * knobs * knobs));
        self.size *= libm::exp((rate / damping * (length / by_chance - 1.0)).min(1.0));
    }

    /// The rank-one update from the centre's path, and the rank-μ update from the chosen candidates.
    fn adapt_shape(&mut self, shift: &Point, offsets: &[Point], weights: &[f64], parents: f64) {
        let knobs = shift.len() as f64;
        let rate = (4.0 + parents / knobs) / (knobs + 4.0 + 2.0 * parents / knobs);
        self.shape_path = &self.shape_path * (1.0 - rate) + shift * libm::sqrt(rate * (2.0 - rate) * parents);
        // Half the usual rates, since much of each ranking is luck.
        let from_path = 1.0 / ((knobs + 1.3) * (knobs + 1.3) + parents);
        let from_chosen = ((parents - 2.0 + 1.0 / parents) / ((knobs + 2.0) * (knobs + 2.0) + parents)).min(0.3);
        let mut shape = self.shape.matrix() * (1.0 - from_path - from_chosen);
        add_square(&mut shape, from_path, self.shape_path.view());
        for (offset, weight) in offsets.iter().zip(weights) {
            add_square(&mut shape, from_chosen * weight, offset.view());
        }
        self.shape = Eigen::of(shape);
    }

    /// Keeps every axis within `SPREADS`, and moves the longest one's length into `size` so that neither overflows.
    fn limit_spread(&mut self) {
        let spreads =
            self.shape.values.mapv(|value| (self.size * libm::sqrt(value.max(0.0))).clamp(SPREADS.0, SPREADS.1));
        let size = spreads.fold(0.0, |longest: f64, &spread| longest.max(spread));
        self.shape.values = spreads.mapv(|spread| spread * spread / (size * size));
        self.shape_path *= self.size / size;
        self.size = size;
    }
}

impl Tuner for Cma {
    fn ask(&mut self) -> Vec<Trial> {
        let (mut offsets, mut trials) = (Vec::new(), Vec::new());
        let opponent = self.space.values(&self.centre);
        for _ in 0..population(self.centre.len()) {
            let offset = self.shape.apply(libm::sqrt, &self.centre.map(|_| self.dice.normal())) * self.size;
            let player = self.space.dithered_values(&(&self.centre + &offset), || self.dice.uniform());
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
            self.size *= 1.5;
            return self.limit_spread();
        }
        let offsets: Vec<Point> = offsets.into_iter().map(|offset| offset / self.size).collect();
        let weights = weights(scores);
        let parents = 1.0 / weights.iter().map(|weight| weight * weight).sum::<f64>();
        let mut shift = Point::zeros(self.centre.len());
        offsets.iter().zip(&weights).for_each(|(offset, &weight)| shift.scaled_add(weight, offset));
        let wanted = &self.centre + &shift * self.size;
        // Pushing against a bound is no progress, and must not pass for a reason to grow.
        let shift = (self.space.bounded(wanted) - &self.centre) / self.size;
        self.centre = self.space.confine(&self.centre + &shift * (self.size * INHERITED));
        self.adapt_size(&shift, parents);
        self.adapt_shape(&shift, &offsets, &weights, parents);
        self.limit_spread();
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
