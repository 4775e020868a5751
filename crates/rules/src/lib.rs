//! The rules and notation of Renard's games, and the [`Game`] trait that the rest of the
//! workbench is written against. Nothing here needs threads, files or a clock.
//!
//! ```
//! use renard_rules::fox::FoxAndHens;
//! use renard_rules::{Game, Seat, Status};
//!
//! let game = FoxAndHens;
//! let mut state = game.start(0);
//! let chosen = game.read_move(&game.view(&state, Seat::First), "c3-c4")?;
//! game.play(&mut state, chosen);
//! assert_eq!(game.write_position(&state), "3/3/7/2HF3/HH1HHHH/HHH/HHH f 1");
//! assert_eq!(game.status(&state), Status::ToMove(Seat::Second));
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

pub mod ants;
pub mod fox;
mod game;
pub mod peg;
mod position_fault;
mod rule_error;

pub use game::{Game, Outcome, Seat, Status, play_line, play_written};
pub use position_fault::PositionFault;
pub use rule_error::RuleError;
