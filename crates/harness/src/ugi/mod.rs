//! The Universal Game Interface, both ways: outside programs as our players, and our players as
//! an engine for other match runners.

mod client;
mod command;
mod engines;
mod lifeline;
mod options;
mod process;
mod profile;
mod server;

pub(crate) use self::client::Client;
pub(crate) use self::engines::Engines;
pub(crate) use self::profile::{KIND, USUAL_NODES, identity, is_outside, is_unlimited, places_a_program};
