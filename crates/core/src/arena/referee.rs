//! One game, from its opening to its record.

use std::time::{Duration, Instant};

use renard_rules::{Game, Seat, Status, play_written};
use renard_search::{Fault, Player, Stop};
use renard_store::Hash;
use renard_store::run::{Forfeit, GameRecord};
use renard_store::{Error, Result};
use serde::{Deserialize, Serialize};

/// Rules that let a game go on longer than this are taken to be at fault.
pub(super) const MOST_PLIES: usize = 100_000;

/// What the reason of a forfeited game begins with. The cause follows.
pub(crate) const FORFEIT: &str = "forfeit: ";

/// A game that is yet to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScheduledGame {
    /// The position that it begins from.
    pub opening: String,
    /// What the players' random streams derive from.
    pub seed: u64,
    /// Which player, 0 or 1, has the first seat.
    pub first_player: u8,
}

impl ScheduledGame {
    /// Its record before the first move.
    pub(crate) fn blank_record(&self) -> GameRecord {
        let mut record = GameRecord::default();
        (record.opening, record.seed, record.first_player) = (self.opening.clone(), self.seed, self.first_player);
        record
    }
}

impl From<&GameRecord> for ScheduledGame {
    fn from(game: &GameRecord) -> Self {
        Self { opening: game.opening.clone(), seed: game.seed, first_player: game.first_player }
    }
}

/// The seed that a seat's player gets in the game with this seed.
pub(crate) fn player_seed(game_seed: u64, seat: Seat) -> u64 {
    Hash::of("player").and_number(game_seed).and_number(seat.index() as u64).number()
}

/// A fault with what the engine last wrote. It is the user's input that is bad if a player cannot
/// even start, and a failure if it breaks down later.
pub(crate) fn error_of(fault: &Fault, kind: impl FnOnce(String) -> Error) -> Error {
    let error = kind(fault.to_string());
    match fault.last_lines() {
        [] => error,
        lines => error.help(format!("it last wrote:\n    {}", lines.join("\n    "))),
    }
}

/// Asks for a move, with a stop at the end of the player's time if the clock limits it. The time that
/// it spent thinking comes with the answer.
pub(super) fn ask<G: Game>(
    game: &G,
    player: &mut dyn Player<G>,
    view: &G::View,
    stop: &Stop<'_>,
) -> (std::result::Result<G::Move, Fault>, Duration) {
    let (began, limit) = (Instant::now(), player.time_limit());
    let time_is_up = || stop.requested() || limit.is_some_and(|limit| began.elapsed() >= limit);
    let answer = player.choose(game, view, &Stop::when(&time_is_up));
    (answer, began.elapsed().saturating_sub(player.setup_time()))
}

pub(super) fn play<G: Game>(
    game: &G,
    players: &mut [Box<dyn Player<G>>; 2],
    scheduled: &ScheduledGame,
    stop: &Stop<'_>,
) -> Result<GameRecord> {
    let mut record = scheduled.blank_record();
    let mut state = game.read_position(&scheduled.opening).map_err(Error::bad_input)?;
    for seat in Seat::BOTH {
        if let Err(fault) = players[record.seat_of(seat.index())].new_game(player_seed(scheduled.seed, seat)) {
            return forfeit(record, seat, &fault, stop);
        }
    }
    let (mut legal, mut thinking) = (Vec::new(), [Duration::ZERO; 2]);
    for _ in 0..MOST_PLIES {
        let seat = match game.status(&state) {
            Status::ToMove(seat) => seat,
            Status::Over(outcome) => {
                (record.winner, record.reason) = (outcome.winner.map(|seat| seat.index() as u8), outcome.reason.into());
                return Ok(record);
            }
        };
        let view = game.view(&state, seat);
        let player = players[record.seat_of(seat.index())].as_mut();
        let (answer, time) = ask(game, player, &view, stop);
        record.efforts[seat.index()].add(1, player.nodes());
        thinking[seat.index()] += time;
        record.micros = thinking.map(|time| time.as_micros() as u64);
        legal.clear();
        game.moves(&view, &mut legal);
        let chosen = match answer {
            // A move from a search that was cut short is not the move that the player would make.
            _ if stop.requested() => return Err(Error::interrupted()),
            Ok(chosen) if legal.contains(&chosen) => chosen,
            Ok(_) => return forfeit(record, seat, &Fault::forfeit("illegal move"), stop),
            Err(fault) => return forfeit(record, seat, &fault, stop),
        };
        if !record.moves.is_empty() {
            record.moves.push(' ');
        }
        record.moves += &game.write_move(&view, chosen);
        game.play(&mut state, chosen);
    }
    Err(Error::failed(format!("a game went on for {MOST_PLIES} plies")).help("the rules need a move cap"))
}

pub(crate) fn forfeit(mut record: GameRecord, loser: Seat, fault: &Fault, stop: &Stop<'_>) -> Result<GameRecord> {
    // Ctrl-C may reach an outside engine too, and that is no loss of its own.
    if stop.requested() {
        return Err(Error::interrupted());
    }
    if fault.is_fatal() {
        return Err(error_of(fault, Error::failed));
    }
    let mut forfeit = Forfeit::default();
    forfeit.last_lines = fault.last_lines().to_vec();
    (record.winner, record.reason, record.forfeit) =
        (Some(loser.other().index() as u8), format!("{FORFEIT}{fault}"), Some(forfeit));
    Ok(record)
}

/// How many moves each seat made in a game that began at `state`. The seats need not alternate.
pub(super) fn moves_by_seat<G: Game>(game: &G, mut state: G::State, record: &GameRecord) -> Result<[u64; 2]> {
    let mut moves = [0; 2];
    for text in record.each_move() {
        if let Status::ToMove(seat) = game.status(&state) {
            moves[seat.index()] += 1;
        }
        play_written(game, &mut state, text).map_err(Error::bad_input)?;
    }
    Ok(moves)
}

/// Checks that a game whose moves led to `status` ended as its record says.
pub(crate) fn check_result(status: Status, record: &GameRecord) -> Result<()> {
    match (status, &record.forfeit) {
        (Status::ToMove(_), Some(_)) if record.winner.is_some() && record.reason.starts_with(FORFEIT) => Ok(()),
        (Status::ToMove(_), _) => Err(Error::failed("its moves do not end the game")),
        (Status::Over(outcome), None)
            if outcome.winner.map(|seat| seat.index() as u8) == record.winner && outcome.reason == record.reason =>
        {
            Ok(())
        }
        (Status::Over(outcome), _) => {
            Err(Error::failed(format!("its stored result is not the rules' ({})", outcome.reason)))
        }
    }
}
