//! Questions about one position.

use renard_rules::{Game, Seat, Status, play_line, play_written};
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

use super::TypedKit;
use crate::{Kit, Slip, State};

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
    /// Whether chance picks among them, whichever seat the status names. Only a hosted game shows its moves of chance.
    pub by_chance: bool,
}

/// What a position offers to logistic regression.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrainingPosition {
    /// The features for the first seat, by the names of their weights.
    pub features: Vec<(&'static str, f64)>,
    /// The first seat's score under perfect play, if it was asked for.
    pub exact_score: Option<f64>,
}

impl<K: Kit> TypedKit<K> {
    pub(super) fn state(&self, position: &str, moves: &str) -> Result<State<K>> {
        let mut state = self.kit.game().read_position(position).map_err(Error::bad_input)?;
        play_line(self.kit.game(), &mut state, moves.split_whitespace(), |_, _| {}).map_err(Error::bad_input)?;
        Ok(state)
    }

    pub(super) fn slips_in(&self, position: &str, moves: &str, seat: Seat) -> Result<Option<Vec<Slip>>> {
        let (game, mut state, mut slips) = (self.kit.game(), self.state(position, "")?, Vec::new());
        for text in moves.split_whitespace() {
            let before = (game.status(&state) == Status::ToMove(seat)).then(|| state.clone());
            let played = play_written(game, &mut state, text).map_err(Error::bad_input)?;
            let Some(found) = before.map_or(Some(Vec::new()), |before| self.kit.slips(&before, played)) else {
                return Ok(None);
            };
            slips.extend(found);
        }
        Ok(Some(slips))
    }

    pub(super) fn quiet_positions(&self, game: &GameRecord, exact: bool) -> Result<Vec<TrainingPosition>> {
        let mut state = self.state(&game.opening, "")?;
        let mut examples = Vec::new();
        for text in game.each_move() {
            if let Some(features) = self.kit.features(&state) {
                examples.push(TrainingPosition {
                    features,
                    exact_score: exact.then(|| self.kit.exact_score(&state)).transpose()?,
                });
            }
            play_written(self.kit.game(), &mut state, text).map_err(Error::bad_input)?;
        }
        Ok(examples)
    }
}

pub(super) fn situation<G: Game>(game: &G, state: &G::State) -> Situation {
    let status = game.status(state);
    let mut moves = Vec::new();
    if let Status::ToMove(seat) = status {
        let view = game.view(state, seat);
        let mut legal = Vec::new();
        game.moves(&view, &mut legal);
        moves.extend(legal.into_iter().map(|chosen| game.write_move(&view, chosen)));
    }
    Situation { position: game.write_position(state), status, moves, by_chance: false }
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
