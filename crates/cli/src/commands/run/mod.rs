mod dry;
mod seeds;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use renard_harness::Experiment;
use renard_store::findings::Cell;
use renard_store::run::{self, StoredRun};
use renard_store::{Error, Result, text};
use serde_json::json;

use crate::console::Console;
use crate::flags::WorkFlags;
use crate::publish;

/// Run an experiment, or resume it, and write its report
#[derive(clap::Args)]
#[command(after_help = "Example: renard run experiments/quickstart.toml --seed 2")]
pub(crate) struct Args {
    /// An experiment file; or a stored run, by id or path, whose copies of its files are used
    file: PathBuf,
    /// The seed [default: the file's, else 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Repeat it for each seed, both ends included, and report the spread
    #[arg(long, value_name = "FIRST..LAST", value_parser = seeds::read, conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,
    /// Store nothing: say how many games it would play, for how long, and what they can detect
    #[arg(long)]
    dry_run: bool,
    /// Where to write the players that it makes [default: beside the report]
    #[arg(long, value_name = "DIR", conflicts_with = "seeds")]
    out: Option<PathBuf>,
    /// Let a stored run start the outside engines that it names, from this directory. Only for a run that you trust
    #[arg(long)]
    allow_programs: bool,
    #[command(flatten)]
    work: WorkFlags,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let seeds: Vec<Option<u64>> = self.seeds.clone().map_or(vec![self.seed], |seeds| seeds.map(Some).collect());
        if self.dry_run {
            return dry::forecast(console, &self.experiment(console, seeds[0])?, seeds.len() as u64);
        }
        let runs = seeds
            .into_iter()
            .map(|seed| self.run_one(console, &self.experiment(console, seed)?))
            .collect::<Result<Vec<_>>>()?;
        if self.seeds.is_some() { seeds::report_spread(console, &runs) } else { Ok(()) }
    }

    fn experiment(&self, console: &Console, seed: Option<u64>) -> Result<Experiment> {
        let stored = match self.file.is_file() {
            true if self.file.extension().is_some_and(|extension| extension == "renard") => {
                Some(StoredRun::open(&self.file)?)
            }
            true => StoredRun::open(&self.file).ok(),
            false => run::find(&console.data, &self.file.to_string_lossy()).ok(),
        };
        let Some(stored) = stored else { return console.workbench().experiment(&self.file, seed) };
        let (theirs, workbench) = (stored.manifest(), console.workbench().allowing_programs(self.allow_programs));
        let experiment = workbench.experiment_of(theirs, seed)?;
        if theirs.engine != experiment.manifest().engine {
            console.warn(format!(
                "run {} was made by the engine {}, which plays differently, so this is a new run",
                theirs.id, theirs.engine
            ));
        } else if theirs.seed == experiment.manifest().seed && theirs.id != experiment.manifest().id {
            console.warn(format!("a player has changed since run {} was made, so this is a new run", theirs.id));
        }
        // A run from elsewhere that needs work is copied in, so that its sound games are kept.
        let home = run::path_of(&console.data, &experiment.manifest().id);
        let needs_work = !stored.is_complete() || !stored.problems().is_empty();
        if needs_work && !self.dry_run && theirs.id == experiment.manifest().id && !home.exists() {
            let bytes = std::fs::read(stored.path()).map_err(|error| Error::io("read", stored.path(), &error))?;
            text::write(&home, bytes)?;
            console.log(format!("Going on with a copy, {}", home.display()));
        }
        Ok(experiment)
    }

    fn run_one(&self, console: &Console, experiment: &Experiment) -> Result<StoredRun> {
        let finished = publish::execute(console, experiment, self.work.options(console))?;
        let (run, played) = (finished.run, finished.played);
        let (sections, games) = (run.findings()?, run.games());
        let beside_report = publish::directory(console, run.manifest()).join("players");
        let players = publish::write_players(&sections, self.out.as_deref().unwrap_or(&beside_report))?;
        let report = publish::write_report(console, &run)?;
        publish::tell_findings(console, &sections)?;
        let shown = |path: &Path| path.to_string_lossy().into_owned();
        let players: Vec<String> = players.iter().map(|path| shown(path)).collect();
        let object = json!({
            "run": run.manifest().id, "seed": run.manifest().seed, "games": games, "played": played, "digest": run.digest(),
            "reproducible": !run.manifest().clocked, "store": shown(run.path()), "report": shown(&report), "players": players,
            "stages": publish::stages_json(&sections),
        });
        let mut text = format!(
            "\nRun {}: {} games, {} played now, in {}\n",
            run.manifest().id,
            Cell::Count(games),
            Cell::Count(played),
            shown(run.path())
        );
        text.extend(players.iter().map(|player| format!("Player: {player}\n")));
        console.answer(&object, format!("{text}Report: {}", shown(&report))).map(|()| run)
    }
}
