//! A run on disk: one append-only file that holds an experiment, its games and its findings.
//! `docs/formats.md` gives the bytes.

mod catalogue;
mod frame;
mod hash;
mod reader;
mod records;
mod scan;
mod writer;

pub use catalogue::{find, list, path_of};
pub use reader::StoredRun;
pub use records::{Forfeit, GameRecord, Manifest, Source};

/// What the harness needs to write runs. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::hash::{GamesDigest, Hash};
    pub use super::records::{Batch, Closing, Entrant, Key};
    pub use super::writer::RunWriter;
}
