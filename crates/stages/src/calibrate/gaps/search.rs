//! Stochastic root finding for all the gaps at once: play every level against the one before, refit, move the levels,
//! and play again with more games. Each round is one wide request.

use renard_stats::{ELO_PER_LOGIT, expected_score};
use renard_store::Result;

use super::leads::{Leads, Played};
use super::placement::{neighbours, place};
use crate::calibrate::ladder::{DialPosition, Ladder, Pairing};
use crate::calibrate::outcome::Target;
use crate::calibrate::request::{Goal, LevelRequest, SideRequest};
use crate::measure::{self, Match, Results};
use renard_core::Run;

/// The survey cuts each half of a dial into so many steps.
const SURVEY_STEPS: u32 = 4;
/// The pairs of a gap's first match, and of a step of the survey.
const FIRST_PAIRS: u64 = 64;
/// The pairs of each round, as a share of those that measure a gap well enough. Gaps that are known well enough sit
/// out, so the last rounds are seldom played.
const ROUNDS: [f64; 9] = [0.0, 0.125, 0.25, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
/// Gaps by seat learn from each other's games, so their rounds are so much shorter.
const ROUNDS_BY_SEAT: f64 = 0.5;
/// The tolerance in standard errors: of the search, which decides how right the levels are, and of the check of whole
/// matches. A gap in one seat takes several times the games, and is checked as a win rate is.
const ERRORS_TOLERATED: f64 = 5.0;
const ERRORS_OF_A_SEATS_CHECK: f64 = 4.0;
/// A search seldom takes more than so many times the games of its check. It only serves to tell the time left.
const SEARCH_IN_CHECKS: u64 = 2;
/// A gap that is out of reach by over twice the tolerance is measured so much more coarsely.
const COARSER: f64 = 3.0;
/// No match is made longer than a pair of games with this deviation would need, in Elo: in both seats, and in one.
/// These are twice the usual ones.
const WIDEST_DEVIATIONS: [f64; 2] = [440.0, 1_000.0];

/// Against itself, the first level should score this much in either seat.
const FAIR_SCORE: f64 = 0.3;
/// The dial positions tried for a seat that scores less.
const ORIGINS: [f64; 10] = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

/// The ladder that the search settled on.
pub(super) struct Solution {
    pub(super) ladder: Ladder,
    /// For each side of the request, the target of each gap.
    pub(super) targets: Vec<Vec<Target>>,
    /// The pairs that each gap's check needs.
    pub(super) pairs: Vec<u64>,
    pub(super) games: u64,
}

struct RootFinder<'a> {
    request: &'a LevelRequest,
    ladder: Ladder,
    /// Where the first level stands in each seat, when the ladder is counted from it.
    origin: [f64; 2],
    played: Vec<Played>,
    /// The last match across each gap, which tells how noisy its games are.
    latest: Vec<Option<Results>>,
    /// For each dial, whether its strong half has been surveyed.
    surveyed: Vec<bool>,
    next_opening: u64,
    games: u64,
}

/// The model of the games so far, and for each side the targets that it placed the levels for.
struct Placement {
    leads: Leads,
    targets: Vec<Vec<Target>>,
}

fn rounds(request: &LevelRequest) -> [f64; ROUNDS.len()] {
    ROUNDS.map(|share| if request.is_per_seat() { share * ROUNDS_BY_SEAT } else { share })
}

/// The length of a match that is meant to have so many pairs.
fn match_length(request: &LevelRequest, pairs: u64) -> u64 {
    pairs.max(FIRST_PAIRS).min(request.sides[0].most_openings)
}

/// The longest match across a gap.
fn most_pairs(request: &LevelRequest, gap: usize) -> u64 {
    let of_side = |side: &SideRequest| {
        // The wider a gap, the less a game tells of it.
        let score = if let Goal::Gaps(gaps) = &side.goal { expected_score(gaps[gap]) } else { 0.5 };
        let lopsided = ELO_PER_LOGIT / (score * (1.0 - score)).sqrt();
        let deviation = WIDEST_DEVIATIONS[usize::from(request.is_per_seat())].max(lopsided);
        let ratio = deviation * ERRORS_TOLERATED / side.tolerance;
        (ratio * ratio) as u64
    };
    match_length(request, request.sides.iter().map(of_side).max().unwrap_or(0))
}

/// To measure each seat, the lower level also plays itself on each opening.
fn games_an_opening(mirrored: bool) -> u64 {
    2 + u64::from(mirrored)
}

/// The fewest and the most games across a gap, in the rounds and the check.
pub(super) fn games_for_gap(request: &LevelRequest, gap: usize) -> [u64; 2] {
    let games =
        |searched, checked| searched * games_an_opening(request.is_per_seat()) + checked * games_an_opening(true);
    let shortest = match_length(request, 0);
    let longest = most_pairs(request, gap);
    let rounds = rounds(request).map(|share| match_length(request, (longest as f64 * share) as u64));
    [games(shortest, shortest), games(rounds.iter().sum(), longest)]
}

