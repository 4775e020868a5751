//! Measuring each kind of simulated person against the logged levels, where the log says that it matters.
//!
//! A survey plays every other skill. Then each kind plays the games that the log's visitors played, level for level, and
//! its mistakes are counted. The kinds that fit best play on, at the levels and skills whose results are in doubt.

use std::ops::ControlFlow;

use renard_core::{Contender, Openings, Request, Run};
use renard_rules::Seat;
use renard_stats::Tally;
use renard_stats::skill::{Curve, Skills};
use renard_store::Result;

use super::audience::{Audience, log_odds};
use super::log::{LoggedSide, Score};
use super::people::People;
use super::slips::{Judge, SlipCounts};
use crate::opposition::part_of;

/// The skills at which people are simulated, from 0 to 1.
const RUNGS: usize = 17;
/// The shares of the games for one level and side: of the survey, of the log's likeness, of the close contenders, and of
/// the best. The check takes the rest.
const SURVEY: f64 = 0.2;
const LIKENESS: f64 = 0.16;
const CONTENDERS: f64 = 0.14;
const BEST: f64 = 0.25;
pub(super) const CHECK: f64 = 0.25;
/// A kind whose misfit is this far above the least is out of the running.
pub(super) const CLEARLY_WORSE: f64 = 4.0;
/// How far the log-odds of a mistake may be off in a kind that is right.
const SLIP_ERROR: f64 = 0.5;

/// A level, and an even sample of where its games begin.
pub(super) struct Opponent {
    pub(super) player: Contender,
    pub(super) openings: Vec<Openings>,
}

impl Opponent {
    /// So many games of a person in a seat, shared among the openings. They are numbered from `first`.
    pub(super) fn requests(&self, person: &Contender, seat: Seat, first: u64, games: u64) -> Vec<Request> {
        let mut taken = 0;
        let alike = self.openings.chunk_by(|one, other| one.describe() == other.describe());
        let request = |alike: &[Openings]| {
            let start = |slot: usize| part_of(&(first..first + games), slot as u64, self.openings.len() as u64).start;
            let numbers = start(taken)..start(taken + alike.len());
            taken += alike.len();
            (!numbers.is_empty()).then(|| Request::pairs(person, &self.player, &alike[0], numbers).seated(seat))
        };
        alike.filter_map(request).collect()
    }
}

/// One kind of person on one side, and what is known of it.
pub(super) struct Candidate {
    pub(super) people: People,
    /// By level, then by rung. A draw counts as a loss.
    results: Vec<[Tally; RUNGS]>,
    pub(super) slips: SlipCounts,
    pub(super) audience: Audience,
    pub(super) misfit: f64,
}

/// So many games of a candidate's rung against a level.
struct Trial {
    candidate: usize,
    level: usize,
    rung: usize,
    games: u64,
}

pub(super) struct SideFit<'a> {
    pub(super) seat: Seat,
    pub(super) log: &'a LoggedSide,
    pub(super) logged_slips: SlipCounts,
    /// The best first.
    pub(super) candidates: Vec<Candidate>,
    pub(super) games: u64,
}

fn curves(results: &[[Tally; RUNGS]]) -> Vec<Curve> {
    results.iter().map(|rungs| Curve::fit(rungs)).collect()
}

/// Shares some games among the rungs as skill is shared, each skill between the two rungs around it.
fn spread(games: f64, skills: &Skills) -> impl Iterator<Item = (usize, u64)> {
    let mut due = 0.5;
    (0..RUNGS).map(move |rung| {
        due += games * skills.mean_of(|skill| (1.0 - (skill * (RUNGS - 1) as f64 - rung as f64).abs()).max(0.0));
        let whole = due.floor();
        due -= whole;
        (rung, whole as u64)
    })
}

