//! The extension module `renard._engine`. This crate has no Rust interface: `renard/_engine.pyi` lists what it holds.

mod error;
mod experiment;
mod games;
mod host;
mod players;
mod stored;
mod waiting;

use std::ffi::OsString;

use pyo3::prelude::*;

/// `renard bench` reads it.
#[global_allocator]
static HEAP: renard_commands::CountingAllocator = renard_commands::CountingAllocator;

/// Runs the `renard` command, which takes over the process's signals. `launcher` starts it again.
#[pyfunction]
fn command(py: Python<'_>, launcher: Vec<OsString>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| renard_cli::program().launched_by(launcher).run_with(arguments))
}

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("PROTOCOL", renard_host::protocol::VERSION)?;
    module.add_function(wrap_pyfunction!(command, module)?)?;
    module.add_function(wrap_pyfunction!(host::serve, module)?)?;
    module.add_class::<experiment::Bench>()?;
    module.add_class::<stored::Stored>()?;
    module.add_class::<games::Ants>()?;
    module.add_class::<games::FoxAndHens>()?;
    module.add_class::<games::PegSolitaire>()?;
    module.add_class::<games::SolvedTable>()
}
