//! Checking one stored game.

use renard_rules::{Seat, Status};
use renard_search::Stop;
use renard_store::run::{Batch, GameRecord};
use renard_store::{Error, ErrorKind, Result};

use crate::arena::FORFEIT;
use crate::contender::{KIND, PERSON};
use crate::run::in_one_line;
use crate::{Arena, Contender, Options, ScheduledGame, Settings};

pub(super) enum Checked {
    Legal,
    Reproduced,
    NotReplayed(String),
    Wrong(String),
}

/// Checks a game against the rules. With the engine that made it, a game that `is_sampled` is played again, and a
/// forfeit always is, unless it was another program's or a person's.
pub(super) fn check(
    arena: &Arena,
    batch: &Batch,
    game: &GameRecord,
    has_its_engine: bool,
    is_sampled: bool,
    options: &Options,
) -> Result<Checked> {
    let is_interrupted = || options.is_interrupted();
    if is_interrupted() {
        return Err(Error::interrupted());
    }
    if let Err(error) = arena.kit().check_game(game) {
        return Ok(Checked::Wrong(error.to_string()));
    }
    let stop = Stop::when(&is_interrupted);
    let checked = match game.forfeit {
        Some(_) => check_forfeit(arena, batch, game, has_its_engine, &stop),
        None if has_its_engine && is_sampled => play_again(arena, batch, game, &stop),
        None => Ok(Checked::Legal),
    };
    match checked {
        Err(error) if error.kind() != ErrorKind::Interrupted => {
            Ok(Checked::NotReplayed(format!("Some games were not played again: {}.", in_one_line(&error))))
        }
        checked => checked,
    }
}

/// A player of a batch, if its moves can be had again.
fn repeatable(arena: &Arena, settings: &Settings) -> Result<Contender> {
    if settings.text(KIND) == Some(PERSON) {
        return Err(Error::failed("a person played them"));
    }
    let player = arena.contender("", settings)?;
    if arena.is_clocked(&player) { Err(Error::failed("the clock limits a player")) } else { Ok(player) }
}

fn play_again(arena: &Arena, batch: &Batch, game: &GameRecord, stop: &Stop<'_>) -> Result<Checked> {
    let player = |index: usize| repeatable(arena, &Settings::from_json(&batch.players[index].settings)?);
    let players = [player(0)?, player(1)?];
    let scheduled = ScheduledGame::from(game);
    let again = arena.kit().play(players.each_ref().map(Contender::settings), &mut [&scheduled].into_iter(), stop)?;
    let is_the_same = again.iter().all(|again| (&again.moves, again.winner) == (&game.moves, game.winner));
    Ok(if is_the_same { Checked::Reproduced } else { Checked::Wrong("played again, it went differently".into()) })
}

fn check_forfeit(
    arena: &Arena,
    batch: &Batch,
    game: &GameRecord,
    has_its_engine: bool,
    stop: &Stop<'_>,
) -> Result<Checked> {
    let loser = Seat::BOTH[usize::from(game.winner == Some(0))];
    let settings = Settings::from_json(&batch.players[game.seat_of(loser.index())].settings)?;
    if settings.text(KIND) == Some(PERSON) {
        return Ok(Checked::Legal);
    }
    let moves: Vec<&str> = game.each_move().collect();
    let is_to_move = |plies: usize| -> Result<bool> {
        Ok(arena.situation(&game.opening, &moves[..plies].join(" "))?.status == Status::ToMove(loser))
    };
    // Before the first move, either player may fail to begin the game.
    if !moves.is_empty() && !is_to_move(moves.len())? {
        return Ok(Checked::Wrong("it is forfeited by the side that is not to move".into()));
    }
    if let Some(protocol) = arena.protocol(settings.text(KIND)) {
        if !game.reason.strip_prefix(FORFEIT).is_some_and(|cause| protocol.forfeit_causes().contains(&cause)) {
            return Ok(Checked::Wrong("its reason is none for which an outside engine forfeits".into()));
        }
        return Ok(Checked::NotReplayed(
            "The forfeits of outside engines cannot be played again, and are taken on trust.".into(),
        ));
    }
    if !has_its_engine {
        return Ok(Checked::Legal);
    }
    let mut player = arena.activate(&arena.contender("", &settings)?)?;
    let mut has_failed = player.take_seat(game.seed, loser).is_err();
    for plies in 0..=moves.len() {
        if !has_failed && is_to_move(plies)? {
            let so_far = moves[..plies].join(" ");
            let chosen = player.think(&game.opening, &so_far, stop).ok().and_then(|thought| thought.best);
            let legal = arena.situation(&game.opening, &so_far)?.moves;
            has_failed = chosen.is_none_or(|chosen| !legal.contains(&chosen));
        }
    }
    Ok(if has_failed {
        Checked::Reproduced
    } else {
        Checked::Wrong("its loser, asked again, does not forfeit it".into())
    })
}
