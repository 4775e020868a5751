//! The Bradley-Terry model, with Huber's sandwich variance over openings. Everything here is in log-odds.
//!
//! The likelihood has a maximum only within a (strongly connected) *component*: sides that each took points from the
//! others, directly or through a chain. Games between two components all went one way, and give only a bound.

use ndarray::{Array1, Array2, Axis};

use super::matrix::{inverse, product, transitive_closure};
use super::sufficient::SufficientStats;
use crate::elo::{ELO_PER_LOGIT, logistic, logit};
use crate::interval::{Interval, Z_95, student_95, unseen_share};

#[derive(Clone, Debug)]
pub(super) struct Fit {
    /// Each side's component, named by its first member.
    component: Vec<usize>,
    /// Relative to the first member of the component.
    strength: Array1<f64>,
    /// The least lead of the row over the column that the games allow; minus infinity if they allow any.
    lower_bound: Array2<f64>,
    linked: Array2<bool>,
}

impl Fit {
    pub(super) fn new(stats: &SufficientStats) -> Self {
        let sides = stats.sides();
        let chains = |direct: &dyn Fn(usize, usize) -> bool| {
            transitive_closure(
                Array2::from_shape_fn((sides, sides), |(a, b)| a == b || direct(a, b)),
                |a, b| a & b,
                |a, b| a | b,
            )
        };
        let scored = chains(&|a, b| stats.points[[a, b]] > 0.0);
        let mut fit = Self {
            component: (0..sides).map(|a| (0..a).find(|&b| scored[[a, b]] && scored[[b, a]]).unwrap_or(a)).collect(),
            strength: Array1::zeros(sides),
            lower_bound: Array2::zeros((0, 0)),
            linked: chains(&|a, b| stats.games(a, b) > 0.0),
        };
        fit.maximise(stats);
        fit.lower_bound = fit.lower_bounds(stats);
        fit
    }

    pub(super) fn links(&self, a: usize, b: usize) -> bool {
        self.linked[[a, b]]
    }

    /// The lead of `a` over `b`, in Elo.
    pub(super) fn difference(&self, a: usize, b: usize) -> Interval {
        let value = if self.component[a] == self.component[b] { self.lead(a, b) } else { f64::INFINITY };
        let [value, low, high] =
            [value, self.lower_bound[[a, b]], -self.lower_bound[[b, a]]].map(|x| x * ELO_PER_LOGIT);
        Interval::new(value, low, high)
    }

    fn lead(&self, a: usize, b: usize) -> f64 {
        self.strength[a] - self.strength[b]
    }

    /// The pairings that carry the fit: those that were played within a component.
    fn pairings<'a>(&'a self, stats: &'a SufficientStats) -> impl Iterator<Item = (usize, usize)> + 'a {
        let all = (0..stats.sides()).flat_map(|a| (0..a).map(move |b| (a, b)));
        all.filter(|&(a, b)| self.component[a] == self.component[b] && stats.games(a, b) > 0.0)
    }

    /// Newton's method. No pairing's log-odds move by more than 1 a step, which guarantees progress.
    fn maximise(&mut self, stats: &SufficientStats) {
        for _ in 0..1000 {
            let mut gradient = Array1::<f64>::zeros(stats.sides());
            for (a, b) in self.pairings(stats) {
                let points = stats.points[[a, b]] - stats.games(a, b) * logistic(self.lead(a, b));
                gradient[a] += points;
                gradient[b] -= points;
            }
            let step = (self.inverse_information(stats) * &gradient).sum_axis(Axis(1));
            let longest = self.pairings(stats).map(|(a, b)| (step[a] - step[b]).abs()).fold(0.0, f64::max);
            self.strength.scaled_add(1.0 / longest.max(1.0), &step);
            if longest < 1e-8 {
                break;
            }
        }
    }

    /// How far a point gained by the column moves the row's strength: the inverse of the Fisher information.
    fn inverse_information(&self, stats: &SufficientStats) -> Array2<f64> {
        // Only differences matter, so the first member of each component is tied to zero.
        let firsts =
            Array1::from_iter(self.component.iter().enumerate().map(|(side, &first)| f64::from(side == first)));
        let mut information = Array2::from_diag(&firsts);
        for (a, b) in self.pairings(stats) {
            let weight = stats.games(a, b) * logistic(self.lead(a, b)) * logistic(self.lead(b, a));
            information[[a, a]] += weight;
            information[[b, b]] += weight;
            information[[a, b]] -= weight;
            information[[b, a]] -= weight;
        }
        inverse(information)
    }

    fn lower_bounds(&self, stats: &SufficientStats) -> Array2<f64> {
        let margins = self.margins(stats);
        let direct = Array2::from_shape_fn(margins.dim(), |(a, b)| {
            if self.component[a] == self.component[b] {
                self.lead(a, b) - margins[[a, b]]
            } else if stats.points[[a, b]] > 0.0 {
                -logit(unseen_share(stats.meetings[[a, b]]))
            } else {
                f64::NEG_INFINITY
            }
        });
        // Across components, bounds add up along a chain of pairings, and the best chain counts.
        let chained = transitive_closure(direct.clone(), |a, b| a + b, f64::max);
        Array2::from_shape_fn(direct.dim(), |(a, b)| {
            if self.component[a] == self.component[b] { direct[[a, b]] } else { chained[[a, b]] }
        })
    }

    /// The half-width of the interval of each difference within a component.
    fn margins(&self, stats: &SufficientStats) -> Array2<f64> {
        let inverse_information = self.inverse_information(stats);
        let scatter = stats.scatter(|a, b| {
            if self.component[a] == self.component[b] {
                logistic(self.lead(a, b))
            } else {
                stats.points[[a, b]].ceil().min(1.0)
            }
        });
        let openings = stats.openings.max(1) as f64;
        let covariance = product(&product(&inverse_information, &scatter), &inverse_information) * openings
            / (openings - 1.0).max(1.0);
        let errors = student_95(stats.openings.saturating_sub(1));
        // Results that never vary show no variance, so there are two floors. Openings of a kind not seen yet might
        // all go one way; and in a thin pairing a few points might, up to what tossing coins would allow.
        let unseen_openings = logit(0.5 + unseen_share(openings) / 2.0);
        let unseen_points = |per_point: f64| (-libm::log(0.025) * per_point).min(Z_95 * libm::sqrt(2.0 * per_point));
        Array2::from_shape_fn(covariance.dim(), |(a, b)| {
            let of_difference = |m: &Array2<f64>| (m[[a, a]] + m[[b, b]] - (m[[a, b]] + m[[b, a]])).max(0.0);
            let measured = errors * libm::sqrt(of_difference(&covariance));
            if a == b {
                0.0
            } else {
                measured.max(unseen_openings).max(unseen_points(of_difference(&inverse_information)))
            }
        })
    }
}
