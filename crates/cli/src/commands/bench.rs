use renard_report::Report;
use renard_store::Result;
use renard_store::run::Manifest;
use serde_json::json;

use crate::bench::{Bench, Earlier, Part, Sizes, Subject, Trial};
use crate::console::Console;
use crate::publish;

/// Measure how fast the engines and the harness are on this machine, and write a page about it
#[derive(clap::Args)]
#[command(
    after_help = "It takes a few minutes, and needs an idle machine.\n\nExample: renard bench --game fox --compare"
)]
pub(crate) struct Args {
    /// Measure only this game; may repeat [default: all three]
    #[arg(long = "game", value_enum, value_name = "GAME", ignore_case = true)]
    games: Vec<Subject>,
    /// Measure only this; may repeat
    #[arg(long = "only", value_enum, value_name = "PART", ignore_case = true)]
    parts: Vec<Part>,
    /// Compare with a stored measurement, by id or path [default: the latest]
    #[arg(long, value_name = "RUN", num_args = 0..=1)]
    compare: Option<Option<String>>,
    /// Take seconds, for rough figures
    #[arg(long)]
    quick: bool,
    /// How often to time each thing [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(3..=100))]
    repeats: Option<u64>,
    /// How many games each run of `strength`, `threads` and `scale` plays, an even number
    #[arg(long = "games", value_name = "N", value_parser = read_games)]
    games_a_run: Option<u64>,
    /// The seed of the positions and games
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

fn read_games(text: &str) -> std::result::Result<u64, &'static str> {
    let fits = |games: &u64| (20..=1_000_000).contains(games) && games.is_multiple_of(2);
    text.parse().ok().filter(fits).ok_or("give an even number from 20 to 1000000")
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let earlier = self.compare.map(|name| Earlier::find(console, name.as_deref())).transpose()?;
        // Minutes of measuring should not end in a directory that cannot be written.
        publish::Destination::new(console, &Manifest::default(), None)?;
        let mut sizes = if self.quick { Sizes::QUICK } else { Sizes::FULL };
        (sizes.repeats, sizes.games) = (self.repeats.unwrap_or(sizes.repeats), self.games_a_run);
        let mut measurement = Bench::new(console, sizes, self.seed)?.measure(&self.games, &self.parts)?;
        if let Some(earlier) = earlier {
            let comparison = earlier.compared_with(&measurement.sections);
            measurement.sections.push(comparison);
        }
        let run = measurement.store(&console.data)?;

        let (mut report, id) = (Report::of(&run)?, &run.manifest().id);
        report.facts = vec![("Measurement".into(), id.clone()), ("Renard".into(), run.manifest().program.clone())];
        report.commands = vec![format!("renard bench --compare {id}")];
        let page = report.write(&console.reports.join(format!("performance-{id}")))?;
        report.notices.iter().for_each(|notice| console.warn(notice));
        publish::tell_findings(console, &report.sections)?;
        let object = json!({
            "report": page.to_string_lossy(), "run": id, "store": run.path().to_string_lossy(),
            "stages": publish::stages_json(&report.sections),
        });
        console.answer(&object, format!("\nMeasurement {id}, in {}\nReport: {}", run.path().display(), page.display()))
    }
}

/// Time one experiment. `renard bench` has a process of its own run this
#[derive(clap::Args)]
pub(crate) struct TrialArgs {
    /// The experiment's text
    experiment: String,
}

impl TrialArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        console.answer(&Trial::here(console, &self.experiment)?.to_json(), "")
    }
}