impl<'a> SideFit<'a> {
    /// `games` is the most for each level, the check's included.
    pub(super) fn find(
        run: &mut Run<'_>,
        seat: Seat,
        log: &'a LoggedSide,
        kinds: Vec<People>,
        levels: &[Opponent],
        games: u64,
    ) -> Result<Self> {
        let mut judge = Judge::new(&run.arena()?, &kinds[0].dial.player([1.0; 2])?)?;
        let mut logged_slips = SlipCounts::default();
        for [opening, moves] in &log.games {
            run.monitor().check()?;
            judge.count(&mut logged_slips, opening, moves, seat)?;
        }
        let candidate = |people| {
            let results = vec![[Tally::default(); RUNGS]; levels.len()];
            let audience = Audience::fit(&LoggedSide::default(), curves(&results));
            Candidate { people, audience, results, slips: SlipCounts::default(), misfit: 0.0 }
        };
        let mut fit =
            Self { seat, log, logged_slips, candidates: kinds.into_iter().map(candidate).collect(), games: 0 };
        let (games, count) = (games as f64, fit.candidates.len());

        let a_rung = (games * SURVEY / (count * RUNGS.div_ceil(2)) as f64).max(1.0) as u64;
        let survey = fit.trials(count, |_, _| (0..RUNGS).step_by(2).map(|rung| (rung, a_rung)).collect());
        fit.play(run, levels, &survey, None)?;

        let a_logged_game = games * LIKENESS * log.totals.len() as f64 / count as f64 / log.game_count() as f64;
        let likeness = fit.trials(count, |audience, Score(level, _, logged)| {
            spread(a_logged_game * logged as f64, &audience.choosers[level]).collect()
        });
        fit.play(run, levels, &likeness, Some(&mut judge).filter(|_| !log.games.is_empty()))?;

        let close =
            fit.candidates.iter().filter(|other| other.misfit < fit.candidates[0].misfit + 2.0 * CLEARLY_WORSE).count();
        for (count, share) in [(close, CONTENDERS / close as f64), (1, BEST)] {
            let in_doubt = fit.trials(count, |audience, Score(level, ..)| {
                let skills = Skills::mixture([(&audience.everyone, 1.0), (&audience.choosers[level], 1.0)]);
                let deviation = |rung: usize| {
                    let rate = audience.curves[level].score(rung as f64 / (RUNGS - 1) as f64);
                    (rate * (1.0 - rate)).sqrt()
                };
                let trials = spread(games * share, &skills);
                trials.map(|(rung, games)| (rung, (2.0 * deviation(rung) * games as f64).round() as u64)).collect()
            });
            fit.play(run, levels, &in_doubt, None)?;
        }
        Ok(fit)
    }

    pub(super) fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// For so many of the best candidates and every level that was met, the games that each rung is to play.
    fn trials(&self, count: usize, rungs: impl Fn(&Audience, Score) -> Vec<(usize, u64)>) -> Vec<Trial> {
        let mut trials = Vec::new();
        for (candidate, Candidate { audience, .. }) in self.candidates.iter().enumerate().take(count) {
            for &total in &self.log.totals {
                let rungs = rungs(audience, total).into_iter().filter(|&(_, games)| games > 0);
                trials.extend(rungs.map(|(rung, games)| Trial { candidate, level: total.0, rung, games }));
            }
        }
        trials
    }

    /// Plays some trials, and fits their candidates again.
    fn play(
        &mut self,
        run: &mut Run<'_>,
        levels: &[Opponent],
        trials: &[Trial],
        mut judge: Option<&mut Judge>,
    ) -> Result<()> {
        let (mut requests, mut owners) = (Vec::new(), Vec::new());
        for trial in trials {
            let candidate = &self.candidates[trial.candidate];
            let person = candidate.people.dial.player([trial.rung as f64 / (RUNGS - 1) as f64; 2])?;
            let played = candidate.results[trial.level][trial.rung].games();
            requests.extend(levels[trial.level].requests(&person, self.seat, played, trial.games));
            owners.resize(requests.len(), trial);
        }
        run.play(requests, |request, games| {
            let Trial { candidate, level, rung, .. } = *owners[request];
            let candidate = &mut self.candidates[candidate];
            for game in games {
                candidate.results[level][rung].record(game.half_points(self.seat.index()) as u8 & 2);
                if let Some(judge) = judge.as_mut() {
                    judge.count(&mut candidate.slips, &game.opening, &game.moves, self.seat)?;
                }
            }
            self.games += games.len() as u64;
            Ok(ControlFlow::Continue(()))
        })?;
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            if trials.iter().any(|trial| trial.candidate == index) {
                candidate.audience = Audience::fit(self.log, curves(&candidate.results));
                candidate.misfit = candidate.audience.misfit(self.log) + misfit(&self.logged_slips, &candidate.slips);
            }
        }
        // The last round is for the best alone, and its games must not be lost to a rival that had fewer.
        if trials.iter().any(|trial| trial.candidate > 0) {
            self.candidates.sort_by(|one, other| one.misfit.total_cmp(&other.misfit));
        }
        Ok(())
    }
}

/// The squared errors of the rates of mistakes, in their variances.
fn misfit(logged: &SlipCounts, simulated: &SlipCounts) -> f64 {
    let error = |kind: &str| {
        let [(seen, ours), (fitted, theirs)] = [logged, simulated]
            .map(|counts| counts.total(kind))
            .map(|(made, turns)| log_odds(made as f64, turns as f64));
        (seen - fitted) * (seen - fitted) / (ours + theirs + SLIP_ERROR * SLIP_ERROR)
    };
    logged.kinds().map(error).sum()
}
