//! How a weak level's search errs: it misjudges positions, and overlooks what people overlook.

use rand::Rng;
use renard_eval::fox::UNIT;
use renard_rules::fox::Move;

use super::{Side, keys};

/// How much and how often a level errs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mistakes {
    /// The largest error, as a score.
    noise: i64,
    miss_chains: f64,
    miss_back_jumps: f64,
    miss_replies: f64,
}

impl Mistakes {
    pub(super) fn of(side: &Side) -> Self {
        // The sum of two uniform draws reaches √6 standard deviations.
        let noise = side.noise.unwrap_or_default() * 6f64.sqrt() * f64::from(UNIT);
        Self {
            noise: noise as i64,
            miss_chains: side.miss_chains.unwrap_or_default(),
            miss_back_jumps: side.miss_back_jumps.unwrap_or_default(),
            miss_replies: side.miss_replies.unwrap_or_default(),
        }
    }

    /// Draws what the player will overlook during one move.
    pub(super) fn perception(&self, game_seed: u64, rng: &mut impl Rng) -> Perception {
        Perception {
            noise: self.noise,
            seed: keys::mix(game_seed),
            misses_chains: happens(self.miss_chains, rng),
            misses_back_jumps: happens(self.miss_back_jumps, rng),
        }
    }

    /// Draws whether the player looks no further than its own move.
    pub(super) fn misses_reply(&self, rng: &mut impl Rng) -> bool {
        happens(self.miss_replies, rng)
    }
}

pub(super) fn happens(chance: f64, rng: &mut impl Rng) -> bool {
    f64::from(rng.next_u32()) < chance * (1u64 << 32) as f64
}

/// How the player sees the board during one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Perception {
    noise: i64,
    seed: u64,
    misses_chains: bool,
    misses_back_jumps: bool,
}

impl Perception {
    /// The error in judging a position. It holds for a whole game, so the table stays true to it.
    #[inline(always)]
    pub(super) fn error(&self, key: u64) -> i32 {
        if self.noise == 0 {
            return 0;
        }
        let bits = keys::mix(key ^ self.seed);
        let draw = i64::from(bits as i16) + i64::from((bits >> 16) as i16);
        ((draw * self.noise) >> 16) as i32
    }

    #[inline(always)]
    pub(super) fn largest_error(&self) -> i32 {
        self.noise as i32
    }

    #[inline(always)]
    pub(super) fn sees(&self, chosen: Move) -> bool {
        let missed_chain = self.misses_chains && chosen.captures().len() > 1;
        let missed_back_jump = self.misses_back_jumps && chosen.is_jump() && chosen.to().rank() < chosen.from().rank();
        !(missed_chain || missed_back_jump)
    }

    /// Added to table keys, so that what is overlooked in one move is seen in the next.
    pub(super) fn salt(&self) -> u64 {
        keys::mix(256 + u64::from(self.misses_chains) + 2 * u64::from(self.misses_back_jumps))
    }
}
