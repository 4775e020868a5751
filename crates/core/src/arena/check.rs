//! Checking a game's rules by random games.

use std::collections::BTreeSet;
use std::time::Instant;

use renard_rules::{Game, Seat, Status};
use renard_search::generic::Random;
use renard_store::{Error, Hash, Result};

use super::referee::MOST_PLIES;
use crate::{Kit, State};

/// An error shows so many of the moves that led to it.
const MOVES_SHOWN: usize = 200;

/// What the random games of [`Arena::check_rules`](crate::Arena::check_rules) came to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RulesCheck {
    /// The games played.
    pub games: u64,
    /// The plies in them all.
    pub plies: u64,
    /// How long those took to list and play, without the checks.
    pub seconds: f64,
    /// What else the rules' author should know, in sentences.
    pub notes: Vec<String>,
}

pub(super) fn check_rules<K: Kit>(kit: &K, games: u64, seed: u64) -> Result<RulesCheck> {
    let mut check = RulesCheck { games, ..RulesCheck::default() };
    let mut line = Vec::new();
    for number in 0..games {
        let deal = Hash::of("check").and_number(seed).and_number(number).number();
        let (start, mut random) = (kit.game().start(deal), Random::new(deal));
        let began = Instant::now();
        let played = play_at_random(kit.game(), start.clone(), &mut random, &mut line);
        check.seconds += began.elapsed().as_secs_f64();
        check.plies += line.len() as u64;
        played.map_err(|cause| fault(kit.game(), &start, &line, cause))?;

        let mut state = start.clone();
        for ply in 0..=line.len() {
            let checked = check_ply(kit, &mut state, line.get(ply).copied());
            checked.map_err(|cause| fault(kit.game(), &start, &line[..ply], cause))?;
        }
    }
    Ok(check)
}

fn play_at_random<G: Game>(
    game: &G,
    mut state: G::State,
    random: &mut Random,
    line: &mut Vec<G::Move>,
) -> std::result::Result<(), String> {
    let mut moves = Vec::new();
    line.clear();
    while let Status::ToMove(seat) = game.status(&state) {
        if line.len() == MOST_PLIES {
            return Err(format!("a game went on for {MOST_PLIES} plies, so the rules need a move cap"));
        }
        moves.clear();
        game.moves(&game.view(&state, seat), &mut moves);
        let &chosen = moves.get(random.below(moves.len())).ok_or("the game goes on, but there is no move")?;
        game.play(&mut state, chosen);
        line.push(chosen);
    }
    Ok(())
}

/// Checks a position of a game that is played for the second time, and plays its move.
fn check_ply<K: Kit>(
    kit: &K,
    state: &mut State<K>,
    chosen: Option<<K::Game as Game>::Move>,
) -> std::result::Result<(), String> {
    let game = kit.game();
    let text = game.write_position(state);
    let read = game.read_position(&text).map_err(|error| format!("the position `{text}` cannot be read: {error}"))?;
    if text.contains('\n') || game.write_position(&read) != text {
        return Err(format!("the position `{text}` is not one line that reads back as itself"));
    }
    let (seat, chosen) = match (game.status(state), chosen) {
        (Status::Over(_), None) => return Ok(()),
        (Status::ToMove(seat), Some(chosen)) => (seat, chosen),
        _ => return Err("the same moves gave another game the second time".into()),
    };
    if game.status(&read) != Status::ToMove(seat) {
        return Err(format!("the position `{text}` does not say whose turn it is"));
    }
    if let Some((name, value)) = kit.features(state).into_iter().flatten().find(|(_, value)| !value.is_finite()) {
        return Err(format!("the feature `{name}` is {value}"));
    }
    check_moves(game, state, seat, chosen)?;
    game.play(state, chosen);
    Ok(())
}

fn check_moves<G: Game>(game: &G, state: &G::State, seat: Seat, chosen: G::Move) -> std::result::Result<(), String> {
    let view = game.view(state, seat);
    let (mut moves, mut again) = (Vec::new(), Vec::new());
    game.moves(&view, &mut moves);
    game.moves(&game.view(&state.clone(), seat), &mut again);
    if moves != again || !moves.contains(&chosen) {
        return Err("the moves are not the same, in the same order, each time that they are listed".into());
    }
    let mut names = BTreeSet::new();
    for name in moves.iter().map(|&legal| game.write_move(&view, legal)) {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(format!("the move `{name}` is not one word of ASCII"));
        } else if let Some(name) = names.replace(name) {
            return Err(format!("the move `{name}` is listed twice"));
        }
    }
    let name = game.write_move(&view, chosen);
    match game.read_move(&view, &name) {
        Ok(read) if read == chosen => Ok(()),
        Ok(_) => Err(format!("the move `{name}` reads back as another")),
        Err(error) => Err(format!("the move `{name}` cannot be read: {error}")),
    }
}

/// An error with the way to the position at fault.
fn fault<G: Game>(game: &G, start: &G::State, line: &[G::Move], cause: String) -> Error {
    let mut state = start.clone();
    let mut way = format!("from `{}`", game.write_position(start));
    for (ply, &chosen) in line.iter().enumerate().take(MOVES_SHOWN) {
        let Status::ToMove(seat) = game.status(&state) else { break };
        way += if ply == 0 { " after " } else { " " };
        way += &game.write_move(&game.view(&state, seat), chosen);
        game.play(&mut state, chosen);
    }
    let rest = if line.len() > MOVES_SHOWN { " …" } else { "" };
    Error::failed(cause).help(format!("it happened {way}{rest}"))
}
