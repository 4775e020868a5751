//! The transposition table. It lasts one search, so a move never depends on what was searched before.

use super::evaluation::plies_to_the_end;
use super::node::Window;
use crate::generic::Level;

/// The depth of a result that rests on no evaluation, and so holds at any depth.
pub(super) const TO_THE_END: u8 = u8::MAX;

const FEWEST_SLOTS: u64 = 1 << 6;
const MOST_SLOTS: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) enum Bound {
    Lower,
    Exact,
    Upper,
}

impl Bound {
    pub(super) fn of(score: i32, window: Window) -> Self {
        match score {
            _ if score >= window.beta => Self::Lower,
            _ if score <= window.alpha => Self::Upper,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry<M> {
    pub(super) best: M,
    pub(super) score: i32,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

impl<M> Entry<M> {
    /// Whether it makes a search needless.
    pub(super) fn settles(&self, depth: u32, window: Window) -> bool {
        u32::from(self.depth) >= depth
            && match self.bound {
                Bound::Lower => self.score >= window.beta,
                Bound::Exact => true,
                Bound::Upper => self.score <= window.alpha,
            }
    }

    /// A proved result is stored by its distance from its own position, since that can come up at another ply.
    fn nearer_by(self, plies: i32) -> Self {
        let shift = if plies_to_the_end(self.score).is_some() { self.score.signum() * plies } else { 0 };
        Self { score: self.score + shift, ..self }
    }
}

#[derive(Clone, Copy)]
struct Slot<M> {
    key: u64,
    /// The search that wrote it.
    generation: u32,
    entry: Entry<M>,
}

pub(super) struct Table<M> {
    /// Empty until the first store, as a game may have no keys.
    slots: Vec<Option<Slot<M>>>,
    size: usize,
    generation: u32,
    probes: u64,
    hits: u64,
}

impl<M: Copy> Table<M> {
    pub(super) fn new(level: &Level) -> Self {
        let by_depth = level.depth.map(|depth| 4u64.saturating_pow(depth));
        let wanted = [level.nodes, by_depth].into_iter().flatten().min().unwrap_or(MOST_SLOTS);
        let size = wanted.clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize;
        Self { slots: Vec::new(), size, generation: 0, probes: 0, hits: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        if self.generation == 0 {
            self.slots.clear();
        }
        (self.probes, self.hits) = (0, 0);
    }

    /// The probes and the hits since it was cleared.
    pub(super) fn counts(&self) -> (u64, u64) {
        (self.probes, self.hits)
    }

    /// Fibonacci hashing, since a game's key may be a bare bitboard.
    fn index(&self, key: u64) -> usize {
        ((key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.size.ilog2())) as usize
    }

    pub(super) fn probe(&mut self, key: u64, ply: u32) -> Option<Entry<M>> {
        self.probes += 1;
        let slot =
            self.slots.get(self.index(key))?.filter(|slot| (slot.key, slot.generation) == (key, self.generation))?;
        self.hits += 1;
        Some(slot.entry.nearer_by(-(ply as i32)))
    }

    pub(super) fn store(&mut self, key: u64, ply: u32, entry: Entry<M>) {
        self.slots.resize(self.size, None);
        let index = self.index(key);
        self.slots[index] = Some(Slot { key, generation: self.generation, entry: entry.nearer_by(ply as i32) });
    }
}
