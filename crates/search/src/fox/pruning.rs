//! What the search leaves out.

use renard_eval::fox::UNIT;
use renard_rules::fox::{HENS, Points, Position};

use super::context::SearchContext;
use super::node::Node;
use super::options::SearchOptions;
use super::score;

/// Beyond this depth a position can change too much for a static score to settle it.
const PRUNING_DEPTH: i32 = 8;
/// With more plies than this, the hens can close a gap and shrink the fox's area by any margin.
const FUTILITY_DEPTH: i32 = 3;
/// The most plies for which [`stays_free`] can answer.
const CEILING_DEPTH: i32 = 4;

impl SearchContext<'_> {
    /// The most that the hens can score, if that cannot beat `alpha`. This is a proof, unlike the rest:
    /// if they cannot win in the plies left, the fox need only make steps to hold them to the ceiling.
    #[inline(always)]
    pub(super) fn ceiling_cutoff(&self, node: &Node, depth: i32, alpha: i32) -> Option<i32> {
        // Near the move cap a draw may be worth more.
        if !self.options.ceiling || node.position.to_move() != HENS || depth > CEILING_DEPTH || self.ply_salt != 0 {
            return None;
        }
        let steps = (depth + 1) / 2;
        let ceiling = self.evaluator.ceiling(&node.position, steps)? + self.perception.largest_error();
        let coop_gaps = (Points::COOP - node.position.hens()).len() as i32;
        (ceiling <= alpha && coop_gaps > steps && stays_free(&node.position, steps)).then_some(ceiling)
    }

    /// Futility pruning, plain and reverse: with few plies left, a static score far from the window is unlikely to cross it.
    #[inline(always)]
    pub(super) fn futility_cutoff(&mut self, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        let SearchOptions { reverse_futility, reverse_futility_margin, futility, futility_margin, .. } = self.options;
        if !(reverse_futility || futility) || depth > PRUNING_DEPTH || score::is_decided(beta) {
            return None;
        }
        // A static score cannot tell a fork from a threat that is easily met, nor see a repetition coming.
        let hens = node.position.to_move() == HENS;
        if hens && (node.repeated || !node.position.threatened().is_empty()) {
            return None;
        }
        let static_score = self.evaluate(node);
        let least = static_score - reverse_futility_margin * depth;
        let most = static_score + futility_margin * depth;
        if reverse_futility && least >= beta {
            return Some(least);
        }
        // The fox's nodes are never pruned, since one chain of jumps can make up for anything.
        (futility && hens && depth <= FUTILITY_DEPTH && most < beta).then_some(most)
    }

    /// Late move pruning: the hens have many steps that change little, and the useful ones are sorted first.
    #[inline(always)]
    pub(super) fn late_move_limit(&self, node: &Node, depth: i32) -> i32 {
        let prunes = self.options.late_move_pruning && depth <= PRUNING_DEPTH && node.position.to_move() == HENS;
        if prunes { 1 + self.options.late_moves * depth / UNIT } else { i32::MAX }
    }
}

/// Whether the fox can be sure of a step after each of the hens' next one or two.
#[inline(always)]
fn stays_free(position: &Position, steps: i32) -> bool {
    let near = Points::from(position.fox()).neighbours() & position.free();
    if steps == 1 {
        return near.len() >= 2;
    }
    // Two ways out that share no point: the hens block one, and on the other he can go on or back.
    let far = near.neighbours() & position.free();
    far.len() >= 2 && (far.neighbours() & near).len() >= 2
}
