//! Tuning by matches: plays the trials that a [`Tuner`] asks for, and tells it how they went.

use std::collections::VecDeque;

use renard_stats::ELO_PER_LOGIT;
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series};

use super::cma::{Cma, population};
use super::landscape::Landscape;
use super::space::{Point, Space};
use super::spsa::Spsa;
use super::surface::Comparisons;
use super::tuner::{Path, Trial, Tuner};
use crate::game_stats::FEWEST_DECISIVE;
use crate::game_stats::decisive_pairs;
use crate::knobs::{label, with_values};
use crate::opposition::{Opposition, exact_score, part_of};
use crate::verdict::{Outcomes, because_of, withheld_figure};
use crate::words::listed;
use renard_core::{Contender, Openings, Plan, Pool, Request, Run, StageReader};

/// With more forfeits than this for each pair of games that told the trial players apart, they may have steered the tuner.
const MOST_FORFEITS: f64 = 0.1;
const WIDEST: u64 = 512;
const MOST_IN_FLIGHT: u64 = 512;

/// The most lines that one chart can keep apart.
const LINES_A_CHART: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Algorithm {
    Spsa,
    Cma,
}

impl Algorithm {
    /// How many of a trial's two players meet the opponents. SPSA needs the difference between them, and CMA-ES
    /// only ranks its candidates.
    fn sides(self) -> u64 {
        if self == Self::Spsa { 2 } else { 1 }
    }
}

pub(super) struct SelfPlay {
    algorithm: Algorithm,
    openings: Openings,
    /// Without one, the two players of a trial meet each other.
    opposition: Option<Opposition>,
    /// The openings of all the trials together, and the games that a trial plays on each.
    trial_openings: u64,
    games_an_opening: u64,
    steps: u64,
    trials_a_step: u64,
    /// Fixed by the experiment, so that the games never depend on how many cores play them.
    in_flight: u64,
}

/// What the tuner's matches gave.
pub(super) struct SelfPlayResult {
    pub(super) point: Point,
    path: Path,
    /// The pairs of games, or the steps of a tuner with opponents; and those that told trial players apart.
    comparisons: u64,
    decisive: u64,
    forfeits: u64,
    leads: Comparisons,
    /// The sum of the trial players' scores, and how many those are.
    scores: (f64, f64),
}

impl SelfPlayResult {
    pub(super) fn landscape<'a>(&'a self, space: &'a Space) -> Option<Landscape<'a>> {
        // The slope of Elo against the score, at the trial players' mean score.
        let mean = (self.scores.0 / self.scores.1).clamp(0.02, 0.98);
        Landscape::of(&self.leads, ELO_PER_LOGIT / (mean * (1.0 - mean)), space, &self.point)
    }
}

impl SelfPlay {
    pub(super) fn read(
        stage: &mut StageReader<'_, '_>,
        algorithm: Algorithm,
        knobs: usize,
        opposition: Option<Opposition>,
    ) -> Result<Self> {
        let games_an_opening =
            opposition.as_ref().map_or(2, |opposition| algorithm.sides() * opposition.games_an_opening());
        let trial_openings = stage.games("games")? / games_an_opening;
        let (trials_a_step, usual_steps) = match algorithm {
            Algorithm::Spsa => (1, 2000),
            Algorithm::Cma => (population(knobs) as u64, 50),
        };
        let width = stage
            .count("width", 1..=WIDEST)?
            .unwrap_or((trial_openings / trials_a_step / usual_steps).clamp(1, WIDEST));
        let steps = trial_openings / trials_a_step / width;
        if steps == 0 {
            let least = Cell::Count(games_an_opening * trials_a_step * width);
            return Err(stage.refuse("games", format!("one step of this tuner takes {least} games, and it needs many")));
        }
        // A step in flight was chosen without the results of those before it, which a short run cannot afford.
        let usual_in_flight = if algorithm == Algorithm::Spsa { (steps / 32).clamp(2, 32) } else { 1 };
        let in_flight = stage.count("in_flight", 1..=MOST_IN_FLIGHT)?.unwrap_or(usual_in_flight).min(steps);
        // Against opponents, the trials of a step share their openings, so each step takes a whole number for all.
        let left_over = if opposition.is_some() { trial_openings % trials_a_step } else { 0 };
        let trial_openings = trial_openings - left_over;
        let openings = stage.openings(Pool::Training)?;
        Ok(Self { algorithm, openings, opposition, trial_openings, games_an_opening, steps, trials_a_step, in_flight })
    }

    fn games(&self) -> u64 {
        self.trial_openings * self.games_an_opening
    }

