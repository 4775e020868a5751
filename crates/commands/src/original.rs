//! A stored run that is given in place of an experiment file.

use std::path::Path;

use renard_harness::{Difference, Experiment, Original, Reproduction};
use renard_store::Result;
use renard_store::run::{self, StoredRun};

use crate::console::Console;

/// The run that an id or a path names. Anything else is taken for an experiment file.
pub(crate) fn find(console: &Console, name: &Path) -> Result<Option<StoredRun>> {
    let found = run::find(console.data(), &name.to_string_lossy());
    if name.extension().is_some_and(|extension| extension == "renard") && name.is_file() {
        return found.map(Some);
    }
    found.map(Some).or_else(|_| console.directory_error(name).map_or(Ok(None), Err))
}

/// A run's own copy of its experiment, with a warning if that no longer leads to the same run.
pub(crate) fn experiment(
    console: &Console,
    original: &StoredRun,
    seed: Option<u64>,
    allow_programs: bool,
) -> Result<Experiment> {
    let theirs = original.manifest();
    let experiment = console.workbench().allowing_programs(allow_programs).experiment_of(theirs, seed)?;
    match Original::new(original).difference(experiment.manifest()) {
        None => {}
        Some(Difference::Engine) => console.warn(format!(
            "run {} was made by the engine {}, which plays differently, so this is a new run",
            theirs.id, theirs.engine
        )),
        Some(Difference::Method) => console.warn(format!(
            "run {} chose its games by an older method ({}), so this is a new run",
            theirs.id,
            theirs.methods_changed_in(experiment.manifest()).join("; ")
        )),
        Some(_) => console.warn(format!("a player has changed since run {} was made, so this is a new run", theirs.id)),
    }
    Ok(experiment)
}

/// How `ours` compares with the original, in a line or two.
pub(crate) fn in_words(console: &Console, original: &StoredRun, ours: &StoredRun, found: Reproduction) -> String {
    let path = original.path().display();
    match found {
        Reproduction::SameGames => format!("Reproduced: the games are those of {path}.\n"),
        Reproduction::OtherGames(Some(Difference::Engine)) => format!(
            "Not reproduced: the engine differs. {path} was made by {}, and this one is {}.\n\
             `{} verify` still checks its moves, and only a build with its engine can play them again.\n",
            original.manifest().engine,
            ours.manifest().engine,
            console.program.name
        ),
        Reproduction::OtherGames(Some(Difference::Method)) => format!(
            "Not reproduced: {path} chose its games by an older method ({}).\n\
             `{} verify --all` still plays each of them again.\n",
            original.manifest().methods_changed_in(ours.manifest()).join("; "),
            console.program.name
        ),
        _ => format!("Not reproduced: the games differ from those of {path}.\n"),
    }
}
