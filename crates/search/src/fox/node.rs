//! The search below the root: negamax with fail-soft alpha-beta.

use renard_rules::fox::{Ending, HENS, Move, PLY_CAP, Position};

use super::cpu::Tier;
use super::keys;
use super::ordering::Picker;
use super::path::{NOWHERE, Place};
use super::score::{self, INFINITE, WIN};
use super::searcher::{MAX_PLY, Thinking};
use super::table::Bounds;

/// A position in the search, with what it inherits from the line that led to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub key: u64,
    /// The code of the move that led here.
    pub last: u16,
    ply: u8,
    /// The oldest place on the path that can still come again.
    pub oldest: Place,
    /// Whether one of those places holds a position for the second time.
    pub repeated: bool,
}

impl Node {
    pub(super) fn root(position: Position, last: Option<Move>, repeated: bool) -> Self {
        Self { position, key: keys::of(&position), last: last.map_or(0, Move::code), ply: 0, oldest: 0, repeated }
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

impl Thinking<'_> {
    #[inline(always)]
    pub(super) fn child(&self, node: &Node, chosen: Move) -> Node {
        let advances = node.position.to_move() == HENS && chosen.to().rank() != chosen.from().rank();
        let for_good = advances || chosen.is_jump();
        Node {
            position: node.position.after(chosen),
            key: node.key ^ keys::change(&node.position, chosen),
            last: chosen.code(),
            ply: node.ply + 1,
            oldest: if for_good { self.path.place(node.ply() + 1) } else { node.oldest },
            repeated: node.repeated && !for_good,
        }
    }

    /// The score of a move for the side that makes it. All but the first are expected to fail, and
    /// get the cheapest search that can show it: reduced, and with a null window.
    #[inline(always)]
    pub(super) fn try_move(&mut self, tier: impl Tier, node: &Node, chosen: Move, trial: Trial) -> i32 {
        let Trial { depth, tried, alpha, beta } = trial;
        let mut child = self.child(node, chosen);
        let principal = beta - alpha > 1;
        if principal {
            self.lines[child.ply()].clear();
        }
        if !self.budget.admit() {
            return 0;
        }
        self.rests_on = NOWHERE;
        if let Some(score) = self.ending_score(&mut child) {
            return -score;
        }
        if depth == 1 {
            return -self.quiesce(&child, -alpha);
        }
        let mut reduction = 0;
        if tried > 0 && !chosen.is_jump() {
            // Who moves last sways a score, so a reduction takes a ply from each side.
            reduction = (self.reductions.get(depth, tried) - i32::from(principal)).clamp(0, depth - 2) & !1;
        }
        let mut ceiling = if tried > 0 && self.techniques.pvs { alpha + 1 } else { beta };
        loop {
            let score = -tier.branch(self, &child, depth - 1 - reduction, -ceiling, -alpha);
            if score <= alpha || self.budget.spent {
                return score;
            } else if reduction > 0 {
                reduction = 0;
            } else if ceiling < beta && score < beta {
                ceiling = beta;
            } else {
                return score;
            }
        }
    }

    /// The score of a node whose game goes on, searched to a depth of at least one ply.
    #[inline(always)]
    pub(super) fn branch(&mut self, tier: impl Tier, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.rests_on = NOWHERE;
        // No win from here can beat one that is already known to come sooner.
        let soonest_win = WIN - node.ply() as i32 - 1;
        if soonest_win <= alpha {
            return soonest_win;
        } else if -soonest_win >= beta {
            return -soonest_win;
        }
        if let Some(ceiling) = self.ceiling_below(node, depth, alpha) {
            return ceiling;
        }
        let tabled = self.is_tabled(node.position.to_move(), depth);
        let entry = if tabled { self.table.get(self.table_key(node)) } else { None };
        self.table_probes += u64::from(tabled);
        self.table_hits += u64::from(entry.is_some());
        if beta - alpha == 1 {
            if let Some(score) = entry.and_then(|entry| self.settled_by(&entry, node, depth, beta)) {
                return score;
            }
            if let Some(score) = self.out_of_reach(node, depth, beta) {
                return score;
            }
        }
        self.path.record(node.ply(), node.key);
        let hint = entry.map_or(0, |entry| entry.hint);
        let (score, best) = self.try_moves(tier, node, hint, Trial { depth, tried: 0, alpha, beta });
        if tabled && !self.budget.spent {
            let bounds = self.lasting(Bounds { at_least: score > alpha, at_most: score < beta }, node, depth);
            let (score, hint) = (score::to_table(score, node.ply()), best.map_or(hint, Move::code));
            self.table.put(self.table_key(node), depth as u8, score, bounds, hint);
        }
        score
    }

    /// The best score, and the move if it beats alpha.
    #[inline(always)]
    fn try_moves(&mut self, tier: impl Tier, node: &Node, hint: u16, mut trial: Trial) -> (i32, Option<Move>) {
        let principal = trial.beta - trial.alpha > 1;
        let enough = if principal { i32::MAX } else { self.moves_worth_trying(node, trial.depth) };
        let (mut best_score, mut best, mut rests_on) = (-INFINITE, None, NOWHERE);
        let mut picker = Picker::new(hint, trial.depth, self);
        while let Some(chosen) = picker.next(node, self) {
            let score = self.try_move(tier, node, chosen, trial);
            if self.budget.spent {
                break;
            }
            // The fox's score rests on his best move alone, the hens' on the failure of all of theirs.
            if node.position.to_move() == HENS {
                rests_on = rests_on.min(self.rests_on);
            } else if score > best_score {
                rests_on = self.rests_on;
            }
            best_score = best_score.max(score);
            if score > trial.alpha {
                (trial.alpha, best) = (score, Some(chosen));
                if principal {
                    self.extend_line(node.ply(), chosen);
                }
                if score >= trial.beta {
                    if !chosen.is_jump() {
                        self.refutations.reward(node, chosen, &picker, trial.depth, &self.techniques);
                    }
                    break;
                }
            }
            trial.tried += 1;
            if trial.tried >= enough && !score::is_decided(best_score) {
                break;
            }
        }
        picker.finish(self);
        self.rests_on = rests_on;
        // A player can overlook the fox's only move.
        (if best_score == -INFINITE { self.evaluate(node) } else { best_score }, best)
    }

    /// Makes the line from `ply` a move and then the line below it.
    pub(super) fn extend_line(&mut self, ply: usize, chosen: Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(chosen);
    }

    /// The score of a node at which the game ends.
    #[inline(always)]
    fn ending_score(&mut self, node: &mut Node) -> Option<i32> {
        let to_move = node.position.to_move();
        if let Some(ending) = node.position.ending() {
            return Some(score::of_ending(ending, to_move, node.ply()));
        }
        if self.techniques.repetition
            && let Some(plies) = self.plies_to_repetition(node)
        {
            return Some(score::of_ending(Ending::Repetition, to_move, node.ply() + usize::from(plies)));
        }
        (node.position.plies() >= PLY_CAP && self.techniques.move_cap).then_some(0)
    }

    /// In how many plies this position stands for the third time, if that is as good as certain.
    #[inline(always)]
    fn plies_to_repetition(&mut self, node: &mut Node) -> Option<u16> {
        let place = self.path.place(node.ply());
        let second = self.path.previous(node.key, place, node.oldest)?;
        if let Some(first) = self.path.previous(node.key, second, node.oldest) {
            self.rests_on = first;
            return Some(0);
        }
        // Hens who could do better than go round again could have done so the first time.
        let lap = place - second;
        if self.techniques.early_repetition && second >= self.path.place(0) && node.position.plies() + lap <= PLY_CAP {
            self.rests_on = second;
            return Some(lap);
        }
        node.repeated = true;
        None
    }

    /// The score at the end of a line, where the fox may still take a chain of jumps, or decline.
    #[inline(always)]
    fn quiesce(&mut self, node: &Node, beta: i32) -> i32 {
        let mut best = self.evaluate(node);
        if node.position.to_move() == HENS || !self.techniques.quiescence || best >= beta {
            return best;
        }
        let floor = self.jumps.len();
        node.position.jumps(&mut self.jumps);
        for at in floor..self.jumps.len() {
            let jump = self.jumps[at];
            if self.sight.sees(jump) && self.budget.admit() {
                let mut child = self.child(node, jump);
                let score = match self.ending_score(&mut child) {
                    Some(score) => score,
                    None => self.evaluate(&child),
                };
                best = best.max(-score);
            }
        }
        self.jumps.truncate(floor);
        best
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, node: &Node) -> i32 {
        score::for_seat(node.position.to_move(), self.evaluator.score(&node.position) + self.sight.error(node.key))
    }
}

/// The terms on which a move is tried.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The plies left, this move included.
    pub depth: i32,
    /// How many moves were tried before it.
    pub tried: i32,
    pub alpha: i32,
    pub beta: i32,
}
