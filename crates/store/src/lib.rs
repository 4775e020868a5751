//! Renard's files: text as people save it, checksummed runs and tables.
//!
//! [`text`] reads what users write, [`run`] holds games and their [`findings`], and [`blocks`] holds
//! tables. Whatever fails gives an [`Error`] that says where, and what to do.
//!
//! ```
//! use renard_store::{Error, text};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("levels.txt");
//! text::write(&path, "\u{feff}# From the weakest\r\neasy\r\nmedum\r\n")?;
//!
//! let list = text::read(&path, 1 << 20)?;
//! let entries: Vec<_> = text::entries(&list).collect();
//! assert_eq!(entries, [(2, "easy"), (3, "medum")]);
//!
//! let (line, name) = entries[1];
//! let error = Error::unknown("level", name, ["easy", "medium", "hard"]).at_line(&path, line);
//! assert!(error.to_string().ends_with("levels.txt, line 3\n  did you mean `medium`?"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod blocks;
mod draft;
mod hash;
mod lock;
pub mod run;
pub mod text;

pub use hash::{Hash, Key};
pub use renard_findings::{Error, ErrorKind, Reason, Result, quoted_command};

/// What a stage found, in a form that names no game. Runs store findings, and reports draw them.
pub mod findings {
    pub use renard_findings::{
        Axis, Block, Cell, Chart, ChartKind, Drawing, Estimate, Figure, Findings, Gallery, Mark, Paint, Provenance,
        Sample, SavedPlayer, Series, Shape, Table, Unit, quoted_name,
    };
}
