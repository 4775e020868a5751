use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{File, TryLockError};
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::frame::{self, Found, PREAMBLE_LEN, Scanner, kind};
use super::hash::{GamesDigest, Hash};
use super::records::{self, Batch, Closing, GameRecord, Key, Manifest};
use crate::findings::Findings;
use crate::{Error, Result};

/// Where a batch is in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) offset: u64,
    pub(super) games: u32,
}

/// What a scan of the file found.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub(super) manifest: Option<Manifest>,
    pub(super) batches: HashMap<Key, Slot>,
    pub(super) closings: BTreeMap<u32, Closing>,
    /// Damage that no later record sets aside.
    pub(super) damage: Vec<Range<u64>>,
    pub(super) torn_at: Option<u64>,
    pub(super) length: u64,
}

impl Contents {
    /// Checks every record, and keeps where each batch is but none of its games.
    pub(super) fn scan(mut file: &File, path: &Path) -> Result<Self> {
        let unreadable = |error| Error::io("read", path, &error);
        let mut contents = Self { length: file.metadata().map_err(unreadable)?.len(), ..Self::default() };
        let mut payload = Vec::new();
        file.rewind().and_then(|()| file.take(PREAMBLE_LEN as u64).read_to_end(&mut payload)).map_err(unreadable)?;
        match frame::read_preamble(&payload) {
            Some(version) => check_version(version, path)?,
            None if payload.len() < PREAMBLE_LEN => return Ok(Self { torn_at: Some(0), ..contents }),
            None => contents.add_damage(0..PREAMBLE_LEN as u64),
        }
        let mut scanner = Scanner::new(file, PREAMBLE_LEN as u64..contents.length).map_err(unreadable)?;
        while let Some((found, bytes)) = scanner.next(&mut payload).map_err(unreadable)? {
            match found {
                Found::Torn => contents.torn_at = Some(bytes.start),
                Found::Damage => contents.add_damage(bytes),
                Found::Frame { kind, version } => {
                    check_version(version.into(), path)?;
                    if contents.add_record(kind, &payload, bytes.start).is_none() {
                        contents.add_damage(bytes);
                    }
                }
            }
        }
        Ok(contents)
    }

    fn add_damage(&mut self, bytes: Range<u64>) {
        match self.damage.last_mut() {
            Some(last) if last.end == bytes.start => last.end = bytes.end,
            _ => self.damage.push(bytes),
        }
    }

    pub(super) fn add_record(&mut self, kind: u8, payload: &[u8], offset: u64) -> Option<()> {
        match kind {
            kind::MANIFEST if self.manifest.is_some() => {}
            kind::MANIFEST => self.manifest = Some(serde_json::from_slice(payload).ok()?),
            kind::BATCH => {
                // A batch begins with its key and the length of its list of games.
                let (key, games) = records::decode::<(Key, u32)>(payload)?;
                self.batches.insert(key, Slot { offset, games });
            }
            kind::CLOSING => {
                let closing: Closing = records::decode(payload)?;
                // Whatever came after this stage was built on its earlier result.
                self.closings.retain(|&stage, _| stage < closing.stage);
                self.closings.insert(closing.stage, closing);
            }
            kind::SET_ASIDE => {
                let starts: HashSet<u64> = records::decode::<Vec<u64>>(payload)?.into_iter().collect();
                self.damage.retain(|bytes| !starts.contains(&bytes.start));
            }
            _ => return None,
        }
        Some(())
    }
}

fn check_version(version: u32, path: &Path) -> Result<()> {
    if version > frame::VERSION.into() {
        let cause =
            format!("{} is in format {version}, and this Renard reads up to {}", path.display(), frame::VERSION);
        return Err(Error::bad_input(cause).help("open it with a later version of Renard; it is left as it is"));
    }
    Ok(())
}

/// A stored run, open for reading. Games stay on disk until they are asked for.
#[derive(Debug)]
pub struct StoredRun {
    pub(super) path: PathBuf,
    pub(super) file: File,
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
        if contents.torn_at.is_some() && is_being_written(&file) {
            contents.torn_at = None;
        }
        let manifest = contents.manifest.take().unwrap_or_default();
        Ok(Self { path: path.to_owned(), file, manifest, contents })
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

    fn all_closed(&self) -> bool {
        (0..self.manifest.stages).all(|stage| self.contents.closings.contains_key(&stage))
    }

    fn counted(&self) -> impl Iterator<Item = &Key> {
        self.contents.closings.values().flat_map(|closing| &closing.counted)
    }

    fn missing(&self) -> usize {
        self.counted().filter(|key| !self.contents.batches.contains_key(*key)).count()
    }

