//! The solvers, tested through their public interface.

mod fox;
mod peg;
