//! Looking ahead within one imagined deal.

use std::cmp::Reverse;

use renard_eval::ants::Evaluator;
use renard_rules::ants::{Move, Position};

use crate::Stop;

/// Beyond every score.
const INFINITE: i32 = i32::MAX;
/// The nodes between two looks at the stop signal.
const NODES_PER_POLL: u64 = 1_000;
/// Two tiles, in six turns each.
const MOST_MOVES_PER_SITE: u64 = 12;

/// The node budget is spent, or the caller wants an answer.
pub(super) struct Stopped;

/// Alpha-beta over the few moves that look best at each ply.
pub(super) struct AlphaBeta<'a> {
    evaluator: &'a Evaluator,
    stop: Stop<'a>,
    budget: u64,
    next_poll: u64,
    /// The moves of every ply in the current line, each with its score and its place in the list.
    stack: Vec<(Reverse<i32>, u32, Move)>,
    /// The moves rated so far.
    pub nodes: u64,
    /// How many moves are followed at each ply. At 1 a seat chooses from its own hand alone, so
    /// that it cannot profit from knowing the deal.
    pub width: usize,
    /// Whether the width has left a move out.
    pub pruned: bool,
}

impl<'a> AlphaBeta<'a> {
    /// A search that has already spent `nodes` of its `budget`.
    pub(super) fn new(evaluator: &'a Evaluator, nodes: u64, budget: u64, stop: Stop<'a>) -> Self {
        Self { evaluator, stop, budget, next_poll: 0, stack: Vec::new(), nodes, width: 1, pruned: false }
    }

    /// The score of a move for its player, with at least one more ply after it.
    pub(super) fn score(&mut self, mut position: Position, chosen: Move, plies_after: u32) -> Result<i32, Stopped> {
        position.play(chosen);
        Ok(-self.value(&mut position, plies_after, -INFINITE, INFINITE)?)
    }

    /// The value for the seat to move. It leaves `position` somewhere down a line, which saves a
    /// copy at each ply of the narrowest search.
    fn value(&mut self, position: &mut Position, plies: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        self.check_limits(position)?;
        if plies > 1 && self.width > 1 {
            return self.value_of_several(position, plies, alpha, beta);
        }
        let (mut score, mut best, mut count) = (-INFINITE, None, 0);
        self.evaluator.rate_moves(position, |chosen, rating| {
            count += 1;
            if rating > score {
                (score, best) = (rating, Some(chosen));
            }
        });
        self.nodes += count;
        match best {
            Some(best) if plies > 1 => {
                self.pruned = true;
                position.play(best);
                Ok(-self.value(position, plies - 1, -beta, -alpha)?)
            }
            _ => Ok(score - self.evaluator.waiting_hand(position)),
        }
    }

    fn value_of_several(&mut self, position: &Position, plies: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let first = self.stack.len();
        self.evaluator.rate_moves(position, |chosen, rating| {
            self.stack.push((Reverse(rating), self.stack.len() as u32, chosen));
        });
        let count = self.stack.len() - first;
        self.nodes += count as u64;
        self.pruned |= count > self.width;
        self.stack[first..].sort_unstable_by_key(|&(rating, place, _)| (rating, place));

        let mut best = -INFINITE;
        for at in first..first + count.min(self.width) {
            let mut next = position.clone();
            next.play(self.stack[at].2);
            best = best.max(-self.value(&mut next, plies - 1, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        self.stack.truncate(first);
        Ok(best)
    }

    /// Halts before the moves of this position could overrun the budget.
    fn check_limits(&mut self, position: &Position) -> Result<(), Stopped> {
        if self.nodes + MOST_MOVES_PER_SITE * position.table().sites().count() as u64 > self.budget {
            return Err(Stopped);
        }
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + NODES_PER_POLL;
            if self.stop.requested() {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}
