use std::ops::RangeInclusive;
use std::path::PathBuf;

use renard_harness::{Difference, Experiment, Finished, Original, Reproduction};
use renard_report::Report;
use renard_store::findings::Cell;
use renard_store::run::StoredRun;
use renard_store::{Result, text};
use serde_json::json;

use crate::Command;
use crate::console::Console;
use crate::dry_run;
use crate::flags::WorkFlags;
use crate::original;
use crate::publish::{self, Destination};

const MOST_SEEDS: u64 = 100;

/// Run an experiment, or resume it, and write its report
#[derive(clap::Args)]
#[command(
    after_help = "However a run was stopped, the same command plays only what is missing. A run from another directory is played afresh, and compared.\n\nExample: {program} run experiment.toml --seed 2"
)]
pub(crate) struct Run {
    /// An experiment file; or a stored run, by id or path, whose copies of its files are used
    file: PathBuf,
    /// The seed [default: the file's, else 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Repeat it for each seed, both ends included, and report the spread
    #[arg(long, value_name = "FIRST..LAST", value_parser = read_seeds, conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,
    /// Store nothing: say how many games it would play, for how long, and what they can detect
    #[arg(long)]
    dry_run: bool,
    /// Where to write the players that it makes [default: beside the report]
    #[arg(long, value_name = "DIR", conflicts_with = "seeds")]
    out: Option<PathBuf>,
    /// Let a stored run start the outside engines and the rules file that it names. Only for a run that you trust
    #[arg(long)]
    allow_programs: bool,
    #[command(flatten)]
    work: WorkFlags,
}

fn read_seeds(text: &str) -> std::result::Result<RangeInclusive<u64>, String> {
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some((first.trim().parse().ok()?, last.trim_start_matches('=').trim().parse().ok()?))
    });
    match ends {
        Some((first, last)) if first <= last && last - first < MOST_SEEDS => Ok(first..=last),
        _ => Err(format!("write a range like 1..10, of at most {MOST_SEEDS} seeds")),
    }
}

impl Command for Run {
    fn run(self, console: &Console) -> Result<()> {
        let seeds: Vec<Option<u64>> = self.seeds.clone().map_or(vec![self.seed], |seeds| seeds.map(Some).collect());
        let original = original::find(console, &self.file)?;
        let experiment = |seed| match &original {
            Some(original) => original::experiment(console, original, seed, self.allow_programs),
            None => console.workbench().experiment(&self.file, seed),
        };
        if self.dry_run {
            return dry_run::forecast(console, seeds.into_iter().map(experiment));
        }
        let runs = seeds
            .into_iter()
            .map(|seed| self.run_one(console, &experiment(seed)?, original.as_ref()))
            .collect::<Result<Vec<_>>>()?;
        if self.seeds.is_some() { report_spread(console, &runs) } else { Ok(()) }
    }
}

impl Run {
    fn run_one(&self, console: &Console, experiment: &Experiment, original: Option<&StoredRun>) -> Result<StoredRun> {
        let destination = Destination::new(console, experiment.manifest(), self.out.as_deref())?;
        let Finished { run, played, .. } = publish::execute(console, experiment, self.work.options(console))?;
        let published = destination.publish(console, &run)?;
        let sections = run.findings()?;
        publish::tell_findings(console, &sections)?;

        let manifest = run.manifest();
        let games = run.games();
        let store = run.path().to_string_lossy();
        let reproduction = original.and_then(|original| Original::new(original).compare(&run));
        let same_games = reproduction.map(|found| found == Reproduction::SameGames);
        let difference = original.map(|original| Original::new(original).difference(manifest));
        let object = json!({
            "run": manifest.id, "seed": manifest.seed, "games": games, "played": played, "digest": run.digest(),
            "reproducible": !manifest.clocked, "same_games": same_games, "store": store, "report": published.report,
            "players": published.players, "stages": publish::stages_json(&sections),
            "engine_differs": difference.map(|difference| difference == Some(Difference::Engine)),
        });
        let comparison =
            original.zip(reproduction).map(|(original, found)| original::in_words(console, original, &run, found));
        let comparison = comparison.unwrap_or_default();
        let id = &manifest.id;
        let games = Cell::Count(games);
        let played = Cell::Count(played);
        let text = format!("\nRun {id}: {games} games, {played} played now, in {store}\n{comparison}{published}");
        console.answer(&object, text).map(|()| run)
    }
}

fn report_spread(console: &Console, runs: &[StoredRun]) -> Result<()> {
    let report = Report::over_seeds(runs)?;
    let spread = report.sections[..1].to_vec();
    let first = runs[0].manifest();
    let page =
        console.write_report(report, &format!("{}-{}-{}-seeds", text::file_name(&first.name), first.id, runs.len()))?;
    publish::tell_findings(console, &spread)?;
    let ids: Vec<&str> = runs.iter().map(|run| run.manifest().id.as_str()).collect();
    let object =
        json!({ "runs": ids, "report": page.to_string_lossy(), "spread": publish::stages_json(&spread)[0]["figures"] });
    console.answer(&object, format!("\nReport: {}", page.display()))
}
