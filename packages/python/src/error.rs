//! Our errors as Python's exceptions.

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::{PyErr, import_exception};
use renard_store::ErrorKind;

import_exception!(renard._errors, Error);
import_exception!(renard._errors, BadInput);

pub(crate) fn exception(error: renard_store::Error) -> PyErr {
    match error.kind() {
        ErrorKind::BadInput => bad_input(error),
        ErrorKind::Interrupted => PyKeyboardInterrupt::new_err(()),
        _ => Error::new_err(error.to_string()),
    }
}

pub(crate) fn bad_input(cause: impl ToString) -> PyErr {
    BadInput::new_err(cause.to_string())
}
