//! Peg solitaire, on any board of up to 64 holes.
//!
//! A [`Board`] knows its holes and the jumps between them; a [`Position`] says which holes hold a
//! peg; a [`Puzzle`] is a board, a start and a [`Target`].
//!
//! ```
//! use renard_rules::peg::Puzzle;
//!
//! let puzzle = Puzzle::named("square6").expect("a built-in board");
//! let board = puzzle.board();
//! let jump = board.read_jump(puzzle.start(), "c1-c3")?;
//! let position = puzzle.start().after(jump);
//! assert_eq!(board.write_position(position), "oooooo/oooooo/oooooo/oooooo/oo.ooo/oo.ooo");
//! assert_eq!(board.perft(puzzle.start(), 1)?, 4);
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

mod board;
mod board_file;
mod drawing;
mod jump_notation;
mod notation;
mod position;
mod puzzle;
mod symmetry;

pub use board::{Board, Grid};
pub use board_file::BoardFileError;
pub use position::{Hole, Jump, Position};
pub use puzzle::{Ending, Puzzle, Target};
pub use symmetry::Symmetry;

/// The most holes that a board may have.
pub const MOST_HOLES: usize = 64;
