//! The top of the search: iterative deepening, aspiration windows and the choice of a move.

use renard_rules::fox::{FOX, History, Move, PLY_CAP, Position};

use super::cpu::{Portable, Tier};
use super::keys;
use super::level::MAX_DEPTH;
use super::node::{Node, Trial};
use super::score::{self, INFINITE, WIN};
use super::searcher::Thinking;
use crate::Analysis;

/// Shallower scores swing too much to centre a window on.
const ASPIRATION_DEPTH: u32 = 4;
/// A forced move is searched only to give it a score and a line.
const FORCED_MOVE_DEPTH: u32 = 16;

/// The search of one move.
pub(super) struct Root<'a> {
    thinking: Thinking<'a>,
    node: Node,
    /// The best so far comes first, and keeps its place against equals.
    moves: Vec<Move>,
    depth_cap: Option<u32>,
    score: i32,
    /// The best line, last move first.
    line: Vec<Move>,
}

impl<'a> Root<'a> {
    /// The game must not be over. `draw` gives a seeded number below its argument.
    pub(super) fn new(
        thinking: Thinking<'a>,
        game: &History,
        depth_cap: Option<u32>,
        mut draw: impl FnMut(u32) -> u32,
    ) -> Self {
        let repeated = thinking.techniques.repetition && thinking.path.game_has_repeated();
        let node = Node::root(*game.position(), game.moves().last().copied(), repeated);
        let mut moves = Vec::with_capacity(16);
        node.position.moves(&mut moves);
        for at in 1..moves.len() {
            moves.swap(at, draw(at as u32 + 1) as usize);
        }
        let mut score = thinking.evaluate(&node);
        let (mover, counts_repetition) = (node.position.to_move(), repeated);
        // However weak the level or small its budget, it takes a win in one.
        let wins = |chosen: Move| {
            let after = node.position.after(chosen);
            match after.ending() {
                Some(ending) => ending.outcome().winner == Some(mover),
                None => mover == FOX && counts_repetition && stood_twice(game, &after),
            }
        };
        if let Some(winning) = moves.iter().copied().find(|&chosen| wins(chosen)) {
            (moves, score) = (vec![winning], WIN - 1);
        }
        prefer(&mut moves, |chosen| wins(chosen) || thinking.sight.sees(chosen));
        if repeated && mover != FOX && thinking.techniques.early_repetition {
            prefer(&mut moves, |chosen| !invites_repetition(game, &node.position.after(chosen)));
        }
        Self { thinking, node, line: vec![moves[0]], moves, depth_cap, score }
    }

    /// Searches with the best instructions that the processor has.
    pub(super) fn search(self) -> Analysis<Move> {
        #[cfg(target_arch = "x86_64")]
        if let Some(tier) = super::cpu::Bmi::detect() {
            return self.deepen(tier);
        } else if let Some(tier) = super::cpu::Popcnt::detect() {
            return self.deepen(tier);
        }
        self.deepen(Portable)
    }

    pub(super) fn deepen(mut self, tier: impl Tier) -> Analysis<Move> {
        let mut completed = 0;
        for depth in self.depths() {
            self.prepare(depth);
            self.aspire(tier, depth);
            if self.thinking.budget.spent {
                break;
            }
            completed = depth;
            if self.depth_cap.is_none() && self.is_settled(depth) {
                break;
            }
        }
        self.line.reverse();
        let analysis = Analysis::new(score::reported(self.score), self.line);
        let Thinking { budget, table_probes, table_hits, .. } = self.thinking;
        Analysis { depth: completed, nodes: budget.nodes, table_probes, table_hits, ..analysis }
    }

    /// Scores swing with who moves last, and so do best moves: a depth prepares the next but one
    /// better than the next. Left free, lines end on a move of the fox, which measures stronger.
    fn depths(&self) -> impl Iterator<Item = u32> + use<> {
        let techniques = self.thinking.techniques;
        let last = self.depth_cap.unwrap_or(MAX_DEPTH - u32::from(self.node.position.to_move() == FOX));
        let first = if techniques.iterative_deepening { 1 } else { last };
        (first..=last).filter(move |&depth| !techniques.double_steps || depth <= 2 || depth % 2 == last % 2)
    }

    fn prepare(&mut self, depth: u32) {
        // A jump may follow the last ply.
        let reach = depth + 1;
        self.thinking.lines.resize_with(reach as usize + 1, Vec::new);
        let near_cap = u32::from(self.node.position.plies()) + reach >= PLY_CAP.into();
        self.thinking.ply_salt = if near_cap && self.thinking.techniques.move_cap { keys::PLY } else { 0 };
    }

    /// Whether looking further could not change the move.
    fn is_settled(&self, depth: u32) -> bool {
        score::distance(self.score).is_some_and(|plies| plies <= depth as i32)
            || (self.moves.len() == 1 && depth >= FORCED_MOVE_DEPTH)
    }

    /// Searches one depth, widening the window until the score falls inside it.
    fn aspire(&mut self, tier: impl Tier, depth: u32) {
        let techniques = &self.thinking.techniques;
        let narrow = techniques.aspiration && depth >= ASPIRATION_DEPTH && !score::is_decided(self.score);
        let mut margin = techniques.aspiration_window.max(1);
        let (mut alpha, mut beta) =
            if narrow { (self.score - margin, self.score + margin) } else { (-INFINITE, INFINITE) };
        loop {
            let score = self.try_moves(tier, Trial { depth: depth as i32, tried: 0, alpha, beta });
            margin = margin.saturating_mul(3).min(INFINITE);
            if self.thinking.budget.spent || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = (score - margin).max(-INFINITE);
            } else {
                beta = (score + margin).min(INFINITE);
            }
        }
    }

    /// A move that beats alpha is adopted at once, so an unfinished depth is not wasted.
    fn try_moves(&mut self, tier: impl Tier, mut trial: Trial) -> i32 {
        let mut best_score = -INFINITE;
        for at in 0..self.moves.len() {
            let chosen = self.moves[at];
            self.thinking.lines[1].clear();
            let score = self.thinking.try_move(tier, &self.node, chosen, Trial { tried: at as i32, ..trial });
            if self.thinking.budget.spent {
                break;
            }
            best_score = best_score.max(score);
            if score > trial.alpha {
                self.moves[..=at].rotate_right(1);
                self.thinking.extend_line(0, chosen);
                self.line.clone_from(&self.thinking.lines[0]);
                (self.score, trial.alpha) = (score, score);
                if score >= trial.beta {
                    break;
                }
            }
        }
        best_score
    }
}

/// Keeps only the moves that pass a test, unless none does.
fn prefer(moves: &mut Vec<Move>, passes: impl Fn(Move) -> bool) {
    if moves.iter().any(|&chosen| passes(chosen)) {
        moves.retain(|&chosen| passes(chosen));
    }
}

fn stood_twice(game: &History, position: &Position) -> bool {
    game.repeatable().iter().filter(|earlier| earlier.identity() == position.identity()).count() >= 2
}

/// Whether the hens' move to `after` loses by repetition, at once or on the fox's reply.
fn invites_repetition(game: &History, after: &Position) -> bool {
    let mut invites = stood_twice(game, after);
    after.steps(|reply| invites |= stood_twice(game, &after.after(reply)));
    invites
}
