//! Choosing among the moves at the root.
//!
//! Races of growing effort follow one another until a limit is met, and each reuses the results of
//! the last. None depends on the budget, so a larger budget only ever adds to a smaller one's work.

use std::cmp::Reverse;

use rand::Rng;
use rand_chacha::ChaCha8Rng;
use renard_eval::ants::{Evaluator, UNIT};
use renard_rules::ants::{Move, View};

use super::alpha_beta::{AlphaBeta, Stopped};
use super::deals::Deals;
use super::settings::Settings;
use crate::{Analysis, Stop};

/// More deals than this no longer change a choice, so further effort widens the lines instead.
pub(super) const MOST_DEALS: usize = 4096;
/// Once each different deal has come up this often, their shares are as good as known.
const ENOUGH_REPEATS: usize = 32;

struct Candidate {
    chosen: Move,
    static_score: i64,
    /// The level's misjudgement of this move, which no search corrects.
    error: i64,
    /// Its squashed score under each deal so far, by the deal's number.
    results: Vec<i64>,
    /// The width of the lines behind the results, and whether it has left a move out.
    width: usize,
    pruned: bool,
}

impl Candidate {
    fn widen(&mut self, width: usize) {
        if width > self.width {
            self.width = width;
            if std::mem::take(&mut self.pruned) {
                self.results.clear();
            }
        }
    }
}

/// The best move that a view offers within the limits, or `None` if it offers none.
pub(super) fn search(
    settings: &Settings,
    evaluator: &Evaluator,
    view: &View,
    mut rng: ChaCha8Rng,
    stop: Stop<'_>,
) -> Option<Analysis<Move>> {
    let candidates = candidates(settings, evaluator, view, &mut rng);
    let favourite = candidates.first()?;
    let mut analysis = Analysis::new((favourite.static_score / i64::from(UNIT)) as i32, vec![favourite.chosen]);
    (analysis.depth, analysis.nodes) = (1, candidates.len() as u64);

    let left = view.turns_left(view.seat()) + view.turns_left(view.seat().other());
    let plies = settings.plies.min(left as u32);
    if plies > 1 {
        let alpha_beta = AlphaBeta::new(evaluator, analysis.nodes, settings.nodes, stop);
        let mut race = Race { settings, plies, candidates, deals: Deals::new(view, plies, rng), alpha_beta };
        let _stopped = race.repeat(&mut analysis);
        analysis.nodes = race.alpha_beta.nodes;
    }
    Some(analysis)
}

/// Every move, the most promising first. Equals come in a random order.
fn candidates(settings: &Settings, evaluator: &Evaluator, view: &View, rng: &mut ChaCha8Rng) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(128);
    if view.seat() == view.to_move() {
        // Any deal will do, since ratings ignore what is hidden.
        evaluator.rate_moves(&view.guess(|_| 0), |chosen, rating| {
            let error = settings.error(rng.next_u64());
            let static_score = rating.into();
            candidates.push(Candidate { chosen, static_score, error, results: Vec::new(), width: 1, pruned: false });
        });
    }
    candidates.sort_by_cached_key(|candidate| (Reverse(candidate.static_score + candidate.error), rng.next_u32()));
    candidates
}

struct Race<'a> {
    settings: &'a Settings,
    plies: u32,
    candidates: Vec<Candidate>,
    deals: Deals<'a>,
    alpha_beta: AlphaBeta<'a>,
}

impl Race<'_> {
    /// Keeps `analysis` at the winner of the last race that finished.
    fn repeat(&mut self, analysis: &mut Analysis<Move>) -> Result<(), Stopped> {
        let mut effort = 1;
        loop {
            let deals = effort.min(MOST_DEALS);
            self.deals.draw(deals);
            let entrants = self.settings.entrants(effort).min(self.candidates.len());
            let winner = self.run(entrants, effort)?;
            let mean = self.total(winner, deals)? / deals as i64;
            analysis.score = (self.settings.unsquashed(mean) / i64::from(UNIT)) as i32;
            (analysis.line[0], analysis.depth) = (self.candidates[winner].chosen, self.plies);

            let all_deals = deals >= MOST_DEALS.min(ENOUGH_REPEATS * self.deals.distinct());
            let all_moves = self.candidates.iter().all(|candidate| !candidate.pruned && !candidate.results.is_empty());
            if effort >= self.settings.effort || (all_deals && all_moves) {
                return Ok(());
            }
            effort = (effort + effort.div_ceil(4)).min(self.settings.effort);
        }
    }

    /// Sequential halving: each round drops half the candidates and doubles the deals, up to `effort` for the last two.
    fn run(&mut self, entrants: usize, effort: usize) -> Result<usize, Stopped> {
        let mut standings: Vec<(Reverse<i64>, usize)> = (0..entrants).map(|at| (Reverse(0), at)).collect();
        while standings.len() > 1 {
            let share = (2 * effort).div_ceil(standings.len());
            // Near the end of a game the deals repeat. All of them then cost no more than a share
            // would, and what is left of it goes into following more moves.
            let deals = if share >= self.deals.distinct() { effort.min(MOST_DEALS) } else { share };
            let width = 1 << (share / (self.settings.repeats * self.deals.distinct())).max(1).ilog2();
            for (standing, at) in &mut standings {
                self.candidates[*at].widen(width);
                *standing = Reverse(self.estimate(*at, deals)?);
            }
            standings.sort_unstable();
            standings.truncate(standings.len().div_ceil(2));
        }
        Ok(standings[0].1)
    }

    /// A candidate's mean score. Its static score is a prior that counts as `trust` deals.
    fn estimate(&mut self, at: usize, deals: usize) -> Result<i64, Stopped> {
        let Candidate { static_score, error, .. } = self.candidates[at];
        let unit = i64::from(UNIT);
        let trust = self.settings.trust;
        let sum = unit * self.total(at, deals)? + trust * self.settings.squashed(static_score);
        Ok(self.settings.unsquashed(sum / (unit * deals as i64 + trust)) + error)
    }

    /// The sum of a candidate's results over the first deals.
    fn total(&mut self, at: usize, deals: usize) -> Result<i64, Stopped> {
        let candidate = &mut self.candidates[at];
        let mut total = 0;
        for &number in &self.deals.drawn()[..deals] {
            if number == candidate.results.len() {
                self.alpha_beta.width = candidate.width;
                let score = self.alpha_beta.score(self.deals.position(number), candidate.chosen, self.plies - 1)?;
                candidate.results.push(self.settings.squashed(score.into()));
                candidate.pruned |= std::mem::take(&mut self.alpha_beta.pruned);
            }
            total += candidate.results[number];
        }
        Ok(total)
    }
}
