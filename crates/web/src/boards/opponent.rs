//! The opponent during one game. It is asked exactly what the harness's referee would ask it, so
//! that the level that people play is the one that was measured.

use std::time::{Duration, Instant};

use renard_harness::{Arena, Contender, Settings};
use renard_rules::{Seat, Status, play_written};
use renard_search::{Player, RandomPlayer, Stop};
use renard_store::run::internal::Hash;
use renard_store::{Error, Result};

use super::{Drawable, Line};
use crate::Cancelled;
use crate::game_settings::GameSettings;

/// The longest that a player with no `time_cap` thinks, and that catching up with a game takes.
const MAX_THINKING_TIME: Duration = Duration::from_secs(30);

pub(crate) trait Opponent: Send {
    /// The move of the seat to move. Each line must continue the last one, with the move chosen then.
    fn choose(&mut self, line: Line<'_>, seat: Seat, cancelled: Cancelled<'_>) -> Result<String>;
}

/// The opponent in `seat` of the game with this seed.
pub(crate) fn new_opponent(
    game_settings: &GameSettings,
    settings: &Settings,
    game_seed: u64,
    seat: Seat,
) -> Result<Box<dyn Opponent>> {
    let seed = Hash::of("player").and_number(game_seed).and_number(seat.index() as u64).number();
    match settings.text("kind") {
        None | Some("random") => game_settings.board.built_in_opponent(settings, seed),
        Some(_) => Ok(Box::new(StatelessOpponent {
            player: game_settings.arena.contender("", settings)?,
            arena: game_settings.arena.clone(),
            seed,
        })),
    }
}

pub(super) struct BuiltInOpponent<G: Drawable> {
    game: G,
    player: Box<dyn Player<G>>,
    /// The plies of the game that the player has been through.
    followed: usize,
}

impl<G: Drawable> BuiltInOpponent<G> {
    pub(super) fn boxed(game: G, settings: &Settings, seed: u64) -> Result<Box<dyn Opponent>> {
        let mut player = if settings.has("kind") { Box::new(RandomPlayer::default()) } else { G::engine(settings)? };
        player.new_game(seed).map_err(Error::failed)?;
        Ok(Box::new(Self { game, player, followed: 0 }))
    }

    fn think(&mut self, view: &G::View, stop: Cancelled<'_>) -> Result<G::Move> {
        let limit = [self.player.time_limit(), self.player.time_cap()].into_iter().flatten().min();
        let deadline = Instant::now() + limit.unwrap_or(MAX_THINKING_TIME);
        let time_is_up = || stop() || Instant::now() >= deadline;
        self.player.choose(&self.game, view, &Stop::when(&time_is_up)).map_err(Error::failed)
    }
}

impl<G: Drawable> Opponent for BuiltInOpponent<G> {
    fn choose(&mut self, line: Line<'_>, seat: Seat, cancelled: Cancelled<'_>) -> Result<String> {
        let mut state = self.game.read_position(line.opening).map_err(Error::bad_input)?;
        let deadline = Instant::now() + MAX_THINKING_TIME;
        let too_late = || cancelled() || Instant::now() >= deadline;
        // A new opponent thinks through its earlier turns again, which fills its table as it was. One
        // that the clock limits would not get the same table, so it does not keep anyone waiting.
        let catches_up = self.player.time_limit().is_none();
        for (ply, text) in line.moves.iter().enumerate() {
            if catches_up && ply >= self.followed && self.game.status(&state) == Status::ToMove(seat) && !too_late() {
                self.think(&self.game.view(&state, seat), &too_late)?;
            }
            play_written(&self.game, &mut state, text).map_err(Error::bad_input)?;
        }
        let view = self.game.view(&state, seat);
        let chosen = self.think(&view, cancelled)?;
        self.followed = line.moves.len() + 1;
        Ok(self.game.write_move(&view, chosen))
    }
}

/// A player that only the harness can build, such as `perfect`. It is asked afresh at each move.
struct StatelessOpponent {
    arena: Arena,
    player: Contender,
    seed: u64,
}

impl Opponent for StatelessOpponent {
    fn choose(&mut self, line: Line<'_>, _seat: Seat, _abandoned: Cancelled<'_>) -> Result<String> {
        let thought = self.arena.analyse(&self.player, line.opening, &line.moves.join(" "), self.seed)?;
        thought.best.ok_or_else(|| Error::bad_input("the game is over"))
    }
}
