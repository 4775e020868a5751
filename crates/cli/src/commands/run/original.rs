//! A stored run that is given in place of an experiment file.

use std::path::Path;

use renard_harness::Experiment;
use renard_store::run::{self, Manifest, StoredRun};
use renard_store::{Error, Result, text};

use crate::console::{Console, instead_of_a_directory};

pub(super) struct Original(StoredRun);

impl Original {
    /// The run that an id or a path names. Anything else is taken for an experiment file.
    pub(super) fn find(console: &Console, name: &Path) -> Result<Option<Self>> {
        let found = run::find(&console.data, &name.to_string_lossy()).map(Self);
        if name.extension().is_some_and(|extension| extension == "renard") && name.is_file() {
            return found.map(Some);
        }
        found.map(Some).or_else(|_| instead_of_a_directory(name).map_or(Ok(None), Err))
    }

    /// Its own copy of its experiment, with a warning if that no longer leads to the same run.
    pub(super) fn experiment(&self, console: &Console, seed: Option<u64>, allow_programs: bool) -> Result<Experiment> {
        let theirs = self.0.manifest();
        let experiment = console.workbench().allowing_programs(allow_programs).experiment_of(theirs, seed)?;
        let ours = experiment.manifest();
        if self.engine_differs(ours) {
            console.warn(format!(
                "run {} was made by the engine {}, which plays differently, so this is a new run",
                theirs.id, theirs.engine
            ));
        } else if theirs.seed == ours.seed && theirs.id != ours.id {
            console.warn(format!("a player has changed since run {} was made, so this is a new run", theirs.id));
        }
        Ok(experiment)
    }

    /// Copies a run that needs work into the data directory, so that its sound games are kept.
    pub(super) fn bring_home(&self, console: &Console, ours: &Manifest) -> Result<()> {
        let (stored, home) = (&self.0, run::path_of(&console.data, &ours.id));
        if !self.is_whole() && stored.manifest().id == ours.id && !home.exists() {
            let bytes = std::fs::read(stored.path()).map_err(|error| Error::io("read", stored.path(), &error))?;
            text::write(&home, bytes)?;
            console.log(format!("Going on with a copy, {}", home.display()));
        }
        Ok(())
    }

    /// Whether `ours` has the same games, if it is a separate file with the same seed.
    pub(super) fn has_the_games_of(&self, ours: &StoredRun) -> Option<bool> {
        let theirs = &self.0;
        let is_elsewhere = theirs.path().canonicalize().ok() != ours.path().canonicalize().ok();
        (is_elsewhere && self.is_whole() && theirs.manifest().seed == ours.manifest().seed)
            .then(|| theirs.digest() == ours.digest())
    }

    pub(super) fn engine_differs(&self, ours: &Manifest) -> bool {
        self.0.manifest().engine != ours.engine
    }

    /// How `ours` compares with it, in a line or two.
    pub(super) fn comparison(&self, ours: &StoredRun) -> String {
        let (path, engine) = (self.0.path().display(), &self.0.manifest().engine);
        match self.has_the_games_of(ours) {
            None => String::new(),
            Some(true) => format!("Reproduced: the games are those of {path}.\n"),
            Some(false) if self.engine_differs(ours.manifest()) => format!(
                "Not reproduced: the engine differs. {path} was made by {engine}, and this one is {}.\n\
                 `renard verify` still checks its moves, and only a build with its engine can play them again.\n",
                ours.manifest().engine
            ),
            Some(false) => format!("Not reproduced: the games differ from those of {path}.\n"),
        }
    }

    fn is_whole(&self) -> bool {
        self.0.is_complete() && self.0.problems().is_empty()
    }
}
