//! Stochastic root finding for all the levels at once: play every link, refit, move the levels,
//! and play again with more games. Each round is one wide request.

use renard_store::Result;

use super::ladder::{Aim, Ladder, Link};
use super::model::Model;
use super::wish::{Goal, Wish};
use crate::measure::{self, Bout, Results, Track};
use renard_core::Run;

/// The survey cuts each half of a dial into so many steps.
const SURVEY_STEPS: u32 = 4;
/// The pairs of a link's first match, and of a step of the survey.
pub(super) const FIRST_PAIRS: u64 = 64;
/// The pairs of each round, as a share of those that measure a link well enough. Links that are
/// known well enough sit out, so the last rounds are seldom played.
const ROUNDS: [f64; 9] = [0.0, 0.125, 0.25, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
/// The tolerance in standard errors, of the search and of the check alike.
pub(super) const ERRORS_TOLERATED: f64 = 5.0;
/// A link whose aim is out of reach by over twice the tolerance is measured so much more coarsely.
const COARSER: f64 = 3.0;

/// Against itself, the first level should score this much in either seat.
const FAIR_SCORE: f64 = 0.3;
/// The places at which a hopeless seat is tried, until it does.
const FOOTHOLDS: [f64; 10] = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

/// The ladder that the search settled on.
pub(super) struct Found {
    pub(super) ladder: Ladder,
    /// For each track that is calibrated, the aim of each link.
    pub(super) aims: Vec<(Track, Vec<Aim>)>,
    /// The pairs that each link's check needs.
    pub(super) pairs: Vec<u64>,
    pub(super) games: u64,
}

struct Search<'a> {
    wish: &'a Wish,
    ladder: Ladder,
    played: Vec<(Link, Results)>,
    /// The last match of each link of the ladder, which tells how noisy its games are.
    latest: Vec<Option<Results>>,
    /// For each dial, whether its strong half has been surveyed.
    surveyed: Vec<bool>,
    next_opening: u64,
    games: u64,
}

/// The model of one track, and the aims that it placed the levels for.
type Placing = (Model, Vec<Aim>);

pub(super) fn find(run: &mut Run<'_>, wish: &Wish, ladder: Ladder) -> Result<Found> {
    let (latest, surveyed) = (vec![None; ladder.link_count()], vec![false; ladder.dials.len()]);
    let mut search = Search { wish, ladder, played: Vec::new(), latest, surveyed, next_opening: 0, games: 0 };
    search.balance_foot(run)?;
    search.survey_weak_halves(run)?;
    let mut placings = search.place(run)?;
    let links = 0..search.ladder.link_count();
    for share in ROUNDS {
        let unsettled: Vec<usize> = links.clone().filter(|&link| !search.is_settled(link, &placings)).collect();
        if unsettled.is_empty() {
            break;
        }
        let pairs = |link: usize| (search.pairs_needed(link, &placings) as f64 * share) as u64;
        let matches: Vec<_> = unsettled.iter().map(|&link| (search.ladder.link(link), pairs(link))).collect();
        for (link, results) in unsettled.into_iter().zip(search.play(run, &matches)?) {
            search.latest[link] = Some(results);
        }
        placings = search.place(run)?;
    }
    Ok(Found {
        pairs: links.map(|link| search.pairs_needed(link, &placings)).collect(),
        aims: placings.into_iter().map(|(model, aims)| (model.track(), aims)).collect(),
        games: search.games,
        ladder: search.ladder,
    })
}

