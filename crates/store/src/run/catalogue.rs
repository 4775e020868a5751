//! The runs in a data directory.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::reader::StoredRun;
use super::records::Manifest;
use super::scan::read_manifest;
use crate::{Error, Result};

pub(super) const EXTENSION: &str = "renard";
const SHORTEST_PREFIX: usize = 4;

/// Where the run with this id belongs.
pub fn path_of(data: &Path, id: &str) -> PathBuf {
    data.join("runs").join(format!("{id}.{EXTENSION}"))
}

/// A file that belongs to a run's place, and so does not travel with a copy of the run.
pub(super) fn sidecar(run: &Path, extension: &str) -> PathBuf {
    run.with_file_name(".local").join(run.file_name().unwrap_or_default()).with_added_extension(extension)
}

/// Whether this run's file was begun where it is, rather than copied there.
pub fn was_begun_here(run: &Path) -> bool {
    sidecar(run, "begun").exists()
}

/// Each run file with its manifest, or with why it has none, oldest first. A manifest's `sources` hold only its
/// experiment.
pub fn list(data: &Path) -> Result<Vec<(PathBuf, Result<Manifest>)>> {
    let directory = data.join("runs");
    let entries = match fs::read_dir(&directory) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(|error| Error::io("list", &directory, &error))?,
    };
    let paths = entries.flatten().map(|entry| entry.path());
    let mut runs: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION) && path.is_file())
        .map(|path| (manifest_of(&path), path))
        .map(|(manifest, path)| (path, manifest))
        .collect();
    runs.sort_by_cached_key(|(path, manifest)| {
        (manifest.as_ref().map_or(0, |manifest| manifest.created), path.clone())
    });
    Ok(runs)
}

fn manifest_of(path: &Path) -> Result<Manifest> {
    let file = File::open(path).map_err(|error| Error::io("read", path, &error))?;
    let mut manifest = read_manifest(&file, path)?
        .ok_or_else(|| Error::bad_input(format!("{} is not a Renard run, or its beginning is lost", path.display())))?;
    // A list of many runs should not hold all their opening files.
    manifest.sources.truncate(1);
    Ok(manifest)
}

/// Opens the run that `name` stands for: the path of a run file, an id, or the start of an id.
pub fn find(data: &Path, name: &str) -> Result<StoredRun> {
    let id = name.trim().to_lowercase();
    if let Some(path) = [PathBuf::from(name), path_of(data, &id)].into_iter().find(|path| path.is_file()) {
        return StoredRun::open(&path);
    }
    let runs = list(data)?;
    let mut matching = runs.iter().filter(|(_, manifest)| {
        id.len() >= SHORTEST_PREFIX && manifest.as_ref().is_ok_and(|manifest| manifest.id.starts_with(&id))
    });
    match (matching.next(), matching.next()) {
        (Some((path, _)), None) => StoredRun::open(path),
        (Some(_), Some(_)) => {
            Err(Error::bad_input(format!("several runs begin with `{id}`")).help("give more of the id"))
        }
        (None, _) => Err(Error::unknown("run", name, []).help(format!(
            "give the path of a run file, or an id that the command `runs` lists in {}",
            data.display()
        ))),
    }
}
