//! Probing and storing in the transposition table. Repetition makes a score depend on the path to its
//! position (the graph history interaction problem), so not every result may be reused.

use renard_rules::Seat;
use renard_rules::fox::{FOX, HENS, Move};

use super::context::SearchContext;
use super::keys;
use super::node::Node;
use super::path::SHORTEST_LOOP;
use super::score;
use super::table::{Bounds, Entry};

impl SearchContext<'_> {
    /// The fox has so few moves that searching one ply is quicker than a cache miss.
    #[inline(always)]
    pub(super) fn uses_table(&self, to_move: Seat, depth: i32) -> bool {
        self.options.table && depth > i32::from(to_move == FOX)
    }

    /// Starts to bring the entry that a move leads to into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, node: &Node, chosen: Move) {
        let key = node.key ^ keys::change(&node.position, chosen);
        self.table.prefetch(self.salted(key, node.position.plies() + 1));
    }

    #[inline(always)]
    pub(super) fn table_key(&self, node: &Node) -> u64 {
        self.salted(node.key, node.position.plies())
    }

    #[inline(always)]
    fn salted(&self, key: u64, plies: u16) -> u64 {
        key ^ self.salt ^ self.ply_salt.wrapping_mul(plies.into())
    }

    /// Whether no position before this node can stand for the third time within `depth` plies.
    #[inline(always)]
    fn is_path_independent(&self, node: &Node, depth: i32) -> bool {
        !self.options.repetition
            || node.oldest == self.path.index(node.ply())
            || (!node.repeated && depth <= SHORTEST_LOOP.into())
    }

    /// Those of a score's bounds that hold on any path to the node. Repetition only ever helps the
    /// fox, so a score that depends on the path is still a lower bound for the hens.
    #[inline(always)]
    pub(super) fn storable_bounds(&self, bounds: Bounds, node: &Node, depth: i32) -> Bounds {
        if !self.options.grafting && !self.is_path_independent(node, depth) {
            return Bounds::default();
        }
        match node.position.to_move() {
            _ if self.repetition_start >= self.path.index(node.ply()) => bounds,
            HENS => Bounds { upper: false, ..bounds },
            FOX => Bounds { lower: false, ..bounds },
        }
    }

    /// An entry's score, if it gives a cutoff for a null window on this path.
    #[inline(always)]
    pub(super) fn table_cutoff(&self, entry: &Entry, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        let usable = match self.options.grafting {
            true => i32::from(entry.depth) >= depth,
            false => i32::from(entry.depth) == depth && self.is_path_independent(node, depth),
        };
        if !usable {
            return None;
        }
        let plies_played = if self.options.move_cap { node.position.plies() } else { 0 };
        let score = score::from_table(entry.score, node.ply(), plies_played)?;
        let fails_high = score >= beta;
        let proven = if fails_high { entry.bounds().lower } else { entry.bounds().upper };
        // A line that was good for the hens may pass through a position that would now be a third occurrence.
        let outdated = node.repeated && fails_high == (node.position.to_move() == HENS);
        (proven && !outdated).then_some(score)
    }
}
