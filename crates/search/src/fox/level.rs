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
    switches {
        /// Keeps nothing between moves, so that a move follows from the seed and the game alone.
        stateless,
    }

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
    /// The chance, at each move, of looking no further than that move, and not at the hens left to be jumped.
    miss_replies: f64 = real(0.0, 1.0, 0.05),
    /// The chance of not thinking of each of its own moves. It always thinks of one.
    miss_moves: f64 = real(0.0, 1.0, 0.1),
    /// The chance, at each move, of considering only the moves that end near the opponent's last.
    tunnel_vision: f64 = real(0.0, 1.0, 0.1),
    /// Draws its move from a softmax of the scores: one that is worse by this much is e times less likely.
    temperature: f64 = real(0.0, 10_000.0, 2.0),
    /// How much more the fox likes a move for each hen that it takes at once, in the units of the weights.
    capture_bonus: f64 = real(0.0, 10_000.0, 10.0),
    /// How much less it likes a move that takes back its last step, in the units of the weights.
    undo_penalty: f64 = real(0.0, 10_000.0, 10.0),
    /// What a lost fox gives for one unit of log-odds that a person goes wrong, in the units of the weights.
    hunt: f64 = real(0.0, 10_000.0, 20.0),
}

impl Level {
    /// The same player with its defaults written out, so that it survives a change of defaults.
    /// A table size that follows from the limits is left to follow them. The keys from `miss_replies`
    /// to `stateless` are left out when they are off, because this text seeds the player's games.
    #[must_use]
    pub fn completed(&self) -> Self {
        let mut level = Self {
            stateless: self.stateless.filter(|&on| on),
            noise: self.noise.or(Some(0.0)),
            miss_chains: self.miss_chains.or(Some(0.0)),
            miss_back_jumps: self.miss_back_jumps.or(Some(0.0)),
            ..self.with_common_defaults()
        };
        macro_rules! drop_zeros {
            ($($key:ident),*) => {$(
                level.$key.take_if(|value| *value == 0.0);
                // A seat's zero still matters where it overrides a common value.
                for side in [&mut level.hens, &mut level.fox] {
                    side.$key.take_if(|value| *value == 0.0 && level.$key.is_none());
                }
            )*};
        }
        drop_zeros!(miss_replies, miss_moves, tunnel_vision, temperature, capture_bonus, undo_penalty, hunt);
        level
    }
}