    /// The games of one step, as a group of requests for each score that it needs.
    fn requests(
        &self,
        run: &Run<'_>,
        player: &Contender,
        space: &Space,
        step: u64,
        trials: &[Trial],
    ) -> Result<Vec<Vec<Request>>> {
        let arena = run.arena()?;
        let at = |values: &[f64]| with_values(&arena, player, space.knobs(), values);
        let Some(opposition) = &self.opposition else {
            // Every trial has openings of its own, shared out as evenly as they can be.
            let group = |(number, trial): (u64, &Trial)| {
                let numbers = part_of(&(0..self.trial_openings), number, self.steps * self.trials_a_step);
                Ok(vec![Request::pairs(&at(&trial.player)?, &at(&trial.opponent)?, &self.openings, numbers)])
            };
            return (step * self.trials_a_step..).zip(trials).map(group).collect();
        };
        // Those who are compared meet the same opponents on the same openings.
        let numbers = part_of(&(0..self.trial_openings / self.trials_a_step), step, self.steps);
        let opponents = opposition.opponents(run)?;
        let sides = trials
            .iter()
            .flat_map(|trial| [&trial.player, &trial.opponent].into_iter().take(self.algorithm.sides() as usize));
        sides
            .map(|values| Ok(opposition.requests(&at(values)?, &opponents, (&self.openings, numbers.clone()), step)))
            .collect()
    }

    /// The paths as they are, and also in steps if the knobs are of such different sizes that some would look flat.
    fn charts(&self, space: &Space, path: &Path, findings: &mut Findings) {
        let knobs = space.knobs();
        let start = space.start();
        let numbers: Vec<usize> = (0..knobs.len()).collect();
        for part in numbers.chunks(knobs.len().div_ceil(knobs.len().div_ceil(LINES_A_CHART))) {
            let chart = |title: &str, unit: &str, value: &dyn Fn(usize, f64) -> f64| {
                let title = if part.len() == knobs.len() {
                    title.to_owned()
                } else {
                    format!("{title} ({} to {} of {})", part[0] + 1, part[0] + part.len(), knobs.len())
                };
                let mut chart = Chart::new(title, ChartKind::Lines, Axis::linear("Games played"), Axis::linear(unit));
                for &knob in part {
                    let samples = path.samples.iter().map(|(share, point)| {
                        (libm::round(share * self.games() as f64), Estimate::exact(value(knob, point[knob])))
                    });
                    chart.series.push(Series::new(label(&knobs[knob]), samples));
                }
                chart
            };
            let mut values = chart("Each value's path during tuning", "Value", &|knob, at| at * knobs[knob].step);
            values.note = "The result is the mean of the last third of each path. A path that is still climbing at \
                           the end asks for more games."
                .into();
            findings.show(values);
            if part.iter().any(|&one| part.iter().any(|&other| knobs[one].step > 4.0 * knobs[other].step)) {
                findings.show(chart("The same paths, on one scale", "Change, in steps", &|knob, at| at - start[knob]));
            }
        }
    }

