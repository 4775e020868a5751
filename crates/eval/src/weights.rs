use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
}

/// A later weight for a feature replaces an earlier one.
impl<'a> FromIterator<(&'a str, f64)> for Weights {
    fn from_iter<I: IntoIterator<Item = (&'a str, f64)>>(weights: I) -> Self {
        Self(weights.into_iter().map(|(name, weight)| (name.to_owned(), weight)).collect())
    }
}
