//! The Bradley-Terry model. Everything here is in log-odds.
//!
//! The likelihood has a maximum only within a (strongly connected) *component*: sides that each took points from the
//! others, directly or through a chain. Games between two components all went one way, and give only a bound.
//!
//! An interval holds the leads that a score test does not rule out. For each lead tried, the other sides are fitted
//! again, and the points above expectation are judged by their spread over openings, as a match's are over pairs.

use std::sync::OnceLock;

use ndarray::{Array1, Array2};

use super::sufficient::SufficientStats;
use crate::elo::{ELO_PER_LOGIT, logistic};
use crate::interval::{Interval, Z_95};
use crate::linalg::{solve_laplacian, transitive_closure};
use crate::root::root_from;

#[derive(Clone, Debug)]
pub(super) struct Fit {
    stats: SufficientStats,
    /// Whether the row took points from the column, directly or through a chain.
    scored: Array2<bool>,
    linked: Array2<bool>,
    /// Relative to the first member of the component.
    strength: Array1<f64>,
    /// The least lead of the row over the column that the games allow. Each takes several fits, so it waits to be asked.
    lower_bounds: Array2<OnceLock<f64>>,
}

impl Fit {
    pub(super) fn new(stats: &SufficientStats) -> Self {
        let sides = stats.sides();
        let chains = |direct: &dyn Fn(usize, usize) -> bool| {
            transitive_closure(Array2::from_shape_fn((sides, sides), |(a, b)| a == b || direct(a, b)))
        };
        let scored = chains(&|a, b| stats.points[[a, b]] > 0.0);
        let together = |a: usize, b: usize| scored[[a, b]] && scored[[b, a]];
        let mut model = Model::new(stats, together, |side| (0..side).any(|earlier| together(side, earlier)));
        model.maximise();
        Self {
            stats: stats.clone(),
            linked: chains(&|a, b| stats.games(a, b) > 0.0),
            strength: model.strength,
            scored,
            lower_bounds: Array2::default((sides, sides)),
        }
    }

    pub(super) fn links(&self, a: usize, b: usize) -> bool {
        self.linked[[a, b]]
    }

    /// The lead of `a` over `b`, in Elo.
    pub(super) fn difference(&self, a: usize, b: usize) -> Interval {
        let together = self.scored[[a, b]] && self.scored[[b, a]];
        let value = if together { self.strength[a] - self.strength[b] } else { f64::INFINITY };
        let bound = |a, b| *self.lower_bounds[[a, b]].get_or_init(|| self.lower_bound(a, b));
        let [value, low, high] = [value, bound(a, b), -bound(b, a)].map(|lead| lead * ELO_PER_LOGIT);
        Interval::new(value, low, high)
    }

    fn lower_bound(&self, a: usize, b: usize) -> f64 {
        if a == b || !self.scored[[a, b]] {
            return f64::NEG_INFINITY;
        }
        // Any other side is fitted infinitely far above or below these, and says nothing about the lead.
        let between = |side: usize| self.scored[[a, side]] && self.scored[[side, b]];
        let is_free = |side: usize| between(side) && side != a && side != b;
        let mut model = Model::new(&self.stats, |x, y| between(x) && between(y), is_free);
        model.strength.assign(&self.strength);
        let mut influence = model.influence(a);
        let excess_z = |lead: f64| {
            // The influences are also how far each side follows `a`, which leaves Newton's method little to do.
            let change = lead - (model.strength[a] - model.strength[b]);
            model.strength.scaled_add(change, &influence);
            model.maximise();
            influence = model.influence(a);
            self.stats.moments(&influence, &model.expected_scores()).z_above() - Z_95
        };
        root_from(excess_z, self.strength[a] - self.strength[b], 4.0 / libm::sqrt(self.stats.openings as f64))
    }
}

/// A fit to some of the pairings, in which only some sides may move.
struct Model<'a> {
    stats: &'a SufficientStats,
    pairings: Vec<(usize, usize)>,
    free: Vec<usize>,
    strength: Array1<f64>,
}

impl<'a> Model<'a> {
    fn new(stats: &'a SufficientStats, counts: impl Fn(usize, usize) -> bool, is_free: impl Fn(usize) -> bool) -> Self {
        let sides = 0..stats.sides();
        let all = sides.clone().flat_map(|a| (0..a).map(move |b| (a, b)));
        Self {
            stats,
            pairings: all.filter(|&(a, b)| counts(a, b) && stats.games(a, b) > 0.0).collect(),
            free: sides.filter(|&side| is_free(side)).collect(),
            strength: Array1::zeros(stats.sides()),
        }
    }

    /// Kept off 0 and 1, so that every pairing carries some information.
    fn expected_score(&self, a: usize, b: usize) -> f64 {
        logistic((self.strength[a] - self.strength[b]).clamp(-200.0, 200.0))
    }

    /// The row's expected score against the column, for the pairings that count.
    fn expected_scores(&self) -> Array2<Option<f64>> {
        let mut scores = Array2::default(self.stats.points.dim());
        for &(a, b) in &self.pairings {
            scores[[a, b]] = Some(self.expected_score(a, b));
            scores[[b, a]] = Some(self.expected_score(b, a));
        }
        scores
    }

    /// Each pairing's Fisher information.
    fn information(&self) -> Array2<f64> {
        let mut information = Array2::zeros(self.stats.points.dim());
        for &(a, b) in &self.pairings {
            information[[a, b]] = self.stats.games(a, b) * self.expected_score(a, b) * self.expected_score(b, a);
            information[[b, a]] = information[[a, b]];
        }
        information
    }

    /// Newton's method. No pairing's log-odds move by more than 1 a step, which guarantees progress.
    fn maximise(&mut self) {
        for _ in 0..1000 {
            let zeros = Array1::<f64>::zeros(self.stats.sides());
            let mut gradient = zeros.clone();
            for &(a, b) in &self.pairings {
                let expected = self.expected_score(a, b);
                let surplus = self.stats.points[[a, b]] - self.stats.games(a, b) * expected;
                gradient[a] += surplus;
                gradient[b] -= surplus;
            }
            let step = solve_laplacian(self.information(), &self.free, gradient, zeros);
            let longest = self.pairings.iter().map(|&(a, b)| (step[a] - step[b]).abs()).fold(0.0, f64::max);
            self.strength.scaled_add(1.0 / longest.max(1.0), &step);
            // The next step would be about the square of this one.
            if longest < 1e-4 {
                break;
            }
        }
    }

    /// How much a point won by each side says for the lead of `leader` over the other fixed side: from 0 to 1.
    fn influence(&self, leader: usize) -> Array1<f64> {
        let fixed = Array1::from_shape_fn(self.stats.sides(), |side| f64::from(side == leader));
        solve_laplacian(self.information(), &self.free, Array1::zeros(fixed.len()), fixed)
    }
}
