//! Asking a player about positions in text.

use std::sync::Arc;
use std::time::Duration;

use renard_rules::{Game, Outcome, Seat, Status};
use renard_search::{Analysis, Fault, Player, Stop};
use renard_store::{Error, Result};

use super::{TypedKit, referee};
use crate::Kit;

/// What a player made of a position.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(alias = "search_result")]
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

/// A player that lasts a game, and keeps its tables from one move to the next. [`Arena::activate`] makes one.
///
/// [`Arena::activate`]: crate::Arena::activate
pub struct ActivePlayer(pub(super) Box<dyn DynPlayer>);

impl ActivePlayer {
    pub(crate) fn new(player: impl DynPlayer + 'static) -> Self {
        Self(Box::new(player))
    }

    /// Forgets every earlier game, and takes this seed for its own choices.
    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        self.0.new_game(seed)
    }

    /// Begins a game as the referee would have it begin the one with this seed, so that it makes the moves that
    /// were measured.
    pub fn take_seat(&mut self, game_seed: u64, seat: Seat) -> Result<()> {
        self.0.new_game(referee::player_seed(game_seed, seat))
    }

    /// Its move after some moves from a position. It is an error if the game is over.
    pub fn think(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Thought> {
        self.0.think(position, moves, stop)
    }

    /// How long a move takes, if the clock limits it. [`Self::think`] keeps to that.
    pub fn time_limit(&self) -> Option<Duration> {
        self.0.time_limit()
    }

    /// When a caller that keeps a person waiting should stop it.
    pub fn time_cap(&self) -> Option<Duration> {
        self.0.time_cap()
    }
}

/// A player without its game's types.
pub(crate) trait DynPlayer: Send {
    fn begin_trial(&mut self) -> Option<Fault>;
    /// What goes wrong when it is asked for a move, if anything.
    fn try_move(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Option<Fault>>;
    fn new_game(&mut self, seed: u64) -> Result<()>;
    fn think(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Thought>;
    fn time_limit(&self) -> Option<Duration>;
    fn time_cap(&self) -> Option<Duration>;
}

pub(super) struct TypedPlayer<K: Kit> {
    pub(super) player: Box<dyn Player<K::Game>>,
    pub(super) typed: Arc<TypedKit<K>>,
}

impl<K: Kit> DynPlayer for TypedPlayer<K> {
    fn begin_trial(&mut self) -> Option<Fault> {
        self.player.new_game(0).err()
    }

    fn try_move(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Option<Fault>> {
        let game = self.typed.kit.game();
        let state = self.typed.state(position, moves)?;
        let Status::ToMove(seat) = game.status(&state) else { return Err(Error::bad_input("the game is over")) };
        Ok(self.player.choose(game, &game.view(&state, seat), stop).err())
    }

    fn time_limit(&self) -> Option<Duration> {
        self.player.time_limit()
    }

    fn time_cap(&self) -> Option<Duration> {
        self.player.time_cap()
    }

    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.player.new_game(seed).map_err(|fault| referee::error_of(&fault, Error::bad_input))
    }

    fn think(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Thought> {
        let game = self.typed.kit.game();
        let state = self.typed.state(position, moves)?;
        let Status::ToMove(seat) = game.status(&state) else { return Err(Error::bad_input("the game is over")) };
        let view = game.view(&state, seat);
        let (answer, time) = referee::ask(game, self.player.as_mut(), &view, stop);
        let best = game.write_move(&view, answer.map_err(|fault| referee::error_of(&fault, Error::failed))?);
        let analysis = self.player.analysis().map(|found| with_line(&found, write_line(game, &state, &found.line)));
        Ok(Thought { best: Some(best), outcome: None, analysis, seconds: time.as_secs_f64() })
    }
}

/// The same analysis with its line in another form.
pub(super) fn with_line<A, B>(found: &Analysis<A>, line: Vec<B>) -> Analysis<B> {
    let mut analysis = Analysis::new(found.score, line);
    (analysis.depth, analysis.nodes) = (found.depth, found.nodes);
    (analysis.table_probes, analysis.table_hits) = (found.table_probes, found.table_hits);
    analysis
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
