//! The top of the search: iterative deepening, aspiration windows and the choice of a move.

use renard_rules::fox::{FOX, History, Move, PLY_CAP, Position};

use super::context::SearchContext;
use super::cpu::{InstructionSet, Portable};
use super::keys;
use super::level::MAX_DEPTH;
use super::node::{Node, Window};
use super::score::{self, INFINITE, WIN};
use crate::Analysis;

/// Shallower scores swing too much to centre a window on.
const ASPIRATION_DEPTH: u32 = 4;
/// A forced move is searched only to give it a score and a line.
const FORCED_MOVE_DEPTH: u32 = 16;

/// The search of one move.
pub(super) struct Root<'a> {
    context: SearchContext<'a>,
    node: Node,
    /// The best so far comes first, and keeps its place against equals.
    moves: Vec<Move>,
    depth_cap: Option<u32>,
    score: i32,
    /// The principal variation, last move first.
    line: Vec<Move>,
}

impl<'a> Root<'a> {
    /// The game must not be over. `draw` gives a seeded number below its argument.
    pub(super) fn new(
        context: SearchContext<'a>,
        game: &History,
        depth_cap: Option<u32>,
        mut draw: impl FnMut(u32) -> u32,
    ) -> Self {
        let repeated = context.options.repetition && context.path.game_has_repeated();
        let node = Node::root(*game.position(), game.moves().last().copied(), repeated);
        let mut moves = Vec::with_capacity(16);
        node.position.moves(&mut moves);
        for at in 1..moves.len() {
            moves.swap(at, draw(at as u32 + 1) as usize);
        }
        let mut score = context.evaluate(&node);
        let mover = node.position.to_move();
        // However weak the level or small its budget, it takes a win in one.
        let wins = |chosen: Move| {
            let after = node.position.after(chosen);
            match after.ending() {
                Some(ending) => ending.outcome().winner == Some(mover),
                None => mover == FOX && repeated && occurred_twice(game, &after),
            }
        };
        if let Some(winning) = moves.iter().copied().find(|&chosen| wins(chosen)) {
            (moves, score) = (vec![winning], WIN - 1);
        }
        prefer(&mut moves, |chosen| wins(chosen) || context.perception.sees(chosen));
        if repeated && mover != FOX && context.options.early_repetition {
            prefer(&mut moves, |chosen| !invites_repetition(game, &node.position.after(chosen)));
        }
        Self { context, node, line: vec![moves[0]], moves, depth_cap, score }
    }

    /// Searches with the best instructions that the processor has.
    pub(super) fn search(self) -> Analysis<Move> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::cpu::Bmi::detect() {
            return self.deepen(cpu);
        } else if let Some(cpu) = super::cpu::Popcnt::detect() {
            return self.deepen(cpu);
        }
        self.deepen(Portable)
    }

    pub(super) fn deepen(mut self, cpu: impl InstructionSet) -> Analysis<Move> {
        let mut completed = 0;
        for depth in self.depths() {
            self.prepare(depth);
            self.aspiration_search(cpu, depth);
            if self.context.budget.exhausted {
                break;
            }
            completed = depth;
            if self.depth_cap.is_none() && self.is_settled(depth) {
                break;
            }
        }
        self.line.reverse();
        let analysis = Analysis::new(score::reported(self.score), self.line);
        let SearchContext { budget, table_probes, table_hits, .. } = self.context;
        Analysis { depth: completed, nodes: budget.nodes, table_probes, table_hits, ..analysis }
    }

    /// The depths to search. They rise by two, since scores and best moves depend on who moves last
    /// (the odd-even effect). Without a `depth`, lines end on a move of the fox, which measures stronger.
    fn depths(&self) -> impl Iterator<Item = u32> + use<> {
        let options = self.context.options;
        let last = self.depth_cap.unwrap_or(MAX_DEPTH - u32::from(self.node.position.to_move() == FOX));
        let first = if options.iterative_deepening { 1 } else { last };
        (first..=last).filter(move |&depth| !options.double_steps || depth <= 2 || depth % 2 == last % 2)
    }

    fn prepare(&mut self, depth: u32) {
        // A jump may follow the last ply.
        let reach = depth + 1;
        self.context.pv.resize_with(reach as usize + 1, Vec::new);
        let near_cap = u32::from(self.node.position.plies()) + reach >= PLY_CAP.into();
        self.context.ply_salt = if near_cap && self.context.options.move_cap { keys::PLY } else { 0 };
    }

    /// Whether looking further could not change the move.
    fn is_settled(&self, depth: u32) -> bool {
        score::distance(self.score).is_some_and(|plies| plies <= depth as i32)
            || (self.moves.len() == 1 && depth >= FORCED_MOVE_DEPTH)
    }

    /// Searches one depth, widening the window until the score falls inside it.
    fn aspiration_search(&mut self, cpu: impl InstructionSet, depth: u32) {
        let options = &self.context.options;
        let narrow = options.aspiration && depth >= ASPIRATION_DEPTH && !score::is_decided(self.score);
        let mut margin = options.aspiration_window.max(1);
        let (mut alpha, mut beta) =
            if narrow { (self.score - margin, self.score + margin) } else { (-INFINITE, INFINITE) };
        loop {
            let score = self.search_moves(cpu, Window { depth: depth as i32, tried: 0, alpha, beta });
            margin = margin.saturating_mul(3).min(INFINITE);
            if self.context.budget.exhausted || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = (score - margin).max(-INFINITE);
            } else {
                beta = (score + margin).min(INFINITE);
            }
        }
    }

    /// A move that beats alpha is adopted at once, so an unfinished depth is not wasted.
    fn search_moves(&mut self, cpu: impl InstructionSet, mut window: Window) -> i32 {
        let mut best_score = -INFINITE;
        for at in 0..self.moves.len() {
            let chosen = self.moves[at];
            self.context.pv[1].clear();
            let score = self.context.search_move(cpu, &self.node, chosen, Window { tried: at as i32, ..window });
            if self.context.budget.exhausted {
                break;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                self.moves[..=at].rotate_right(1);
                self.context.update_pv(0, chosen);
                self.line.clone_from(&self.context.pv[0]);
                (self.score, window.alpha) = (score, score);
                if score >= window.beta {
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

fn occurred_twice(game: &History, position: &Position) -> bool {
    game.repeatable().iter().filter(|earlier| earlier.identity() == position.identity()).count() >= 2
}

/// Whether the hens' move to `after` loses by repetition, at once or on the fox's reply.
fn invites_repetition(game: &History, after: &Position) -> bool {
    let mut invites = occurred_twice(game, after);
    after.steps(|reply| invites |= occurred_twice(game, &after.after(reply)));
    invites
}
