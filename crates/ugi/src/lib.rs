//! The Universal Game Interface, both ways: outside programs as Renard's players, and Renard's players as an engine
//! for other match runners. `renard-harness` adds it to every workbench.

mod child;
mod client;
mod command;
mod engines;
mod log;
mod options;
mod output;
mod overruns;
mod process;
mod program;
mod server;
mod settings;
mod words;

use renard_core::{Protocol, ProtocolOptions};

/// The protocol, for [`Workbench::with_protocol`](renard_core::Workbench::with_protocol).
pub fn protocol(options: ProtocolOptions) -> Box<dyn Protocol> {
    Box::new(engines::Ugi::new(options))
}
