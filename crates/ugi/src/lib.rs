//! The Universal Game Interface, both ways: outside programs as Renard's players, and Renard's players as an engine
//! for other match runners. `renard-harness` adds it to every workbench.

mod child;
mod client;
mod command;
mod engines;
mod options;
mod process;
mod server;
mod settings;

use renard_core::Protocol;

/// The protocol, for [`Workbench::with_protocol`](renard_core::Workbench::with_protocol).
pub fn protocol(trusts_stored_runs: bool) -> Box<dyn Protocol> {
    Box::new(engines::Ugi::new(trusts_stored_runs))
}
