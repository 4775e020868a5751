//! Stochastic root finding for all the levels of all the sides at once: survey the dials, move the levels, play them,
//! refit, and play again with more games. Each round is one wide request.

use renard_store::Result;

use super::allocation::{self, CHECK_ERRORS, ROUNDS, SEARCH_ERRORS, STRONG_HALF, WEAK_HALF};
use super::odds::Odds;
use super::placement::{Placement, place};
use crate::calibrate::ladder::{DialPosition, Ladder};
use crate::calibrate::request::SideRequest;
use renard_core::{Contender, Openings, Run};

/// A level that is over twice the tolerance away from its request is measured so much more coarsely.
const COARSER: f64 = 2.0;
/// A match that would tell so little is left out of a round.
const FEWEST_GAMES: f64 = 2.0;

/// So many openings between a setting and a reference player.
struct Trial {
    level: DialPosition,
    reference: usize,
    openings: u64,
}

pub(super) struct SideSearch<'a> {
    side: &'a SideRequest,
    references: Vec<Contender>,
    ladder: Ladder,
    odds: Odds,
    placement: Placement,
    /// For each dial, whether its strong half has been surveyed.
    surveyed: Vec<bool>,
}

/// What the search settled on for one side.
pub(super) struct Solution {
    pub(super) placement: Placement,
    /// For each level, the openings of its check against each reference player.
    pub(super) check_lengths: Vec<Vec<u64>>,
}

/// Moves the levels of every side until they are known well enough, and gives the number of games that this took.
pub(super) fn find(run: &mut Run<'_>, searches: &mut [SideSearch<'_>], openings: &Openings) -> Result<u64> {
    let mut rounds = Rounds { run, searches, openings, next_opening: 0, games: 0 };
    rounds.play(SideSearch::survey_weak_halves)?;
    for (round, share) in ROUNDS.into_iter().enumerate() {
        rounds.play(SideSearch::survey_strong_halves)?;
        rounds.play(|search| search.round(share, round == 0))?;
    }
    Ok(rounds.games)
}

struct Rounds<'a, 'run, 'request> {
    run: &'a mut Run<'run>,
    searches: &'a mut [SideSearch<'request>],
    openings: &'a Openings,
    next_opening: u64,
    games: u64,
}

impl<'request> Rounds<'_, '_, 'request> {
    /// Plays the trials that each side chooses, and places its levels anew.
    fn play(&mut self, choose: impl FnMut(&mut SideSearch<'request>) -> Vec<Trial>) -> Result<()> {
        let trials: Vec<Vec<Trial>> = self.searches.iter_mut().map(choose).collect();
        let first = self.next_opening;
        self.next_opening += trials.iter().flatten().map(|trial| trial.openings).max().unwrap_or(0);
        let mut requests = Vec::new();
        for (search, trials) in self.searches.iter().zip(&trials) {
            for trial in trials {
                let level = search.ladder.player(trial.level)?;
                let numbers = first..first + trial.openings;
                requests.push(search.side.seats.request(
                    &level,
                    &search.references[trial.reference],
                    self.openings,
                    numbers,
                ));
            }
        }
        let mut duels = self.run.duels(requests)?.into_iter();
        for (search, trials) in self.searches.iter_mut().zip(trials).filter(|(_, trials)| !trials.is_empty()) {
            for (trial, duel) in trials.into_iter().zip(&mut duels) {
                let wins = search.side.seats.each().map(|seat| duel.in_seat(seat).losses).sum();
                search.odds.record(trial.level, trial.reference, wins, duel.games());
                self.games += duel.games();
            }
            search.odds.refit();
            search.placement = place(search.side, &mut search.ladder, &search.odds);
        }
        Ok(())
    }
}

impl<'a> SideSearch<'a> {
    pub(super) fn new(run: &Run<'_>, side: &'a SideRequest, ladder: Ladder) -> Result<Self> {
        Ok(Self {
            side,
            references: side.references.iter().map(|reference| run.player(reference)).collect::<Result<_>>()?,
            odds: Odds::new(ladder.dials.len(), side.references.len()),
            placement: Placement::default(),
            surveyed: ladder.dials.iter().map(|dial| dial.is_fixed()).collect(),
            ladder,
        })
    }

