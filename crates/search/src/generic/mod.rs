//! Engines for any game: alpha-beta over named features, and Monte Carlo tree search.
//!
//! A game gets them by implementing [`Searchable`], which for a game with nothing hidden is one line.
//!
//! ```
//! use renard_rules::Game;
//! use renard_rules::fox::FoxAndHens;
//! use renard_search::generic::{Engine, Level};
//! use renard_search::{Player, Stop};
//!
//! let level: Level = toml::from_str("kind = 'mcts'\nnodes = 2_000\ntemperature = 0.1")?;
//! let mut engine = Engine::new(&FoxAndHens, &level)?;
//!
//! let one_step_from_the_coop = FoxAndHens.read_position("HHH/HHH/2HH1H1/4F2/7/3/3 h")?;
//! let chosen = engine.choose(&FoxAndHens, &one_step_from_the_coop, &Stop::never())?;
//! assert_eq!(chosen.to_string(), "f5-e5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod budget;
mod engine;
mod fox;
mod level;
mod mcts;
mod mistakes;
mod random;
mod searchable;
mod signature;

pub use engine::Engine;
pub use level::{Kind, Level};
pub use random::Random;
pub use searchable::{Feature, Searchable};
pub use signature::signature;

/// The engines' name. It changes when they play differently.
pub const ENGINE: &str = "generic-1";

/// A proved win in `n` plies scores this less `n`, and a proved loss the negative of that.
pub const WIN: i32 = 1_000_000_000;
