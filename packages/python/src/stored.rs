//! Reading a stored run. `renard/_run.py` makes DataFrames of it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use pyo3::{IntoPyObjectExt, intern};
use renard_harness::Options;
use renard_report::Report;
use renard_report::export::{self, Field, GameTable};
use renard_store::findings::Findings;
use renard_store::run::{self, StoredRun};
use renard_store::{Error, Result};
use serde_json::json;

use crate::error::exception;
use crate::waiting::wait_for;

/// Texts that are longer, such as moves, seldom repeat.
const LONGEST_SHARED: usize = 64;
const MOST_SHARED: usize = 10_000;
const ROWS_BETWEEN_PAUSES: u64 = 10_000;

#[pyclass(frozen)]
pub(crate) struct Stored {
    pub(crate) run: StoredRun,
    sections: Vec<Findings>,
    notes: Vec<String>,
}

impl Stored {
    pub(crate) fn of(run: StoredRun, data: &Path, options: &Options) -> Result<Self> {
        let current = renard_games::workbench(data).current_findings(&run, options)?;
        Ok(Self { run, sections: current.sections, notes: current.notes })
    }

    fn report(&self) -> Result<Report> {
        let mut report = Report::with_findings(&self.run, self.sections.clone())?;
        report.notices.extend_from_slice(&self.notes);
        Ok(report.trimmed())
    }
}

#[pymethods]
impl Stored {
    #[new]
    fn open(py: Python<'_>, name: PathBuf, data: PathBuf) -> PyResult<Self> {
        wait_for(py, None, |options| Self::of(run::find(&data, &name.to_string_lossy())?, &data, &options))
    }

    #[getter]
    fn path(&self) -> &Path {
        self.run.path()
    }

    /// All but its games, as JSON.
    fn about(&self) -> PyResult<String> {
        let (manifest, report) = (self.run.manifest(), self.report().map_err(exception)?);
        let about = json!({
            "id": manifest.id, "name": report.title, "subtitle": report.subtitle, "seed": manifest.seed,
            "digest": self.run.digest(), "is_complete": self.run.is_complete(), "notices": report.notices,
            "stages": report.sections, "figures": export::figures(&self.sections),
        });
        Ok(about.to_string())
    }

    /// Each column of the CSV export: its name and its values.
    fn games<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyList>)>> {
        let table = py.detach(|| GameTable::of(&self.run)).map_err(exception)?;
        let columns: Vec<_> = table.columns().iter().map(|name| (name.clone(), PyList::empty(py))).collect();
        let mut shared = HashMap::new();
        let mut rows = 0;
        let mut add = |fields: &[Field<'_>]| -> PyResult<()> {
            for (field, (_, column)) in fields.iter().zip(&columns) {
                column.append(value_of(py, field, &mut shared)?)?;
            }
            rows += 1;
            if rows % ROWS_BETWEEN_PAUSES == 0 {
                // Lets other threads run, and Ctrl-C be heard.
                py.import(intern!(py, "time"))?.call_method1(intern!(py, "sleep"), (0,))?;
                py.check_signals()?;
            }
            Ok(())
        };
        let mut raised = None;
        let read = table.each(|_, fields| add(fields).map_err(|error| Error::failed(raised.insert(error))));
        read.map_err(|error| raised.unwrap_or_else(|| exception(error)))?;
        Ok(columns)
    }

    fn write_report(&self, py: Python<'_>, directory: PathBuf) -> PyResult<PathBuf> {
        py.detach(|| self.report()?.write(&directory)).map_err(exception)
    }

    fn write_players(&self, directory: PathBuf) -> PyResult<Vec<PathBuf>> {
        renard_harness::write_players(&self.run, &directory).map_err(exception)
    }
}

fn value_of<'py>(
    py: Python<'py>,
    field: &Field<'_>,
    shared: &mut HashMap<String, Bound<'py, PyString>>,
) -> PyResult<Bound<'py, PyAny>> {
    match *field {
        Field::Count(count) => count.into_bound_py_any(py),
        Field::Integer(integer) => integer.into_bound_py_any(py),
        Field::Number(number) => number.into_bound_py_any(py),
        Field::Truth(truth) => truth.into_bound_py_any(py),
        Field::Text(text) => {
            let known = shared.get(text).cloned();
            let string = known.clone().unwrap_or_else(|| PyString::new(py, text));
            if known.is_none() && text.len() <= LONGEST_SHARED && shared.len() < MOST_SHARED {
                shared.insert(text.into(), string.clone());
            }
            Ok(string.into_any())
        }
        _ => Ok(py.None().into_bound(py)),
    }
}
