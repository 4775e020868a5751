//! Tuning by matches: plays the trials that a [`Tuner`] asks for, and tells it how they went.

use renard_stats::Pentanomial;
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series};

use super::cma::{Cma, population};
use super::space::{Point, Space};
use super::spsa::Spsa;
use super::tuner::{Path, Trial, Tuner};
use crate::game_stats::{decisive_pairs, too_few_decisive};
use crate::knobs::{label, with_values};
use renard_core::{Contender, Duel, Openings, Plan, Pool, Request, Run, StageReader};

const WIDEST: u64 = 512;
const MOST_IN_FLIGHT: u64 = 512;

/// The most lines that one chart can keep apart.
const LINES_A_CHART: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Algorithm {
    Spsa,
    Cma,
}

pub(super) struct SelfPlay {
    algorithm: Algorithm,
    openings: Openings,
    pairs: u64,
    steps: u64,
    trials_a_step: u64,
    /// Fixed by the experiment, so that the games never depend on how many cores play them.
    in_flight: u64,
}

/// What the tuner's matches gave.
pub(super) struct SelfPlayResult {
    pub(super) point: Point,
    path: Path,
    /// All the trials together.
    pairs: Pentanomial,
}

impl SelfPlay {
    pub(super) fn read(stage: &mut StageReader<'_, '_>, algorithm: Algorithm, knobs: usize) -> Result<Self> {
        let pairs = stage.games("games")? / 2;
        let (trials_a_step, usual_steps) = match algorithm {
            Algorithm::Spsa => (1, 2000),
            Algorithm::Cma => (population(knobs) as u64, 50),
        };
        let width = stage.count("width", 1..=WIDEST)?.unwrap_or((pairs / trials_a_step / usual_steps).clamp(1, WIDEST));
        let steps = pairs / trials_a_step / width;
        if steps == 0 {
            let least = Cell::Count(2 * trials_a_step * width);
            return Err(stage.refuse("games", format!("one step of this tuner takes {least} games, and it needs many")));
        }
        // A step in flight was chosen without the results of those before it, which a short run cannot afford.
        let usual_in_flight = if algorithm == Algorithm::Spsa { (steps / 32).clamp(2, 32) } else { 1 };
        let in_flight = stage.count("in_flight", 1..=MOST_IN_FLIGHT)?.unwrap_or(usual_in_flight).min(steps);
        Ok(Self { algorithm, openings: stage.openings(Pool::Training)?, pairs, steps, trials_a_step, in_flight })
    }

    fn submit(&self, run: &mut Run<'_>, player: &Contender, space: &Space, step: u64, trials: &[Trial]) -> Result<()> {
        let arena = run.arena()?;
        // Every trial has openings of its own, and the pairs are shared out as evenly as they can be.
        let first_opening = |trial: u64| trial * self.pairs / (self.steps * self.trials_a_step);
        for (number, trial) in (step * self.trials_a_step..).zip(trials) {
            let one = with_values(&arena, player, space.knobs(), &trial.player)?;
            let other = with_values(&arena, player, space.knobs(), &trial.opponent)?;
            run.submit(Request::pairs(&one, &other, &self.openings, first_opening(number)..first_opening(number + 1)))?;
        }
        Ok(())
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
                        (libm::round(share * 2.0 * self.pairs as f64), Estimate::exact(value(knob, point[knob])))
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
        plan.playing(player, player, &self.openings, 2 * self.pairs)
    }

    pub(super) fn measure(&self, run: &mut Run<'_>, player: &Contender, space: &Space) -> Result<SelfPlayResult> {
        let seed = run.seed_for(&format!("{} {}", self.name(), player.identity()));
        let mut tuner: Box<dyn Tuner> = match self.algorithm {
            Algorithm::Spsa => Box::new(Spsa::new(space.clone(), self.steps, seed)),
            Algorithm::Cma => Box::new(Cma::new(space.clone(), seed)),
        };
        let mut path = Path::new(space.start(), self.steps);
        let mut all_pairs = Pentanomial::default();
        let mut asked = 0;
        for step in 0..self.steps {
            while asked < self.steps.min(step + self.in_flight) {
                self.submit(run, player, space, asked, &tuner.ask())?;
                asked += 1;
            }
            let mut scores = Vec::new();
            for _ in 0..self.trials_a_step {
                let pairs = Duel::of(&run.collect()?).pairs();
                scores.push(exact_score(&pairs));
                all_pairs += pairs;
            }
            tuner.tell(&scores);
            path.push(tuner.centre());
        }
        Ok(SelfPlayResult { point: space.project(path.tail_mean()), path, pairs: all_pairs })
    }

    pub(super) fn present(&self, findings: &mut Findings, space: &Space, result: &SelfPlayResult) {
        self.charts(space, &result.path, findings);
        if too_few_decisive(result.pairs) {
            findings.warnings.push(format!(
                "Only {} of {} pairs told the trial players apart, so the tuner had little to go on. Use openings \
                 that either side can win, or a larger `step`.",
                Cell::Count(decisive_pairs(result.pairs)),
                Cell::Count(self.pairs)
            ));
        }
    }

    pub(super) fn source(&self) -> String {
        format!("{} games {}", Cell::Count(2 * self.pairs), self.openings.describe())
    }
}

/// Unlike an estimate, this is equal for trials that took equal shares of the points.
fn exact_score(pairs: &Pentanomial) -> f64 {
    let half_points: u64 = (0..).zip(pairs.counts()).map(|(half_points, count)| half_points * count).sum();
    half_points as f64 / (4 * pairs.pairs()) as f64
}
