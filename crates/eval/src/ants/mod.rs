//! The evaluation of Ants: a weighted sum of named [`FEATURES`] of the territories.
//!
//! ```
//! use renard_eval::Weights;
//! use renard_eval::ants::{Evaluator, UNIT};
//! use renard_rules::Game;
//! use renard_rules::ants::{Ants, Scoring};
//!
//! let weights: Weights = [("largest", 100.0)].into_iter().collect();
//! let evaluator = Evaluator::new(&weights, Scoring::Largest)?;
//! let position = Ants::default().read_position("000000@0,0/111111@1,1 100000 111110 l")?;
//!
//! // At best, light adds five triangles to its territory and none to dark's.
//! let mut best = i32::MIN;
//! evaluator.rate_moves(&position, |_, score| best = best.max(score));
//! assert_eq!(best, 500 * UNIT);
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

mod evaluator;
mod features;
mod placement;
mod territories;

pub use evaluator::{Evaluator, default_weights, greedy_weights, values};
pub use features::{FEATURES, Feature};

pub use crate::weights::UNIT;
