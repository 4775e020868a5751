//! The engine for Fox and Hens. A [`Level`] says how to play, and an [`Engine`] plays so.
//!
//! The method is principal variation search (Marsland and Campbell) under iterative deepening.
//!
//! ```
//! use renard_rules::fox::{FoxAndHens, History};
//! use renard_search::fox::{Engine, Level, plies_to_win};
//! use renard_search::{Player, Stop};
//!
//! let level: Level = toml::from_str("nodes = 1000")?;
//! let mut engine = Engine::new(&level)?;
//! let game = History::new("HHH/HHH/2HH3/5H1/F6/3/3 h".parse()?);
//! let chosen = engine.choose(&FoxAndHens, &game, &Stop::never())?;
//! let analysis = engine.analysis().expect("it has searched");
//! assert_eq!(analysis.line[0], chosen);
//! assert!(analysis.nodes <= 1000);
//! assert_eq!(plies_to_win(analysis.score), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod context;
mod cpu;
mod engine;
mod hunt;
mod keys;
mod level;
mod mistakes;
mod node;
mod options;
mod ordering;
mod path;
mod probe;
mod pruning;
mod root;
mod score;
mod settings;
mod signature;
mod table;
mod threats;

pub use engine::Engine;
pub use level::{Level, Side};
pub use options::Search;
pub use score::plies_to_win;
pub use signature::{full_signature, signature};

/// Names the way this engine plays. It changes whenever a level would pick other moves, so that
/// a level's `calibrated_on` shows whether its measured strength still holds.
pub const ENGINE: &str = "fox-pvs-2";
