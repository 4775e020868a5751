//! The search below the root: negamax with fail-soft alpha-beta.

use std::hint::select_unpredictable;

use renard_rules::fox::{Ending, FOX, HENS, Move, PLY_CAP, Position};

use super::context::{MAX_PLY, SearchContext};
use super::cpu::InstructionSet;
use super::keys;
use super::ordering::MovePicker;
use super::path::{NO_INDEX, Path, PathIndex, filter_bit};
use super::score::{self, INFINITE, WIN};
use super::table::Bounds;

/// In WebAssembly one copy of the search serves both sides, to keep a page's download small.
const HAS_A_COPY_FOR_EACH_SIDE: bool = !cfg!(target_family = "wasm");

/// A position in the search, with what it inherits from the line that led to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub key: u64,
    /// The code of the move that led here.
    pub last: u16,
    ply: u8,
    /// The path index of the oldest position that can still be repeated.
    pub oldest: PathIndex,
    /// A filter of the positions since then, before this one. Most nodes miss it, and need not look along the path.
    earlier: u64,
    /// Whether a position has occurred twice since then.
    pub repeated: bool,
}

impl Node {
    pub(super) fn root(position: Position, last: Option<Move>, path: &Path, repeated: bool) -> Self {
        let last = last.map_or(0, Move::code);
        Self { position, key: keys::of(&position), last, ply: 0, oldest: 0, earlier: path.game_filter(), repeated }
    }

    #[inline(always)]
    pub(super) fn ply(&self) -> usize {
        usize::from(self.ply) % MAX_PLY
    }

    /// The index of the point on which the last move ended.
    #[inline(always)]
    pub(super) fn last_point(&self) -> usize {
        usize::from(self.last >> 6 & 63)
    }
}

