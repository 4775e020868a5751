//! Whole runs of 1,000-node games on more and more threads, and the share of them that is not search.

use renard_store::Result;
use renard_store::findings::{Cell, Findings};

use super::numbers::{average, keep_share};
use super::speed_up::SpeedUp;
use super::subject::Game;
use super::{Bench, Trial};

const PLAYER: &str = "nodes=1000";
const WEIGHTS_TUNED: usize = 3;

pub(super) fn measure(bench: &Bench<'_>, game: &Game, findings: &mut Findings) -> Result<()> {
    let knobs = game.arena.knobs(&game.player(PLAYER)?);
    let weights = knobs.iter().filter_map(|knob| knob.name.strip_prefix("weights."));
    let weights: Vec<&str> = weights.take(WEIGHTS_TUNED).collect();
    let stages = [
        ("a match", format!("match = ['{PLAYER}', '{PLAYER}']")),
        ("SPSA tuning", format!("tune = '{PLAYER}'\nvary = {weights:?}")),
    ];
    let (games, counts) =
        (bench.sizes.games.unwrap_or(bench.sizes.choose(game.recipe.games, 32)), bench.thread_counts());
    let mut speed_up = SpeedUp::new(&counts, "Games a second");
    speed_up.table.note = format!(
        "Whole runs of {} games at 1,000 nodes a move, each in a new process with an empty store. Beyond two \
         threads, the games grow with the threads.",
        Cell::Count(games)
    );
    for (work, stage) in stages {
        // Each repeat takes every count in turn, so that a slow spell of the machine hits them alike.
        let repeats = bench.repeat(|| {
            let trial = |&count: &usize| {
                let games = games * (count as u64).div_ceil(2);
                Trial::apart(bench, &game.experiment(bench, &format!("{stage}\ngames = {games}")), count)
            };
            counts.iter().map(trial).collect::<Result<Vec<_>>>()
        })?;
        let speeds = |trials: &Vec<Trial>| trials.iter().map(|trial| trial.games / trial.times.clock).collect();
        let words = speed_up.add(findings, work, &repeats.iter().map(speeds).collect::<Vec<_>>());
        let outside = average(repeats.iter().map(|trials| outside_search(&trials[0])));
        let outside = keep_share(findings, format!("time outside search in {work}"), outside);
        findings.summary.push(format!("{words} On one thread, {outside} of the run is spent outside search."));
        if findings.warnings.is_empty() && !bench.sizes.quick {
            findings.warnings.extend(repeats.iter().find_map(|trials| trials[0].times.warning()));
        }
    }
    speed_up.show(findings);
    findings.show(String::from(
        "Time outside search is what no player spent choosing a move: starting up, drawing openings, scheduling, \
         refereeing, clearing tables and storing. It includes what was done meanwhile on another core.",
    ));
    Ok(())
}

/// The clock misses the work of the thread that schedules, and processor time misses waits for the disk.
fn outside_search(trial: &Trial) -> f64 {
    1.0 - trial.searching / trial.times.clock.max(trial.times.processor.unwrap_or(0.0))
}
