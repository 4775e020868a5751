//! Fox and Hens, peg solitaire and Ants, plugged into Renard's harness as anyone else would plug
//! in a game of their own.
//!
//! ```
//! use renard_harness::Options;
//!
//! let data = tempfile::tempdir()?;
//! let workbench = renard_games::workbench(data.path());
//! let toml = "[[stage]]\nmatch = ['expert', 'random']\ngames = 20";
//! let finished = workbench.experiment_from_text("example", toml, None)?.run(&Options::default())?;
//! assert_eq!(finished.run.games(), 20);
//! assert!(finished.run.findings()?[0].summary[0].starts_with("Expert beats `random`"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod ants;
pub mod fox;
mod levels;
pub mod peg;

use std::path::PathBuf;

use renard_harness::Workbench;

pub use self::levels::{ADAPTIVE_LADDERS, LEVELS};

/// A workbench with the three games, which keeps its runs and tables under `data`.
pub fn workbench(data: impl Into<PathBuf>) -> Workbench {
    peg::register(ants::register(fox::register(Workbench::new(data))))
}
