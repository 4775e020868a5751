//! Applies a symmetry to a whole block, by exchanging the roles of its inner holes two at a time.

use renard_rules::peg::{Hole, Symmetry};

use super::layout::WORD_HOLES;

/// The bits of a word whose number has a given bit set.
const WITH: [u64; WORD_HOLES] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// Turns the block of a position's image into the block of the position.
pub(super) struct BlockPermutation(Vec<(usize, usize)>);

impl BlockPermutation {
    pub(super) fn new(inner: &[Hole], symmetry: &Symmetry) -> Self {
        let mut roles: Vec<Hole> = inner.to_vec();
        let mut exchanges = Vec::new();
        for (low, &hole) in inner.iter().enumerate() {
            if let Some(high) = roles.iter().position(|&role| role == symmetry.hole(hole)).filter(|&high| high != low) {
                roles.swap(low, high);
                exchanges.push((low, high));
            }
        }
        Self(exchanges)
    }

    /// The permuted block, which lies in `scratch` unless nothing moves.
    pub(super) fn apply<'a>(&self, block: &'a [u64], scratch: &'a mut Vec<u64>) -> &'a [u64] {
        if self.0.is_empty() {
            return block;
        }
        block.clone_into(scratch);
        for &(low, high) in &self.0 {
            match (low.checked_sub(WORD_HOLES), high.checked_sub(WORD_HOLES)) {
                (_, None) => exchange_within_words(scratch, low, high),
                (None, Some(high)) => exchange_across_words(scratch, low, 1 << high),
                (Some(low), Some(high)) => exchange_words(scratch, 1 << low, 1 << high),
            }
        }
        scratch
    }

    /// The bits of a block of so many words that the permutation does not move.
    pub(super) fn fixed_bits(&self, words: usize) -> Vec<u64> {
        let mut fixed = vec![!0; words];
        let mut scratch = Vec::new();
        for place in 0..WORD_HOLES + words.ilog2() as usize {
            let with_peg = |word: usize| {
                WITH.get(place).copied().unwrap_or_else(|| (word >> (place - WORD_HOLES) & 1) as u64 * !0)
            };
            let before: Vec<u64> = (0..words).map(with_peg).collect();
            let after = self.apply(&before, &mut scratch);
            fixed
                .iter_mut()
                .zip(before.iter().zip(after))
                .for_each(|(fixed, (before, after))| *fixed &= !(before ^ after));
        }
        fixed
    }
}

fn exchange_within_words(block: &mut [u64], low: usize, high: usize) {
    let distance = (1 << high) - (1 << low);
    let movers = WITH[low] & !WITH[high];
    for word in block {
        let differing = (*word ^ *word >> distance) & movers;
        *word ^= differing | differing << distance;
    }
}

fn exchange_across_words(block: &mut [u64], low: usize, stride: usize) {
    for pair in block.chunks_exact_mut(2 * stride) {
        let (without, with) = pair.split_at_mut(stride);
        for (without, with) in without.iter_mut().zip(with) {
            let differing = (*without >> (1 << low) ^ *with) & !WITH[low];
            *with ^= differing;
            *without ^= differing << (1 << low);
        }
    }
}

fn exchange_words(block: &mut [u64], short: usize, long: usize) {
    for pair in block.chunks_exact_mut(2 * long) {
        let (without, with) = pair.split_at_mut(long);
        for (without, with) in without.chunks_exact_mut(2 * short).zip(with.chunks_exact_mut(2 * short)) {
            without[short..].swap_with_slice(&mut with[..short]);
        }
    }
}
