use renard_report::{Traits, distinct_titles, plain_table};
use renard_store::Result;
use renard_store::findings::Table;
use renard_store::run::{self, StoredRun};
use serde_json::json;

use crate::Command;
use crate::console::Console;

/// List the stored runs, oldest first
#[derive(clap::Args)]
#[command(after_help = "Example: {program} runs --data data")]
pub(crate) struct Runs {}

impl Command for Runs {
    fn run(self, console: &Console) -> Result<()> {
        let mut table = Table::new("", ["Run", "Title", "Game", "Seed", "Games", "State"]);
        let mut to_finish = None;
        let (mut traits, mut objects) = (Vec::new(), Vec::new());
        for (path, _) in run::list(console.data())? {
            let Ok(run) = StoredRun::open(&path).inspect_err(|error| console.warn(error)) else { continue };
            let manifest = run.manifest();
            let games = run.games();
            let damaged = !run.problems().is_empty();
            traits.push(Traits::of(&run));
            objects.push(json!({
                    "run": manifest.id, "name": manifest.name, "game": manifest.game, "seed": manifest.seed, "games": games,
                    "complete": run.is_complete(), "damaged": damaged, "engine": manifest.engine, "store": path.to_string_lossy(),
                }));
            let state = if damaged {
                "damaged"
            } else if run.is_complete() {
                "complete"
            } else {
                "unfinished"
            };
            if state != "complete" {
                to_finish = Some(manifest.id.clone());
            }
            let names = [&manifest.id, &manifest.name, &manifest.game, &manifest.seed.to_string()]
                .map(|text| text.as_str().into());
            table.rows.push([names.to_vec(), vec![games.into(), state.into()]].concat());
        }
        for ((title, row), mut object) in distinct_titles(&traits).into_iter().zip(&mut table.rows).zip(objects) {
            (object["title"], row[1]) = (title.as_str().into(), title.into());
            if console.wants_json() {
                console.answer(&object, "")?;
            }
        }
        if table.rows.is_empty() {
            return console.tell(format!("There is no run in {}.", console.data().display()));
        }
        console.tell(plain_table(&table).trim_matches('\n'))?;
        to_finish.map_or(Ok(()), |id| {
            console.tell(format!("\nTo play what a run is missing: {} run {id}", console.program.name))
        })
    }
}
