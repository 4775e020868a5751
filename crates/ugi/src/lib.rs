//! The Universal Game Interface, both ways: outside programs as Renard's players, and Renard's players as an engine
//! for other match runners. Outside programs may also speak UCI, the chess protocol that it grew from.
//! `renard-harness` adds both to every workbench.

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
    Box::new(engines::Ugi::new("ugi", options))
}

/// The same for engines that speak UCI, which as far as a referee goes differs only in its name.
pub fn uci(options: ProtocolOptions) -> Box<dyn Protocol> {
    Box::new(engines::Ugi::new("uci", options))
}
