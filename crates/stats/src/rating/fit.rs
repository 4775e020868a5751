//! The Bradley-Terry model, with Huber's sandwich variance over openings. Everything here is in log-odds.
//!
//! The likelihood has a maximum only within a *class*: sides that each took points from the others, directly or
//! through a chain. Every game between two classes went the same way, and gives a bound instead of an estimate.

use ndarray::{Array1, Array2, Axis};

use super::evidence::Evidence;
use super::matrix::{close, inverse, product};
use crate::elo::{ELO_PER_LOGIT, logistic, logit};
use crate::interval::{Interval, Z_95, student_95, unseen_share};

#[derive(Clone, Debug)]
pub(super) struct Fit {
    /// Each side's class, named by its first member.
    class: Vec<usize>,
    /// Relative to the first member of the class.
    strength: Array1<f64>,
    /// The least lead of the row over the column that the games allow; minus infinity if they allow any.
    least_lead: Array2<f64>,
    linked: Array2<bool>,
}

impl Fit {
    pub(super) fn new(evidence: &Evidence) -> Self {
        let sides = evidence.sides();
        let chains = |direct: &dyn Fn(usize, usize) -> bool| {
            close(Array2::from_shape_fn((sides, sides), |(a, b)| a == b || direct(a, b)), |a, b| a & b, |a, b| a | b)
        };
        let scored = chains(&|a, b| evidence.points[[a, b]] > 0.0);
        let mut fit = Self {
            class: (0..sides).map(|a| (0..a).find(|&b| scored[[a, b]] && scored[[b, a]]).unwrap_or(a)).collect(),
            strength: Array1::zeros(sides),
            least_lead: Array2::zeros((0, 0)),
            linked: chains(&|a, b| evidence.games(a, b) > 0.0),
        };
        fit.maximise(evidence);
        fit.least_lead = fit.least_leads(evidence);
        fit
    }

    pub(super) fn links(&self, a: usize, b: usize) -> bool {
        self.linked[[a, b]]
    }

    /// The lead of `a` over `b`, in Elo.
    pub(super) fn difference(&self, a: usize, b: usize) -> Interval {
        let value = if self.class[a] == self.class[b] { self.lead(a, b) } else { f64::INFINITY };
        let [value, low, high] = [value, self.least_lead[[a, b]], -self.least_lead[[b, a]]].map(|x| x * ELO_PER_LOGIT);
        Interval::new(value, low, high)
    }

    fn lead(&self, a: usize, b: usize) -> f64 {
        self.strength[a] - self.strength[b]
    }

    /// The pairings that carry the fit: those that were played within a class.
    fn pairings<'a>(&'a self, evidence: &'a Evidence) -> impl Iterator<Item = (usize, usize)> + 'a {
        let all = (0..evidence.sides()).flat_map(|a| (0..a).map(move |b| (a, b)));
        all.filter(|&(a, b)| self.class[a] == self.class[b] && evidence.games(a, b) > 0.0)
    }

    /// Newton's method. No pairing's log-odds move by more than 1 a step, which guarantees progress.
    fn maximise(&mut self, evidence: &Evidence) {
        for _ in 0..1000 {
            let mut surplus = Array1::<f64>::zeros(evidence.sides());
            for (a, b) in self.pairings(evidence) {
                let points = evidence.points[[a, b]] - evidence.games(a, b) * logistic(self.lead(a, b));
                surplus[a] += points;
                surplus[b] -= points;
            }
            let step = (self.sensitivity(evidence) * &surplus).sum_axis(Axis(1));
            let longest = self.pairings(evidence).map(|(a, b)| (step[a] - step[b]).abs()).fold(0.0, f64::max);
            self.strength.scaled_add(1.0 / longest.max(1.0), &step);
            if longest < 1e-8 {
                break;
            }
        }
    }

    /// How far a point gained by the column moves the row's strength: the inverse of the Fisher information.
    fn sensitivity(&self, evidence: &Evidence) -> Array2<f64> {
        // Only differences matter, so the first member of each class is tied to zero.
        let firsts = Array1::from_iter(self.class.iter().enumerate().map(|(side, &first)| f64::from(side == first)));
        let mut information = Array2::from_diag(&firsts);
        for (a, b) in self.pairings(evidence) {
            let weight = evidence.games(a, b) * logistic(self.lead(a, b)) * logistic(self.lead(b, a));
            information[[a, a]] += weight;
            information[[b, b]] += weight;
            information[[a, b]] -= weight;
            information[[b, a]] -= weight;
        }
        inverse(information)
    }

    fn least_leads(&self, evidence: &Evidence) -> Array2<f64> {
        let margins = self.margins(evidence);
        let direct = Array2::from_shape_fn(margins.dim(), |(a, b)| {
            if self.class[a] == self.class[b] {
                self.lead(a, b) - margins[[a, b]]
            } else if evidence.points[[a, b]] > 0.0 {
                -logit(unseen_share(evidence.meetings[[a, b]]))
            } else {
                f64::NEG_INFINITY
            }
        });
        // Across classes, bounds add up along a chain of pairings, and the best chain counts.
        let chained = close(direct.clone(), |a, b| a + b, f64::max);
        Array2::from_shape_fn(direct.dim(), |(a, b)| {
            if self.class[a] == self.class[b] { direct[[a, b]] } else { chained[[a, b]] }
        })
    }

    /// The half-width of the interval of each difference within a class.
    fn margins(&self, evidence: &Evidence) -> Array2<f64> {
        let sensitivity = self.sensitivity(evidence);
        let scatter = evidence.scatter(|a, b| {
            if self.class[a] == self.class[b] {
                logistic(self.lead(a, b))
            } else {
                evidence.points[[a, b]].ceil().min(1.0)
            }
        });
        let openings = evidence.openings.max(1) as f64;
        let covariance = product(&product(&sensitivity, &scatter), &sensitivity) * openings / (openings - 1.0).max(1.0);
        let errors = student_95(evidence.openings.saturating_sub(1));
        // Results that never vary show no variance, so there are two floors. Openings of a kind not seen yet might
        // all go one way; and in a thin pairing a few points might, up to what tossing coins would allow.
        let unseen_openings = logit(0.5 + unseen_share(openings) / 2.0);
        let unseen_points = |per_point: f64| (-libm::log(0.025) * per_point).min(Z_95 * libm::sqrt(2.0 * per_point));
        Array2::from_shape_fn(covariance.dim(), |(a, b)| {
            let of_difference = |m: &Array2<f64>| (m[[a, a]] + m[[b, b]] - (m[[a, b]] + m[[b, a]])).max(0.0);
            let measured = errors * libm::sqrt(of_difference(&covariance));
            if a == b { 0.0 } else { measured.max(unseen_openings).max(unseen_points(of_difference(&sensitivity))) }
        })
    }
}
