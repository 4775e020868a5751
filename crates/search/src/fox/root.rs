//! The top of the search: iterative deepening, aspiration windows and the choice of a move.

use rand::Rng;
use renard_rules::fox::{FOX, HENS, History, Move, PLY_CAP};

use super::candidates::{self, Candidate};
use super::context::SearchContext;
use super::cpu::{InstructionSet, Portable};
use super::hunt::{self, HUNT_DEPTH};
use super::keys;
use super::level::MAX_DEPTH;
use super::node::{Node, Window};
use super::score::{self, INFINITE, WIN};
use super::settings::Settings;
use crate::Analysis;

/// Shallower scores swing too much to centre a window on.
const ASPIRATION_DEPTH: u32 = 4;
/// A forced move is searched only to give it a score and a line.
const FORCED_MOVE_DEPTH: u32 = 16;

/// The search of one move.
pub(super) struct Root<'a> {
    context: SearchContext<'a>,
    node: Node,
    depth_cap: Option<u32>,
    /// What the hunt adds to each candidate's bias, in their first order. `None` if there is nothing to hunt for.
    hunt_biases: Option<Vec<f64>>,
    ranking: Ranking,
}

/// What the search has found so far.
#[derive(Clone)]
struct Ranking {
    /// The best comes first, and keeps its place against equals.
    candidates: Vec<Candidate>,
    /// The best one's score, without its bias.
    score: i32,
    /// The principal variation, last move first.
    line: Vec<Move>,
}

impl<'a> Root<'a> {
    /// The game must not be over.
    pub(super) fn new(mut context: SearchContext<'a>, settings: &Settings, game: &History, rng: &mut impl Rng) -> Self {
        let repeated = context.options.repetition && context.path.game_has_repeated();
        let node = Node::root(*game.position(), game.moves().last().copied(), &context.path, repeated);
        let mover = node.position.to_move();
        let mut moves = candidates::shuffled_moves(&node.position, rng);
        let mut score = context.evaluate(&node);
        // However weak the level or small its budget, it takes a win in one.
        if let Some(winning) = moves.iter().copied().find(|&chosen| candidates::wins(chosen, game, repeated)) {
            (moves, score) = (vec![winning], WIN - 1);
        }
        candidates::keep_playable(&mut moves, game, repeated, &context);
        let candidates = settings.style.candidates(moves, game, rng);

        let mut depth_cap = settings.depth;
        if settings.mistakes.misses_reply(rng) {
            depth_cap = Some(1);
            context.options.quiescence = false;
            if mover == HENS {
                context.evaluator = settings.blind_to_threats.clone();
            }
        }
        let hunt_bias = |candidate: &Candidate| hunt::bias(settings.hunt, &node.position.after(candidate.chosen), rng);
        let hunts = settings.hunt > 0.0 && mover == FOX && candidates.len() > 1;
        let hunt_biases = hunts.then(|| candidates.iter().map(hunt_bias).collect());
        let ranking = Ranking { line: vec![candidates[0].chosen], candidates, score };
        Self { context, node, depth_cap, hunt_biases, ranking }
    }

    /// Searches with the best instructions that the processor has.
    pub(super) fn search(self) -> Analysis<Move> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::cpu::Bmi::detect() {
            return self.search_with(cpu);
        }
        self.search_with(Portable)
    }

    pub(super) fn search_with(mut self, cpu: impl InstructionSet) -> Analysis<Move> {
        // The hunt comes first, since the ordinary search takes all the nodes or time that it is given.
        let hunting_line = self.hunt_biases.take().map(|biases| self.hunting_line(cpu, &biases));
        let depth = self.deepen(cpu, self.depth_cap);
        let Ranking { score, mut line, .. } = self.ranking;
        if let Some(hunting_line) = hunting_line
            && hunting_line.last() != line.last()
            && (depth == 0 || hunt::is_lost(self.context.evaluator.network(), &self.node.position, score, &line))
        {
            line = hunting_line;
        }
        line.reverse();
        let SearchContext { budget, table_probes, table_hits, .. } = self.context;
        Analysis { depth, nodes: budget.nodes, table_probes, table_hits, ..Analysis::new(score::reported(score), line) }
    }

    /// The best line of a shallow search that leans towards the positions in which people go wrong.
    fn hunting_line(&mut self, cpu: impl InstructionSet, hunt_biases: &[f64]) -> Vec<Move> {
        let ordinary = self.ranking.clone();
        for (Candidate { bias, .. }, hunt_bias) in self.ranking.candidates.iter_mut().zip(hunt_biases) {
            *bias = score::bias(f64::from(*bias) + hunt_bias);
        }
        self.deepen(cpu, Some(self.depth_cap.unwrap_or(HUNT_DEPTH).min(HUNT_DEPTH)));
        std::mem::replace(&mut self.ranking, ordinary).line
    }

    /// Iterative deepening. It returns the last depth that it completed.
    #[inline(never)]
    fn deepen(&mut self, cpu: impl InstructionSet, depth_cap: Option<u32>) -> u32 {
        let mut completed = 0;
        for depth in self.depths(depth_cap) {
            self.prepare(depth);
            self.aspiration_search(cpu, depth);
            if self.context.budget.exhausted {
                break;
            }
            completed = depth;
            if depth_cap.is_none() && self.is_settled(depth) {
                break;
            }
        }
        completed
    }

    /// The depths to search. They rise by two, since scores and best moves depend on who moves last
    /// (the odd-even effect). Without a `depth`, lines end on a move of the fox, which measures stronger.
    fn depths(&self, depth_cap: Option<u32>) -> impl Iterator<Item = u32> + use<> {
        let options = self.context.options;
        let last = depth_cap.unwrap_or(MAX_DEPTH - u32::from(self.node.position.to_move() == FOX));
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
        score::distance(self.ranking.score).is_some_and(|plies| plies <= depth as i32)
            || (self.ranking.candidates.len() == 1 && depth >= FORCED_MOVE_DEPTH)
    }

    /// Searches one depth, widening the window until the score falls inside it.
    fn aspiration_search(&mut self, cpu: impl InstructionSet, depth: u32) {
        let options = &self.context.options;
        let expected = score::with_bias(self.ranking.score, self.ranking.candidates[0].bias);
        let narrow = options.aspiration && depth >= ASPIRATION_DEPTH && !score::is_decided(expected);
        let mut margin = options.aspiration_window.max(1);
        let (mut alpha, mut beta) = if narrow { (expected - margin, expected + margin) } else { (-INFINITE, INFINITE) };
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

    /// The window and the result include the biases. A move that beats alpha is adopted at once, so an
    /// unfinished depth is not wasted.
    fn search_moves(&mut self, cpu: impl InstructionSet, mut window: Window) -> i32 {
        let mut best_score = -INFINITE;
        for at in 0..self.ranking.candidates.len() {
            let Candidate { chosen, bias } = self.ranking.candidates[at];
            let [alpha, beta] = [window.alpha, window.beta].map(|bound| score::with_bias(bound, -bias));
            self.context.pv[1].clear();
            let unbiased =
                self.context.search_move(cpu, &self.node, chosen, Window { tried: at as i32, alpha, beta, ..window });
            let score = score::with_bias(unbiased, bias);
            if self.context.budget.exhausted {
                break;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                self.ranking.candidates[..=at].rotate_right(1);
                self.context.update_pv(0, chosen);
                self.ranking.line.clone_from(&self.context.pv[0]);
                self.ranking.score = unbiased;
                window.alpha = score;
                if score >= window.beta {
                    break;
                }
            }
        }
        best_score
    }
}
