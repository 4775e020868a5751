//! Trains the network behind the `learnt` feature of Fox and Hens, on positions that the solved table labels.
//!
//! A [`Sampler`] turns games into [`Example`]s, a [`Trainer`] fits a network to them, and [`Metrics`] judge it.
//! The same games and seed give the same bytes on any machine and any threads.
//!
//! A [`HuntTrainer`] learns from games against simulated people instead, for the player key `hunt`.

mod adam;
mod dense;
mod examples;
mod head;
mod hunt;
mod metrics;
mod model;
mod trainer;

pub use examples::{Example, Sampler};
pub use hunt::HuntTrainer;
pub use metrics::Metrics;
pub use trainer::Trainer;

#[cfg(test)]
mod tests;
