//! The store, tested through its public interface.

mod runs;
mod text;
