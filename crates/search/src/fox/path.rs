//! The positions that led to a node, in the game and then in the search.

use renard_rules::fox::History;

use super::keys;

/// A place on the path, counted from the oldest position that can still come again.
pub(super) type Place = u16;

/// Stands for "no place", and is later than any.
pub(super) const NOWHERE: Place = Place::MAX;

/// A position needs two moves by each side to come again.
pub(super) const SHORTEST_LOOP: Place = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Path {
    keys: Vec<u64>,
    root: Place,
}

impl Path {
    /// Starts from a game, with room for `plies` more.
    pub(super) fn begin(&mut self, game: &History, plies: usize) {
        self.keys.clear();
        self.keys.extend(game.repeatable().iter().chain([game.position()]).map(keys::of));
        self.root = game.repeatable().len() as Place;
        self.keys.resize(self.keys.len() + plies, 0);
    }

    #[inline(always)]
    pub(super) fn place(&self, ply: usize) -> Place {
        self.root + ply as Place
    }

    #[inline(always)]
    pub(super) fn record(&mut self, ply: usize, key: u64) {
        let place = self.place(ply);
        self.keys[usize::from(place)] = key;
    }

    /// The last place before `place`, and not before `oldest`, where this position stood.
    #[inline(always)]
    pub(super) fn previous(&self, key: u64, place: Place, oldest: Place) -> Option<Place> {
        let mut earlier = place.checked_sub(SHORTEST_LOOP)?;
        while earlier >= oldest {
            if self.keys[usize::from(earlier)] == key {
                return Some(earlier);
            }
            earlier = earlier.checked_sub(2)?;
        }
        None
    }

    /// Whether a position that can still come again has stood twice in the game.
    pub(super) fn game_has_repeated(&self) -> bool {
        (0..=self.root).any(|place| self.previous(self.keys[usize::from(place)], place, 0).is_some())
    }
}
