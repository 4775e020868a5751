//! Peg solitaire: hints from any position, the table of all that can be solved, and how hard a
//! puzzle is.
//!
//! ```
//! use renard_rules::peg::Puzzle;
//! use renard_solve::peg::{Answer, Effort, Proof, Solutions, Solver, measure};
//!
//! let french = Puzzle::named("french").expect("a built-in board");
//! let hint = Solver::new(&french).hint(french.start(), &|_| true)?;
//! assert_eq!(hint.answer, Answer::Unsolvable(Proof::Class));
//!
//! let triangle = Puzzle::named("triangle5").expect("a built-in board");
//! let difficulty = measure(&triangle, &Effort::default(), &|_| true)?;
//! assert_eq!(difficulty.solutions, Solutions::Exact(6_816));
//! # Ok::<(), renard_store::Error>(())
//! ```
//!
//! Long work runs on rayon's current pool, and no answer depends on its number of threads.

mod bits;
mod difficulty;
mod hint;
mod table;

use renard_store::{Error, Result};

pub use difficulty::{Difficulty, Effort, Graded, Grading, Layer, Level, Solutions, grade, measure};
pub use hint::{Answer, Hint, Limit, Limits, Pagoda, Proof, Solver, Undo};
pub use table::Table;

/// A progress callback. Many times a second it gets the share of the work that is done, from 0 to 1.
/// If it returns `false`, the work ends with [`Error::interrupted`].
#[doc(alias = "progress")]
pub type Watch<'a> = &'a (dyn Fn(f64) -> bool + Sync);

fn report(watch: Watch<'_>, done: f64) -> Result<()> {
    if watch(done) { Ok(()) } else { Err(Error::interrupted()) }
}

/// The callback for a part of the work, which takes the progress from `from` to `to`.
fn within(watch: Watch<'_>, from: f64, to: f64) -> impl Fn(f64) -> bool + Sync {
    move |done| watch(from + (to - from) * done)
}
