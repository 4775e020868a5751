//! Counts the members of a set by their number of pegs.

use rayon::prelude::*;
use renard_rules::peg::MOST_HOLES;
use renard_store::Result;

use super::layout::{FILLINGS, Layout, Slot, WORD_HOLES};
use super::permutation::BlockPermutation;
use super::set::Set;
use crate::peg::{Watch, report};

/// The most pegs that a bit's number within a word accounts for, with the implied ones, plus one.
const SPREAD: usize = WORD_HOLES + FILLINGS.ilog2() as usize + 1;

type ByPegs = [u64; MOST_HOLES + 1];

/// A set's positions by their number of pegs.
pub(in crate::peg) struct PegCounts {
    pub(in crate::peg) all: ByPegs,
    /// With symmetric positions counted once.
    pub(in crate::peg) distinct: ByPegs,
}

struct Counter<'a> {
    layout: &'a Layout,
    /// For each filling of a word's first position, its bits by the pegs that they add.
    masks: [[u64; SPREAD]; FILLINGS],
    implied_by_word: Vec<usize>,
}

impl Set {
    /// Keeps only what is also in `other`, which has the same layout.
    pub(in crate::peg) fn intersect(&mut self, other: &Self) {
        self.blocks.par_iter_mut().zip(&other.blocks).for_each(|(block, other)| {
            block.truncate(other.len());
            block.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
        });
    }

    pub(in crate::peg) fn count_by_pegs(&self, watch: Watch<'_>) -> Result<PegCounts> {
        let counter = Counter::new(&self.layout);
        let mut total = PegCounts { all: [0; _], distinct: [0; _] };
        let slots: Vec<_> = self.layout.slots.iter().zip(&self.blocks).filter(|(_, block)| !block.is_empty()).collect();
        for (done, batch) in slots.chunks(1024).enumerate() {
            report(watch, (1024 * done) as f64 / slots.len() as f64)?;
            for part in batch.par_iter().map(|&(&slot, block)| counter.block(slot, block)).collect::<Vec<_>>() {
                total.all.iter_mut().zip(part.all).for_each(|(sum, count)| *sum += count);
                total.distinct.iter_mut().zip(part.distinct).for_each(|(sum, count)| *sum += count);
            }
        }
        Ok(total)
    }
}

impl<'a> Counter<'a> {
    fn new(layout: &'a Layout) -> Self {
        let mut masks = [[0; SPREAD]; FILLINGS];
        for (filling, masks) in masks.iter_mut().enumerate() {
            for bit in 0..64_usize {
                masks[(bit.count_ones() + (filling ^ layout.implied_by(bit)).count_ones()) as usize] |= 1 << bit;
            }
        }
        let implied_by_word = (0..layout.words()).map(|word| layout.implied_by(word << WORD_HOLES)).collect();
        Self { layout, masks, implied_by_word }
    }

    /// Counts distinct positions by Burnside's lemma: they are the mean number of fixed points
    /// of the block's symmetries.
    fn block(&self, slot: Slot, block: &[u64]) -> PegCounts {
        let members = self.by_pegs(slot, block.iter().copied());
        let outer = self.layout.outer_pegs(slot);
        let stabiliser: Vec<_> =
            self.layout.symmetries.iter().filter(|symmetry| symmetry.position(outer) == outer).collect();
        let mut fixed_points = members;
        for symmetry in &stabiliser[1..] {
            let fixed = BlockPermutation::new(&self.layout.inner, symmetry).fixed_bits(block.len());
            let counts = self.by_pegs(slot, block.iter().zip(fixed).map(|(word, fixed)| word & fixed));
            fixed_points.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        PegCounts {
            all: members.map(|count| count * u64::from(slot.copies)),
            distinct: fixed_points.map(|count| count / stabiliser.len() as u64),
        }
    }

    fn by_pegs(&self, slot: Slot, words: impl Iterator<Item = u64>) -> ByPegs {
        let filling = self.layout.first_filling(slot);
        let mut counts = [0; _];
        for ((number, word), implied) in
            words.enumerate().zip(&self.implied_by_word).filter(|((_, word), _)| *word != 0)
        {
            let fewest = (slot.outer.count_ones() + number.count_ones()) as usize;
            let masks = &self.masks[filling ^ implied];
            counts[fewest..]
                .iter_mut()
                .zip(masks)
                .for_each(|(sum, mask)| *sum += u64::from((word & mask).count_ones()));
        }
        counts
    }
}
