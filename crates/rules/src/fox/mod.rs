//! Fox and Hens, on the cross of 33 points.
//!
//! ```text
//! 7     . . .          the coop is the nine points c5 to e7
//! 6     . . .
//! 5 . . . . . . .
//! 4 . . . F . . .
//! 3 H H H H H H H
//! 2     H H H
//! 1     H H H
//!   a b c d e f g
//! ```
//!
//! A [`Position`] is a board that is cheap to copy; a [`History`] is a game so far, and so also
//! knows about repetition.
//!
//! ```
//! use renard_rules::fox::Position;
//!
//! let position: Position = "3/3/HH5/2FH3/2H1H2/1H1/HHH f".parse()?;
//! let chain = position.read_move("c4×e4×e2")?;
//! assert_eq!(position.after(chain).hens().len(), 7);
//! assert_eq!(Position::START.perft(3), 172);
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

mod history;
mod moves;
mod notation;
mod points;
mod position;

pub use history::{FoxAndHens, History};
pub use moves::Move;
pub use points::{Direction, Point, Points};
pub use position::{Ending, Position};

use crate::Seat;

/// The hens' seat.
pub const HENS: Seat = Seat::First;
/// The fox's seat.
pub const FOX: Seat = Seat::Second;
/// The fox has won when there are fewer hens than this.
pub const FEWEST_HENS: u32 = 9;
/// The hens at the start.
pub const MOST_HENS: u32 = 13;
/// The game is drawn after this many plies: 150 moves by each side.
pub const PLY_CAP: u16 = 300;
