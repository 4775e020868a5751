//! A run on disk: one append-only file that holds an experiment, its games and its findings.
//! `docs/formats.md` gives the bytes.

mod catalogue;
mod frame;
mod reader;
mod recorder;
mod records;
mod rows;
mod scan;
mod writer;

pub use catalogue::{find, list, path_of, was_begun_here};
pub use reader::{StoredRun, StoredStage};
pub use recorder::Recorder;
pub use records::{Batch, Effort, Entrant, Forfeit, GameRecord, Manifest, Source, StageGames};
pub use rows::GameRow;
pub use writer::RunWriter;