impl SearchContext<'_> {
    #[inline(always)]
    pub(super) fn child(&self, node: &Node, chosen: Move) -> Node {
        let advances = node.position.to_move() == HENS && chosen.to().rank() != chosen.from().rank();
        let irreversible = advances || chosen.is_jump();
        Node {
            position: node.position.after(chosen),
            key: node.key ^ keys::change(&node.position, chosen),
            last: chosen.code(),
            ply: node.ply + 1,
            oldest: select_unpredictable(irreversible, self.path.index(node.ply() + 1), node.oldest),
            earlier: select_unpredictable(irreversible, 0, node.earlier | filter_bit(node.key)),
            repeated: node.repeated & !irreversible,
        }
    }

    /// The score of a move for the side that makes it. All but the first are expected to fail, and
    /// get the cheapest search that can show it: reduced, and with a null window.
    #[inline(always)]
    pub(super) fn search_move(&mut self, cpu: impl InstructionSet, node: &Node, chosen: Move, window: Window) -> i32 {
        let Window { depth, tried, alpha, beta } = window;
        let mut child = self.child(node, chosen);
        let pv_node = beta - alpha > 1;
        if pv_node {
            self.pv[child.ply()].clear();
        }
        if !self.budget.count_node() {
            return 0;
        }
        self.repetition_start = NO_INDEX;
        if let Some(score) = self.ending_score(&mut child) {
            return -score;
        }
        if depth == 1 {
            return -self.quiesce(&child, -alpha);
        }
        let mut reduction = 0;
        if tried > 0 && !chosen.is_jump() {
            // A score depends on who moves last (the odd-even effect), so reductions are even.
            reduction = (self.reductions.get(depth, tried) - i32::from(pv_node)).clamp(0, depth - 2) & !1;
        }
        let mut upper = if tried > 0 && self.options.pvs { alpha + 1 } else { beta };
        loop {
            let score = -match child.position.to_move() {
                FOX if HAS_A_COPY_FOR_EACH_SIDE => {
                    cpu.negamax::<false>(self, &child, depth - 1 - reduction, -upper, -alpha)
                }
                _ => cpu.negamax::<true>(self, &child, depth - 1 - reduction, -upper, -alpha),
            };
            if score <= alpha || self.budget.exhausted {
                return score;
            } else if reduction > 0 {
                reduction = 0;
            } else if upper < beta && score < beta {
                upper = beta;
            } else {
                return score;
            }
        }
    }

    /// The score of a node whose game goes on, searched to a depth of at least one ply.
    ///
    /// Each side has a copy, which spares the tests of whose turn it is, and lets the processor learn its branches apart.
    #[inline(always)]
    pub(super) fn negamax<const HENS_MOVE: bool>(
        &mut self,
        cpu: impl InstructionSet,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        assert!(!HAS_A_COPY_FOR_EACH_SIDE || (node.position.to_move() == HENS) == HENS_MOVE);
        self.repetition_start = NO_INDEX;
        // Mate distance pruning: no win from here can beat one that is known to come sooner.
        let soonest_win = WIN - node.ply() as i32 - 1;
        if soonest_win <= alpha {
            return soonest_win;
        } else if -soonest_win >= beta {
            return -soonest_win;
        }
        if let Some(ceiling) = self.ceiling_cutoff(node, depth, alpha) {
            return ceiling;
        }
        let uses_table = self.uses_table(node.position.to_move(), depth);
        let entry = if uses_table { self.table.get(self.table_key(node)) } else { None };
        self.table_probes += u64::from(uses_table);
        self.table_hits += u64::from(entry.is_some());
        if beta - alpha == 1 {
            if let Some(score) = entry.and_then(|entry| self.table_cutoff(&entry, node, depth, beta)) {
                return score;
            }
            if let Some(score) = self.futility_cutoff(node, depth, beta) {
                return score;
            }
        }
        self.path.record(node.ply(), node.key);
        let table_move = entry.map_or(0, |entry| entry.table_move);
        let (score, best) = self.search_moves(cpu, node, table_move, Window { depth, tried: 0, alpha, beta });
        if uses_table && !self.budget.exhausted {
            let bounds = self.storable_bounds(Bounds { lower: score > alpha, upper: score < beta }, node, depth);
            let stored = score::to_table(score, node.ply());
            self.table.put(self.table_key(node), depth as u8, stored, bounds, best.map_or(table_move, Move::code));
        }
        score
    }

    /// The best score, and the move if it beats alpha.
    #[inline(always)]
    fn search_moves(
        &mut self,
        cpu: impl InstructionSet,
        node: &Node,
        table_move: u16,
        mut window: Window,
    ) -> (i32, Option<Move>) {
        let pv_node = window.beta - window.alpha > 1;
        let move_limit = if pv_node { i32::MAX } else { self.late_move_limit(node, window.depth) };
        let (mut best_score, mut best) = (-INFINITE, None);
        let mut repetition_start = NO_INDEX;
        let mut picker = MovePicker::new(table_move, window.depth, self);
        while let Some(chosen) = picker.next(node, self) {
            let score = self.search_move(cpu, node, chosen, window);
            if self.budget.exhausted {
                break;
            }
            // The fox's score depends on his best move alone, the hens' on all of their moves.
            if node.position.to_move() == HENS {
                repetition_start = repetition_start.min(self.repetition_start);
            } else if score > best_score {
                repetition_start = self.repetition_start;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(chosen));
                if pv_node {
                    self.update_pv(node.ply(), chosen);
                }
                if score >= window.beta {
                    if !chosen.is_jump() {
                        self.histories.update(node, chosen, &picker, window.depth, &self.options);
                    }
                    break;
                }
            }
            window.tried += 1;
            if window.tried >= move_limit && !score::is_decided(best_score) {
                break;
            }
        }
        picker.finish(self);
        self.repetition_start = repetition_start;
        // A player can overlook the fox's only move.
        (if best_score == -INFINITE { self.evaluate(node) } else { best_score }, best)
    }

    /// Sets the principal variation at `ply` to this move, followed by that of the next ply.
    pub(super) fn update_pv(&mut self, ply: usize, chosen: Move) {
        self.pv.swap(ply, ply + 1);
        self.pv[ply].push(chosen);
    }

    /// The score of a node at which the game ends.
    #[inline(always)]
    fn ending_score(&mut self, node: &mut Node) -> Option<i32> {
        let to_move = node.position.to_move();
        if let Some(ending) = node.position.ending() {
            return Some(score::of_ending(ending, to_move, node.ply()));
        }
        if self.options.repetition
            && let Some(plies) = self.plies_to_repetition(node)
        {
            return Some(score::of_ending(Ending::Repetition, to_move, node.ply() + usize::from(plies)));
        }
        (node.position.plies() >= PLY_CAP && self.options.move_cap).then_some(0)
    }

    /// In how many plies this position stands for the third time, if that is as good as certain.
    #[inline(always)]
    fn plies_to_repetition(&mut self, node: &mut Node) -> Option<u16> {
        if node.earlier & filter_bit(node.key) == 0 {
            return None;
        }
        let index = self.path.index(node.ply());
        let second = self.path.previous(node.key, index, node.oldest)?;
        if let Some(first) = self.path.previous(node.key, second, node.oldest) {
            self.repetition_start = first;
            return Some(0);
        }
        // If the hens could avoid a third occurrence, they could have avoided the second.
        let cycle = index - second;
        if self.options.early_repetition && second >= self.path.index(0) && node.position.plies() + cycle <= PLY_CAP {
            self.repetition_start = second;
            return Some(cycle);
        }
        node.repeated = true;
        None
    }

    /// The score at the end of a line, where the fox may still take a chain of jumps, or decline.
    #[inline(always)]
    fn quiesce(&mut self, node: &Node, beta: i32) -> i32 {
        let mut best = self.evaluate(node);
        if node.position.to_move() == HENS || !self.options.quiescence || best >= beta {
            return best;
        }
        let first_jump = self.jumps.len();
        node.position.jumps(&mut self.jumps);
        for at in first_jump..self.jumps.len() {
            let jump = self.jumps[at];
            if self.perception.sees(jump) && self.budget.count_node() {
                let mut child = self.child(node, jump);
                let score = match self.ending_score(&mut child) {
                    Some(score) => score,
                    None => self.evaluate(&child),
                };
                best = best.max(-score);
            }
        }
        self.jumps.truncate(first_jump);
        best
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        let for_hens = self.evaluator.cached_score(&node.position, self.evaluations) + self.perception.error(node.key);
        score::for_seat(node.position.to_move(), for_hens)
    }
}

/// The depth and the window with which one move is searched.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The plies left, this move included.
    pub depth: i32,
    /// How many moves were tried before it.
    pub tried: i32,
    pub alpha: i32,
    pub beta: i32,
}
