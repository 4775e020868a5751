//! A set of positions with one bit for each, and how it is closed under jumps.

use rayon::prelude::*;
use renard_rules::peg::Position;
use renard_store::Result;

use super::layout::{Layout, remoteness};
use super::permutation::BlockPermutation;
use super::step::{Direction, Step};
use crate::peg::{Watch, report};

/// The most blocks that are worked on side by side, and so held twice.
const BATCH: usize = 512;

pub(in crate::peg) struct Set {
    pub(super) layout: Layout,
    /// One for each slot. A block with no member has no words.
    pub(super) blocks: Vec<Vec<u64>>,
}

impl Set {
    /// The `seeds` and all that jumps link to them. The layout's symmetries must keep the seeds.
    pub(in crate::peg) fn grow(
        layout: Layout,
        seeds: &[Position],
        direction: Direction,
        watch: Watch<'_>,
    ) -> Result<Self> {
        let mut blocks = vec![Vec::new(); layout.slots.len()];
        for (slot, bit) in seeds.iter().filter_map(|&seed| layout.locate(seed)) {
            blocks[slot].resize(layout.words(), 0);
            blocks[slot][bit / 64] |= 1 << (bit % 64);
        }
        let blocks = ClosureBuilder::new(&layout, blocks, direction).finish(watch)?;
        Ok(Self { layout, blocks })
    }

    #[inline]
    pub(in crate::peg) fn contains(&self, position: Position) -> bool {
        let member = |(slot, bit): (usize, usize)| {
            self.blocks[slot].get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
        };
        self.layout.locate(position).is_some_and(member)
    }

    /// Its positions, with symmetric ones counted apart.
    pub(super) fn len(&self) -> u64 {
        let members = |block: &[u64]| block.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        self.blocks
            .par_iter()
            .zip(&self.layout.slots)
            .map(|(block, slot)| members(block) * u64::from(slot.copies))
            .sum()
    }
}

struct ClosureBuilder<'a> {
    layout: &'a Layout,
    direction: Direction,
    blocks: Vec<Vec<u64>>,
    permutations: Vec<BlockPermutation>,
    between_blocks: Vec<Step>,
    within_blocks: Vec<Step>,
    /// The batch, counted from 1, in which each block last grew, and was last worked on.
    grown: Vec<u64>,
    visited: Vec<u64>,
}

impl<'a> ClosureBuilder<'a> {
    fn new(layout: &'a Layout, blocks: Vec<Vec<u64>>, direction: Direction) -> Self {
        let steps = layout.board.jumps().iter().map(|&jump| Step::new(layout, jump, direction));
        let (within_blocks, between_blocks) = steps.partition(|step| step.outer_change == 0);
        let permutations =
            layout.symmetries.iter().map(|symmetry| BlockPermutation::new(&layout.inner, symmetry)).collect();
        let (grown, visited) = (vec![0; blocks.len()], vec![0; blocks.len()]);
        Self { layout, direction, blocks, permutations, between_blocks, within_blocks, grown, visited }
    }

    /// Sweeps until nothing grows. The closure is unique, so neither order nor threads can change it.
    fn finish(mut self, watch: Watch<'_>) -> Result<Vec<Vec<u64>>> {
        let order = self.order();
        let mut now = 0;
        let mut done = 0.0;
        let mut share = 0.8;
        loop {
            let began = now;
            for batch in order.chunk_by(|a, b| a.0 == b.0).flat_map(|equals| equals.chunks(BATCH)) {
                report(watch, done)?;
                now += 1;
                done += share * batch.len() as f64 / order.len() as f64;
                self.work_on(batch, now);
            }
            if self.grown.iter().all(|&grown| grown <= began) {
                return Ok(self.blocks);
            }
            share = (1.0 - done) / 2.0;
        }
    }

    /// The slots with their weights, sources first. Remote holes weigh more, so that most jumps
    /// lighten a block; on the square all do, and one sweep is enough.
    fn order(&self) -> Vec<(u32, usize)> {
        let Layout { board, outer, slots, .. } = self.layout;
        let distances: Vec<u32> = outer.iter().map(|&hole| remoteness(board, hole)).collect();
        let base = distances.iter().max().map_or(0, |farthest| farthest + 1);
        let weigh =
            |pegs: u32| (0..).zip(&distances).map(|(place, distance)| (pegs >> place & 1) * (base + distance)).sum();
        let mut order: Vec<(u32, usize)> = slots.iter().map(|slot| weigh(slot.outer)).zip(0..).collect();
        order.sort_unstable();
        if self.direction == Direction::Forwards {
            order.reverse();
        }
        order
    }

    fn work_on(&mut self, batch: &[(u32, usize)], now: u64) {
        let results: Vec<_> =
            batch.par_iter().map_init(Vec::new, |scratch, &(_, slot)| self.widened(slot, scratch)).collect();
        for (&(_, slot), result) in batch.iter().zip(results) {
            self.visited[slot] = now;
            if let Some(block) = result {
                (self.blocks[slot], self.grown[slot]) = (block, now);
            }
        }
    }

    /// A block with what its sources have gained since its last visit, if that adds anything.
    fn widened(&self, slot: usize, scratch: &mut Vec<u64>) -> Option<Vec<u64>> {
        let outer = self.layout.slots[slot].outer;
        let mut sources = (self.between_blocks.iter())
            .filter(|step| outer & step.outer_change == step.outer_pegs)
            .map(|step| (step, self.layout.locations[(outer ^ step.outer_change) as usize]))
            .filter(|(_, location)| self.grown[location.slot as usize] >= self.visited[slot].max(1))
            .peekable();
        let mut changed = self.visited[slot] == 0 && !self.blocks[slot].is_empty();
        if !changed {
            sources.peek()?;
        }
        let filling = self.layout.first_filling(self.layout.slots[slot]);
        let mut block = self.blocks[slot].clone();
        block.resize(self.layout.words(), 0);
        for (step, location) in sources {
            let source =
                self.permutations[usize::from(location.symmetry)].apply(&self.blocks[location.slot as usize], scratch);
            changed |= step.apply(&mut block, Some(source), filling);
        }
        changed.then(|| self.closed(block, filling))
    }

    /// Goes round the jumps within a block until each has been tried since the last change.
    fn closed(&self, mut block: Vec<u64>, filling: usize) -> Vec<u64> {
        let mut idle = 0;
        for step in self.within_blocks.iter().cycle() {
            idle = if step.apply(&mut block, None, filling) { 1 } else { idle + 1 };
            if idle == self.within_blocks.len() {
                break;
            }
        }
        block
    }
}
