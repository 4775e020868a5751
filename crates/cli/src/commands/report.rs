use std::path::PathBuf;

use renard_report::{Report, compare};
use renard_store::run::StoredRun;
use renard_store::{Result, text};
use serde_json::json;

use crate::console::Console;
use crate::flags::ExpectedGame;
use crate::publish::Destination;

/// Write a stored run's report without playing, or compare several runs
#[derive(clap::Args)]
#[command(after_help = "Example: renard report 3fa94c07d2e1")]
pub(crate) struct Args {
    /// Runs, each by id or path
    #[arg(value_name = "RUN", required = true, num_args = 1..=100)]
    runs: Vec<String>,
    #[command(flatten)]
    expected: ExpectedGame,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let runs = self.runs.iter().map(|name| self.expected.open_run(console, name)).collect::<Result<Vec<_>>>()?;
        let page = match &runs[..] {
            [run] => Destination::new(console, run.manifest(), None)?.publish(run)?.report,
            _ => write_comparison(console, &runs)?.to_string_lossy().into_owned(),
        };
        console.answer(&json!({ "report": page }), &page)
    }
}

fn write_comparison(console: &Console, runs: &[StoredRun]) -> Result<PathBuf> {
    let label = |run: &StoredRun| format!("{} ({})", run.manifest().name, run.manifest().id);
    let labelled = runs.iter().map(|run| Ok((label(run), run.findings()?))).collect::<Result<Vec<_>>>()?;
    let ids: Vec<String> = runs.iter().map(|run| text::file_name(&run.manifest().id)).collect();
    let mut report = Report::default();
    report.title = format!("{} runs compared", runs.len());
    report.sections = compare(&labelled);
    for run in runs {
        let (manifest, label) = (run.manifest(), label(run));
        report.notices.extend((!run.is_complete()).then(|| format!("{label} is unfinished or damaged.")));
        let about = format!(
            "{}, seed {}, engine {}, {} games, digest {}",
            manifest.game_title,
            manifest.seed,
            manifest.engine,
            run.games(),
            run.digest()
        );
        report.facts.push((label, about));
    }
    report.commands = vec![format!("renard report {}", ids.join(" "))];
    let more = if ids.len() > 2 { format!("-and-{}-more", ids.len() - 2) } else { String::new() };
    report.write(&console.reports.join(format!("compare-{}-{}{more}", ids[0], ids[1])))
}
