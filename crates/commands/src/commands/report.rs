use std::thread;
use std::time::{Duration, Instant};

use renard_report::{Report, export};
use renard_store::run::StoredRun;
use renard_store::{Result, text};
use serde_json::{Value, json};

use crate::Command;
use crate::console::Console;
use crate::flags::ExpectedGame;
use crate::publish::Destination;

/// Write a stored run's report without playing, even while it runs, or compare several runs
#[derive(clap::Args)]
#[command(after_help = "Example: {program} report 3fa94c07d2e1")]
pub(crate) struct WriteReport {
    /// Runs, each by id or path
    #[arg(value_name = "RUN", required = true, num_args = 1..=100)]
    runs: Vec<String>,
    /// Write it again every few seconds, until every run has ended. The page reloads by itself meanwhile
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    expected: ExpectedGame,
}

const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
/// A watcher rests so many times as long as it worked, so that it takes under 1% of one core from the run.
const REST: u32 = 100;

impl Command for WriteReport {
    fn run(self, console: &Console) -> Result<()> {
        let mut last_seen = None;
        loop {
            let began = Instant::now();
            let is_first = last_seen.is_none();
            // Damage is warned of once.
            let open =
                |name: &String| if is_first { self.expected.open_run(console, name) } else { console.find_run(name) };
            let runs = self.runs.iter().map(open).collect::<Result<Vec<_>>>()?;
            let goes_on = self.watch && !runs.iter().all(StoredRun::is_complete);
            let seen = Some(runs.iter().map(|run| (run.games(), run.digest())).collect::<Vec<_>>());
            if last_seen != seen || !goes_on {
                let (object, page) = write(console, &runs, goes_on, is_first)?;
                if !goes_on {
                    return console.answer(&object, page);
                } else if is_first {
                    console.log(format!("Keeping {page} up to date, until the run ends or you press Ctrl-C."));
                }
            }
            last_seen = seen;
            let pause = (REST * began.elapsed()).max(SHORTEST_PAUSE);
            wait(pause, &runs);
        }
    }
}

/// Waits out a pause, or less once nobody writes to runs that somebody did: they have then ended or been stopped.
fn wait(pause: Duration, runs: &[StoredRun]) {
    let (began, is_written) = (Instant::now(), || runs.iter().any(StoredRun::is_being_written));
    let was_written = is_written();
    while began.elapsed() < pause && (!was_written || is_written()) {
        thread::sleep(Duration::from_secs(1));
    }
}

/// Gives the answer for scripts, and the page's path.
fn write(console: &Console, runs: &[StoredRun], reloads: bool, warns: bool) -> Result<(Value, String)> {
    let mut notes = Vec::new();
    let mut found = Vec::new();
    for run in runs {
        let current = console.workbench().current_findings(run, &console.options())?;
        let of_run = if runs.len() > 1 { format!("Run {}: ", run.manifest().id) } else { String::new() };
        notes.extend(current.notes.iter().map(|note| format!("{of_run}{note}")));
        found.push((run, current.sections));
    }
    notes.iter().filter(|_| warns).for_each(|note| console.warn(note));
    let mut report = match &mut found[..] {
        [(run, sections)] => Report::with_findings(run, std::mem::take(sections))?,
        several => Report::comparing(several),
    };
    report.notices.extend(notes);
    report.reloads = reloads;
    let figures = export::figures(&report.sections);
    let page = match runs {
        [run] => Destination::new(console, run.manifest(), None)?.publish_report(console, run, report)?.report,
        several => console.write_report(report, &name_of_comparison(several))?.to_string_lossy().into_owned(),
    };
    Ok((json!({ "report": page, "figures": figures }), page))
}

fn name_of_comparison(runs: &[StoredRun]) -> String {
    let [first, second] = [0, 1].map(|index| text::file_name(&runs[index].manifest().id));
    let more = if runs.len() > 2 { format!("-and-{}-more", runs.len() - 2) } else { String::new() };
    format!("compare-{first}-{second}{more}")
}
