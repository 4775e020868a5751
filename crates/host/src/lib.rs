//! The generic engines and a referee, for rules that are written in another language.
//!
//! A call to the rules through a pipe would cost a hundred times what the rules do, so this crate goes to them: it is
//! built into the npm package as WebAssembly, and into the wheel as an extension module. Each implements `Runtime`, and
//! hands a `Host` the harness's requests.
//!
//! Its interface is the host protocol of the manual. The Rust items are how our packages talk to it.

mod check;
mod correlation;
mod game;
mod players;
#[doc(hidden)]
pub mod protocol;
mod referee;
mod runtime;
mod server;
mod supervisor;

#[doc(hidden)]
pub use runtime::{Call, Move, Runtime, Thrown, hash};
#[doc(hidden)]
pub use server::Host;
