use std::sync::Arc;

use renard_rules::RuleError;
use renard_rules::fox::Position;

use super::features::{FEATURES, Feature, LEARNT, weighted_ceiling, weighted_sum};
use super::network::{Cache, Network, SHIPPED};
use crate::weights::{UNIT, Weights};

/// The weights of a player that gives none.
pub fn default_weights() -> Weights {
    FEATURES.iter().map(|feature| (feature.name, feature.default_weight)).collect()
}

/// Weights that have been checked and made ready for search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluator {
    weights: [i64; FEATURES.len()],
    network: Option<Arc<Network>>,
}

/// One feature's part in a score.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[doc(alias("term", "contribution"))]
pub struct Share {
    /// Which feature.
    pub feature: &'static Feature,
    /// Its value in the position.
    pub value: i32,
    /// The value times the weight, in the units of the weights.
    pub score: f64,
}

impl Evaluator {
    /// No score is larger than this, either way.
    pub const LIMIT: i32 = 500_000 * UNIT;

    /// Refuses unknown features, and weights beyond [`Weights::LIMIT`].
    pub fn new(weights: &Weights) -> Result<Self, RuleError> {
        Ok(Self { weights: weights.fixed(std::array::from_fn(|at| FEATURES[at].name))?, network: None })
    }

    /// Makes the `learnt` feature ask this network instead of the shipped one.
    #[must_use]
    pub fn with_network(self, network: Arc<Network>) -> Self {
        Self { network: Some(network), ..self }
    }

    /// The network that the `learnt` feature asks.
    #[inline(always)]
    pub fn network(&self) -> &Network {
        self.network.as_deref().unwrap_or(&SHIPPED)
    }

    /// How good a position is for the hens, whoever is to move, with [`UNIT`] standing for 1.
    #[inline]
    pub fn score(&self, position: &Position) -> i32 {
        clamped(weighted_sum(&self.weights, position, self.network()))
    }

    /// The same score, sooner among positions that are alike. A cache serves one network.
    // Inlining gives it the search's instruction set. WebAssembly has only one, and is better off smaller.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[doc(hidden)]
    pub fn cached_score(&self, position: &Position, cache: &mut Cache) -> i32 {
        let mut weights = self.weights;
        let learnt = match std::mem::take(&mut weights[LEARNT]) {
            0 => 0,
            weight => weight * i64::from(cache.value(self.network(), position)),
        };
        clamped(weighted_sum(&weights, position, self.network()) + learnt)
    }

    /// An upper bound on the score after so many steps of the hens, if the fox makes only steps too.
    /// It is `None` if a weight is negative, or if a feature that counts has no bound, as `learnt` has none.
    #[doc(alias = "upper_bound")]
    #[inline(always)]
    pub fn ceiling(&self, position: &Position, steps: i32) -> Option<i32> {
        weighted_ceiling(&self.weights, position, steps).map(clamped)
    }

    /// The parts that add up to the score, in the order of [`FEATURES`].
    pub fn shares(&self, position: &Position) -> Vec<Share> {
        let share = |(feature, &weight): (&'static Feature, &i64)| {
            let value = (feature.measure)(position, self.network());
            Share { feature, value, score: (weight * i64::from(value)) as f64 / f64::from(UNIT) }
        };
        FEATURES.iter().zip(&self.weights).map(share).collect()
    }
}

#[inline(always)]
fn clamped(sum: i64) -> i32 {
    sum.clamp((-Evaluator::LIMIT).into(), Evaluator::LIMIT.into()) as i32
}
