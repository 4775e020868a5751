//! What the search may put in the table and take from it, given that repetition makes a score depend on its path.

use renard_rules::Seat;
use renard_rules::fox::{FOX, HENS, Move};

use super::node::Node;
use super::path::SHORTEST_LOOP;
use super::score;
use super::searcher::Thinking;
use super::table::{Bounds, Entry};

impl Thinking<'_> {
    /// The fox has so few moves that trying them for one ply is quicker than a trip to memory.
    #[inline(always)]
    pub(super) fn is_tabled(&self, to_move: Seat, depth: i32) -> bool {
        self.techniques.table && depth > i32::from(to_move == FOX)
    }

    /// Starts to bring the entry that a move leads to into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, node: &Node, chosen: Move) {
        self.table.prefetch(self.table_key(&self.child(node, chosen)));
    }

    #[inline(always)]
    pub(super) fn table_key(&self, node: &Node) -> u64 {
        node.key ^ self.salt ^ self.ply_salt.wrapping_mul(node.position.plies().into())
    }

    /// Whether no position before this node can stand for the third time within `depth` plies.
    #[inline(always)]
    fn past_is_harmless(&self, node: &Node, depth: i32) -> bool {
        !self.techniques.repetition
            || node.oldest == self.path.place(node.ply())
            || (!node.repeated && depth <= SHORTEST_LOOP.into())
    }

    /// Those of a score's bounds that hold on any path to the node. Repetition only ever helps the
    /// fox, so a score that rests on the path still says what the hens get at least.
    #[inline(always)]
    pub(super) fn lasting(&self, bounds: Bounds, node: &Node, depth: i32) -> Bounds {
        if !self.techniques.grafting && !self.past_is_harmless(node, depth) {
            return Bounds::default();
        }
        match node.position.to_move() {
            _ if self.rests_on >= self.path.place(node.ply()) => bounds,
            HENS => Bounds { at_most: false, ..bounds },
            FOX => Bounds { at_least: false, ..bounds },
        }
    }

    /// An entry's score, if it settles a null window on this path.
    #[inline(always)]
    pub(super) fn settled_by(&self, entry: &Entry, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        let usable = match self.techniques.grafting {
            true => i32::from(entry.depth) >= depth,
            false => i32::from(entry.depth) == depth && self.past_is_harmless(node, depth),
        };
        if !usable {
            return None;
        }
        let plies_played = if self.techniques.move_cap { node.position.plies() } else { 0 };
        let score = score::from_table(entry.score, node.ply(), plies_played)?;
        let fails_high = score >= beta;
        let proven = if fails_high { entry.bounds().at_least } else { entry.bounds().at_most };
        // Good news for the hens may lead through a position that they can no longer afford.
        let outdated = node.repeated && fails_high == (node.position.to_move() == HENS);
        (proven && !outdated).then_some(score)
    }
}
