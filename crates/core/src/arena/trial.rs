//! Finding out, before any game counts, whether a player can play at all.

use renard_rules::Status;
use renard_search::Stop;
use renard_store::{Error, Result};

use super::{Arena, referee};
use crate::Contender;

/// How far a trial plays on from its opening, to find a turn of the other seat.
const MOST_PLIES: usize = 16;

impl Arena {
    /// An error if a player cannot begin a game. An outside engine must also make a legal move, in either seat, at or
    /// just after one of these openings: otherwise its forfeits would pass for weakness.
    #[doc(hidden)]
    pub fn try_out(&self, player: &Contender, openings: &[String], stop: &Stop<'_>) -> Result<()> {
        let mut active = self.activate(player)?.0;
        if let Some(fault) = active.begin_trial().filter(|fault| fault.is_fatal()) {
            return Err(referee::error_of(&fault, Error::bad_input));
        }
        let mut first_fault = None;
        'openings: for opening in openings.iter().filter(|_| player.is_outside()) {
            for moves in self.a_turn_of_each_seat(opening)? {
                let fault = active.try_move(opening, &moves, stop)?;
                if stop.requested() {
                    return Err(Error::interrupted());
                }
                let Some(fault) = fault else { return Ok(()) };
                if fault.is_fatal() {
                    first_fault = Some(fault);
                    break 'openings;
                }
                first_fault.get_or_insert(fault);
            }
        }
        let made_no_move = |cause| Error::bad_input(format!("`{}` has made no move: {cause}", player.name()));
        first_fault.map_or(Ok(()), |fault| Err(referee::error_of(&fault, made_no_move)))
    }

    /// The moves from an opening to the first turn of each seat.
    fn a_turn_of_each_seat(&self, opening: &str) -> Result<Vec<String>> {
        let mut turns = [None, None];
        let mut moves = String::new();
        for _ in 0..MOST_PLIES {
            let situation = self.situation(opening, &moves)?;
            let (Status::ToMove(seat), Some(first)) = (situation.status, situation.moves.first()) else { break };
            if !situation.by_chance {
                turns[seat.index()].get_or_insert_with(|| moves.clone());
            }
            moves = format!("{moves} {first}");
        }
        let mut turns: Vec<String> = turns.into_iter().flatten().collect();
        turns.sort_by_key(String::len);
        Ok(turns)
    }
}
