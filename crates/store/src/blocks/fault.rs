use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use renard_findings::quoted_command;

use crate::Error;

/// Why a table cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// There is no such file.
    Missing,
    /// The file is cut short, altered, or holds something else.
    Damaged,
    /// A later version of Renard wrote the file.
    Later,
    /// The system would not let us read it.
    Unreadable,
}

/// A table that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    path: PathBuf,
    detail: String,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, path: &Path, detail: impl fmt::Display) -> Self {
        Self { kind, path: path.to_owned(), detail: detail.to_string() }
    }

    pub(super) fn io(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(FaultKind::Missing, path, ""),
            io::ErrorKind::UnexpectedEof => Self::new(FaultKind::Damaged, path, "it is cut short"),
            _ => Self::new(FaultKind::Unreadable, path, error),
        }
    }

    /// Why the table cannot be read.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// Whether building the table again is the cure. A later version's file is best left alone.
    pub fn calls_for_building(&self) -> bool {
        matches!(self.kind, FaultKind::Missing | FaultKind::Damaged)
    }

    /// The error to show a user, who can build the table with `command`.
    pub fn advise(&self, command: &str) -> Error {
        let data = self.path.ancestors().find(|folder| folder.ends_with("tables")).and_then(Path::parent);
        let command = quoted_command(command, data);
        let error = Error::failed(self);
        match self.kind {
            FaultKind::Missing => error.help(format!("build it with {command}")),
            FaultKind::Damaged => error.help(format!("build it again with {command}")),
            FaultKind::Later => error.help(format!("upgrade Renard, or delete the file and run {command}")),
            FaultKind::Unreadable => error,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, detail) = (self.path.display(), &self.detail);
        match self.kind {
            FaultKind::Missing => write!(f, "the table {path} is missing"),
            FaultKind::Damaged => write!(f, "the table {path} is damaged: {detail}"),
            FaultKind::Later => write!(f, "the table {path} comes from a later version of Renard: {detail}"),
            FaultKind::Unreadable => write!(f, "cannot read the table {path}: {detail}"),
        }
    }
}

impl std::error::Error for Fault {}
