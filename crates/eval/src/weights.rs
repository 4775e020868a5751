use std::collections::BTreeMap;

use renard_rules::RuleError;
use serde::{Deserialize, Serialize};

/// The score that a weight of 1 gives to a value of 1. Scores are fixed-point numbers, so that
/// fractions of a weight count and every machine gets the same sum.
pub const UNIT: i32 = 256;

/// Weights by feature name, as a player file gives them. A feature that is not named weighs
/// nothing, so adding a feature never changes an existing player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Weights(BTreeMap<String, f64>);

impl Weights {
    /// The largest size of a weight. Sums of weighted features cannot overflow below it.
    pub const LIMIT: f64 = 10_000.0;

    /// The weight of a feature.
    pub fn get(&self, feature: &str) -> f64 {
        self.0.get(feature).copied().unwrap_or_default()
    }

    /// The named features and their weights, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, &weight)| (name.as_str(), weight))
    }

    #[inline(never)]
    fn set(&mut self, feature: &str, weight: f64) {
        self.0.insert(feature.to_owned(), weight);
    }

    /// The fixed-point weight of each of a game's features. Refuses any other name, and weights
    /// beyond [`Self::LIMIT`].
    pub(crate) fn fixed<const N: usize>(&self, features: [&str; N]) -> Result<[i64; N], RuleError> {
        let mut fixed = [0; N];
        for (name, weight) in self.iter() {
            let Some(at) = features.iter().position(|&feature| feature == name) else {
                let (name, known) = (RuleError::quote(name), features.join(", "));
                return Err(RuleError::new(format!("unknown feature {name}; the features are {known}")));
            };
            if !(-Self::LIMIT..=Self::LIMIT).contains(&weight) {
                let limit = Self::LIMIT;
                return Err(RuleError::new(format!(
                    "the weight of `{name}` must be from -{limit} to {limit}, not {weight:?}"
                )));
            }
            fixed[at] = (weight * f64::from(UNIT)).round() as i64;
        }
        Ok(fixed)
    }
}

/// A later weight for a feature replaces an earlier one.
impl<'a> FromIterator<(&'a str, f64)> for Weights {
    fn from_iter<I: IntoIterator<Item = (&'a str, f64)>>(weights: I) -> Self {
        // `collect` would sort first, with code that adds much to the WebAssembly module.
        let mut all = Self::default();
        weights.into_iter().for_each(|(name, weight)| all.set(name, weight));
        all
    }
}
