//! What ten times the games cost in time and memory.

use renard_store::Result;
use renard_store::findings::{Cell, Findings, Table};

use crate::Bench;
use crate::metrics::{MEMORY_RATIO, Metric, RESIDENT_MIB, RUN_SECONDS, TIME_RATIO};
use crate::numbers::{MIB, geometric_mean, keep};
use crate::recipe::Game;
use crate::trial::Trial;

pub(crate) fn measure(bench: &Bench<'_>, game: &Game<'_>, findings: &mut Findings) -> Result<()> {
    let usual = bench.workload.games.unwrap_or(bench.workload.choose(10_000, 40));
    let trial = |games: u64| {
        let experiment = game.experiment(bench, &format!("match = ['random', 'random']\ngames = {games}"));
        Trial::apart(bench, &experiment, rayon::current_num_threads())
    };
    let repeats = bench.repeat(|| Ok([trial(usual)?, trial(10 * usual)?]))?;

    let [fewer, more] = [usual, 10 * usual].map(|games| format!("{} games", Cell::Count(games)));
    let mut table = Table::new("A match, and one ten times as long", ["Cost", &fewer, &more, "Ratio"]);
    table.note = "The players move at random, so nearly all the cost is the harness's own. Memory is the most that \
                  the whole process had resident."
        .into();
    let mut add = |cost: &str, metric: Metric, ratio_metric: Metric, of: fn(&Trial) -> Option<f64>| {
        let pairs: Vec<[f64; 2]> =
            repeats.iter().map(|[one, ten]| Some([of(one)?, of(ten)?])).collect::<Option<_>>()?;
        let ratio = geometric_mean(pairs.iter().map(|[one, ten]| ten / one));
        let ratio = keep(findings, ratio_metric.figure(format!("ratio of {cost}"), ratio));
        let [one, ten] = [(0, &fewer), (1, &more)].map(|(size, games)| {
            keep(
                findings,
                metric.figure(format!("{cost} for {games}"), geometric_mean(pairs.iter().map(|pair| pair[size]))),
            )
        });
        table.rows.push(vec![cost.into(), one, ten, ratio.clone()]);
        Some(ratio)
    };
    let time = add("seconds", RUN_SECONDS, TIME_RATIO, |trial| Some(trial.times.clock)).unwrap_or(Cell::Empty);
    let memory = add("peak MiB", RESIDENT_MIB, MEMORY_RATIO, |trial| Some(trial.memory? / MIB));
    let memory = memory
        .map_or("; this system does not tell their memory".into(), |ratio| format!(", and {ratio} times the memory"));
    findings.summary.push(format!("{more} take {time} times as long as {fewer}{memory}."));
    findings.show(table);
    Ok(())
}
