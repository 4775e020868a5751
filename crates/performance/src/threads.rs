//! Whole runs of 1,000-node games on more and more threads, and the share of them that is not search.

use renard_store::Result;
use renard_store::findings::{Cell, Findings, Table};

use crate::Bench;
use crate::machine::Times;
use crate::metrics::{CORES_AT_WORK, OUTSIDE_SEARCH};
use crate::numbers::{average, geometric_mean, keep};
use crate::recipe::Game;
use crate::speed_up::SpeedUp;
use crate::trial::Trial;

const PLAYER: &str = "nodes=1000";
const KNOBS_TUNED: usize = 3;
const WORKS: [&str; 2] = ["a match", "SPSA tuning"];

/// One repeat. It takes everything in turn, so that a slow spell of the machine hits all alike.
struct Round {
    /// For each of the works, a run on each number of threads.
    runs: [Vec<Trial>; 2],
    /// For each number, the games a second of so many one-thread matches at once. They share
    /// nothing but the machine, so no harness could scale better.
    separate: Vec<f64>,
}

impl Round {
    fn play(bench: &Bench<'_>, game: &Game<'_>, games: u64, counts: &[usize]) -> Result<Self> {
        let knobs = game.arena.knobs(&game.player(PLAYER)?);
        let weights = knobs.iter().filter_map(|knob| knob.name.strip_prefix("weights."));
        let mut varied: Vec<&str> = weights.take(KNOBS_TUNED).collect();
        if varied.is_empty() {
            varied.extend(knobs.iter().take(KNOBS_TUNED).map(|knob| knob.name.as_str()));
        }
        let matched = format!("match = ['{PLAYER}', '{PLAYER}']");
        let tuned = format!("tune = '{PLAYER}'\nvary = {varied:?}");
        let experiment = |stage: &str, threads: usize| {
            game.experiment(bench, &format!("{stage}\ngames = {}", games * (threads as u64).div_ceil(2)))
        };
        let runs = |stage: &str| -> Result<Vec<Trial>> {
            counts.iter().map(|&count| Trial::apart(bench, &experiment(stage, count), count)).collect()
        };
        let matches = runs(&matched)?;
        let mut separate = vec![matches[0].games_a_second()];
        for &count in &counts[1..] {
            let trials = Trial::side_by_side(bench, &experiment(&matched, 1), count)?;
            separate.push(trials.iter().map(Trial::games_a_second).sum());
        }
        Ok(Self { runs: [matches, runs(&tuned)?], separate })
    }
}

pub(crate) fn measure(bench: &Bench<'_>, game: &Game<'_>, findings: &mut Findings) -> Result<()> {
    let games = bench.workload.games.unwrap_or(bench.workload.choose(game.recipe.timed_games, 32));
    let counts = bench.thread_counts();
    let rounds = bench.repeat(|| Round::play(bench, game, games, &counts))?;

    let method = format!(
        "Whole runs of {} games at 1,000 nodes a move, each in a new process with an empty store. Beyond two \
         threads, the games grow with the threads. Separate runs are one-thread matches played at once, which show \
         the most that the machine can give.",
        Cell::Count(games)
    );
    let mut speed_up = SpeedUp::new(&counts, "Games a second", method);
    let columns = ["Work", "Outside search, on one thread", "Cores at work, on the most threads"];
    let mut costs = Table::new("Where the time goes", columns);
    costs.note = "Time outside search is what no player spent choosing a move: starting up, drawing openings, \
                  scheduling, refereeing, clearing tables and storing. It includes what was done meanwhile on \
                  another core."
        .into();
    for (index, work) in WORKS.into_iter().enumerate() {
        let runs = || rounds.iter().map(|round| &round.runs[index]);
        let speeds: Vec<_> = runs().map(|trials| trials.iter().map(Trial::games_a_second).collect()).collect();
        let words = speed_up.add(findings, work, &speeds);
        let outside = average(runs().map(|trials| trials[0].share_outside_search()));
        let outside = keep(findings, OUTSIDE_SEARCH.figure(format!("time outside search in {work}"), outside));
        let cores = geometric_mean(runs().filter_map(|trials| trials.last()?.times.cores()));
        let cores = keep(findings, CORES_AT_WORK.figure(format!("cores at work in {work}"), cores));
        findings.summary.push(format!("{words} On one thread, {outside} of the run is spent outside search."));
        costs.rows.push(vec![work.into(), outside, cores]);
    }
    if counts.len() > 1 {
        let separate: Vec<_> = rounds.iter().map(|round| round.separate.clone()).collect();
        let words = speed_up.add(findings, "separate runs", &separate);
        findings.summary.push(format!("The machine's own limit is {words}"));
    }
    // A quick run is so short that much of it is a wait for the disk.
    if !bench.workload.quick {
        findings.warnings.extend(Times::warning(rounds.iter().flat_map(|round| &round.runs).map(|runs| runs[0].times)));
    }
    speed_up.show(findings);
    findings.show(costs);
    Ok(())
}
