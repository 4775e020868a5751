//! Stochastic root finding for all the levels at once: play every pairing, refit, move the levels,
//! and play again with more games. Each round is one wide request.

use renard_store::Result;

use super::ladder::{Ladder, Pairing, Target};
use super::model::Model;
use super::request::{Goal, LevelRequest};
use crate::measure::{self, Match, Results, Seats};
use renard_core::Run;

/// The survey cuts each half of a dial into so many steps.
const SURVEY_STEPS: u32 = 4;
/// The pairs of a pairing's first match, and of a step of the survey.
pub(super) const FIRST_PAIRS: u64 = 64;
/// The pairs of each round, as a share of those that measure a pairing well enough. Pairings that are
/// known well enough sit out, so the last rounds are seldom played.
const ROUNDS: [f64; 9] = [0.0, 0.125, 0.25, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
/// The tolerance in standard errors, of the search and of the check alike.
pub(super) const ERRORS_TOLERATED: f64 = 5.0;
/// A pairing whose target is out of reach by over twice the tolerance is measured so much more coarsely.
const COARSER: f64 = 3.0;

/// Against itself, the first level should score this much in either seat.
const FAIR_SCORE: f64 = 0.3;
/// The dial positions tried for a seat that scores less.
const ORIGINS: [f64; 10] = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

/// The ladder that the search settled on.
pub(super) struct Solution {
    pub(super) ladder: Ladder,
    /// For each seat that is calibrated, or for both together, the target of each pairing.
    pub(super) targets: Vec<(Seats, Vec<Target>)>,
    /// The pairs that each pairing's check needs.
    pub(super) pairs: Vec<u64>,
    pub(super) games: u64,
}

struct RootFinder<'a> {
    request: &'a LevelRequest,
    ladder: Ladder,
    played: Vec<(Pairing, Results)>,
    /// The last match of each pairing of the ladder, which tells how noisy its games are.
    latest: Vec<Option<Results>>,
    /// For each dial, whether its strong half has been surveyed.
    surveyed: Vec<bool>,
    next_opening: u64,
    games: u64,
}

/// The model of the games in some seats, and the targets that it placed the levels for.
struct Placement {
    model: Model,
    targets: Vec<Target>,
}

pub(super) fn find(run: &mut Run<'_>, request: &LevelRequest, ladder: Ladder) -> Result<Solution> {
    let latest = vec![None; ladder.pairing_count()];
    let surveyed = vec![false; ladder.dials.len()];
    let mut search = RootFinder { request, ladder, played: Vec::new(), latest, surveyed, next_opening: 0, games: 0 };
    search.balance_origin(run)?;
    search.survey_weak_halves(run)?;
    let mut placements = search.place(run)?;
    let pairings = 0..search.ladder.pairing_count();
    for share in ROUNDS {
        let unsettled: Vec<usize> =
            pairings.clone().filter(|&pairing| !search.is_settled(pairing, &placements)).collect();
        if unsettled.is_empty() {
            break;
        }
        let pairs = |pairing: usize| (search.pairs_needed(pairing, &placements) as f64 * share) as u64;
        let matches: Vec<_> =
            unsettled.iter().map(|&pairing| (search.ladder.pairing(pairing), pairs(pairing))).collect();
        for (pairing, results) in unsettled.into_iter().zip(search.play(run, &matches)?) {
            search.latest[pairing] = Some(results);
        }
        placements = search.place(run)?;
    }
    Ok(Solution {
        pairs: pairings.map(|pairing| search.pairs_needed(pairing, &placements)).collect(),
        targets: placements.into_iter().map(|Placement { model, targets }| (model.seats(), targets)).collect(),
        games: search.games,
        ladder: search.ladder,
    })
}

