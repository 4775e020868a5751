//! Fox and Hens, solved by retrograde analysis.
//!
//! A [`Solver`] builds the win table or the distance table, and a [`Table`] answers from either.
//!
//! ```
//! use renard_solve::fox::{Solver, Table};
//!
//! let data = tempfile::tempdir()?;
//! let totals = Solver::new(data.path()).hens(9).solve(|_progress| true)?;
//! assert_eq!(totals[0].hens_win_hens_to_move(), 269_929_880);
//!
//! let table = Table::open(data.path());
//! assert!(table.hens_win(&"HHH/HHH/2HH1H1/7/3F3/3/3 h".parse()?)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod check;
mod format;
mod kernel;
mod middles;
mod pages;
mod slice;
mod table;
#[cfg(test)]
mod tests;
mod totals;

pub use build::{Activity, Progress, Solver};
pub use check::{Checked, check};
pub use table::{Table, Value};
pub use totals::Totals;

use format::{Kind, NEVER};
