//! Running experiments.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use renard_harness::{Experiment, Workbench};
use renard_store::{Error, Result};

use crate::players::{PythonPlayers, Registered};
use crate::stored::Stored;
use crate::waiting::wait_for;

/// The options of one call to `renard.run`.
#[pyclass(frozen)]
pub(crate) struct Bench {
    data: PathBuf,
    seed: Option<u64>,
    threads: usize,
    players: Arc<PythonPlayers>,
    on_progress: Py<PyAny>,
}

/// The run, how many of its games were played now, and what the user should be told.
type Outcome = (Stored, u64, Vec<String>);

#[pymethods]
impl Bench {
    #[new]
    fn new(
        data: PathBuf,
        seed: Option<u64>,
        threads: usize,
        players: HashMap<String, Registered>,
        on_progress: Py<PyAny>,
    ) -> Self {
        Self { data, seed, threads, players: Arc::new(PythonPlayers::new(players)), on_progress }
    }

    fn run_file(&self, py: Python<'_>, path: PathBuf) -> PyResult<Outcome> {
        self.run(py, |workbench| workbench.experiment(&path, self.seed))
    }

    fn run_json(&self, py: Python<'_>, name: &str, json: &str) -> PyResult<Outcome> {
        self.run(py, |workbench| {
            let keys: serde_json::Value = serde_json::from_str(json).map_err(Error::bad_input)?;
            workbench.experiment_from_text(name, &toml::to_string(&keys).map_err(Error::bad_input)?, self.seed)
        })
    }

    fn run_stored(&self, py: Python<'_>, stored: &Stored, allow_programs: bool) -> PyResult<Outcome> {
        self.run(py, |workbench| {
            workbench.allowing_programs(allow_programs).experiment_of(stored.run.manifest(), self.seed)
        })
    }
}

impl Bench {
    fn run(&self, py: Python<'_>, read: impl FnOnce(Workbench) -> Result<Experiment> + Send) -> PyResult<Outcome> {
        let outcome = wait_for(py, Some(self.on_progress.bind(py)), |options| {
            let players = self.players.clone();
            let experiment = read(renard_games::workbench(&self.data).with_protocol(move |_| players.protocol()))?;
            let options = options.threads(self.threads);
            let finished = self.players.playing_in(experiment.arena(), || experiment.run(&options))?;
            let notes = [experiment.manifest().warnings(), finished.notes].concat();
            Ok((Stored::of(finished.run, &self.data, &options)?, finished.played, notes))
        });
        outcome.map_err(|error| self.players.take_exception().unwrap_or(error))
    }
}