/// The fewest and the most games that finding the origin and surveying the dials take.
pub(super) fn games_before_rounds(request: &LevelRequest, ladder: &Ladder) -> [u64; 2] {
    let pairs = match_length(request, 0);
    let a_match = pairs * games_an_opening(request.is_per_seat());
    let self_play = if needs_origin(request, ladder) { 2 * pairs } else { 0 };
    let turning = ladder.dials.iter().filter(|dial| !dial.is_fixed()).count() as u64;
    let most_matches = turning * u64::from(2 * SURVEY_STEPS) + ladder.dials.len() as u64 - 1;
    let fewest = self_play + a_match * first_survey(ladder).len() as u64;
    [fewest, self_play * (1 + ORIGINS.len() as u64) + a_match * most_matches]
}

/// Gaps cannot be measured in a seat that always loses. So a ladder that is calibrated by seat, and counted from its
/// first level, may have to start that seat higher up its dial.
fn needs_origin(request: &LevelRequest, ladder: &Ladder) -> bool {
    let is_counted_from_origin = |side: &SideRequest| match side.goal {
        Goal::Gaps(_) => (0..ladder.levels.len()).all(|level| !ladder.is_fixed(level)),
        _ => !ladder.is_fixed(0),
    };
    request.is_per_seat() && request.sides.iter().all(is_counted_from_origin)
}

/// The pairings that map half of a dial.
fn survey(ladder: &Ladder, dial: usize, from: f64) -> Vec<Pairing> {
    let position = |step: u32| ladder.position(dial, from + f64::from(step) / f64::from(2 * SURVEY_STEPS));
    let mut positions: Vec<_> = (0..=SURVEY_STEPS).map(position).collect();
    positions.dedup();
    positions.windows(2).map(|pair| Pairing { lower: pair[0], upper: pair[1] }).collect()
}

/// The weak half of each dial, and the steps from one dial to the next. The strong halves cost the most, and wait
/// until a level needs them.
fn first_survey(ladder: &Ladder) -> Vec<Pairing> {
    let steps = (0..ladder.levels.len() - 1).map(|gap| neighbours(ladder, gap));
    let bridges = steps.filter(|step| step.lower.dial != step.upper.dial);
    (0..ladder.dials.len()).flat_map(|dial| survey(ladder, dial, 0.0)).chain(bridges).collect()
}

pub(super) fn find(run: &mut Run<'_>, request: &LevelRequest, ladder: Ladder) -> Result<Solution> {
    let gaps = 0..ladder.levels.len() - 1;
    let mut search = RootFinder {
        request,
        origin: [0.0; 2],
        played: Vec::new(),
        latest: vec![None; gaps.len()],
        surveyed: vec![false; ladder.dials.len()],
        next_opening: 0,
        games: 0,
        ladder,
    };
    if needs_origin(request, &search.ladder) {
        search.find_origin(run)?;
    }
    search.play_survey(run, first_survey(&search.ladder))?;
    let mut placement = search.place(run)?;
    for share in rounds(request) {
        let unsettled: Vec<usize> = gaps.clone().filter(|&gap| !search.is_settled(gap, &placement)).collect();
        if unsettled.is_empty() {
            break;
        }
        if search.latest.iter().all(Option::is_some) {
            let check = search.check_pairs(&placement).iter().sum::<u64>() * games_an_opening(true);
            run.expect_games(check + (check * SEARCH_IN_CHECKS).saturating_sub(search.games).max(check / 2));
        }
        let pairs = |gap: usize| (search.pairs_needed(gap, &placement, ERRORS_TOLERATED) as f64 * share) as u64;
        let matches: Vec<_> = unsettled.iter().map(|&gap| (neighbours(&search.ladder, gap), pairs(gap))).collect();
        for (gap, results) in unsettled.into_iter().zip(search.play(run, &matches)?) {
            search.latest[gap] = Some(results);
        }
        placement = search.place(run)?;
    }
    let pairs = search.check_pairs(&placement);
    run.expect_games(pairs.iter().sum::<u64>() * games_an_opening(true));
    Ok(Solution { pairs, targets: placement.targets, games: search.games, ladder: search.ladder })
}

