//! Questions about one position.

use renard_rules::{Game, Outcome, Status, play_written};
use renard_search::{Analysis, Player, Stop};
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

use super::{Example, Typed, referee};
use crate::{Kit, State};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Situation {
    /// The position as text.
    pub position: String,
    /// Who is to move, or how the game ended.
    pub status: Status,
    /// The legal moves.
    pub moves: Vec<String>,
}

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

impl<K: Kit> Typed<K> {
    pub(super) fn state(&self, position: &str, moves: &str) -> Result<State<K>> {
        let mut state = self.kit.game().read_position(position).map_err(Error::bad_input)?;
        for (number, text) in (1..).zip(moves.split_whitespace()) {
            play_written(self.kit.game(), &mut state, text)
                .map_err(|error| Error::bad_input(format!("move {number}: {error}")))?;
        }
        Ok(state)
    }

    pub(super) fn quiet_positions(&self, game: &GameRecord, exact: bool) -> Result<Vec<Example>> {
        let (mut state, mut examples) = (self.state(&game.opening, "")?, Vec::new());
        for text in game.each_move() {
            if let Some(features) = self.kit.features(&state) {
                examples
                    .push(Example { features, exact_score: exact.then(|| self.kit.exact_score(&state)).transpose()? });
            }
            play_written(self.kit.game(), &mut state, text).map_err(Error::bad_input)?;
        }
        Ok(examples)
    }
}

pub(super) fn situation<G: Game>(game: &G, state: &G::State) -> Situation {
    let (status, mut moves) = (game.status(state), Vec::new());
    if let Status::ToMove(seat) = status {
        let (view, mut legal) = (game.view(state, seat), Vec::new());
        game.moves(&view, &mut legal);
        moves.extend(legal.into_iter().map(|chosen| game.write_move(&view, chosen)));
    }
    Situation { position: game.write_position(state), status, moves }
}

pub(super) fn perft<G: Game>(game: &G, state: &G::State, depth: u32) -> u64 {
    let mut legal = Vec::new();
    if let Status::ToMove(seat) = game.status(state) {
        game.moves(&game.view(state, seat), &mut legal);
    }
    let below = |chosen: G::Move| {
        let mut next = state.clone();
        game.play(&mut next, chosen);
        perft(game, &next, depth - 1)
    };
    match depth {
        0 => 1,
        1 => legal.len() as u64,
        _ => legal.into_iter().map(below).sum(),
    }
}

pub(super) fn analyse<G: Game>(game: &G, player: &mut dyn Player<G>, state: &G::State, seed: u64) -> Result<Thought> {
    let seat = match game.status(state) {
        Status::ToMove(seat) => seat,
        Status::Over(outcome) => return Ok(Thought { outcome: Some(outcome), ..Thought::default() }),
    };
    let view = game.view(state, seat);
    player.new_game(seed).map_err(|fault| referee::explained(&fault, Error::bad_input))?;
    let (answer, time) = referee::ask(game, player, &view, &Stop::never());
    let best = game.write_move(&view, answer.map_err(|fault| referee::explained(&fault, Error::failed))?);
    let analysis = player.analysis().map(|found| {
        let mut written = Analysis::new(found.score, write_line(game, state, &found.line));
        (written.depth, written.nodes) = (found.depth, found.nodes);
        written
    });
    Ok(Thought { best: Some(best), outcome: None, analysis, seconds: time.as_secs_f64() })
}

/// A line of play in notation, as far as it is legal: one that rests on a guess at a hidden hand
/// may not be.
pub(super) fn write_line<G: Game>(game: &G, state: &G::State, line: &[G::Move]) -> Vec<String> {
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
