use renard_report::{Report, export};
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
        let mut notes = Vec::new();
        let mut found = Vec::new();
        for run in &runs {
            let current = console.workbench().current_findings(run, &console.options())?;
            let of_run = if runs.len() > 1 { format!("Run {}: ", run.manifest().id) } else { String::new() };
            notes.extend(current.notes.iter().map(|note| format!("{of_run}{note}")));
            found.push((run, current.sections));
        }
        notes.iter().for_each(|note| console.warn(note));
        let mut report = match &mut found[..] {
            [(run, sections)] => {
                let mut report = Report::of(run)?;
                report.sections = std::mem::take(sections);
                report
            }
            several => Report::comparing(several),
        };
        report.notices.extend(notes);
        let figures = export::figures(&report.sections);
        let page = match &runs[..] {
            [run] => Destination::new(console, run.manifest(), None)?.publish_report(console, run, report)?.report,
            several => console.write_report(report, &name_of_comparison(several))?.to_string_lossy().into_owned(),
        };
        console.answer(&json!({ "report": page, "figures": figures }), &page)
    }
}

fn name_of_comparison(runs: &[StoredRun]) -> String {
    let [first, second] = [0, 1].map(|index| text::file_name(&runs[index].manifest().id));
    let more = if runs.len() > 2 { format!("-and-{}-more", runs.len() - 2) } else { String::new() };
    format!("compare-{first}-{second}{more}")
}
