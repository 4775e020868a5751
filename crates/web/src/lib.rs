//! Renard's three games in the browser. The page only draws: every rule and every search runs here.
//!
//! ```
//! use renard_web::{Options, Server};
//!
//! let data = tempfile::tempdir()?;
//! let server = Server::bind(&Options::new(data.path()).port(0).player("nodes=500"))?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! // This one stops at once.
//! server.run_until(|| true)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adaptive;
mod analysis;
mod api;
mod boards;
mod error;
mod game_settings;
mod http;
mod ladder;
mod ledger;
mod opponents;
mod options;
mod peg;
mod replay;
mod run_labels;
mod sessions;

pub use http::Server;
pub use options::Options;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Asks whether the page has stopped waiting for an answer.
type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// One request's panic must not lock everyone else out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
