//! An outside engine as a player: positions go out as text, and moves come back to be read by the rules.

use std::time::Duration;

use renard_rules::{Game, Seat, Status, play_written};
use renard_search::{Analysis, Fault, Player, Stop};

use crate::{OutsideEngine, Settings, Turn};

pub(super) struct OutsidePlayer<G: Game> {
    engine: Box<dyn OutsideEngine>,
    /// The start, in a game that always starts alike.
    start: Option<String>,
    differs_by_seat: bool,
    analysis: Option<Analysis<G::Move>>,
    setup_time: Duration,
}

impl<G: Game> OutsidePlayer<G> {
    pub(super) fn new(engine: Box<dyn OutsideEngine>, game: &G, settings: &Settings) -> Self {
        let [start, other_deal] = [0, 1].map(|deal| game.write_position(&game.start(deal)));
        Self {
            engine,
            start: (start == other_deal).then_some(start),
            differs_by_seat: game.seat_names().iter().any(|seat| settings.has(seat)),
            analysis: None,
            setup_time: Duration::ZERO,
        }
    }

    fn turn(&self, game: &G, view: &G::View) -> Option<Turn> {
        let (opening, moves) = game.write_view_joined(view)?;
        let seat = if self.differs_by_seat { seat_to_move(game, &opening, &moves)? } else { Seat::First };
        Some(Turn { opening: Some(opening).filter(|opening| Some(opening) != self.start.as_ref()), moves, seat })
    }
}

/// A view does not say whose it is, so the game is replayed.
fn seat_to_move<G: Game>(game: &G, opening: &str, moves: &str) -> Option<Seat> {
    let mut state = game.read_position(opening).ok()?;
    moves.split_whitespace().try_for_each(|text| play_written(game, &mut state, text).map(drop)).ok()?;
    if let Status::ToMove(seat) = game.status(&state) { Some(seat) } else { None }
}

impl<G: Game> Player<G> for OutsidePlayer<G> {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.engine.new_game(seed);
        self.analysis = None;
        Ok(())
    }

    fn choose(&mut self, game: &G, view: &G::View, stop: &Stop<'_>) -> Result<G::Move, Fault> {
        let turn =
            self.turn(game, view).ok_or_else(|| Fault::fatal("this position cannot be told to an outside engine"))?;
        self.setup_time = Duration::ZERO;
        let reply = self.engine.choose(&turn, stop)?;
        self.setup_time = reply.setup_time;
        let chosen = game.read_move(view, &reply.chosen).map_err(|why| self.engine.rejected(&why))?;
        self.analysis = reply.analysis.map(|found| super::active::with_line(&found, vec![chosen]));
        Ok(chosen)
    }

    fn analysis(&self) -> Option<Analysis<G::Move>> {
        self.analysis.clone()
    }

    fn setup_time(&self) -> Duration {
        self.setup_time
    }
}