impl Search<'_> {
    fn play(&mut self, run: &mut Run<'_>, matches: &[(Link, u64)]) -> Result<Vec<Results>> {
        let (first, dials) = (self.next_opening, &self.ladder.dials);
        let bout = |&(Link { lower, upper }, pairs): &(Link, u64)| {
            let numbers = first..first + pairs.max(FIRST_PAIRS).min(self.wish.most_pairs);
            Ok(Bout { upper: dials[upper.dial].player(upper.at)?, lower: dials[lower.dial].player(lower.at)?, numbers })
        };
        let bouts = matches.iter().map(bout).collect::<Result<Vec<_>>>()?;
        self.next_opening = bouts.iter().map(|bout| bout.numbers.end).max().unwrap_or(first);
        let mirrored = self.wish.per_seat && self.ladder.reference.is_none();
        let results = measure::play(run, &bouts, &self.wish.training, mirrored)?;
        self.games += results.iter().map(Results::games).sum::<u64>();
        self.played.extend(matches.iter().map(|&(link, _)| link).zip(results.iter().copied()));
        Ok(results)
    }

    /// A seat that never wins gives no odds to gain on, and no game to play. So a ladder that is
    /// calibrated by seat starts that seat higher up its dial.
    fn balance_foot(&mut self, run: &mut Run<'_>) -> Result<()> {
        let counted_from_foot = match self.wish.goal {
            Goal::Even => !self.ladder.is_fixed(0),
            Goal::Gaps(_) => (0..self.ladder.levels.len()).all(|level| !self.ladder.is_fixed(level)),
            Goal::WinRates(_) => false,
        };
        if !(self.wish.per_seat && counted_from_foot) {
            return Ok(());
        }
        let is_hopeless = |seat: usize, score: f64| [score, 1.0 - score][seat] < FAIR_SCORE;
        let score = self.self_play(run, &[[0.0; 2]])?[0];
        if let Some(seat) = (0..2).find(|&seat| is_hopeless(seat, score)) {
            let feet = FOOTHOLDS.map(|at| if seat == 0 { [at, 0.0] } else { [0.0, at] });
            let fair = self.self_play(run, &feet)?.into_iter().position(|score| !is_hopeless(seat, score));
            self.ladder.foot = feet[fair.unwrap_or(feet.len() - 1)];
        }
        Ok(())
    }

    /// The first seat's score when the first level meets itself, at each of some places.
    fn self_play(&mut self, run: &mut Run<'_>, places: &[[f64; 2]]) -> Result<Vec<f64>> {
        let (dial, pairs) = (&self.ladder.dials[self.ladder.levels[0].dial], FIRST_PAIRS.min(self.wish.most_pairs));
        let bout = |&at| dial.player(at).map(|level| Bout { upper: level.clone(), lower: level, numbers: 0..pairs });
        let bouts = places.iter().map(bout).collect::<Result<Vec<_>>>()?;
        let results = measure::play(run, &bouts, &self.wish.training, false)?;
        self.games += results.iter().map(Results::games).sum::<u64>();
        Ok(results.iter().map(Results::first_seat_score).collect())
    }

    /// The matches that map half of a dial.
    fn survey(&self, dial: usize, from: f64) -> Vec<(Link, u64)> {
        let place = |step: u32| from + f64::from(step) / f64::from(2 * SURVEY_STEPS);
        let mut spots: Vec<_> = (0..=SURVEY_STEPS).map(|step| self.ladder.spot(dial, place(step))).collect();
        spots.dedup();
        let links: Vec<Link> = match self.ladder.reference {
            Some(lower) => spots.iter().filter(|&&upper| upper != lower).map(|&upper| Link { lower, upper }).collect(),
            None => spots.windows(2).map(|pair| Link { lower: pair[0], upper: pair[1] }).collect(),
        };
        links.into_iter().map(|link| (link, FIRST_PAIRS)).collect()
    }

    /// The strong halves cost the most, and wait until a level needs them.
    fn survey_weak_halves(&mut self, run: &mut Run<'_>) -> Result<()> {
        let mut matches: Vec<_> = (0..self.ladder.dials.len()).flat_map(|dial| self.survey(dial, 0.0)).collect();
        let links = (0..self.ladder.link_count()).map(|link| self.ladder.link(link));
        let bridges = links.filter(|link| self.ladder.reference.is_none() && link.lower.dial != link.upper.dial);
        matches.extend(bridges.map(|link| (link, FIRST_PAIRS)));
        self.play(run, &matches).map(drop)
    }

    fn place(&mut self, run: &mut Run<'_>) -> Result<Vec<Placing>> {
        let placings: Vec<Placing> = self.wish.tracks().iter().map(|&track| self.place_on(track)).collect();
        // Whoever is told that a request cannot be met is told the whole range.
        let stuck = placings.iter().flat_map(|(_, aims)| aims).any(|aim| aim.limits.is_some());
        let mut matches = Vec::new();
        for level in self.ladder.levels.clone() {
            if !self.surveyed[level.dial] && (stuck || level.at.iter().any(|&at| at > 0.6)) {
                self.surveyed[level.dial] = true;
                matches.extend(self.survey(level.dial, 0.5));
            }
        }
        if matches.is_empty() {
            return Ok(placings);
        }
        self.play(run, &matches)?;
        self.place(run)
    }

    fn place_on(&mut self, track: Track) -> Placing {
        let read = |(link, results): &(Link, Results)| (*link, self.wish.goal.read(results, track));
        let model = Model::fit(track, &self.played.iter().map(read).collect::<Vec<_>>());
        let aims = self.ladder.place(&self.wish.goal, &model);
        (model, aims)
    }

    /// The variance that one pair of a link's games leaves, and the variance that is good enough.
    fn variances(&self, link: usize, (model, aims): &Placing) -> Option<[f64; 2]> {
        let results = self.latest[link]?;
        let of_a_pair = self.wish.goal.read(&results, model.track()).variance * results.pairs() as f64;
        let tolerance = self.wish.tolerance_in_elo(link);
        let error = tolerance / ERRORS_TOLERATED * if aims[link].shortfall() > 2.0 * tolerance { COARSER } else { 1.0 };
        Some([of_a_pair, (error * error).max(of_a_pair / self.wish.most_pairs as f64)])
    }

    fn pairs_needed(&self, link: usize, placings: &[Placing]) -> u64 {
        let variances = placings.iter().filter_map(|placing| self.variances(link, placing));
        let pairs = variances.map(|[of_a_pair, enough]| (of_a_pair / enough).round() as u64).max();
        pairs.unwrap_or(0).max(FIRST_PAIRS).min(self.wish.most_pairs)
    }

    fn is_settled(&self, link: usize, placings: &[Placing]) -> bool {
        placings.iter().all(|placing| {
            self.variances(link, placing).is_some_and(|[_, enough]| placing.0.doubt(self.ladder.link(link)) <= enough)
        })
    }
}
