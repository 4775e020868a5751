use std::collections::HashSet;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::catalogue::sidecar;
use super::frame::{self, Found};
use super::records::{Batch, Closing, GameRecord, Manifest, StageGames};
use super::scan::{Contents, Slot, read_manifest};
use crate::findings::Findings;
use crate::{Error, Hash, Key, Result, lock};

/// A stored run, open for reading. Games stay on disk until they are asked for. Threads can share it.
#[derive(Debug)]
pub struct StoredRun {
    pub(super) path: PathBuf,
    /// Threads would move each other's place in it.
    pub(super) file: Mutex<File>,
    pub(super) manifest: Manifest,
    pub(super) contents: Contents,
}

impl StoredRun {
    /// Opens a run and checks all its records. Damage is no error: see [`Self::problems`].
    pub fn open(path: &Path) -> Result<Self> {
        let file =
            File::open(path).map_err(|error| Error::bad_input(format!("cannot read {}: {error}", path.display())))?;
        if read_manifest(&file, path)?.is_none() {
            let cause = format!("{} is not a Renard run, or its beginning is lost", path.display());
            return Err(
                Error::bad_input(cause).help("if it was one, running its experiment again keeps its sound games")
            );
        }
        let mut contents = Contents::scan(&file, path)?;
        if contents.torn_at.is_some() && lock::is_held(&sidecar(path, "lock")) {
            contents.torn_at = None;
        }
        let manifest = contents.manifest.take().unwrap_or_default();
        Ok(Self { path: path.to_owned(), file: Mutex::new(file), manifest, contents })
    }

    pub(super) fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the run is.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Whether every stage has ended, with all its games sound.
    pub fn is_complete(&self) -> bool {
        self.all_closed() && self.missing() == 0
    }

    /// Whether a process is playing it now, as far as the file system's locks can tell.
    pub fn is_being_written(&self) -> bool {
        lock::is_held(&sidecar(&self.path, "lock"))
    }

    fn all_closed(&self) -> bool {
        (0..self.manifest.stages).all(|stage| self.contents.closings.contains_key(&stage))
    }

    fn counted(&self) -> impl Iterator<Item = &Key> {
        self.contents.closings.values().flat_map(|closing| &closing.counted)
    }

    fn missing(&self) -> usize {
        self.counted().filter(|key| !self.contents.batches.contains_key(*key)).count()
    }

    /// The keys of the sound batches that count, in order; then, until the run ends, of all the others.
    pub fn batch_keys(&self) -> Vec<Key> {
        let batches = &self.contents.batches;
        let mut keys: Vec<Key> = self.counted().filter(|key| batches.contains_key(*key)).copied().collect();
        if !self.all_closed() {
            let counted: HashSet<&Key> = self.counted().collect();
            keys.extend(self.keys_in_file_order().into_iter().filter(|key| !counted.contains(key)));
        }
        keys
    }

    /// The keys of the batches that were stored after the last stage ended, in the order in which they came.
    #[doc(hidden)]
    pub fn keys_since_last_stage(&self) -> Vec<Key> {
        let mut keys = if self.all_closed() { Vec::new() } else { self.keys_in_file_order() };
        keys.retain(|key| self.contents.batches[key].offset >= self.contents.last_closing.end);
        keys
    }

    pub(super) fn keys_in_file_order(&self) -> Vec<Key> {
        let mut keys: Vec<Key> = self.contents.batches.keys().copied().collect();
        keys.sort_by_cached_key(|key| self.contents.batches[key].offset);
        keys
    }

    /// The number of sound games.
    pub fn games(&self) -> u64 {
        self.batch_keys().iter().map(|key| u64::from(self.contents.batches[key].games)).sum()
    }

    /// Hands each sound game to `visit`, with the names of its first and second seats' players.
    pub fn each_game(&self, mut visit: impl FnMut(&GameRecord, [&str; 2]) -> Result<()>) -> Result<()> {
        self.each_row(|row| visit(row.game, row.players))
    }