    /// The sound batches that count, in order; then, until the run ends, all the others.
    #[doc(hidden)]
    pub fn keys(&self) -> Vec<Key> {
        let batches = &self.contents.batches;
        let mut keys: Vec<Key> = self.counted().filter(|key| batches.contains_key(*key)).copied().collect();
        if !self.all_closed() {
            let counted: HashSet<&Key> = self.counted().collect();
            let first = keys.len();
            keys.extend(batches.keys().filter(|key| !counted.contains(key)));
            keys[first..].sort_by_key(|key| batches[key].offset);
        }
        keys
    }

    /// The number of sound games.
    pub fn games(&self) -> u64 {
        self.keys().iter().map(|key| u64::from(self.contents.batches[key].games)).sum()
    }

    /// Hands each sound game to `visit`, with the names of its first and second seats' players.
    pub fn each_game(&self, mut visit: impl FnMut(&GameRecord, [&str; 2]) -> Result<()>) -> Result<()> {
        for key in self.keys() {
            let Some(batch) = self.batch(&key)? else { continue };
            for game in &batch.games {
                visit(game, [0, 1].map(|seat| batch.players[game.seat_of(seat)].name.as_str()))?;
            }
        }
        Ok(())
    }

    /// A digest of the games of the stages that have ended, without names or timings.
    pub fn digest(&self) -> String {
        self.contents.closings.values().fold(Hash::of("games"), |hash, closing| hash.and(closing.digest)).hex()
    }

    /// The findings of the stages that have ended, in order.
    pub fn findings(&self) -> Result<Vec<Findings>> {
        self.contents.closings.values().map(|closing| self.findings_of(closing)).collect()
    }

    #[doc(hidden)]
    pub fn findings_of(&self, closing: &Closing) -> Result<Findings> {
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

    /// The stages, counted from 1, whose games are all there but do not give their digest.
    #[doc(hidden)]
    pub fn stages_with_a_wrong_digest(&self) -> Result<Vec<u64>> {
        let mut wrong = Vec::new();
        for closing in self.contents.closings.keys().filter_map(|&stage| self.sound_closing(stage)) {
            let mut digest = GamesDigest::default();
            for key in &closing.counted {
                self.batch(key)?.iter().flat_map(|batch| &batch.games).for_each(|game| digest.add(game));
            }
            if digest.key() != closing.digest {
                wrong.push(u64::from(closing.stage) + 1);
            }
        }
        Ok(wrong)
    }

    /// The end of a stage, if it is stored with all its batches.
    #[doc(hidden)]
    pub fn sound_closing(&self, stage: u32) -> Option<&Closing> {
        self.contents.closings.get(&stage).filter(|closing| closing.counted.iter().all(|key| self.has(key)))
    }

    #[doc(hidden)]
    pub fn has(&self, key: &Key) -> bool {
        self.contents.batches.contains_key(key)
    }

    #[doc(hidden)]
    pub fn batch(&self, key: &Key) -> Result<Option<Batch>> {
        let Some(slot) = self.contents.batches.get(key) else { return Ok(None) };
        let (mut file, mut payload) = (&self.file, Vec::new());
        let (found, _) = file
            .seek(SeekFrom::Start(slot.offset))
            .and_then(|_| frame::read_frame(&mut file, self.contents.length - slot.offset, &mut payload))
            .map_err(|error| Error::io("read", &self.path, &error))?;
        let batch = matches!(found, Found::Frame { .. }).then(|| Batch::from_bytes(&payload)).flatten();
        batch
            .map(Some)
            .ok_or_else(|| Error::failed(format!("the record at byte {} is damaged", slot.offset)).in_file(&self.path))
    }
}

fn is_being_written(file: &File) -> bool {
    let locked = matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    _ = file.unlock();
    locked
}

/// The manifest alone, from the first or second of its two copies. It reads little of a file
/// that is no run.
pub(super) fn read_manifest(mut file: &File, path: &Path) -> Result<Option<Manifest>> {
    const SEARCHED_WITHOUT_PREAMBLE: u64 = 4 << 20;
    let unreadable = |error| Error::bad_input(format!("cannot read {}: {error}", path.display()));
    let mut payload = Vec::new();
    file.take(PREAMBLE_LEN as u64).read_to_end(&mut payload).and_then(|_| file.rewind()).map_err(unreadable)?;
    let mut end = file.metadata().map_err(unreadable)?.len();
    match frame::read_preamble(&payload) {
        Some(version) => check_version(version, path)?,
        None => end = end.min(SEARCHED_WITHOUT_PREAMBLE),
    }
    let mut scanner = Scanner::new(file, PREAMBLE_LEN as u64..end).map_err(unreadable)?;
    while let Some((found, _)) = scanner.next(&mut payload).map_err(unreadable)? {
        if let Found::Frame { kind: kind::MANIFEST, version } = found {
            check_version(version.into(), path)?;
            if let Ok(manifest) = serde_json::from_slice(&payload) {
                return Ok(Some(manifest));
            }
        }
    }
    Ok(None)
}
