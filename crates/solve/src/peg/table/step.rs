//! One jump, made or taken back in 64 positions at a time.

use renard_rules::peg::Jump;

use super::layout::{FILLINGS, Layout, WORD_HOLES, gather};
use crate::peg::bits::changed_by;

/// Which way a set grows from its seeds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::peg) enum Direction {
    /// To the positions that can reach them.
    Backwards,
    /// To the positions that they can reach.
    Forwards,
}

/// Adds to a block the positions that one jump links to those of a source block.
pub(super) struct Step {
    /// The outer holes that the jump changes, and their pegs in the block that grows.
    pub(super) outer_change: u32,
    pub(super) outer_pegs: u32,
    /// The words that can grow, each with what its number implies.
    words: Vec<(u16, u8)>,
    word_change: usize,
    /// Pegs that are known before and after make the change within a word a mere rotation.
    rotation: u32,
    /// The bits that can grow, by what the block and the word imply.
    masks: [u64; FILLINGS],
}

impl Step {
    pub(super) fn new(layout: &Layout, jump: Jump, direction: Direction) -> Self {
        let change = changed_by(jump);
        let pegs = if direction == Direction::Backwards { change.toggled(jump.to()) } else { jump.to().into() };
        let parts = |holes| (gather(holes, change) as usize, gather(holes, pegs) as usize);
        let [(implied_change, implied_pegs), (inner_change, inner_pegs), (outer_change, outer_pegs)] =
            [&layout.implied, &layout.inner, &layout.outer].map(|holes| parts(holes));
        let (word_change, bit_change) = (inner_change >> WORD_HOLES, inner_change % 64);
        let (word_pegs, bit_pegs) = (inner_pegs >> WORD_HOLES, inner_pegs % 64);
        let words = (0..layout.words()).filter(|word| word & word_change == word_pegs);
        let mask = |filling: usize| {
            let fits = |&bit: &usize| {
                bit & bit_change == bit_pegs && (filling ^ layout.implied_by(bit)) & implied_change == implied_pegs
            };
            (0..64).filter(fits).fold(0, |mask, bit| mask | 1 << bit)
        };
        Self {
            outer_change: outer_change as u32,
            outer_pegs: outer_pegs as u32,
            words: words.map(|word| (word as u16, layout.implied_by(word << WORD_HOLES) as u8)).collect(),
            word_change,
            rotation: (bit_change ^ bit_pegs).wrapping_sub(bit_pegs) as u32 % 64,
            masks: std::array::from_fn(mask),
        }
    }

    /// Grows `block` from `source`, or from itself, and says whether it changed. `filling` is
    /// that of the block's first position.
    #[inline(always)]
    pub(super) fn apply(&self, block: &mut [u64], source: Option<&[u64]>, filling: usize) -> bool {
        let masks: [u64; FILLINGS] = std::array::from_fn(|implied| self.masks[(implied ^ filling) % FILLINGS]);
        let mut added = 0;
        for &(word, implied) in &self.words {
            let word = usize::from(word);
            let linked = source.unwrap_or(block)[word ^ self.word_change].rotate_right(self.rotation);
            let found = linked & masks[usize::from(implied) % FILLINGS];
            added |= found & !block[word];
            block[word] |= found;
        }
        added != 0
    }
}
