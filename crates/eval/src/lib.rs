//! Named features of a position, and weights over them.
//!
//! Each game has a table of features, and an evaluator that is made from [`Weights`].
//!
//! ```
//! use renard_eval::Weights;
//! use renard_eval::fox::Evaluator;
//! use renard_rules::fox::Position;
//!
//! let weights: Weights = [("hen_count", 100.0), ("fox_area", 0.5)].into_iter().collect();
//! let shares = Evaluator::new(&weights)?.shares(&Position::START);
//! let area = shares.iter().find(|share| share.feature.name == "fox_area").expect("a feature");
//! // The fox can walk to twenty points, which counts against the hens.
//! assert_eq!((area.value, area.score), (-20, -10.0));
//!
//! let misspelt: Weights = [("hen_cuont", 100.0)].into_iter().collect();
//! assert!(Evaluator::new(&misspelt).is_err());
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

pub mod ants;
pub mod fox;
mod weights;

pub use weights::Weights;
