//! An engine's command line, and a digest of the files behind it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use renard_core::{BadSetting, Settings};
use renard_store::{Error, Hash, Result};
use serde_json::Value;

use crate::words::Quoting;

/// These count by name, so that a script plays the same games wherever its language is installed.
const INTERPRETERS: [&str; 16] = [
    "bash", "bun", "dash", "deno", "dotnet", "java", "julia", "lua", "node", "perl", "php", "py", "pypy", "python",
    "ruby", "sh",
];
const MOST_FILES: usize = 10_000;
const DIGEST_DIGITS: usize = 16;

/// What a player's settings say about starting its program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct EngineCommand {
    pub(super) words: Vec<String>,
    /// Where it runs, and so what its paths are relative to.
    pub(super) directory: PathBuf,
    /// The files that decide its play, in place of those among its arguments.
    files: Option<Vec<String>>,
}

/// A command's files, as they were at one moment.
#[derive(Debug)]
pub(super) struct Snapshot {
    pub(super) executable: PathBuf,
    /// The same wherever the files are kept, and different once one is edited.
    pub(super) digest: String,
    /// The files to check for edits. Other arguments may name files that the engine writes, such as a log.
    watched: Vec<(PathBuf, Option<(u64, SystemTime)>)>,
}

impl EngineCommand {
    pub(super) fn of(settings: &Settings) -> std::result::Result<Self, BadSetting> {
        let refuse = |key: &str, cause: &str| BadSetting::new(key, Error::bad_input(cause));
        let list = |value: &Value| serde_json::from_value::<Vec<String>>(value.clone()).ok();
        let words = match settings.get("command") {
            Some(Value::String(line)) => Quoting::NATIVE
                .split(line)
                .ok_or_else(|| refuse("command", "a quote in the engine's command is not closed"))?,
            Some(other) => list(other).ok_or_else(|| refuse("command", "`command` is text, or a list of words"))?,
            None => Vec::new(),
        };
        if words.first().is_none_or(String::is_empty) {
            return Err(refuse("command", "an outside engine needs a command, as in `ugi:python3 engine.py`"));
        }
        let files = settings.get("files").map(|files| list(files).ok_or_else(|| refuse("files", "`files` is a list")));
        // A run from another machine names a directory that is not here.
        let directory = settings.text("directory").map(Path::new).filter(|directory| directory.is_dir());
        let directory = directory.unwrap_or(Path::new("."));
        let directory = std::path::absolute(directory).map_err(|error| Error::io("find", directory, &error))?;
        Ok(Self { words, directory, files: files.transpose()? })
    }

    /// Writes what [`Self::of`] reads.
    pub(super) fn write(&self, settings: &mut Settings) {
        settings.set_text("command", &self.line());
        settings.set_text("directory", &self.directory.to_string_lossy());
        settings.remove("files");
        self.files.iter().for_each(|files| settings.set("files", files.clone().into()));
    }

    pub(super) fn line(&self) -> String {
        Quoting::NATIVE.join(&self.words)
    }

    /// A name alone is looked for on the `PATH`, and then in the engine's directory.
    fn executable(&self) -> Result<PathBuf> {
        let name = &self.words[0];
        let path = std::env::var_os("PATH").filter(|_| !name.contains(std::path::is_separator));
        let directories = path.iter().flat_map(std::env::split_paths).map(|directory| self.directory.join(directory));
        let spellings =
            |directory: PathBuf| [directory.join(name), directory.join([name, std::env::consts::EXE_SUFFIX].concat())];
        directories.chain([self.directory.clone()]).flat_map(spellings).find(|file| file.is_file()).ok_or_else(|| {
            Error::bad_input(format!("cannot start the engine `{}`: there is no program `{name}`", self.line()))
                .help(format!("its paths are relative to {}, and no shell reads it", self.directory.display()))
        })
    }

    pub(super) fn snapshot(&self) -> Result<Snapshot> {
        let executable = self.executable()?;
        let name = executable.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let language = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let mut expects_script = INTERPRETERS.contains(&language);
        let mut hash = Hash::of("program");
        let mut watched = Vec::new();
        if expects_script {
            hash = hash.and(language);
        } else {
            hash = hash.and(hash_file(&executable)?);
            watched.push(executable.clone());
        }
        for word in &self.words[1..] {
            let (flag, value) = word.split_once('=').filter(|_| word.starts_with('-')).unwrap_or(("", word));
            let file = self.directory.join(value);
            if !file.is_file() || (self.files.is_some() && !expects_script) {
                hash = hash.and(word);
                continue;
            }
            hash = hash.and(flag).and(hash_file(&file)?);
            watched.extend(std::mem::take(&mut expects_script).then_some(file));
        }
        let first_listed = watched.len();
        self.files.iter().flatten().try_for_each(|name| list_files(self.directory.join(name), &mut watched))?;
        for file in &watched[first_listed..] {
            hash = hash.and(hash_file(file)?);
        }
        let watched = watched.into_iter().map(|file| (file.clone(), size_and_time(&file))).collect();
        Ok(Snapshot { executable, digest: hash.hex()[..DIGEST_DIGITS].into(), watched })
    }
}

impl Snapshot {
    /// A watched file that has been written since the snapshot.
    pub(super) fn edited_file(&self) -> Option<&Path> {
        self.watched.iter().find(|(file, then)| size_and_time(file) != *then).map(|(file, _)| file.as_path())
    }
}

fn size_and_time(file: &Path) -> Option<(u64, SystemTime)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::bad_input(format!("cannot read the engine's file {}: {error}", path.display()))
}

/// Adds a file, or those below a directory in order, without hidden ones and Python's caches.
fn list_files(path: PathBuf, found: &mut Vec<PathBuf>) -> Result<()> {
    if found.len() >= MOST_FILES {
        return Err(Error::bad_input(format!("`files` may stand for at most {MOST_FILES} files")));
    }
    let metadata = path.metadata().map_err(|error| unreadable(&path, &error))?;
    if !metadata.is_dir() {
        found.extend(metadata.is_file().then_some(path));
        return Ok(());
    }
    let names = fs::read_dir(&path).and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let mut names: Vec<_> = names.map_err(|error| unreadable(&path, &error))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__pycache__");
    names.sort();
    names.into_iter().try_for_each(|name| list_files(path.join(name), found))
}

fn hash_file(path: &Path) -> Result<String> {
    const CHUNK: u64 = 1 << 20;
    let read = || {
        let mut file = File::open(path)?;
        let mut hash = Hash::of("file");
        let mut chunk = Vec::new();
        while file.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
            hash = hash.and(&chunk);
            chunk.clear();
        }
        Ok(hash.hex())
    };
    read().map_err(|error| unreadable(path, &error))
}
