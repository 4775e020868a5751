//! The opponent during one game. It is asked exactly what the harness's referee would ask it, so
//! that the level that people play is the one that was measured.

use std::time::{Duration, Instant};

use renard_harness::{ActivePlayer, Arena, Settings};
use renard_rules::{Seat, Status};
use renard_search::Stop;
use renard_store::{Error, Result};

use super::Line;
use crate::Cancelled;

/// The longest that a player with no `time_cap` thinks, and that catching up with a game takes.
const MAX_THINKING_TIME: Duration = Duration::from_secs(30);

pub(crate) struct Opponent {
    arena: Arena,
    player: ActivePlayer,
    /// Whether it thinks through its earlier turns again when it joins a game late, which fills its table as it was.
    /// One that the clock limits would not get the same table.
    catches_up: bool,
    /// The plies of the game that the player has been through.
    followed: usize,
}

impl Opponent {
    /// The opponent in `seat` of the game with this seed.
    pub(crate) fn new(arena: &Arena, settings: &Settings, game_seed: u64, seat: Seat) -> Result<Self> {
        let contender = arena.contender("", settings)?;
        let mut player = arena.activate(&contender)?;
        player.take_seat(game_seed, seat)?;
        let is_repeatable = player.time_limit().is_none() && contender.limits(seat).time.is_none();
        Ok(Self { arena: arena.clone(), player, catches_up: is_repeatable && !contender.is_outside(), followed: 0 })
    }

    /// The move of the seat to move. Each line must continue the last one, with the move chosen then.
    pub(crate) fn choose(&mut self, line: Line<'_>, seat: Seat, cancelled: Cancelled<'_>) -> Result<String> {
        let deadline = Instant::now() + MAX_THINKING_TIME;
        let too_late = || cancelled() || Instant::now() >= deadline;
        for ply in self.followed..line.moves.len() {
            let moves = line.moves[..ply].join(" ");
            if self.catches_up
                && !too_late()
                && self.arena.situation(line.opening, &moves)?.status == Status::ToMove(seat)
            {
                self.think(line.opening, &moves, &too_late)?;
            }
        }
        let chosen = self.think(line.opening, &line.moves.join(" "), cancelled)?;
        self.followed = line.moves.len() + 1;
        Ok(chosen)
    }

    fn think(&mut self, opening: &str, moves: &str, cancelled: Cancelled<'_>) -> Result<String> {
        let limit = [self.player.time_limit(), self.player.time_cap()].into_iter().flatten().min();
        let deadline = Instant::now() + limit.unwrap_or(MAX_THINKING_TIME);
        let time_is_up = || cancelled() || Instant::now() >= deadline;
        let thought = self.player.think(opening, moves, &Stop::when(&time_is_up))?;
        thought.best.ok_or_else(|| Error::bad_input("the game is over"))
    }
}
