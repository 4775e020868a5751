//! The positions that led to a node, in the game and then in the search.

use renard_rules::fox::History;

use super::keys;

/// An index into the path, counted from the oldest position that can still come again.
pub(super) type PathIndex = u16;

/// Stands for "no index", and is greater than any.
pub(super) const NO_INDEX: PathIndex = PathIndex::MAX;

/// A position needs two moves by each side to come again.
pub(super) const SHORTEST_LOOP: PathIndex = 4;

/// A key's bit in a Bloom filter of one word.
#[inline(always)]
pub(super) fn filter_bit(key: u64) -> u64 {
    1 << (key % 64)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Path {
    keys: Vec<u64>,
    root: PathIndex,
}

impl Path {
    /// Starts from a game, with room for `plies` more.
    pub(super) fn begin(&mut self, game: &History, plies: usize) {
        self.keys.clear();
        self.keys.extend(game.repeatable().iter().chain([game.position()]).map(keys::of));
        self.root = game.repeatable().len() as PathIndex;
        self.keys.resize(self.keys.len() + plies, 0);
    }

    #[inline(always)]
    pub(super) fn index(&self, ply: usize) -> PathIndex {
        self.root + ply as PathIndex
    }

    #[inline(always)]
    pub(super) fn record(&mut self, ply: usize, key: u64) {
        let index = self.index(ply);
        self.keys[usize::from(index)] = key;
    }

    /// The last index before `index`, and not before `oldest`, where this position stood.
    #[inline(always)]
    pub(super) fn previous(&self, key: u64, index: PathIndex, oldest: PathIndex) -> Option<PathIndex> {
        let mut earlier = index.checked_sub(SHORTEST_LOOP)?;
        while earlier >= oldest {
            if self.keys[usize::from(earlier)] == key {
                return Some(earlier);
            }
            earlier = earlier.checked_sub(2)?;
        }
        None
    }

    /// The [`filter_bit`]s of the game's positions that can still come again.
    pub(super) fn game_filter(&self) -> u64 {
        self.keys[..usize::from(self.root)].iter().fold(0, |filter, &key| filter | filter_bit(key))
    }

    /// Whether a position that can still come again has stood twice in the game.
    pub(super) fn game_has_repeated(&self) -> bool {
        (0..=self.root).any(|index| self.previous(self.keys[usize::from(index)], index, 0).is_some())
    }
}
