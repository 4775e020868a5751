//! Asking a player about positions in text.

use renard_rules::{Game, Outcome, Status};
use renard_search::{Analysis, Player, Stop};
use renard_store::{Error, Result};

use super::{Typed, referee};
use crate::Kit;

/// What a player made of a position.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// Its move, unless the game is over.
    pub best: Option<String>,
    /// How the game ended, if it is over.
    pub outcome: Option<Outcome>,
    /// Its reasons, if it searched.
    pub analysis: Option<Analysis<String>>,
    /// How long it took.
    pub seconds: f64,
}

/// A player that keeps its tables from one position to the next.
#[doc(hidden)]
pub trait Thinker {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    /// Its move after some moves from a position. It is an error if the game is over.
    fn think(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Thought>;
}

pub(super) struct Seated<'a, K: Kit> {
    pub(super) typed: &'a Typed<K>,
    pub(super) player: Box<dyn Player<K::Game>>,
}

impl<K: Kit> Thinker for Seated<'_, K> {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.player.new_game(seed).map_err(|fault| referee::explained(&fault, Error::bad_input))
    }

    fn think(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Thought> {
        let (game, state) = (self.typed.kit.game(), self.typed.state(position, moves)?);
        let Status::ToMove(seat) = game.status(&state) else { return Err(Error::bad_input("the game is over")) };
        let view = game.view(&state, seat);
        let (answer, time) = referee::ask(game, self.player.as_mut(), &view, stop);
        let best = game.write_move(&view, answer.map_err(|fault| referee::explained(&fault, Error::failed))?);
        let analysis = self.player.analysis().map(|found| {
            let mut written = Analysis::new(found.score, write_line(game, &state, &found.line));
            (written.depth, written.nodes) = (found.depth, found.nodes);
            (written.table_probes, written.table_hits) = (found.table_probes, found.table_hits);
            written
        });
        Ok(Thought { best: Some(best), outcome: None, analysis, seconds: time.as_secs_f64() })
    }
}

/// A line of play in notation, as far as it is legal: one that rests on a guess at a hidden hand
/// may not be.
fn write_line<G: Game>(game: &G, state: &G::State, line: &[G::Move]) -> Vec<String> {
    let (mut state, mut legal) = (state.clone(), Vec::new());
    let written = line.iter().map_while(|&chosen| {
        let Status::ToMove(seat) = game.status(&state) else { return None };
        let view = game.view(&state, seat);
        legal.clear();
        game.moves(&view, &mut legal);
        legal.contains(&chosen).then(|| {
            game.play(&mut state, chosen);
            game.write_move(&view, chosen)
        })
    });
    written.collect()
}
