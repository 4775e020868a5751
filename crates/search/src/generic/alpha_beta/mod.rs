//! Alpha-beta with iterative deepening: the root, where a move is chosen.

mod evaluation;
mod node;
mod ordering;
mod table;

use self::evaluation::{Evaluation, INFINITE, plies_to_the_end};
use self::node::{Context, Frame, Window};
use self::ordering::History;
use self::table::Table;
use super::budget::{Budget, Halt};
use super::engine::Root;
use super::{Level, Random, Searchable, WIN, mistakes};
use crate::Analysis;

/// The most plies that it looks ahead.
pub(super) const DEEPEST: u32 = 128;

/// One of the root's moves.
#[derive(Clone, Copy)]
struct Candidate<M> {
    chosen: M,
    /// See [`mistakes`].
    bonus: f64,
    /// From its last search: exact if it was the best so far, and otherwise an upper bound.
    score: i32,
}

pub(super) struct AlphaBeta<G: Searchable> {
    depth: u32,
    temperature: f64,
    evaluation: Evaluation,
    table: Table<G::Move>,
    history: [History<G::Move>; 2],
    frames: Vec<Frame<G>>,
    /// The best so far comes first.
    candidates: Vec<Candidate<G::Move>>,
}

impl<G: Searchable> AlphaBeta<G> {
    pub(super) fn new(game: &G, level: &Level) -> Self {
        Self {
            depth: level.depth.unwrap_or(DEEPEST),
            temperature: level.temperature.unwrap_or_default(),
            evaluation: Evaluation::new(game, level),
            table: Table::new(level),
            history: Default::default(),
            frames: Vec::new(),
            candidates: Vec::new(),
        }
    }

    pub(super) fn run(
        &mut self,
        root: &Root<'_, G>,
        budget: &mut Budget<'_>,
        random: &mut Random,
    ) -> Result<Analysis<G::Move>, Halt> {
        self.table.clear();
        self.history.iter_mut().for_each(History::clear);
        self.frames.iter_mut().for_each(Frame::forget);
        self.candidates.clear();
        let candidate = |&chosen| Candidate { chosen, bonus: mistakes::bonus(self.temperature, random), score: 0 };
        self.candidates.extend(root.moves.iter().map(candidate));

        let mut best = Analysis::new(0, Vec::new());
        for depth in 1..=self.depth {
            if self.frames.len() < depth as usize {
                self.frames.push(Frame::new(root.state.clone()));
            }
            let is_exhaustive = match self.iterate(root, depth, budget, &mut best) {
                Err(Halt::Limit) => {
                    self.avoid_proved_loss(&mut best);
                    break;
                }
                other => other?,
            };
            best.depth = depth;
            if is_exhaustive || plies_to_the_end(best.score).is_some_and(|plies| plies <= depth) {
                break;
            }
        }
        (best.table_probes, best.table_hits) = self.table.counts();
        Ok(best)
    }

    /// An iteration that was cut short may have refuted the last choice, and not yet have found another.
    fn avoid_proved_loss(&self, best: &mut Analysis<G::Move>) {
        let rating = |candidate: &Candidate<G::Move>| self.evaluation.worth(candidate.score) + candidate.bonus;
        let is_lost = |score: i32| score < 0 && plies_to_the_end(score).is_some();
        let open = self.candidates.iter().filter(|candidate| is_lost(best.score) && !is_lost(candidate.score));
        let other = open.max_by(|one, other| rating(one).total_cmp(&rating(other)));
        if let Some(other) = other.filter(|other| rating(other) > rating(&self.candidates[0])) {
            *best = Analysis { score: other.score, line: vec![other.chosen], ..*best };
        }
    }

    /// Searches every move to a depth, and says whether every line reached the end of the game. The last choice comes
    /// first, so `best` holds even if a limit cuts this short.
    fn iterate(
        &mut self,
        root: &Root<'_, G>,
        depth: u32,
        budget: &mut Budget<'_>,
        best: &mut Analysis<G::Move>,
    ) -> Result<bool, Halt> {
        let Self { evaluation, table, history, frames, candidates, .. } = self;
        let mut context = Context { game: root.game, evaluation, table, history, budget, horizons: 0 };
        for index in 0..candidates.len() {
            let Candidate { chosen, bonus, .. } = candidates[index];
            let alpha = match index {
                0 => -INFINITE,
                _ => context.evaluation.score_to_beat(best.score, candidates[0].bonus - bonus),
            };
            if depth == 1 {
                context.budget.visit_anyway();
            } else {
                context.budget.visit()?;
            }
            frames[0].state.clone_from(&root.state);
            root.game.play(&mut frames[0].state, chosen);
            let window = Window { alpha, beta: INFINITE };
            let score = context.value(frames, root.seat, depth - 1, 1, window, index > 0)?;
            candidates[index].score = score;
            if score > alpha || score == WIN - 1 {
                best.score = score;
                best.line.clear();
                best.line.push(chosen);
                best.line.extend(&frames[0].line);
                candidates[..=index].rotate_right(1);
            }
            if score == WIN - 1 {
                break;
            }
        }
        Ok(context.horizons == 0)
    }
}
