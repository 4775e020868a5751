//! The players, tested through their public interface.

mod allocations;
mod ants;
mod fox;
mod generic;
