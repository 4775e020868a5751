//! The files that an experiment names. A run keeps a copy of each.

use std::path::{Path, PathBuf};

use renard_store::run::Source;
use renard_store::{Error, Result, text};

const MOST_FILES: usize = 256;
/// The most bytes in a file that is not text.
const BINARY_LIMIT: u64 = 64 << 20;

/// Where an experiment's files come from, and those read so far.
#[derive(Debug)]
pub(crate) struct Files {
    /// The directory that names are relative to. `None` for a stored run, which never reads the disk.
    directory: Option<PathBuf>,
    copies: Vec<Source>,
    /// How many summaries have been asked for. Two of one file may differ.
    summaries: usize,
}

impl Files {
    pub(crate) fn on_disk(directory: &Path, copies: Vec<Source>) -> Self {
        Self { directory: Some(directory.to_owned()), copies, summaries: 0 }
    }

    pub(crate) fn stored(copies: Vec<Source>) -> Self {
        Self { directory: None, copies, summaries: 0 }
    }

    /// Whether the files are the user's own. A stored run's may be a stranger's.
    pub(crate) fn is_on_disk(&self) -> bool {
        self.directory.is_some()
    }

    /// The path that messages show for a name.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.directory.as_deref().unwrap_or(Path::new("")).join(name)
    }

    pub(crate) fn exists(&self, name: &str) -> bool {
        self.copy(name).is_some() || (self.is_on_disk() && self.path(name).metadata().is_ok_and(|file| !file.is_dir()))
    }

    fn copy(&self, name: &str) -> Option<&Source> {
        self.copies.iter().find(|copy| copy.name == name)
    }

    pub(crate) fn read(&mut self, name: &str, limit: u64) -> Result<Source> {
        self.copy_or_read(name, |path| Ok(Source::new(name, text::read(path, limit)?)))
    }

    pub(crate) fn read_binary(&mut self, name: &str) -> Result<Source> {
        self.copy_or_read(name, |path| Ok(Source::of_bytes(name, &text::read_bytes(path, BINARY_LIMIT)?)))
    }

    /// Keeps a summary in place of a file. A stored run has it already.
    pub(crate) fn keep_summary(&mut self, name: &str, summary: Option<String>) -> Result<Source> {
        self.summaries += 1;
        let name = format!("summary {} of {name}", self.summaries);
        self.copy_or_read(&name, |_| Ok(Source::new(&name, summary.unwrap_or_default())))
    }

    fn copy_or_read(&mut self, name: &str, read: impl FnOnce(&Path) -> Result<Source>) -> Result<Source> {
        if let Some(copy) = self.copy(name) {
            return Ok(copy.clone());
        }
        if !self.is_on_disk() {
            return Err(Error::bad_input(format!("the run holds no copy of {name}")));
        }
        if self.copies.len() >= MOST_FILES {
            return Err(Error::bad_input(format!("an experiment may name at most {MOST_FILES} files")));
        }
        let source = read(&self.path(name))?;
        self.copies.push(source.clone());
        Ok(source)
    }

    /// The path and text of a list of positions, unless `name` is neither a file nor like one.
    pub(crate) fn read_list(&mut self, name: &str) -> Result<Option<(PathBuf, String)>> {
        let is_a_file = self.exists(name) || name.contains(['.', '/', '\\']);
        is_a_file.then(|| Ok((self.path(name), self.read(name, text::LIST_LIMIT)?.text))).transpose()
    }

    /// The same directory, for files of which the run needs no copy. A stored run has none.
    pub(crate) fn without_copies(&self) -> Option<Self> {
        self.directory.as_deref().map(|directory| Self::on_disk(directory, Vec::new()))
    }

    pub(crate) fn into_copies(self) -> Vec<Source> {
        self.copies
    }
}