    pub(super) fn name(&self) -> &'static str {
        match self.algorithm {
            Algorithm::Spsa => "SPSA",
            Algorithm::Cma => "CMA-ES",
        }
    }

    pub(super) fn plan(&self, plan: Plan, player: &Contender) -> Plan {
        match &self.opposition {
            Some(opposition) => opposition.plan(plan, player, &self.openings, self.games()),
            None => plan.playing(player, player, &self.openings, self.games()),
        }
    }

    pub(super) fn measure(&self, run: &mut Run<'_>, player: &Contender, space: &Space) -> Result<SelfPlayResult> {
        let seed = run.seed_for(&format!("{} {}", self.name(), player.identity()));
        let mut tuner: Box<dyn Tuner> = match self.algorithm {
            Algorithm::Spsa => Box::new(Spsa::new(space.clone(), self.steps, seed)),
            Algorithm::Cma => Box::new(Cma::new(space.clone(), seed)),
        };
        let path = Path::new(space.start(), self.steps);
        let mut result = SelfPlayResult {
            point: space.start(),
            path,
            comparisons: 0,
            decisive: 0,
            forfeits: 0,
            leads: Comparisons::new(),
            scores: (0.0, 0.0),
        };
        // For each step in flight, its trials, and how many requests make up each of its scores.
        let mut in_flight: VecDeque<(Vec<Trial>, Vec<usize>)> = VecDeque::new();
        for step in 0..self.steps {
            for asked in step + in_flight.len() as u64..self.steps.min(step + self.in_flight) {
                let trials = tuner.ask();
                let groups = self.requests(run, player, space, asked, &trials)?;
                in_flight.push_back((trials, groups.iter().map(Vec::len).collect()));
                groups.into_iter().flatten().try_for_each(|request| run.submit(request))?;
            }
            let (trials, sizes) = in_flight.pop_front().unwrap_or_default();
            let groups = sizes.into_iter().map(|requests| collect(run, requests)).collect::<Result<Vec<_>>>()?;
            self.compare(space, &trials, &groups, &mut result);
            tuner.tell(&self.scores(&groups, &mut result));
            result.path.push(tuner.centre());
        }
        result.point = space.project(result.path.tail_mean());
        Ok(result)
    }

    /// Keeps what a step says of the landscape.
    fn compare(&self, space: &Space, trials: &[Trial], groups: &[Outcomes], result: &mut SelfPlayResult) {
        let scores: Vec<f64> = groups.iter().map(|group| exact_score(&group.counted)).collect();
        let players = trials.iter().flat_map(|trial| [&trial.player, &trial.opponent]);
        // Players two by two, with their scores. Against opponents, CMA-ES plays only its candidates.
        let scored: Vec<(&Vec<f64>, f64)> = match (&self.opposition, self.algorithm) {
            (None, _) => players.zip(scores.iter().flat_map(|&score| [score, 0.5])).collect(),
            (Some(_), Algorithm::Spsa) => players.zip(scores).collect(),
            (Some(_), Algorithm::Cma) => players.step_by(2).zip(scores).collect(),
        };
        for &[(one, score), (other, other_score)] in scored.as_chunks().0 {
            result.leads.add([one, other].map(|values| space.point(values)), score - other_score);
            result.scores = (result.scores.0 + score + other_score, result.scores.1 + 2.0);
        }
    }

    /// The score of each trial of a step. It also counts them in the result.
    fn scores(&self, groups: &[Outcomes], result: &mut SelfPlayResult) -> Vec<f64> {
        let scores: Vec<f64> = groups.iter().map(|group| exact_score(&group.counted)).collect();
        result.forfeits += groups.iter().map(|group| group.forfeits).sum::<u64>();
        if self.opposition.is_none() {
            let pairs = groups.iter().map(|group| group.counted.pairs()).sum();
            result.decisive += decisive_pairs(pairs);
            result.comparisons += pairs.pairs();
            return scores;
        }
        result.decisive += u64::from(scores.iter().any(|&score| score != scores[0]));
        result.comparisons += 1;
        match (self.algorithm, &scores[..]) {
            (Algorithm::Spsa, [up, down]) => vec![0.5 + (up - down) / 2.0],
            _ => scores,
        }
    }

    pub(super) fn present(&self, findings: &mut Findings, space: &Space, result: &SelfPlayResult) {
        self.charts(space, &result.path, findings);
        if (result.decisive as f64) < FEWEST_DECISIVE * result.comparisons as f64 {
            let (comparisons, remedy) = match self.opposition {
                None => ("pairs", "openings that either side can win"),
                Some(_) => ("steps", "opponents that it sometimes beats and sometimes does not"),
            };
            findings.warnings.push(format!(
                "Only {} of {} {comparisons} told the trial players apart, so the tuner had little to go on. Use \
                 {remedy}, or a larger `step`.",
                Cell::Count(result.decisive),
                Cell::Count(result.comparisons)
            ));
        }
        let drift = |(knob, moved): (usize, f64)| {
            format!("{} was still {}", label(&space.knobs()[knob]), if moved > 0.0 { "rising" } else { "falling" })
        };
        let drifting: Vec<String> = result.path.drifting().into_iter().map(drift).collect();
        if !drifting.is_empty() {
            findings.warnings.push(format!(
                "The tuner had not settled: {} at the end, so the best value may lie further on. Give it more games \
                 or a larger `step`, or tune the result again.",
                listed(&drifting)
            ));
        }
        findings.figures.push(withheld_figure(self.is_withheld(result).into()));
        if self.is_withheld(result) {
            findings.summary.push(format!(
                "The verdict that these values play better is withheld, {}. The tuner took each for a loss.",
                because_of(result.forfeits)
            ));
        }
    }

    /// A tuner's path cannot be played again with the forfeits reversed, so this weighs them against its evidence.
    fn is_withheld(&self, result: &SelfPlayResult) -> bool {
        let decisive_share = result.decisive as f64 / result.comparisons as f64;
        result.forfeits as f64 > MOST_FORFEITS * decisive_share * (self.games() / 2) as f64
    }

    pub(super) fn source(&self) -> String {
        let opposition = self.opposition.as_ref().map(|opposition| format!(" {}", opposition.in_a_sentence()));
        format!("{} games{} {}", Cell::Count(self.games()), opposition.unwrap_or_default(), self.openings.describe())
    }
}

/// The pooled games of the oldest `requests` in flight.
fn collect(run: &mut Run<'_>, requests: usize) -> Result<Outcomes> {
    let mut outcomes = Outcomes::default();
    for _ in 0..requests {
        run.collect()?.iter().for_each(|game| outcomes.record(game));
    }
    Ok(outcomes)
}
