//! Elo, sequential tests and rating lists for paired games.
//!
//! Numbers go in and numbers come out, the same on every machine. None of them is ever NaN or infinite: a figure
//! that does not exist, such as the Elo of a clean sweep, is `None`.
//!
//! ```
//! use renard_stats::{Model, Pentanomial, Sprt, Verdict};
//!
//! // The pairs of games in which a player scored 0, ½, 1, 1½ and 2 points.
//! let pairs = Pentanomial::new([68, 108, 126, 128, 150]);
//! let elo = pairs.elo();
//! assert_eq!(elo.value.map(f64::round), Some(56.0));
//! assert_eq!(elo.error_95().map(f64::round), Some(20.0));
//!
//! let test = Sprt::new(0.0, 10.0, Model::Logistic)?;
//! assert_eq!(test.verdict(&pairs), Some(Verdict::Passed));
//! # Ok::<(), renard_stats::StatsError>(())
//! ```

mod clustered;
mod elo;
mod error;
mod interval;
mod likelihood;
#[doc(hidden)]
pub mod linalg;
mod pentanomial;
mod rating;
mod root;
mod sample;
pub mod skill;
mod sprt;
mod tally;

pub use clustered::{ratio_of_totals, share_of_turns};
pub use elo::{ELO_PER_LOGIT, detectable_elo, elo_of_score, expected_score};
pub use error::StatsError;
pub use interval::{Interval, mean, share};
pub use pentanomial::Pentanomial;
pub use rating::{RatingList, Role, Tournament, Winner};
pub use sprt::{Model, Sprt, Verdict};
pub use tally::Tally;
