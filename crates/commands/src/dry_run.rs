//! `--dry-run`, of `run` and `calibrate`.

use renard_harness::{Experiment, Forecast};
use renard_report::plain_table;
use renard_store::findings::{Cell, Table};
use renard_store::{Result, run};
use serde_json::{Value, json};

use crate::console::Console;
use crate::progress::rough_duration;

/// What some stages have left to play.
#[derive(Default)]
struct Total {
    games: u64,
    fewest_games: u64,
    stored_games: u64,
    seconds: f64,
    too_slow_to_time: bool,
}

impl Total {
    fn of<'a>(stages: impl IntoIterator<Item = &'a Forecast>) -> Self {
        let mut total = Self::default();
        for stage in stages {
            total.games += stage.games;
            total.fewest_games += stage.fewest_games;
            total.stored_games += stage.stored_games;
            total.seconds += stage.seconds;
            total.too_slow_to_time |= stage.too_slow_to_time;
        }
        total
    }

    fn games_in_words(&self) -> String {
        let most = Cell::Count(self.games);
        match self.fewest_games {
            fewest if fewest >= self.games => most.to_string(),
            0 => format!("at most {most}"),
            fewest => format!("{} to {most}", Cell::Count(fewest)),
        }
    }

    fn time_in_words(&self) -> String {
        let bound = match (self.too_slow_to_time, self.fewest_games < self.games) {
            (true, false) => "more than",
            (true, true) => "perhaps more than",
            (false, false) => "about",
            (false, true) => "up to about",
        };
        format!("{bound} {}", rough_duration(self.seconds))
    }
}

fn is_untimed(stage: &Forecast) -> bool {
    stage.games == 0 && stage.stored_games == 0
}

/// Says what an experiment has left to play, with each of these seeds. There is at least one.
pub(crate) fn forecast(console: &Console, experiments: impl IntoIterator<Item = Result<Experiment>>) -> Result<()> {
    let options = console.options();
    let mut id = None;
    let mut by_seed = Vec::new();
    // Seeds that have no run yet are all alike, so only the first is timed.
    let mut unstarted: Option<Vec<Forecast>> = None;
    for experiment in experiments {
        let experiment = experiment?;
        let manifest = experiment.manifest();
        if id.is_none() {
            manifest.warnings().iter().for_each(|notice| console.warn(notice));
            id = Some(manifest.id.clone());
        }
        by_seed.push(match &unstarted {
            _ if run::path_of(console.data(), &manifest.id).exists() => experiment.forecast(&options)?,
            Some(stages) => stages.clone(),
            None => unstarted.insert(experiment.forecast(&options)?).clone(),
        });
    }
    let stages = unstarted.as_ref().unwrap_or(&by_seed[0]);
    let total = Total::of(by_seed.iter().flatten());
    let object = json!({
        "run": id, "games": total.games, "fewest_games": total.fewest_games, "stored_games": total.stored_games,
        "played": 0, "seconds": total.seconds, "stages": stages.iter().map(stage_json).collect::<Vec<_>>(),
    });
    let table = plain_table(&table(stages));
    console.answer(&object, format!("{}\n\n{}", table.trim_matches('\n'), summary(stages, &total, by_seed.len())))
}

fn stage_json(stage: &Forecast) -> Value {
    json!({
        "title": stage.title, "games": stage.games, "fewest_games": stage.fewest_games, "stored_games": stage.stored_games,
        "may_stop_early": stage.may_stop_early, "seconds": stage.seconds, "detectable_elo": stage.detectable_elo,
    })
}

fn table(stages: &[Forecast]) -> Table {
    let compares = stages.iter().any(|stage| stage.detectable_elo.is_some());
    let mut table = Table::new("", ["Stage", "Games", "Time here"].into_iter().chain(compares.then_some("Can detect")));
    for stage in stages {
        let total = Total::of([stage]);
        let [games, time] = match stage.games {
            0 if is_untimed(stage) => ["none", "not timed"].map(String::from),
            0 => ["all stored", "none"].map(String::from),
            _ => [total.games_in_words(), total.time_in_words()],
        };
        let mut row = vec![stage.title.as_str().into(), games.into(), time.into()];
        row.extend(compares.then(|| stage.detectable_elo.map_or(Cell::Empty, |elo| format!("{elo:.1} Elo").into())));
        table.rows.push(row);
    }
    table
}

fn summary(stages: &[Forecast], total: &Total, seeds: usize) -> String {
    let stored = Cell::Count(total.stored_games);
    let mut text = match (total.games, total.stored_games) {
        (0, 0) => return "It plays no games, so it is not timed.".into(),
        (0, _) => format!("No game is left to play: all {stored} are stored."),
        _ => format!(
            "In all{}: {} games in {}{}.",
            if seeds > 1 { format!(", for {seeds} seeds") } else { String::new() },
            total.games_in_words(),
            total.time_in_words(),
            if total.stored_games > 0 { format!(", besides the {stored} that are stored") } else { String::new() },
        ),
    };
    if stages.iter().any(is_untimed) {
        text += " Stages that play no games are not timed.";
    }
    if stages.iter().any(|stage| stage.detectable_elo.is_some()) {
        text += "\nA difference that a stage can detect shows between two of its players four times in five.";
    }
    text
}
