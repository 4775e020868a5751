//! Asks a game's solved table about a stage's openings while the experiment is read, so that a table
//! that is missing or too small shows before any game.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use renard_store::run::GameRecord;
use renard_store::{ErrorKind, Result};

use crate::openings::Book;
use crate::{Arena, Contender, Openings, StageKind, StageReader};

/// So many openings are asked about. A rare one in a longer list is left to its game.
pub(super) const SAMPLE: u64 = 256;

/// The same kind of stage, checking the openings on which a player of the kind `perfect` is to play.
pub(super) fn minding_perfect_players(mut kind: StageKind) -> StageKind {
    let read = kind.read.clone();
    kind.read = Arc::new(move |reader: &mut StageReader<'_, '_>| {
        let (stage, mut seen) = (read(reader)?, HashSet::new());
        let is_perfect = |player: &Contender| player.settings().text("kind") == Some("perfect");
        for load in stage.plan().loads.iter().filter(|load| load.players.iter().any(is_perfect)) {
            // A game may have such a player and no table to ask, which it calls bad input.
            if seen.insert(load.openings.identity())
                && let Err(error) = reader.require_solved(&load.openings)
                && error.kind() == ErrorKind::Failed
            {
                return Err(error);
            }
        }
        Ok(stage)
    });
    kind
}

impl StageReader<'_, '_> {
    /// An error unless the game's solved table covers these openings.
    #[doc(hidden)]
    pub fn require_solved(&self, openings: &Openings) -> Result<()> {
        let arena = self.arena()?;
        let sample = Book::new(arena.clone(), 0, HashSet::new()).positions(openings, 0..SAMPLE);
        require_positions(&arena, sample.into_iter().collect())
    }
}

/// The same for positions. It asks about them all and gives the last error, whose advice can cover them all.
pub(super) fn require_positions(arena: &Arena, positions: BTreeSet<String>) -> Result<()> {
    let mut errors: Vec<_> = positions.iter().filter_map(|position| ask(arena, position).err()).collect();
    errors.pop().map_or(Ok(()), Err)
}

/// Labels a game of one move from this position.
fn ask(arena: &Arena, position: &str) -> Result<()> {
    let mut game = GameRecord::default();
    game.moves = arena.situation(position, "")?.moves.into_iter().next().unwrap_or_default();
    game.opening = position.into();
    arena.kit().examples(&game, true).map(drop)
}
