//! How fast a game's engines and the harness are on this machine: the measurements of `renard bench`.
//!
//! A [`Bench`] measures each [`Part`] of each [`Subject`] into one section of findings. A game for two needs only a
//! [`Recipe`]. Anything else, such as a puzzle, implements [`Subject`] with the helpers in [`numbers`], [`metrics`],
//! [`SpeedUp`] and [`Waits`].

mod bench;
mod compare;
mod heap;
mod levels;
mod machine;
pub mod metrics;
pub mod numbers;
mod recipe;
mod scale;
mod search;
mod speed_up;
mod stored;
mod strength;
mod threads;
mod trial;

pub use bench::{Bench, Part, Subject, Workload};
pub use compare::Baseline;
pub use heap::{CountingAllocator, peak_heap};
pub use levels::Waits;
pub use recipe::Recipe;
pub use speed_up::SpeedUp;
pub use stored::Measurement;
#[doc(hidden)]
pub use trial::time_trial;
