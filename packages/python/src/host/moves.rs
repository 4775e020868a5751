//! The rules' moves as numbers. A small whole number gets its double, and any other move an odd number.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString};
use renard_host::Move;

use super::runtime::mistake;

/// Whole numbers below this need no table.
const SMALL: u32 = 1 << 29;

pub(crate) struct MoveTable {
    numbers: Py<PyDict>,
    moves: Py<PyList>,
}

impl MoveTable {
    pub(crate) fn new(py: Python<'_>) -> Self {
        Self { numbers: PyDict::new(py).unbind(), moves: PyList::empty(py).unbind() }
    }

    #[inline]
    pub(crate) fn number_of(&self, given: &Bound<'_, PyAny>) -> PyResult<Move> {
        if given.is_exact_instance_of::<PyInt>() {
            return match given.extract::<u32>() {
                Ok(small) if small < SMALL => Ok(Move(2 * small)),
                _ => self.look_up(given),
            };
        } else if given.is_instance_of::<PyString>() || given.is_instance_of::<PyFloat>() {
            return self.look_up(given);
        }
        // NumPy's integers are no `int`s, but can say which they stand for.
        match given.call_method0("__index__") {
            Ok(whole) if whole.is_exact_instance_of::<PyInt>() && !given.is_instance_of::<PyBool>() => {
                if given.is_instance_of::<PyInt>() { self.look_up(given) } else { self.number_of(&whole) }
            }
            _ => Err(mistake("moves that are strings or numbers", given)),
        }
    }

    fn look_up(&self, given: &Bound<'_, PyAny>) -> PyResult<Move> {
        let (numbers, moves) = (self.numbers.bind(given.py()), self.moves.bind(given.py()));
        if let Some(number) = numbers.get_item(given)? {
            return number.extract().map(Move);
        }
        let number = 2 * moves.len() as u32 + 1;
        moves.append(given)?;
        numbers.set_item(given, number)?;
        Ok(Move(number))
    }

    /// The move as the rules gave it.
    #[inline]
    pub(crate) fn get<'py>(&self, py: Python<'py>, Move(number): Move) -> PyResult<Bound<'py, PyAny>> {
        if number.is_multiple_of(2) {
            return Ok(PyInt::new(py, number / 2).into_any());
        }
        self.moves.bind(py).get_item(number as usize / 2)
    }

    /// A member of an `IntEnum` is written as its number, since its `str` differs between versions of Python.
    pub(crate) fn name(&self, py: Python<'_>, chosen: Move) -> PyResult<String> {
        let given = self.get(py, chosen)?;
        let text = match given.cast::<PyString>() {
            Ok(text) => text.clone(),
            Err(_) if given.is_instance_of::<PyInt>() => py.get_type::<PyInt>().call1((given,))?.str()?,
            Err(_) => given.str()?,
        };
        Ok(text.to_string_lossy().into_owned())
    }
}