    fn survey(&self, dial: usize, positions: &[f64]) -> Vec<Trial> {
        let openings = allocation::first_look(self.side);
        let trials = |level| self.odds.references().map(move |reference| Trial { level, reference, openings });
        allocation::settings(&self.ladder, dial, positions).into_iter().flat_map(trials).collect()
    }

    fn survey_weak_halves(&mut self) -> Vec<Trial> {
        (0..self.ladder.dials.len()).flat_map(|dial| self.survey(dial, &WEAK_HALF)).collect()
    }

    /// Those that a level has moved into, or whose range a warning may have to quote.
    fn survey_strong_halves(&mut self) -> Vec<Trial> {
        let mut trials = Vec::new();
        for (level, target) in self.ladder.levels.iter().zip(&self.placement.targets) {
            if !self.surveyed[level.dial] && (target.limits.is_some() || level.at[0] > 0.6) {
                self.surveyed[level.dial] = true;
                trials.extend(self.survey(level.dial, &STRONG_HALF));
            }
        }
        trials
    }

    /// The standard error that is good enough for a level, when the tolerance is to be so many `errors`.
    fn error(&self, level: usize, errors: f64) -> f64 {
        let target = self.placement.targets[level];
        let is_far_off = target.limits.is_some() && (target.expected - target.asked).abs() > 2.0 * self.side.tolerance;
        self.side.tolerance / errors * if is_far_off { COARSER } else { 1.0 }
    }

    fn games_needed(&self, level: usize, errors: f64) -> Vec<f64> {
        let variance = |reference| self.odds.variance_of_a_game(self.ladder.levels[level], reference);
        let variances: Vec<f64> = self.odds.references().map(variance).collect();
        allocation::games_needed(&variances, self.placement.targets[level].pinned_by, self.error(level, errors))
    }

    /// The share of the games that it needs which a level still lacks. Games at other settings count, as far as the
    /// model can use them.
    fn share_lacking(&self, level: usize) -> f64 {
        let variance = |reference| self.odds.variance(self.ladder.levels[level], reference);
        let error = self.error(level, SEARCH_ERRORS);
        1.0 - error * error / variance(None).max(variance(self.placement.targets[level].pinned_by))
    }

    /// In the first round every level meets every reference player, whatever the model believes.
    fn round(&self, most_share: f64, is_first: bool) -> Vec<Trial> {
        let fewest_openings = if is_first { allocation::first_look(self.side) } else { 0 };
        let mut trials = Vec::new();
        for (index, &level) in self.ladder.levels.iter().enumerate() {
            let lacking = self.share_lacking(index);
            // A little more than is lacking, or the rounds would creep up on the mark.
            let share = if lacking > 0.0 { most_share.min(lacking + ROUNDS[1]) } else { 0.0 };
            for (reference, needed) in self.games_needed(index, SEARCH_ERRORS).into_iter().enumerate() {
                let games = Some(share * needed).filter(|&games| games >= FEWEST_GAMES).unwrap_or(0.0);
                let openings = allocation::openings(self.side, games).max(fewest_openings);
                trials.extend((openings > 0).then_some(Trial { level, reference, openings }));
            }
        }
        trials
    }

    pub(super) fn finish(self) -> (Ladder, Solution) {
        let length = |games: f64| allocation::openings(self.side, games).max(allocation::shortest_check(self.side));
        let lengths = |level: usize| self.games_needed(level, CHECK_ERRORS).into_iter().map(length).collect();
        let check_lengths = (0..self.ladder.levels.len()).map(lengths).collect();
        (self.ladder, Solution { placement: self.placement, check_lengths })
    }
}
