//! Named features of a position, and weights over them.

pub mod ants;
pub mod fox;
mod weights;

pub use weights::Weights;
