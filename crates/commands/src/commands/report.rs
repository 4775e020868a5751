use std::path::PathBuf;

use renard_report::Report;
use renard_store::run::StoredRun;
use renard_store::{Result, text};
use serde_json::json;

use crate::Command;
use crate::console::Console;
use crate::flags::ExpectedGame;
use crate::publish::Destination;

/// Write a stored run's report without playing, or compare several runs
#[derive(clap::Args)]
#[command(after_help = "Example: {program} report 3fa94c07d2e1")]
pub(crate) struct WriteReport {
    /// Runs, each by id or path
    #[arg(value_name = "RUN", required = true, num_args = 1..=100)]
    runs: Vec<String>,
    #[command(flatten)]
    expected: ExpectedGame,
}

impl Command for WriteReport {
    fn run(self, console: &Console) -> Result<()> {
        let runs = self.runs.iter().map(|name| self.expected.open_run(console, name)).collect::<Result<Vec<_>>>()?;
        let page = match &runs[..] {
            [run] => Destination::new(console, run.manifest(), None)?.publish(console, run)?.report,
            _ => write_comparison(console, &runs)?.to_string_lossy().into_owned(),
        };
        console.answer(&json!({ "report": page }), &page)
    }
}

fn write_comparison(console: &Console, runs: &[StoredRun]) -> Result<PathBuf> {
    let [first, second] = [0, 1].map(|index| text::file_name(&runs[index].manifest().id));
    let more = if runs.len() > 2 { format!("-and-{}-more", runs.len() - 2) } else { String::new() };
    console.write_report(Report::comparing(runs)?, &format!("compare-{first}-{second}{more}"))
}