impl RootFinder<'_> {
    fn play(&mut self, run: &mut Run<'_>, wanted: &[(Pairing, u64)]) -> Result<Vec<Results>> {
        let first = self.next_opening;
        let matchup = |&(Pairing { lower, upper }, pairs): &(Pairing, u64)| {
            let numbers = first..first + match_length(self.request, pairs);
            Ok(Match { upper: self.ladder.player(upper)?, lower: self.ladder.player(lower)?, numbers })
        };
        let matches = wanted.iter().map(matchup).collect::<Result<Vec<_>>>()?;
        self.next_opening = matches.iter().map(|matchup| matchup.numbers.end).max().unwrap_or(first);
        let results = measure::play(run, &matches, &self.request.training, self.request.is_per_seat())?;
        self.games += results.iter().map(Results::games).sum::<u64>();
        let played = |(&(pairing, _), &results)| Played { pairing, results, first_opening: first };
        self.played.extend(wanted.iter().zip(&results).map(played));
        Ok(results)
    }

    fn play_survey(&mut self, run: &mut Run<'_>, pairings: Vec<Pairing>) -> Result<()> {
        self.play(run, &pairings.into_iter().map(|pairing| (pairing, FIRST_PAIRS)).collect::<Vec<_>>()).map(drop)
    }

    fn find_origin(&mut self, run: &mut Run<'_>) -> Result<()> {
        let is_hopeless = |seat: usize, score: f64| [score, 1.0 - score][seat] < FAIR_SCORE;
        let score = self.self_play(run, &[[0.0; 2]])?[0];
        if let Some(seat) = (0..2).find(|&seat| is_hopeless(seat, score)) {
            let origins = ORIGINS.map(|at| if seat == 0 { [at, 0.0] } else { [0.0, at] });
            let fair = self.self_play(run, &origins)?.into_iter().position(|score| !is_hopeless(seat, score));
            self.origin = origins[fair.unwrap_or(origins.len() - 1)];
        }
        Ok(())
    }

    /// The first seat's score when the first level meets itself, at each of some positions.
    fn self_play(&mut self, run: &mut Run<'_>, positions: &[[f64; 2]]) -> Result<Vec<f64>> {
        let dial = self.ladder.dial_of(0);
        let pairs = match_length(self.request, 0);
        let matchup =
            |&at| dial.player(at).map(|level| Match { upper: level.clone(), lower: level, numbers: 0..pairs });
        let matches = positions.iter().map(matchup).collect::<Result<Vec<_>>>()?;
        let results = measure::play(run, &matches, &self.request.training, false)?;
        self.games += results.iter().map(Results::games).sum::<u64>();
        Ok(results.iter().map(Results::first_seat_score).collect())
    }

    fn place(&mut self, run: &mut Run<'_>) -> Result<Placement> {
        let leads = Leads::fit(&self.played, self.request.is_per_seat());
        let origin = DialPosition { dial: 0, at: self.origin };
        // A gap in one seat is measured against the other, so each is placed again once the other has moved.
        let mut place_all = || -> Vec<Vec<Target>> {
            self.request.sides.iter().map(|side| place(&mut self.ladder, side, &leads, origin.on(side.seats))).collect()
        };
        let targets = std::iter::repeat_with(&mut place_all).nth(self.request.sides.len() - 1).unwrap_or_default();
        // The warning about a request that cannot be met quotes the range of the whole dial.
        let stuck = targets.iter().flatten().any(|target| target.limits.is_some());
        let mut pairings = Vec::new();
        for level in &self.ladder.levels {
            if !self.surveyed[level.dial] && (stuck || level.at.iter().any(|&at| at > 0.6)) {
                self.surveyed[level.dial] = true;
                pairings.extend(survey(&self.ladder, level.dial, 0.5));
            }
        }
        if pairings.is_empty() {
            return Ok(Placement { leads, targets });
        }
        self.play_survey(run, pairings)?;
        self.place(run)
    }

    /// For each side, the variance that one pair of games across a gap leaves, and the variance that is good enough if
    /// the tolerance is to be so many standard `errors`. There are none before the gap's first match.
    fn variances(&self, gap: usize, placement: &Placement, errors: f64) -> Vec<[f64; 2]> {
        let Some(results) = self.latest[gap] else { return Vec::new() };
        let of_side = |(side, targets): (&SideRequest, &Vec<Target>)| {
            let of_a_pair = results.gap(side.seats).variance * results.pairs() as f64;
            let coarseness = if targets[gap].shortfall() > 2.0 * side.tolerance { COARSER } else { 1.0 };
            let error = side.tolerance / errors * coarseness;
            [of_a_pair, (error * error).max(of_a_pair / most_pairs(self.request, gap) as f64)]
        };
        self.request.sides.iter().zip(&placement.targets).map(of_side).collect()
    }

    fn pairs_needed(&self, gap: usize, placement: &Placement, errors: f64) -> u64 {
        let variances = self.variances(gap, placement, errors).into_iter();
        let pairs = variances.map(|[of_a_pair, enough]| (of_a_pair / enough).round() as u64).max();
        match_length(self.request, pairs.unwrap_or(0))
    }

    fn check_pairs(&self, placement: &Placement) -> Vec<u64> {
        let errors = if self.request.is_per_seat() { ERRORS_OF_A_SEATS_CHECK } else { ERRORS_TOLERATED };
        (0..self.latest.len()).map(|gap| self.pairs_needed(gap, placement, errors)).collect()
    }

    fn is_settled(&self, gap: usize, placement: &Placement) -> bool {
        let is_known = |(side, [_, enough]): (&SideRequest, [f64; 2])| {
            placement.leads.variance(side.seats, neighbours(&self.ladder, gap)) <= enough
        };
        let mut sides = self.request.sides.iter().zip(self.variances(gap, placement, ERRORS_TOLERATED));
        self.latest[gap].is_some() && sides.all(is_known)
    }
}
