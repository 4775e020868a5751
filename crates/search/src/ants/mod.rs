//! The engine for Ants. A [`Level`] says how to play, and an [`Engine`] plays so.
//!
//! The method is sampled expectimax. The engine imagines deals of the tiles that it cannot see,
//! plays each candidate move out for a few plies in every deal, and averages. Candidates race by
//! sequential halving (Karnin, Koren and Somekh), so most deals go to the best few.
//!
//! ```
//! use renard_rules::Game;
//! use renard_rules::ants::{Ants, LIGHT};
//! use renard_search::ants::{Engine, Level};
//! use renard_search::{Player, Stop};
//!
//! let level: Level = toml::from_str("nodes = 5000")?;
//! let mut engine = Engine::new(&level)?;
//! let game = Ants::default();
//! let mut position = game.start(1);
//! let chosen = engine.choose(&game, &game.view(&position, LIGHT), &Stop::never())?;
//! game.play(&mut position, chosen);
//! assert!(engine.analysis().expect("it has searched").nodes <= 5000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod deals;
mod engine;
mod level;
mod race;
mod settings;
mod signature;

pub use engine::Engine;
pub use level::{Level, Search, Side};
pub use signature::signature;

/// Names the way this engine plays. It changes whenever a level would pick other moves, so that
/// a level's `calibrated_on` shows whether its measured strength still holds.
pub const ENGINE: &str = "ants-expectimax-1";
