//! Elo against thinking time: a `curve` stage's ratings, set against the time that its moves took.

use std::collections::HashMap;

use renard_harness::metric;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};
use renard_store::run::StoredRun;
use renard_store::{Error, Result};

use crate::Bench;
use crate::metrics::MEAN_TIME;
use crate::numbers::{keep, three_digits};
use crate::recipe::Game;

/// What one player did in all its games.
#[derive(Default)]
struct Effort {
    player: String,
    games: u64,
    micros: u64,
    /// Of both sides.
    plies: u64,
}

impl Effort {
    fn milliseconds_a_move(&self) -> f64 {
        2.0 * self.micros as f64 / self.plies as f64 / 1e3
    }
}

pub(crate) fn measure(bench: &Bench<'_>, game: &Game<'_>, findings: &mut Findings) -> Result<()> {
    let budgets: &[u64] = bench.workload.choose(&[100, 300, 1_000, 3_000, 10_000], &[100, 300, 1_000]);
    let games = bench.workload.games.unwrap_or(bench.workload.choose(game.recipe.rated_games, 36));
    let openings = &game.recipe.openings;
    let stage = format!("curve = 'nodes=1000'\nnodes = {budgets:?}\ngames = {games}\nopenings = '{openings}'");
    let scratch = bench.scratch()?;
    let experiment = (bench.workbench)(scratch.path().into()).experiment_from_text(
        "bench",
        &game.experiment(bench, &stage),
        None,
    )?;
    let run = experiment.run(&bench.options)?.run;
    let curve = run.findings()?.remove(0);
    let efforts = efforts(game, &run)?;

    let mut table = Table::new("Ratings by thinking time", ["Node budget", "ms a move", "Elo", "Games"]);
    table.note = "Node budgets limit the players, so the games and the ratings are the same on every machine.".into();
    let mut samples = Vec::new();
    let mut anchor = String::new();
    for &budget in budgets {
        let effort =
            efforts.get(&budget).ok_or_else(|| Error::failed(format!("no game was played at {budget} nodes")))?;
        let player = &effort.player;
        let rating = curve
            .figures_of(metric::ELO)
            .find(|figure| figure.player.as_ref() == Some(player) && figure.seat.is_none());
        findings.figures.extend(rating.cloned());
        if rating.is_none() {
            anchor.clone_from(player);
        }
        let time = effort.milliseconds_a_move();
        let elo = rating.map_or(Estimate::exact(0.0), |figure| figure.estimate);
        let time_cell =
            keep(findings, MEAN_TIME.figure(format!("ms a move at {player}"), Estimate::exact(time)).of(player));
        table.rows.push(vec![budget.into(), time_cell, Cell::Signed(elo, 0), effort.games.into()]);
        samples.push((time, elo));
    }
    let [least, most] = [samples[0], samples[samples.len() - 1]].map(|(time, elo)| {
        format!("{} Elo at {} ms a move", Cell::Signed(elo, 0), three_digits(Estimate::exact(time)))
    });
    findings.summary.push(format!(
        "The engine rates {least}, and {most}, with {anchor} at 0 ({} games on the {openings} openings).",
        Cell::Count(run.games())
    ));
    findings.warnings = curve.warnings;
    let x = Axis::logarithmic("Milliseconds a move");
    let y = Axis::linear(format!("Elo, with {anchor} at 0"));
    let mut chart = Chart::new("Elo against thinking time", ChartKind::Lines, x, y);
    chart.note = "Whiskers are 95% intervals. A time is the mean of all that player's moves.".into();
    chart.series.push(Series::new("The default engine", samples));
    findings.show(chart);
    findings.show(table);
    Ok(())
}

/// By the players' node budgets.
fn efforts(game: &Game<'_>, run: &StoredRun) -> Result<HashMap<u64, Effort>> {
    let mut efforts: HashMap<u64, Effort> = HashMap::new();
    for key in run.batch_keys() {
        let Some(batch) = run.batch(&key)? else { continue };
        for (index, player) in batch.players.iter().enumerate() {
            let Some(budget) = game.node_budget(&player.settings)? else { continue };
            let effort = efforts.entry(budget).or_default();
            effort.player.clone_from(&player.name);
            for record in &batch.games {
                effort.games += 1;
                effort.micros += record.micros[record.seat_of(index)];
                effort.plies += record.each_move().count() as u64;
            }
        }
    }
    Ok(efforts)
}
