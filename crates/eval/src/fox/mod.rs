//! The evaluation of Fox and Hens: a weighted sum of named [`FEATURES`], seen from the hens' side.
//!
//! ```
//! use renard_eval::Weights;
//! use renard_eval::fox::{Evaluator, UNIT, fox_area};
//! use renard_rules::fox::Position;
//!
//! let weights: Weights = [("hen_count", 100.0), ("fox_area", 0.5)].into_iter().collect();
//! let evaluator = Evaluator::new(&weights)?;
//! // Four hens to spare, against twenty points for the fox.
//! assert_eq!(fox_area(&Position::START).len(), 20);
//! assert_eq!(evaluator.score(&Position::START), 390 * UNIT);
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

mod area;
mod evaluator;
mod features;
pub mod network;

pub use area::fox_area;
pub use evaluator::{Evaluator, Share, default_weights};
pub use features::{FEATURES, Feature};

pub use crate::weights::UNIT;

#[cfg(test)]
mod tests;
