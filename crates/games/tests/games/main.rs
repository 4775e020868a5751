//! The three games, tested through the workbench.

mod ants;
mod fox;
mod generic;
mod peg;