impl RootFinder<'_> {
    fn play(&mut self, run: &mut Run<'_>, matches: &[(Pairing, u64)]) -> Result<Vec<Results>> {
        let first = self.next_opening;
        let dials = &self.ladder.dials;
        let matchup = |&(Pairing { lower, upper }, pairs): &(Pairing, u64)| {
            let numbers = first..first + pairs.max(FIRST_PAIRS).min(self.request.most_pairs);
            Ok(Match {
                upper: dials[upper.dial].player(upper.at)?,
                lower: dials[lower.dial].player(lower.at)?,
                numbers,
            })
        };
        let matchups = matches.iter().map(matchup).collect::<Result<Vec<_>>>()?;
        self.next_opening = matchups.iter().map(|matchup| matchup.numbers.end).max().unwrap_or(first);
        let mirrored = self.request.per_seat && self.ladder.reference.is_none();
        let results = measure::play(run, &matchups, &self.request.training, mirrored)?;
        self.games += results.iter().map(Results::games).sum::<u64>();
        self.played.extend(matches.iter().map(|&(pairing, _)| pairing).zip(results.iter().copied()));
        Ok(results)
    }

    /// Gaps cannot be measured in a seat that always loses. So a ladder that is calibrated by seat starts that seat
    /// higher up its dial.
    fn balance_origin(&mut self, run: &mut Run<'_>) -> Result<()> {
        let counted_from_origin = match self.request.goal {
            Goal::Even => !self.ladder.is_fixed(0),
            Goal::Gaps(_) => (0..self.ladder.levels.len()).all(|level| !self.ladder.is_fixed(level)),
            Goal::WinRates(_) => false,
        };
        if !(self.request.per_seat && counted_from_origin) {
            return Ok(());
        }
        let is_hopeless = |seat: usize, score: f64| [score, 1.0 - score][seat] < FAIR_SCORE;
        let score = self.self_play(run, &[[0.0; 2]])?[0];
        if let Some(seat) = (0..2).find(|&seat| is_hopeless(seat, score)) {
            let origins = ORIGINS.map(|at| if seat == 0 { [at, 0.0] } else { [0.0, at] });
            let fair = self.self_play(run, &origins)?.into_iter().position(|score| !is_hopeless(seat, score));
            self.ladder.origin = origins[fair.unwrap_or(origins.len() - 1)];
        }
        Ok(())
    }

    /// The first seat's score when the first level meets itself, at each of some places.
    fn self_play(&mut self, run: &mut Run<'_>, places: &[[f64; 2]]) -> Result<Vec<f64>> {
        let dial = &self.ladder.dials[self.ladder.levels[0].dial];
        let pairs = FIRST_PAIRS.min(self.request.most_pairs);
        let matchup =
            |&at| dial.player(at).map(|level| Match { upper: level.clone(), lower: level, numbers: 0..pairs });
        let matchups = places.iter().map(matchup).collect::<Result<Vec<_>>>()?;
        let results = measure::play(run, &matchups, &self.request.training, false)?;
        self.games += results.iter().map(Results::games).sum::<u64>();
        Ok(results.iter().map(Results::first_seat_score).collect())
    }

    /// The matches that map half of a dial.
    fn survey(&self, dial: usize, from: f64) -> Vec<(Pairing, u64)> {
        let place = |step: u32| from + f64::from(step) / f64::from(2 * SURVEY_STEPS);
        let mut positions: Vec<_> = (0..=SURVEY_STEPS).map(|step| self.ladder.position(dial, place(step))).collect();
        positions.dedup();
        let pairings: Vec<Pairing> = match self.ladder.reference {
            Some(lower) => {
                positions.iter().filter(|&&upper| upper != lower).map(|&upper| Pairing { lower, upper }).collect()
            }
            None => positions.windows(2).map(|pair| Pairing { lower: pair[0], upper: pair[1] }).collect(),
        };
        pairings.into_iter().map(|pairing| (pairing, FIRST_PAIRS)).collect()
    }

    /// The strong halves cost the most, and wait until a level needs them.
    fn survey_weak_halves(&mut self, run: &mut Run<'_>) -> Result<()> {
        let mut matches: Vec<_> = (0..self.ladder.dials.len()).flat_map(|dial| self.survey(dial, 0.0)).collect();
        let pairings = (0..self.ladder.pairing_count()).map(|pairing| self.ladder.pairing(pairing));
        let bridges =
            pairings.filter(|pairing| self.ladder.reference.is_none() && pairing.lower.dial != pairing.upper.dial);
        matches.extend(bridges.map(|pairing| (pairing, FIRST_PAIRS)));
        self.play(run, &matches).map(drop)
    }

    fn place(&mut self, run: &mut Run<'_>) -> Result<Vec<Placement>> {
        let placements: Vec<Placement> =
            self.request.calibrated_seats().iter().map(|&seats| self.place_on(seats)).collect();
        // The warning about a request that cannot be met quotes the range of the whole dial.
        let stuck = placements.iter().flat_map(|placement| &placement.targets).any(|target| target.limits.is_some());
        let mut matches = Vec::new();
        for level in self.ladder.levels.clone() {
            if !self.surveyed[level.dial] && (stuck || level.at.iter().any(|&at| at > 0.6)) {
                self.surveyed[level.dial] = true;
                matches.extend(self.survey(level.dial, 0.5));
            }
        }
        if matches.is_empty() {
            return Ok(placements);
        }
        self.play(run, &matches)?;
        self.place(run)
    }

    fn place_on(&mut self, seats: Seats) -> Placement {
        let read = |(pairing, results): &(Pairing, Results)| (*pairing, self.request.goal.observe(results, seats));
        let model = Model::fit(seats, &self.played.iter().map(read).collect::<Vec<_>>());
        let targets = self.ladder.place(&self.request.goal, &model);
        Placement { model, targets }
    }

    /// The variance that one pair of a pairing's games leaves, and the variance that is good enough.
    fn variances(&self, pairing: usize, Placement { model, targets }: &Placement) -> Option<[f64; 2]> {
        let results = self.latest[pairing]?;
        let of_a_pair = self.request.goal.observe(&results, model.seats()).variance * results.pairs() as f64;
        let tolerance = self.request.tolerance_in_elo(pairing);
        let error =
            tolerance / ERRORS_TOLERATED * if targets[pairing].shortfall() > 2.0 * tolerance { COARSER } else { 1.0 };
        Some([of_a_pair, (error * error).max(of_a_pair / self.request.most_pairs as f64)])
    }

    fn pairs_needed(&self, pairing: usize, placements: &[Placement]) -> u64 {
        let variances = placements.iter().filter_map(|placement| self.variances(pairing, placement));
        let pairs = variances.map(|[of_a_pair, enough]| (of_a_pair / enough).round() as u64).max();
        pairs.unwrap_or(0).max(FIRST_PAIRS).min(self.request.most_pairs)
    }

    fn is_settled(&self, pairing: usize, placements: &[Placement]) -> bool {
        placements.iter().all(|placement| {
            self.variances(pairing, placement)
                .is_some_and(|[_, enough]| placement.model.variance(self.ladder.pairing(pairing)) <= enough)
        })
    }
}
