use std::path::PathBuf;

use renard_harness::metric;
use renard_store::{Error, Result};
use serde_json::json;

use crate::console::Console;
use crate::flags::{GameFlags, WorkFlags, toml_count};
use crate::publish::{self, Destination};
use crate::{Command, dry_run};

const EXAMPLES: &str =
    "A log is CSV or JSON lines, a game a row: `level` (a level's name or file), `side` (the visitor's), `result` \
(win, loss or draw), and optionally `visitor`, `date`, `opening` and `moves`.

Examples:
  {program} fit games.csv --out people
  {program} fit export.csv --column level=Difficulty --level Easy=levels/level-1.toml";

/// Find simulated people who get the results in a site's log of games, and judge the levels for them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fit {
    /// The log
    log: PathBuf,
    /// Where to write the people [default: beside the report]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What the log calls one of our columns; may repeat
    #[arg(long, value_name = "OURS=YOURS", value_parser = pair)]
    column: Vec<(String, String)>,
    /// The player that a level's name in the log stands for; may repeat
    #[arg(long, value_name = "NAME=PLAYER", value_parser = pair)]
    level: Vec<(String, String)>,
    /// Where the levels' files are [default: beside the log, or in `levels` there]
    #[arg(long, value_name = "DIR")]
    levels: Option<PathBuf>,
    /// The player that is weakened to make the people [default: the game's own kinds of people, or nodes=1000]
    #[arg(long, value_name = "PLAYER")]
    base: Option<String>,
    /// The most simulated games for each level and side [default: 1000]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Hold the levels to so many nodes a move, to save time [default: 3000]
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
    /// Store nothing: say how many games it may play, and for how long
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    work: WorkFlags,
}

fn pair(text: &str) -> std::result::Result<(String, String), &'static str> {
    let pair = text.split_once('=').map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()));
    pair.filter(|(name, value)| !name.is_empty() && !value.is_empty()).ok_or("write two names with `=` between them")
}

impl Command for Fit {
    fn run(self, console: &Console) -> Result<()> {
        if let Some(directory) = self.levels.as_ref().filter(|directory| !directory.is_dir()) {
            let error = Error::bad_input(format!("there is no directory {}", directory.display()));
            return Err(error.help("`--levels` names the directory that holds the levels' files"));
        }
        self.game.arena(console)?;
        let experiment = self.game.experiment(console, "fit", self.stage())?;
        if self.dry_run {
            return dry_run::forecast(console, [Ok(experiment)]);
        }
        let destination = Destination::new(console, experiment.manifest(), self.out.as_deref())?;
        let finished = publish::execute(console, &experiment, self.work.options(console))?;
        let run = &finished.run;
        let sections = run.findings()?;
        let findings = sections.first().ok_or_else(|| Error::failed("the run holds no fit"))?;
        let published = destination.publish(console, run)?;
        let count = |metric| findings.figures_of(metric).find_map(|figure| figure.estimate.value).unwrap_or(0.0) as u64;
        let object = json!({
            "run": run.manifest().id, "players": published.players, "games": count(metric::LOGGED_GAMES),
            "skipped": count(metric::SKIPPED_ROWS), "played": finished.played, "digest": run.digest(),
            "report": published.report, "summary": findings.summary, "warnings": findings.warnings,
        });
        publish::tell_findings(console, &sections)?;
        console.answer(&object, format!("\n{published}"))
    }
}

impl Fit {
    fn stage(&self) -> toml::Table {
        let path = |path: &PathBuf| toml::Value::from(path.to_string_lossy().as_ref());
        let table = |pairs: &[(String, String)]| {
            let table: toml::Table = pairs.iter().map(|(key, value)| (key.clone(), value.as_str().into())).collect();
            (!table.is_empty()).then(|| table.into())
        };
        let keys = [
            ("fit", Some(path(&self.log))),
            ("columns", table(&self.column)),
            ("levels", table(&self.level)),
            ("directory", self.levels.as_ref().map(path)),
            ("base", self.base.as_deref().map(toml::Value::from)),
            ("games", self.games.map(toml_count)),
            ("max_nodes", self.max_nodes.map(toml_count)),
        ];
        crate::flags::toml_table(keys)
    }
}
