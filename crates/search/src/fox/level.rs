//! A player as a file describes it.

use renard_eval::Weights;
use renard_eval::fox::{FEATURES, default_weights};
use renard_rules::fox::{FOX, HENS};
use renard_rules::{RuleError, Seat};
use serde::{Deserialize, Serialize};

use super::Search;
use crate::Knob;
use crate::level::declare_level;

/// The greatest `depth`.
pub(super) const MAX_DEPTH: u32 = 100;

declare_level! {
    game "fox";
    seats
        /// What differs when it plays the hens.
        hens: HENS,
        /// What differs when it plays the fox.
        fox: FOX;

    /// The most plies to look ahead.
    depth: u32 = whole(1.0, MAX_DEPTH.into(), 1.0),
    /// The most positions to visit for one move.
    nodes: u64 = whole(1.0, 1e12, 100.0),
    /// The size of the transposition table in KiB. By default it follows from the limits.
    table_kib: u32 = whole(1.0, 1_048_576.0, 64.0),
    /// The standard deviation of a seeded error in each evaluation, in the units of the weights.
    noise: f64 = real(0.0, 10_000.0, 5.0),
    /// The chance, at each move, of seeing only the first jump of every chain.
    miss_chains: f64 = real(0.0, 1.0, 0.1),
    /// The chance, at each move, of not seeing the jumps that take the fox down the board.
    miss_back_jumps: f64 = real(0.0, 1.0, 0.1),
}

impl Level {
    /// The same player with its defaults written out, so that it survives a change of defaults.
    /// A table size that follows from the limits is left to follow them.
    #[must_use]
    pub fn completed(&self) -> Self {
        Self {
            noise: self.noise.or(Some(0.0)),
            miss_chains: self.miss_chains.or(Some(0.0)),
            miss_back_jumps: self.miss_back_jumps.or(Some(0.0)),
            ..self.with_common_defaults()
        }
    }
}
