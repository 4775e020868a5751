//! Playing a game on, and going through one again.

use renard_rules::Game;
use renard_search::generic::Random;

use crate::game::{HostedGame, State};
use crate::players::{Players, seed_at};
use crate::protocol::{MOST_PLIES, Play, Played, Ply, Turn};
use crate::supervisor::Result;
use crate::{Move, Runtime};

pub(crate) fn play<R: Runtime>(
    game: &HostedGame<R>,
    players: &mut Players<R>,
    state: &mut State<R::State>,
    request: &Play,
) -> Result<Played> {
    let (mut added, mut micros, mut efforts) = (Vec::new(), [0; 2], [(0, 0); 2]);
    let mut plies_left = request.plies.unwrap_or(u32::MAX);
    loop {
        let chosen = match state.turn() {
            Turn::Over(_) => break confirm(game, state)?,
            _ if state.plies() >= MOST_PLIES => return endless(game, state),
            Turn::Chance => roll(state, &mut Random::new(seed_at(request.seed.0, state.plies()))),
            Turn::Seat(seat) => {
                let seat = usize::from(seat);
                let Some(player) = request.players[seat].as_ref().filter(|_| plies_left > 0) else { break };
                plies_left -= 1;
                let decision = players.decide(game, state, player, false)?;
                micros[seat] += decision.micros;
                efforts[seat].0 += 1;
                efforts[seat].1 += decision.search.map_or(0, |search| search.nodes);
                decision.line[0]
            }
        };
        added.push(game.name(state, chosen)?);
        game.play(state, chosen);
        // A move from a search that was cut short is not the move that the player would make.
        game.rules.proceed()?;
    }
    Ok(Played { moves: added.join(" "), micros, efforts, situation: game.situation(state)? })
}

/// One of chance's moves, in a state where it is to move.
pub(crate) fn roll<S>(state: &State<S>, random: &mut Random) -> Move {
    state.chances[random.weighted(&state.chances, |&(_, probability)| probability).unwrap_or_default()].0
}

pub(crate) fn endless<R: Runtime, T>(game: &HostedGame<R>, state: &State<R::State>) -> Result<T> {
    game.rules.mistake(&state.line, format!("a game did not end in {MOST_PLIES} plies, so the rules need a move cap"))
}

/// Plays a finished game's moves again. A search may have met a rare case in which the rules change their argument,
/// and then the game must not be stored.
pub(crate) fn confirm<R: Runtime>(game: &HostedGame<R>, end: &State<R::State>) -> Result<()> {
    const CAUSE: &str = "the same moves gave another game the second time, so the rules change their argument, \
                         keep something between calls, or draw random numbers of their own";
    let mut state = game.start(0);
    for &chosen in &end.line.moves {
        if !game.options(&state)?.contains(&chosen) {
            return game.rules.mistake(&state.line, CAUSE);
        }
        game.play(&mut state, chosen);
    }
    if state.turn() == end.turn() { game.rules.sound() } else { game.rules.mistake(&state.line, CAUSE) }
}

pub(crate) fn replay<R: Runtime>(game: &HostedGame<R>, state: &mut State<R::State>, line: &str) -> Result<Vec<Ply>> {
    let step = |name| {
        let turn = state.turn();
        let features = if let Turn::Seat(_) = turn { game.feature_values(state)? } else { Vec::new() };
        game.play_named(state, name).map(|()| Ply { turn, features })
    };
    line.split_whitespace().map(step).collect()
}

pub(crate) fn perft<R: Runtime>(game: &HostedGame<R>, state: &State<R::State>, depth: u32) -> Result<u64> {
    game.rules.proceed()?;
    let below = |chosen| {
        let mut next = state.clone();
        game.play(&mut next, chosen);
        perft(game, &next, depth - 1)
    };
    match depth {
        0 => Ok(1),
        1 => Ok(game.options(state)?.len() as u64),
        _ => game.options(state)?.into_iter().map(below).sum(),
    }
}
