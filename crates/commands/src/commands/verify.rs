use renard_harness::Replay;
use renard_store::findings::Cell;
use renard_store::{Error, Result};
use serde_json::json;

use crate::Command;
use crate::console::Console;
use crate::flags::ExpectedGame;

/// Check a run's file, replay its moves against the rules, and play some of its games again
#[derive(clap::Args)]
#[command(after_help = "Example: {program} verify data/runs/3fa94c07d2e1.renard --all")]
pub(crate) struct Verify {
    /// A run, by id or path
    run: String,
    /// Play every game again, not a sample
    #[arg(long)]
    all: bool,
    /// Start the outside engines and the rules file that the run names, to play their games again. Only for a run that you trust
    #[arg(long)]
    allow_programs: bool,
    #[command(flatten)]
    expected: ExpectedGame,
}

impl Command for Verify {
    fn run(self, console: &Console) -> Result<()> {
        let run = console.find_run(&self.run)?;
        self.expected.check(&run.manifest().game, &run.manifest().variants)?;
        let found = console.workbench().allowing_programs(self.allow_programs).verify(
            &run,
            if self.all { Replay::All } else { Replay::Sample },
            &console.options(),
        )?;
        found.notes.iter().for_each(|note| console.warn(note));
        let ok = found.problems.is_empty();
        let games = run.games();
        let digest = run.digest();
        let object = json!({
            "ok": ok, "run": run.manifest().id, "games": games, "digest": digest, "complete": run.is_complete(),
            "reproduced": found.reproduced, "engine_differs": found.engine_differs, "problems": found.problems, "notes": found.notes,
            "findings_confirmed": found.findings_confirmed,
        });
        let state = if !ok {
            "has problems"
        } else if run.is_complete() {
            "is sound"
        } else {
            "is sound, but unfinished"
        };
        let games = Cell::Count(games);
        let reproduced = Cell::Count(found.reproduced);
        let id = &run.manifest().id;
        console.answer(&object, format!("Run {id} {state}.\n{games} games checked against the rules; {reproduced} played again with the same moves.\nDigest: {digest}"))?;
        if ok {
            return Ok(());
        }
        let cause = format!("{} fails its check:\n  {}", run.path().display(), found.problems.join("\n  "));
        Err(if run.problems().is_empty() {
            Error::failed(cause)
        } else {
            let program = console.program.name;
            Error::failed(cause).help(format!(
                "`{program} run` on it plays the lost games again; a run from outside the data directory is played afresh"
            ))
        })
    }
}
