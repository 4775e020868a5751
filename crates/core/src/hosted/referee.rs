//! One hosted game. The host plays all of it in one request, unless it must come back for an outside engine's moves.

use renard_host::protocol::{Play, Played, Player, Request, Seed, Turn};
use renard_rules::{Seat, Status};
use renard_search::Stop;
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

use super::kit::{line, seat_of, status_of};
use super::player::{Mover, ask_outside};
use super::pool::Pool;
use crate::ScheduledGame;
use crate::arena::{forfeit, player_seed};

pub(super) fn play(
    pool: &Pool,
    movers: &mut [Mover; 2],
    scheduled: &ScheduledGame,
    stop: &Stop<'_>,
) -> Result<GameRecord> {
    let mut record = scheduled.blank_record();
    let players = Seat::BOTH.map(|seat| {
        let seed = player_seed(scheduled.seed, seat);
        match &mut movers[record.seat_of(seat.index())] {
            Mover::Hosted(settings) => Some(Player { settings: settings.0.clone(), seed: Seed(seed) }),
            Mover::Outside(engine) => {
                engine.new_game(seed);
                None
            }
        }
    });
    loop {
        if stop.requested() {
            return Err(Error::interrupted());
        }
        let moves = line(&record.opening, &record.moves);
        let request = Play { moves, seed: Seed(scheduled.seed), players: players.clone(), plies: None };
        let Played { moves, micros, efforts, situation } = pool.ask(&Request::Play(request), stop)?;
        record.moves = line("", &format!("{} {moves}", record.moves));
        record.micros = [0, 1].map(|seat| record.micros[seat].saturating_add(micros[seat]));
        record.efforts.iter_mut().zip(efforts).for_each(|(effort, (moves, nodes))| effort.add(moves, nodes));
        if let Status::Over(outcome) = status_of(situation.turn) {
            (record.winner, record.reason) = (outcome.winner.map(|seat| seat.index() as u8), outcome.reason.into());
            return Ok(record);
        }
        let unfinished = || Error::failed("the host left a game unfinished");
        let Turn::Seat(index) = situation.turn else { return Err(unfinished()) };
        let seat = seat_of(index);
        let Mover::Outside(engine) = &mut movers[record.seat_of(seat.index())] else { return Err(unfinished()) };
        let moves = line(&record.opening, &record.moves);
        let (reply, time) = ask_outside(engine.as_mut(), &moves, index, &situation.legal, stop);
        record.micros[seat.index()] += time.as_micros() as u64;
        let analysis = reply.as_ref().ok().and_then(|reply| reply.analysis.as_ref());
        record.efforts[seat.index()].add(1, analysis.map_or(0, |analysis| analysis.nodes));
        match reply {
            Ok(reply) => record.moves = line("", &format!("{} {}", record.moves, reply.chosen)),
            Err(fault) => return forfeit(record, seat, &fault, stop),
        }
    }
}
