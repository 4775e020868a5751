//! Trains the network behind the `learnt` feature of Fox and Hens, on positions that the solved table labels.
//!
//! This crate serves the `learn` stage of an experiment, and promises nothing to other programs. The same
//! games and seed give the same bytes on any machine and any threads.

mod dense;
mod examples;
mod marks;
mod model;
mod trainer;

#[doc(hidden)]
pub use self::{
    examples::{Example, Gatherer},
    marks::Marks,
    trainer::Trainer,
};

#[cfg(test)]
mod tests;
