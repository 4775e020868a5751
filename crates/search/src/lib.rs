//! Players for board games: search engines and difficulty levels. Nothing here needs threads,
//! files or a clock: the caller hands in a [`Stop`] signal.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use renard_rules::fox::{FoxAndHens, History, Position};
//! use renard_search::fox::{Engine, Level};
//! use renard_search::{Player, Stop};
//!
//! let level: Level = toml::from_str("depth = 40")?;
//! let mut engine = Engine::new(&level)?;
//! let mut game = History::new(Position::START);
//!
//! // Forty plies would take too long, so it answers with the best that it has by then.
//! let deadline = Instant::now() + Duration::from_millis(20);
//! let chosen = engine.choose(&FoxAndHens, &game, &Stop::when(&|| Instant::now() >= deadline))?;
//! game.play(chosen);
//! assert!(engine.analysis().expect("it has searched").depth < 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod adaptive;
pub mod ants;
mod duration;
pub mod fox;
pub mod generic;
mod knob;
mod level;
mod player;
mod random;

pub use duration::read_duration;
pub use knob::Knob;
pub use player::{Analysis, Fault, Player, Stop};
pub use random::RandomPlayer;
