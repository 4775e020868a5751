//! Gaussian process regression (Rasmussen and Williams, 2006, chapter 2), under whichever of some priors fits best.

use renard_stats::linalg::{Cholesky, dot};

use crate::measure::Observation;

/// How alike a function is expected to be at two points.
pub(super) trait Kernel: Copy {
    type Point: Copy;

    fn between(self, one: Self::Point, other: Self::Point) -> f64;
}

/// Matérn's correlation of order 3/2, which lets a curve have kinks.
pub(super) fn matern(distance: f64, reach: f64) -> f64 {
    let scaled = 3f64.sqrt() * distance / reach;
    (1.0 + scaled) * libm::exp(-scaled)
}

pub(super) struct Process<K: Kernel> {
    kernel: K,
    points: Vec<K::Point>,
    /// Of the observations' covariance.
    factor: Cholesky,
    weights: Vec<f64>,
    /// Minus twice the log-likelihood, but for a constant.
    deviance: f64,
}

/// The part of their errors' covariance that two observations share, by their places. For one observation twice, it
/// must be less than its variance.
pub(super) type SharedError<'a> = &'a dyn Fn(usize, usize) -> f64;

impl<K: Kernel> Process<K> {
    /// There must be a kernel.
    pub(super) fn fit(kernels: &[K], observations: &[(K::Point, Observation)], shared: SharedError<'_>) -> Self {
        let under = |&kernel: &K| Self::under(kernel, observations, shared);
        let better = |best: Self, other: Self| if other.deviance < best.deviance { other } else { best };
        kernels[1..].iter().map(under).fold(under(&kernels[0]), better)
    }

    fn under(kernel: K, observations: &[(K::Point, Observation)], shared: SharedError<'_>) -> Self {
        let points: Vec<K::Point> = observations.iter().map(|&(point, _)| point).collect();
        let mut factor = Cholesky::default();
        for (index, &(point, observation)) in observations.iter().enumerate() {
            let with = |other: usize| kernel.between(point, points[other]) + shared(index, other);
            factor.push((0..index).map(with), with(index), observation.variance - shared(index, index));
        }
        let whitened = factor.forward_substitute(observations.iter().map(|(_, observation)| observation.elo));
        let deviance = dot(&whitened, &whitened) + factor.log_determinant();
        let weights = factor.back_substitute(whitened);
        Self { kernel, points, factor, weights, deviance }
    }

    /// The value that is expected at a point.
    pub(super) fn mean(&self, point: K::Point) -> f64 {
        self.points.iter().zip(&self.weights).map(|(&other, weight)| self.kernel.between(point, other) * weight).sum()
    }

    /// The variance of a sum of such values, each with a factor.
    pub(super) fn variance(&self, terms: &[(K::Point, f64)]) -> f64 {
        let with = |other: K::Point| -> f64 {
            terms.iter().map(|&(point, factor)| factor * self.kernel.between(point, other)).sum()
        };
        let explained = self.factor.forward_substitute(self.points.iter().map(|&other| with(other)));
        (terms.iter().map(|&(point, factor)| factor * with(point)).sum::<f64>() - dot(&explained, &explained)).max(0.0)
    }
}
