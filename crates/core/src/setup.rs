use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use renard_store::run::Source;
use renard_store::{Error, Hash, Result};

/// What a kit is built from.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub(crate) variants: Vec<String>,
    pub(crate) rules: Option<Source>,
    pub(crate) data: PathBuf,
    /// The files that players name. Clones share them.
    pub(crate) files: Arc<Mutex<HashMap<String, Arc<[u8]>>>>,
}

/// The name that stands for a file in a player's settings. It depends on the contents alone, as ids and seeds must.
pub(crate) fn name_of_file(bytes: &[u8]) -> String {
    format!("{}.bin", Hash::of("file").and(bytes).hex())
}

impl Setup {
    /// The variants asked for, among those that the game was registered with.
    pub fn variants(&self) -> &[String] {
        &self.variants
    }

    /// The user's file that replaces the game's own data.
    pub fn rules(&self) -> Option<&Source> {
        self.rules.as_ref()
    }

    /// The data directory, where tables are kept.
    pub fn data(&self) -> &Path {
        &self.data
    }

    /// The contents of the file that a player names under one of [`Kit::file_keys`](crate::Kit::file_keys).
    pub fn file(&self, name: &str) -> Result<Arc<[u8]>> {
        let file = self.files.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned();
        file.ok_or_else(|| Error::bad_input(format!("there is no copy of the file {name}")))
    }

    /// Makes a file known to the kit, and gives its name.
    pub(crate) fn add_file(&self, source: &Source) -> Result<String> {
        let bytes = source.bytes()?;
        let name = name_of_file(&bytes);
        self.files.lock().unwrap_or_else(PoisonError::into_inner).insert(name.clone(), bytes.into());
        Ok(name)
    }
}
