//! Routes: the hens' shortest forced lines to an irreversible move, after which no earlier position can repeat.
//!
//! The win table says which moves keep a win, but such moves can go round in circles. A forward
//! step or a capture cannot be undone, so hens who force one of those as soon as they can, and keep
//! the win, are bound to finish. The distance table needs this search only when some position
//! has stood twice already, and so is barred.

use std::collections::HashMap;

use renard_rules::fox::{History, Move, Position};
use renard_search::Stop;
use renard_store::Result;

use super::Prober;
use crate::fox::solved::{legal_moves, would_repeat};

/// More moves than any route needs.
const LONGEST: u32 = 150;
/// The positions that one search may expand. Only barred positions can make it need as many.
const BUDGET: u32 = 4_000_000;

/// What is known of a position's route, in moves of the hens.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u32,
    enough: u32,
}

/// What earlier searches found, which holds for as long as the same positions are barred.
#[derive(Default)]
pub(super) struct Routes {
    barred: Vec<u64>,
    known: HashMap<u64, Bounds>,
}

impl Routes {
    /// The moves that begin a shortest route, or with distances a shortest win. There are none if
    /// repetition bars them all, or if the search is stopped.
    pub(super) fn first_moves(&mut self, prober: &Prober, game: &History, stop: &Stop<'_>) -> Result<Vec<Move>> {
        let mut search = self.search(prober, game, stop);
        let position = game.position();
        let mut found = Vec::new();
        if let Some(moves) = search.shortest(position)? {
            for chosen in legal_moves(position) {
                found.extend(search.begins_route(position, chosen, moves)?.then_some(chosen));
            }
        }
        Ok(found)
    }

    fn search<'a>(&'a mut self, prober: &'a Prober, game: &History, stop: &'a Stop<'a>) -> RouteSearch<'a> {
        let barred = game.repeatable().iter().filter(|earlier| would_repeat(game, earlier));
        let barred: Vec<u64> = barred.map(Position::identity).collect();
        // Just after an irreversible move, what was known before it only takes room.
        if barred != self.barred || game.repeatable().len() < 2 {
            *self = Self { barred, known: HashMap::new() };
        }
        RouteSearch { routes: self, prober, stop, budget: BUDGET }
    }
}

struct RouteSearch<'a> {
    routes: &'a mut Routes,
    prober: &'a Prober<'a>,
    stop: &'a Stop<'a>,
    budget: u32,
}

impl RouteSearch<'_> {
    fn shortest(&mut self, position: &Position) -> Result<Option<u32>> {
        for moves in 1..=LONGEST {
            if self.has_route(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Whether a move of the hens begins a route of at most `moves`, itself included.
    fn begins_route(&mut self, position: &Position, chosen: Move, moves: u32) -> Result<bool> {
        let after = position.after(chosen);
        let is_irreversible = chosen.to().rank() > chosen.from().rank() || after.ending().is_some();
        if (moves == 1 && !is_irreversible) || !self.is_won_in(&after, moves - 1)? {
            return Ok(false);
        }
        if is_irreversible {
            return Ok(true);
        }
        for reply in legal_moves(&after).into_iter().filter(|reply| !reply.is_jump()) {
            if !self.has_route(&after.after(reply), moves - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_won_in(&self, position: &Position, moves: u32) -> Result<bool> {
        Ok(!self.routes.barred.contains(&position.identity())
            && self.prober.moves_to_win(position)?.is_some_and(|needed| needed <= moves))
    }

    fn has_route(&mut self, position: &Position, moves: u32) -> Result<bool> {
        let unknown = Bounds { too_few: 0, enough: u32::MAX };
        let Bounds { too_few, enough } = self.routes.known.get(&position.identity()).copied().unwrap_or(unknown);
        if moves >= enough {
            return Ok(true);
        }
        if moves <= too_few || !self.count_node() || !self.is_won_in(position, moves)? {
            return Ok(false);
        }
        let mut found = false;
        for chosen in legal_moves(position) {
            found = found || self.begins_route(position, chosen, moves)?;
        }
        let bounds = self.routes.known.entry(position.identity()).or_insert(unknown);
        if found {
            bounds.enough = moves;
        } else if self.budget > 0 {
            // A search that was cut short has disproved nothing.
            bounds.too_few = moves;
        }
        Ok(found)
    }

    fn count_node(&mut self) -> bool {
        let stopped = self.budget.is_multiple_of(256) && self.stop.requested();
        self.budget = if stopped { 0 } else { self.budget.saturating_sub(1) };
        self.budget > 0
    }
}
