//! What a link would measure, given all those measured so far: Gaussian process regression
//! (Rasmussen and Williams, 2006, chapter 2).
//!
//! A link's lead is the difference of two strengths, each a smooth curve along its dial, plus a
//! twist of its own. Elo does not add up exactly, and the twist lets direct matches overrule what
//! the curves alone would say.

use super::ladder::{Link, Spot};
use crate::measure::{Reading, Track};

/// Prior deviations in Elo: between dials, along a whole dial, from a straight line, and of a twist.
const OFFSET: f64 = 1_000.0;
const SLOPE: f64 = 1_000.0;
const BEND: f64 = 150.0;
const TWIST: f64 = 50.0;
/// The distance along a dial over which bends and twists change.
const REACH: f64 = 0.25;
/// Dials differ in range, so all but the offset are scaled by whichever of these fits best.
const SCALES: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy)]
struct Prior {
    track: Track,
    scale: f64,
}

/// Matérn's correlation of order 3/2.
fn closeness(distance: f64) -> f64 {
    let scaled = 3f64.sqrt() * distance / REACH;
    (1.0 + scaled) * libm::exp(-scaled)
}

impl Prior {
    fn between_spots(self, one: Spot, other: Spot) -> f64 {
        if one.dial != other.dial {
            return 0.0;
        }
        let (one, other) = (one.on(self.track), other.on(self.track));
        let curve = SLOPE * SLOPE * (one - 0.5) * (other - 0.5) + BEND * BEND * closeness((one - other).abs());
        OFFSET * OFFSET + self.scale * self.scale * curve
    }

    fn between(self, one: Link, other: Link) -> f64 {
        let curves = self.between_spots(one.upper, other.upper) + self.between_spots(one.lower, other.lower)
            - self.between_spots(one.upper, other.lower)
            - self.between_spots(one.lower, other.upper);
        if (one.lower.dial, one.upper.dial) != (other.lower.dial, other.upper.dial) {
            return curves;
        }
        // Both of the lower player's seats count, since it is also the opponent.
        let places = |link: Link| [link.upper.on(self.track), link.lower.at[0], link.lower.at[1]];
        let apart = places(one).into_iter().zip(places(other)).map(|(one, other)| (one - other) * (one - other));
        curves + self.scale * self.scale * TWIST * TWIST * closeness(apart.sum::<f64>().sqrt())
    }
}

pub(super) struct Model {
    prior: Prior,
    links: Vec<Link>,
    /// The rows of the Cholesky factor of the readings' covariance.
    factor: Vec<Vec<f64>>,
    weights: Vec<f64>,
    /// Minus twice the log-likelihood, but for a constant.
    misfit: f64,
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Solves a lower triangular system.
fn substitute(factor: &[Vec<f64>], values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut solved = Vec::with_capacity(factor.len() + 1);
    for (row, value) in factor.iter().zip(values) {
        solved.push((value - dot(row, &solved)) / row[solved.len()]);
    }
    solved
}

impl Model {
    pub(super) fn fit(track: Track, readings: &[(Link, Reading)]) -> Self {
        let [first, others @ ..] = SCALES.map(|scale| Self::under(Prior { track, scale }, readings));
        others.into_iter().fold(first, |best, model| if model.misfit < best.misfit { model } else { best })
    }

    fn under(prior: Prior, readings: &[(Link, Reading)]) -> Self {
        let links: Vec<Link> = readings.iter().map(|&(link, _)| link).collect();
        let mut factor: Vec<Vec<f64>> = Vec::new();
        for &(link, reading) in readings {
            let mut row = substitute(&factor, links.iter().map(|&other| prior.between(link, other)));
            row.push(((prior.between(link, link) - dot(&row, &row)).max(0.0) + reading.variance).sqrt());
            factor.push(row);
        }
        let mut weights = substitute(&factor, readings.iter().map(|(_, reading)| reading.elo));
        let volume: f64 = factor.iter().enumerate().map(|(index, row)| 2.0 * libm::log(row[index])).sum();
        let misfit = dot(&weights, &weights) + volume;
        for (index, row) in factor.iter().enumerate().rev() {
            weights[index] /= row[index];
            (0..index).for_each(|earlier| weights[earlier] -= row[earlier] * weights[index]);
        }
        Self { prior, links, factor, weights, misfit }
    }

    fn covariances(&self, link: Link) -> impl Iterator<Item = f64> {
        self.links.iter().map(move |&other| self.prior.between(link, other))
    }

    pub(super) fn track(&self) -> Track {
        self.prior.track
    }

    /// The lead that a link is expected to show, in Elo.
    pub(super) fn lead(&self, link: Link) -> f64 {
        self.covariances(link).zip(&self.weights).map(|(covariance, weight)| covariance * weight).sum()
    }

    /// The variance of that expectation.
    pub(super) fn doubt(&self, link: Link) -> f64 {
        let explained = substitute(&self.factor, self.covariances(link));
        (self.prior.between(link, link) - dot(&explained, &explained)).max(0.0)
    }
}
