//! The generic engines, for rules in Python. `renard/_host` loads the rules, and hands them over.

mod moves;
mod runtime;

use pyo3::prelude::*;
use renard_host::Host;

use self::runtime::PythonRules;

/// Answers `load`, and then every request until the harness's pipe ends.
#[pyfunction]
pub(crate) fn serve(
    rules: &Bound<'_, PyAny>,
    harness: &Bound<'_, PyAny>,
    outline: &str,
    is_tracing: bool,
) -> PyResult<()> {
    let (host, loaded) = Host::new(PythonRules::new(rules, harness)?, outline, is_tracing);
    harness.call_method1("send", (loaded,))?;
    let Some(mut host) = host else { return Ok(()) };
    while let Some(request) = harness.call_method0("receive")?.extract::<Option<String>>()? {
        harness.call_method1("send", (host.answer(&request),))?;
    }
    Ok(())
}
