//! Exact answers for Fox and Hens and peg solitaire.

pub mod fox;
pub mod peg;
