use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use renard_solve::fox::{Table, Value};
use renard_store::Error;

use super::fox::{CELLS, SHAPE, position_of};
use crate::error::{bad_input, exception};
use crate::waiting::wait_for;

/// Ctrl-C is heard between so many probes.
const POSITIONS_AT_ONCE: usize = 1 << 16;

/// The solved table of Fox and Hens.
#[pyclass(frozen, module = "renard")]
pub(crate) struct SolvedTable(Table);

#[pymethods]
impl SolvedTable {
    #[new]
    #[pyo3(signature = (data = PathBuf::from("data")))]
    fn new(data: PathBuf) -> PyResult<Self> {
        let table = Table::open(&data);
        table.require(table.most_hens().unwrap_or(renard_rules::fox::MOST_HENS)).map_err(exception)?;
        Ok(Self(table))
    }

    fn hens_win<'py>(&self, positions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (values, shape) = self.probe(positions)?;
        let wins: Vec<u8> = values.iter().map(|value| value.hens_win().into()).collect();
        super::array(positions.py(), &wins, "bool", &shape)
    }

    fn moves_to_win<'py>(&self, positions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (values, shape) = self.probe(positions)?;
        let count =
            |value: &Value| if value.hens_win() { value.moves_to_win().map(|moves| moves as i16) } else { Some(-1) };
        let counts = values.iter().map(count).collect::<Option<Vec<i16>>>();
        let counts = counts.ok_or_else(|| bad_input("the table has no distances\n  run `renard solve --distance`"))?;
        let bytes: Vec<u8> = counts.into_iter().flat_map(i16::to_ne_bytes).collect();
        super::array(positions.py(), &bytes, "int16", &shape)
    }
}

impl SolvedTable {
    /// The value of each position in an array of them, and the shape in which they lie.
    fn probe(&self, positions: &Bound<'_, PyAny>) -> PyResult<(Vec<Value>, Vec<usize>)> {
        let py = positions.py();
        let array = py.import("numpy")?.call_method1("asarray", (positions, "bool"))?;
        let whole: Vec<usize> = array.getattr("shape")?.extract()?;
        let wrong =
            || bad_input(format!("positions are arrays whose shape ends in (3, 7, 7), and this one is {whole:?}"));
        let shape = whole.strip_suffix(&SHAPE).ok_or_else(wrong)?.to_vec();
        let bytes = array.call_method0("tobytes")?;
        let cells = bytes.cast::<PyBytes>()?.as_bytes();
        let read =
            |(index, cells)| position_of(cells).map_err(|why| Error::bad_input(format!("position {index}: {why}")));
        let values = wait_for(py, None, |options| {
            let positions = cells.chunks(CELLS).enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
            let probe =
                |some| if options.is_interrupted() { Err(Error::interrupted()) } else { self.0.probe_all(some) };
            positions.chunks(POSITIONS_AT_ONCE).map(probe).collect::<Result<Vec<_>, _>>()
        })?;
        Ok((values.concat(), shape))
    }
}
