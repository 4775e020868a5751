mod original;
mod seeds;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use renard_harness::{Experiment, Finished};
use renard_store::Result;
use renard_store::findings::Cell;
use renard_store::run::StoredRun;
use serde_json::json;

use self::original::Original;
use crate::console::Console;
use crate::dry_run;
use crate::flags::WorkFlags;
use crate::publish::{self, Destination};

/// Run an experiment, or resume it, and write its report
#[derive(clap::Args)]
#[command(
    after_help = "However a run was stopped, the same command plays only what is missing. A finished run from another directory is played afresh, and compared.\n\nExample: renard run experiments/quickstart.toml --seed 2"
)]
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
        let original = Original::find(console, &self.file)?;
        let experiment = |seed| match &original {
            Some(original) => original.experiment(console, seed, self.allow_programs),
            None => console.workbench().experiment(&self.file, seed),
        };
        if self.dry_run {
            return dry_run::forecast(console, &experiment(seeds[0])?, seeds.len() as u64);
        }
        let runs = seeds
            .into_iter()
            .map(|seed| self.run_one(console, &experiment(seed)?, original.as_ref()))
            .collect::<Result<Vec<_>>>()?;
        if self.seeds.is_some() { seeds::report_spread(console, &runs) } else { Ok(()) }
    }

    fn run_one(&self, console: &Console, experiment: &Experiment, original: Option<&Original>) -> Result<StoredRun> {
        let destination = Destination::new(console, experiment.manifest(), self.out.as_deref())?;
        original.map(|original| original.bring_home(console, experiment.manifest())).transpose()?;
        let Finished { run, played, .. } = publish::execute(console, experiment, self.work.options(console))?;
        let (published, sections) = (destination.publish(&run)?, run.findings()?);
        publish::tell_findings(console, &sections)?;

        let (manifest, games, store) = (run.manifest(), run.games(), run.path().to_string_lossy());
        let same_games = original.and_then(|original| original.has_the_games_of(&run));
        let object = json!({
            "run": manifest.id, "seed": manifest.seed, "games": games, "played": played, "digest": run.digest(),
            "reproducible": !manifest.clocked, "same_games": same_games, "store": store, "report": published.report,
            "players": published.players, "stages": publish::stages_json(&sections),
            "engine_differs": original.map(|original| original.engine_differs(manifest)),
        });
        let comparison = original.map(|original| original.comparison(&run)).unwrap_or_default();
        let (id, games, played) = (&manifest.id, Cell::Count(games), Cell::Count(played));
        let text = format!("\nRun {id}: {games} games, {played} played now, in {store}\n{comparison}{published}");
        console.answer(&object, text).map(|()| run)
    }
}
