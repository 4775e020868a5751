//! Ants.
