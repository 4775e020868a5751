//! An engine that is asked about whole games, and keeps its table for as long as one goes on.

use std::cell::Cell;
use std::time::Duration;

use renard_rules::fox::FoxAndHens;
use renard_rules::{Game, RuleError, Status, play_line};
use renard_search::{Player, Stop};
use serde::Deserialize;

use crate::value::Value;
use crate::{Result, error_about};

/// A game so far, as a page describes it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GameRecord {
    position: Option<String>,
    moves: Vec<String>,
    hand: Option<Vec<String>>,
}

/// An [`Opponent`] with its game's types hidden.
pub(crate) trait AnyOpponent {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    fn choose(&mut self, record: &GameRecord, clock: &dyn Fn() -> f64) -> Result<Value>;
    fn situation(&self, record: &GameRecord) -> Result<Value>;
}

/// A game that a page may describe by what the side to move knows.
pub(crate) trait FromHand: Game {
    /// A state in which the side to move, after `moves` from the start, holds `hand`.
    fn state_with_hand(&self, hand: &[String], moves: &[String]) -> Result<Self::State>;
}

impl FromHand for FoxAndHens {
    fn state_with_hand(&self, _hand: &[String], _moves: &[String]) -> Result<Self::State> {
        Err(RuleError::new("`hand` is for Ants, and this player is for Fox and Hens"))
    }
}

/// A [`GameRecord`] in a form that does not depend on how it was spelt.
#[derive(PartialEq)]
struct ParsedGame<M> {
    opening: String,
    moves: Vec<M>,
}

pub(crate) struct Opponent<G: Game, P> {
    game: G,
    player: P,
    seed: u64,
    /// In milliseconds.
    time_cap: f64,
    last: Option<(ParsedGame<G::Move>, Value)>,
}

fn milliseconds(time: Option<Duration>) -> f64 {
    time.map_or(f64::INFINITY, |time| time.as_secs_f64() * 1e3)
}

impl<G: FromHand, P: Player<G>> Opponent<G, P> {
    pub(crate) fn new(game: G, player: P, time_cap: Option<f64>) -> Self {
        let time_cap = time_cap.unwrap_or(milliseconds(player.time_cap()));
        Self { game, player, seed: 0, time_cap, last: None }
    }

    fn read(&self, record: &GameRecord) -> Result<(G::State, ParsedGame<G::Move>)> {
        let (mut state, to_play) = match (&record.hand, record.position.as_deref()) {
            (Some(_), Some(_)) => return Err(RuleError::new("give a `position` or a `hand`, not both")),
            (Some(hand), None) => (self.game.state_with_hand(hand, &record.moves)?, &[][..]),
            (None, position) => (self.opening(position.unwrap_or("start"))?, &record.moves[..]),
        };
        let (opening, mut moves) = (self.game.write_position(&state), Vec::new());
        play_line(&self.game, &mut state, to_play, |chosen, _| moves.push(chosen))?;
        Ok((state, ParsedGame { opening, moves }))
    }

    fn opening(&self, text: &str) -> Result<G::State> {
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(self.game.start(self.seed));
        }
        self.game.read_position(text).map_err(|error| error_about("bad position", error))
    }

    fn search(&mut self, view: &G::View, clock: &dyn Fn() -> f64) -> Result<Value> {
        let began = clock();
        let stopped = Cell::new(false);
        let own_time = milliseconds(self.player.time_limit());
        let allowed = own_time.min(self.time_cap);
        let late = || {
            stopped.set(clock() - began >= allowed);
            stopped.get()
        };
        let stop = if allowed.is_finite() { Stop::when(&late) } else { Stop::never() };
        let chosen = self.player.choose(&self.game, view, &stop).map_err(|fault| error_about("no move", fault))?;
        let (score, depth, nodes) =
            self.player.analysis().map_or((0, 0, 0), |found| (found.score, found.depth, found.nodes));
        Ok(Value::object(&[
            ("move", Value::Text(self.game.write_move(view, chosen))),
            ("score", Value::Number(score.into())),
            ("depth", Value::Number(depth.into())),
            ("nodes", Value::Number(nodes as f64)),
            ("capped", Value::Bool(stopped.get() && allowed < own_time)),
        ]))
    }
}

impl<G: FromHand, P: Player<G>> AnyOpponent for Opponent<G, P> {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        (self.seed, self.last) = (seed, None);
        self.player.new_game(seed).map_err(|fault| error_about("no new game", fault))
    }

    fn choose(&mut self, record: &GameRecord, clock: &dyn Fn() -> f64) -> Result<Value> {
        let (state, parsed) = self.read(record)?;
        let seat = match self.game.status(&state) {
            Status::ToMove(seat) => seat,
            Status::Over(outcome) => return Err(error_about("the game is over", outcome.reason)),
        };
        match &self.last {
            // A second search would use the first one's table, and might choose another move.
            Some((last, answer)) if *last == parsed => return Ok(answer.clone()),
            Some((last, _)) if last.opening == parsed.opening && parsed.moves.starts_with(&last.moves) => {}
            _ => self.new_game(self.seed)?,
        }
        let answer = self.search(&self.game.view(&state, seat), clock)?;
        self.last = Some((parsed, answer.clone()));
        Ok(answer)
    }

    fn situation(&self, record: &GameRecord) -> Result<Value> {
        let game = &self.game;
        let (state, _) = self.read(record)?;
        let names = game.seat_names();
        let mut moves = Vec::new();
        let (to_move, outcome) = match game.status(&state) {
            Status::Over(outcome) => (None, Some(outcome)),
            Status::ToMove(seat) => {
                let (view, mut legal) = (game.view(&state, seat), Vec::new());
                game.moves(&view, &mut legal);
                moves.extend(legal.into_iter().map(|chosen| Value::Text(game.write_move(&view, chosen))));
                (Some(names[seat.index()]), None)
            }
        };
        let result = outcome.map(|outcome| outcome.result(names));
        Ok(Value::object(&[
            ("position", Value::Text(game.write_position(&state))),
            ("toMove", to_move.into()),
            ("moves", Value::List(moves)),
            ("result", result.into()),
            ("reason", outcome.map(|outcome| outcome.reason).into()),
        ]))
    }
}
