//! Each move of a game, judged by the table.

use renard_rules::fox::{FOX, HENS, History, Move, Position};
use renard_solve::fox::{Table, Value};
use renard_store::Result;

use super::{legal_moves, would_repeat};

/// A way for one move to change the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// It gives up the hens' win or the fox's hold.
    Blunder,
    /// The board is still won for the hens, but they let a position stand for the third time.
    Repetition,
    /// The hens' win now fits inside the move cap where it did not, or the reverse. Only the
    /// distance table can tell.
    MoveCap,
}

/// A move of a game, and what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JudgedMove {
    /// The position it was played from.
    pub position: Position,
    /// The move.
    pub chosen: Move,
    /// The value before it.
    pub before: Value,
    /// The value after it.
    pub after: Value,
    /// Whether the side to move had its win or hold, and some move would give it up.
    pub could_blunder: bool,
    /// How it changed the result, if it did.
    pub slip: Option<Slip>,
    /// After a slip, the moves that were none, best first.
    pub better: Vec<Move>,
}

impl JudgedMove {
    /// By how many of the hens' moves it lengthens their win, or shortens the fox's defence. `None`
    /// unless the hens win both before and after, and distances are known.
    pub fn moves_wasted(&self) -> Option<u32> {
        let (before, after) = (self.before.moves_to_win()?, self.after.moves_to_win()?);
        if self.position.to_move() == HENS { (after + 1).checked_sub(before) } else { before.checked_sub(after) }
    }
}

/// Judges every move of a game.
pub fn review(table: &Table, game: &History) -> Result<Vec<JudgedMove>> {
    let mut so_far = History::new(*game.opening());
    let judge_and_play = |&chosen| {
        let judged = judge(table, &so_far, chosen);
        so_far.play(chosen);
        judged
    };
    game.moves().iter().map(judge_and_play).collect()
}

/// The legal moves of a position, each with the value after it, best first.
pub fn ranked_moves(table: &Table, position: &Position) -> Result<Vec<(Move, Value)>> {
    let moves = if position.ending().is_none() { legal_moves(position) } else { Vec::new() };
    let valued = moves.into_iter().map(|chosen| Ok((chosen, table.probe(&position.after(chosen))?)));
    let mut valued = valued.collect::<Result<Vec<_>>>()?;
    valued.sort_by_key(|(_, value)| {
        let length = if value.hens_win() { value.moves_to_win().unwrap_or(0) } else { u32::MAX };
        if position.to_move() == HENS { length } else { !length }
    });
    Ok(valued)
}

fn judge(table: &Table, game: &History, chosen: Move) -> Result<JudgedMove> {
    let position = *game.position();
    let (before, after) = (table.probe(&position)?, table.probe(&position.after(chosen))?);
    let slip = slip_of(game, before, chosen, after);
    let mut better = Vec::new();
    if slip.is_some() {
        let sound = |&(other, after): &(Move, Value)| slip_of(game, before, other, after).is_none();
        better.extend(ranked_moves(table, &position)?.into_iter().filter(sound).map(|(other, _)| other));
    }
    let could_blunder = could_blunder(table, &position, before)?;
    Ok(JudgedMove { position, chosen, before, after, could_blunder, slip, better })
}

fn could_blunder(table: &Table, position: &Position, value: Value) -> Result<bool> {
    if value.hens_win() == (position.to_move() == HENS) {
        for chosen in legal_moves(position) {
            if table.hens_win(&position.after(chosen))? != value.hens_win() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn slip_of(game: &History, before: Value, chosen: Move, after: Value) -> Option<Slip> {
    let position = game.position();
    let next = position.after(chosen);
    let repeats = || {
        would_repeat(game, &next) || legal_moves(&next).into_iter().any(|reply| would_repeat(game, &next.after(reply)))
    };
    let in_time = before.hens_win_in_time(position).zip(after.hens_win_in_time(&next));
    if before.hens_win() != after.hens_win() {
        Some(Slip::Blunder)
    } else if before.hens_win() && next.to_move() == FOX && repeats() {
        Some(Slip::Repetition)
    } else {
        in_time.filter(|(before, after)| before != after).map(|_| Slip::MoveCap)
    }
}
