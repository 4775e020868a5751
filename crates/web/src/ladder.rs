//! The five levels of a game from one start, and the levels that once had their names.

use renard_games::LEVELS;
use renard_games::fox::{FAIR_LEVELS, V1_LEVELS};
use renard_harness::Arena;
use renard_store::Result;

use crate::game_settings::FOX;
use crate::opponents::OpponentSpec;

#[derive(Clone)]
pub(crate) struct Ladder {
    /// Weakest first.
    pub(crate) levels: Vec<OpponentSpec>,
    /// The levels that these replaced, place for place. Games against them still count.
    pub(crate) former: Vec<OpponentSpec>,
    /// The level that rates 0. It is never replaced, so that a rating means the same from one release to the next.
    pub(crate) anchor: OpponentSpec,
}

fn shipped(arena: &Arena, ids: &[&str]) -> Result<Vec<OpponentSpec>> {
    ids.iter().map(|&id| Ok(OpponentSpec::new(id.into(), &arena.player_named(id)?.0))).collect()
}

/// The place among its five, if a level has this id.
pub(crate) fn place_of(id: &str) -> Option<usize> {
    [LEVELS, FAIR_LEVELS, V1_LEVELS].iter().find_map(|ids| ids.iter().position(|&level| level == id))
}

impl Ladder {
    pub(crate) fn usual(arena: &Arena) -> Result<Self> {
        let levels = shipped(arena, &LEVELS)?;
        let former = shipped(arena, if arena.key() == FOX { &V1_LEVELS } else { &[] })?;
        Ok(Self { anchor: former.first().unwrap_or(&levels[0]).clone(), levels, former })
    }

    /// The ladder of Fox and Hens for its fair start, on the same scale of ratings.
    pub(crate) fn fair(&self, arena: &Arena) -> Result<Self> {
        Ok(Self { levels: shipped(arena, &FAIR_LEVELS)?, former: Vec::new(), anchor: self.anchor.clone() })
    }

    /// The start that its levels were made for, unless that is the usual one.
    pub(crate) fn start(&self) -> Option<&str> {
        self.levels[0].start.as_deref()
    }

    /// Today's levels, then the former ones.
    pub(crate) fn all(&self) -> impl Iterator<Item = &OpponentSpec> {
        self.levels.iter().chain(&self.former)
    }

    /// The level that was stored with this name and these settings. A former one was stored under the name that its
    /// successor has now.
    pub(crate) fn stored_as(&self, name: &str, settings: &str) -> Option<&OpponentSpec> {
        let today = self.all().map(|level| (&level.name, level));
        let before = self.levels.iter().map(|successor| &successor.name).zip(&self.former);
        today.chain(before).find(|(known, level)| *known == name && level.settings == settings).map(|(_, level)| level)
    }

    /// What a stored player is called today.
    pub(crate) fn name_of<'a>(&'a self, name: &'a str, settings: &str) -> &'a str {
        self.stored_as(name, settings).map_or(name, |level| &level.name)
    }
}
