//! `--dry-run`, of `run` and `calibrate`.

use renard_harness::{Experiment, Forecast};
use renard_report::plain_table;
use renard_store::Result;
use renard_store::findings::{Cell, Table};
use serde_json::json;

use crate::console::Console;
use crate::progress::rough_duration;

pub(crate) fn forecast(console: &Console, experiment: &Experiment, seeds: u64) -> Result<()> {
    experiment.manifest().warnings().iter().for_each(|notice| console.warn(notice));
    let options = console.options();
    let stages = experiment.forecast(&options)?;
    let games = seeds * stages.iter().map(|stage| stage.games).sum::<u64>();
    let seconds = seeds as f64 * stages.iter().map(|stage| stage.seconds).sum::<f64>();
    let stage_json = |stage: &Forecast| json!({ "title": stage.title, "games": stage.games, "may_stop_early": stage.may_stop_early, "seconds": stage.seconds, "detectable_elo": stage.detectable_elo });
    let object = json!({
        "run": experiment.manifest().id, "games": games, "played": 0, "seconds": seconds, "stages": stages.iter().map(stage_json).collect::<Vec<_>>(),
    });

    let at_most = |early: bool| if early { "at most " } else { "" };
    let about =
        |slow: bool, seconds: f64| format!("{} {}", if slow { "more than" } else { "about" }, rough_duration(seconds));
    let compares = stages.iter().any(|stage| stage.detectable_elo.is_some());
    let columns = ["Stage", "Games", "Time here"].into_iter().chain(compares.then_some("Can detect"));
    let mut table = Table::new("", columns);
    for stage in &stages {
        let mut row = vec![
            stage.title.as_str().into(),
            format!("{}{}", at_most(stage.may_stop_early), Cell::Count(stage.games)).into(),
            if stage.games == 0 { "not timed".into() } else { about(stage.too_slow_to_time, stage.seconds).into() },
        ];
        row.extend(compares.then(|| stage.detectable_elo.map_or(Cell::Empty, |elo| format!("{elo:.1} Elo").into())));
        table.rows.push(row);
    }
    let mut text = format!(
        "{}\n\nIn all{}: {}{} games in {}, less whatever is stored already.",
        plain_table(&table).trim_matches('\n'),
        if seeds > 1 { format!(", for {seeds} seeds") } else { String::new() },
        at_most(stages.iter().any(|stage| stage.may_stop_early)),
        Cell::Count(games),
        about(stages.iter().any(|stage| stage.too_slow_to_time), seconds),
    );
    if compares {
        text += "\nA difference that a stage can detect shows between two of its players four times in five.";
    }
    console.answer(&object, text)
}
