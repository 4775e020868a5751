//! Elo, sequential tests and rating lists for paired games.
