//! A person who has learnt a game by heart, and plays its moves again.

use renard_rules::Status;
use renard_search::Stop;
use renard_store::Result;
use renard_store::run::GameRecord;

use renard_core::{Arena, Contender, Monitor};

/// What came of repeating the opponent's moves.
pub(super) struct Replay {
    /// How many of its old moves the level made before it first played another, if it did.
    pub(super) departed_after: Option<u64>,
    /// Whether the line won again, if it won the first time.
    pub(super) won_again: Option<bool>,
}

/// Repeats the moves of player 1 of `game` against `level`, its player 0, which has a new `seed`. A winning line
/// goes on, whatever the level answers, until the game ends or its next move is illegal or missing.
pub(super) fn replay(
    arena: &Arena,
    level: &Contender,
    game: &GameRecord,
    seed: u64,
    monitor: &Monitor,
) -> Result<Replay> {
    let own = game.seat_of(0);
    let is_interrupted = || monitor.is_interrupted();
    let was_won = game.half_points(own) == 0 && game.forfeit.is_none();
    let mut active = arena.activate(level)?;
    active.new_game(seed)?;
    let mut old_moves = game.each_move();
    let mut moves = String::new();
    let mut repeated = 0;
    let mut departed = false;
    let wins = loop {
        let situation = arena.situation(&game.opening, &moves)?;
        let seat = match situation.status {
            Status::ToMove(seat) => seat.index(),
            Status::Over(outcome) => break outcome.winner.is_some_and(|winner| winner.index() != own),
        };
        let is_legal = |chosen: &String| situation.moves.contains(chosen);
        let old = old_moves.next().map(String::from);
        let chosen = if seat == own && !situation.by_chance {
            let thought = active.think(&game.opening, &moves, &Stop::when(&is_interrupted));
            monitor.check()?;
            // As in any game, a level that fails to move has lost.
            let Some(chosen) = thought.ok().and_then(|thought| thought.best).filter(is_legal) else { break true };
            departed |= old.as_ref() != Some(&chosen);
            repeated += u64::from(!departed);
            chosen
        } else {
            let Some(chosen) = old.filter(is_legal) else { break false };
            chosen
        };
        if departed && !was_won {
            break false;
        }
        moves = format!("{moves} {chosen}");
    };
    Ok(Replay { departed_after: departed.then_some(repeated), won_again: was_won.then_some(wins) })
}
