//! Exact answers for Fox and Hens and peg solitaire.
//!
//! [`fox`] builds and reads the tables of perfect play. [`peg`] gives hints and measures puzzles.
//!
//! ```
//! use renard_rules::peg::Puzzle;
//! use renard_solve::peg::{Answer, Solver};
//!
//! let puzzle = Puzzle::named("triangle5").expect("a built-in board");
//! let go_on = |_share_done| true;
//! let hint = Solver::new(&puzzle).hint(puzzle.start(), &go_on)?;
//! let Answer::Solvable(jumps) = hint.answer else { panic!("the triangle has solutions") };
//! let end = jumps.iter().fold(puzzle.start(), |position, &jump| position.after(jump));
//! assert!(puzzle.is_solved(end));
//! # Ok::<(), renard_store::Error>(())
//! ```

pub mod fox;
pub mod peg;
