//! Elo against thinking time: a `curve` stage's ratings, set against the time that its moves took.

use std::collections::HashMap;

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table};
use renard_store::run::StoredRun;
use renard_store::{Error, Result};

use super::Bench;
use super::numbers::{keep, shown};
use super::subject::Game;

/// What one player did in all its games.
#[derive(Clone, Copy, Default)]
struct Effort {
    games: u64,
    micros: u64,
    /// Of both sides.
    plies: u64,
}

impl Effort {
    fn milliseconds_a_move(self) -> f64 {
        2.0 * self.micros as f64 / self.plies as f64 / 1e3
    }
}

pub(super) fn measure(bench: &Bench<'_>, game: &Game, findings: &mut Findings) -> Result<()> {
    let budgets: &[u64] = bench.sizes.choose(&[100, 300, 1_000, 3_000, 10_000], &[100, 300, 1_000]);
    let (games, openings) =
        (bench.sizes.games.unwrap_or(bench.sizes.choose(game.recipe.rated_games, 36)), game.recipe.openings);
    let stage = format!("curve = 'nodes=1000'\nnodes = {budgets:?}\ngames = {games}\nopenings = '{openings}'");
    let scratch = bench.scratch()?;
    let experiment =
        renard_games::workbench(scratch.path()).experiment_from_text("bench", &game.experiment(bench, &stage), None)?;
    let run = experiment.run(&bench.console.options())?.run;
    let (curve, efforts) = (run.findings()?.remove(0), efforts(&run)?);

    let mut table = Table::new("Ratings by thinking time", ["Node budget", "ms a move", "Elo", "Games"]);
    table.note = "Node budgets limit the players, so the games and the ratings are the same on every machine.".into();
    let (mut samples, mut anchor) = (Vec::new(), String::new());
    for &budget in budgets {
        let player = format!("{} nodes", Cell::Count(budget));
        let effort =
            efforts.get(&player).ok_or_else(|| Error::failed(format!("the curve has no player `{player}`")))?;
        let figure = curve.figure(&format!("Elo of {player}"));
        findings.figures.extend(figure.cloned());
        if figure.is_none() {
            anchor.clone_from(&player);
        }
        let (time, elo) =
            (effort.milliseconds_a_move(), figure.map_or(Estimate::exact(0.0), |Figure { estimate, .. }| *estimate));
        let time_cell = keep(findings, format!("ms a move at {player}"), Estimate::exact(time));
        table.rows.push(vec![budget.into(), time_cell, Cell::Signed(elo, 0), effort.games.into()]);
        samples.push((time, elo));
    }
    let [least, most] = [samples[0], samples[samples.len() - 1]]
        .map(|(time, elo)| format!("{} Elo at {} ms a move", Cell::Signed(elo, 0), shown(Estimate::exact(time))));
    findings.summary.push(format!(
        "The engine rates {least}, and {most}, with {anchor} at 0 ({} games on the {openings} openings).",
        Cell::Count(run.games())
    ));
    findings.warnings = curve.warnings;
    let (x, y) = (Axis::logarithmic("Milliseconds a move"), Axis::linear(format!("Elo, with {anchor} at 0")));
    let mut chart = Chart::new("Elo against thinking time", ChartKind::Lines, x, y);
    chart.note = "Whiskers are 95% intervals. A time is the mean of all that player's moves.".into();
    chart.series.push(Series::new("The default engine", samples));
    findings.show(chart);
    findings.show(table);
    Ok(())
}

/// By the players' names.
fn efforts(run: &StoredRun) -> Result<HashMap<String, Effort>> {
    let mut efforts: HashMap<String, Effort> = HashMap::new();
    run.each_game(|game, names| {
        for (name, micros) in names.into_iter().zip(game.micros) {
            let effort = efforts.entry(name.into()).or_default();
            effort.games += 1;
            effort.micros += micros;
            effort.plies += game.each_move().count() as u64;
        }
        Ok(())
    })?;
    Ok(efforts)
}