    /// A digest of the games of the stages that have ended, without names or timings.
    pub fn digest(&self) -> String {
        self.contents.closings.values().fold(Hash::of("games"), |hash, closing| hash.and(closing.digest)).hex()
    }

    /// The findings of the stages that have ended, in order.
    pub fn findings(&self) -> Result<Vec<Findings>> {
        self.contents.closings.values().map(|closing| self.findings_of(closing)).collect()
    }

    fn findings_of(&self, closing: &Closing) -> Result<Findings> {
        serde_json::from_str(&closing.findings).map_err(|error| {
            Error::bad_input(format!("the findings of stage {} cannot be read ({error})", u64::from(closing.stage) + 1))
                .in_file(&self.path)
                .help("open the run with the version of Renard that made it, or a later one")
        })
    }

    /// What is wrong with the file, in sentences. Running the experiment again mends all of it.
    pub fn problems(&self) -> Vec<String> {
        let damage = self.contents.damage.iter();
        let mut problems: Vec<String> = damage
            .take(20)
            .map(|bytes| format!("Bytes {} to {} are damaged, and are left out.", bytes.start, bytes.end - 1))
            .collect();
        if let Some(more @ 1..) = self.contents.damage.len().checked_sub(20) {
            problems.push(format!("So are {more} more stretches."));
        }
        if let Some(at) = self.contents.torn_at {
            problems.push(format!("The last record, at byte {at}, is cut short, and is left out."));
        }
        if self.missing() > 0 {
            problems.push(format!("Batches of games that the findings rest on are missing: {}.", self.missing()));
        }
        problems
    }

    /// A stage, counted from 0, if it has ended and all its batches are sound.
    pub fn stage(&self, stage: u32) -> Option<StoredStage<'_>> {
        let closing = self.contents.closings.get(&stage)?;
        closing.counted.iter().all(|key| self.has_batch(key)).then_some(StoredStage { run: self, closing })
    }

    /// Whether the batch with this key is stored.
    pub fn has_batch(&self, key: &Key) -> bool {
        self.contents.batches.contains_key(key)
    }

    /// The batch with this key, if it is stored.
    pub fn batch(&self, key: &Key) -> Result<Option<Batch>> {
        let Some(&Slot { offset, .. }) = self.contents.batches.get(key) else { return Ok(None) };
        let mut file = self.file();
        let mut payload = Vec::new();
        let (found, _) = file
            .seek(SeekFrom::Start(offset))
            .and_then(|_| frame::read_frame(&mut *file, self.contents.length - offset, &mut payload))
            .map_err(|error| Error::io("read", &self.path, &error))?;
        let batch = matches!(found, Found::Frame { .. }).then(|| Batch::from_bytes(&payload)).flatten();
        batch
            .map(Some)
            .ok_or_else(|| Error::failed(format!("the record at byte {offset} is damaged")).in_file(&self.path))
    }
}

/// A stage that has ended.
#[derive(Clone, Copy, Debug)]
pub struct StoredStage<'a> {
    run: &'a StoredRun,
    closing: &'a Closing,
}

impl<'a> StoredStage<'a> {
    /// The keys of the batches that count, in order.
    pub fn batch_keys(&self) -> &'a [Key] {
        &self.closing.counted
    }

    /// How many games count.
    pub fn game_count(&self) -> u64 {
        self.closing.games
    }

    /// What it found.
    pub fn findings(&self) -> Result<Findings> {
        self.run.findings_of(self.closing)
    }

    /// Reads its games, to end it again with other findings.
    pub fn games(&self) -> Result<StageGames> {
        let mut games = StageGames::default();
        for &key in self.batch_keys() {
            games.add(key, &self.run.batch(&key)?.unwrap_or_default().games);
        }
        Ok(games)
    }

    /// Reads its games, and says whether they give the digest that was stored for them.
    pub fn has_its_digest(&self) -> Result<bool> {
        let found = self.games()?.into_closing(self.closing.stage, String::new());
        Ok((found.digest, found.games) == (self.closing.digest, self.closing.games))
    }
}
