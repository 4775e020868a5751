//! The players, tested through their public interface.

mod ants;
mod fox;
