//! Reading through a run's file: to its manifest, or to its end.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{Read, Seek};
use std::ops::Range;
use std::path::Path;

use super::frame::{self, Found, HEADER_LEN, PREAMBLE_LEN, Scanner, kind};
use super::records::{self, Closing, Manifest};
use crate::{Error, Key, Result};

/// Where a batch is in the file.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Slot {
    pub(super) offset: u64,
    pub(super) games: u32,
}

/// What a scan of the file found.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub(super) manifest: Option<Manifest>,
    /// A tree grows in small steps, where a hash table would briefly need three times the memory.
    pub(super) batches: BTreeMap<Key, Slot>,
    pub(super) closings: BTreeMap<u32, Closing>,
    /// Damage that no writer has dealt with yet, by appending a record that lists it.
    pub(super) damage: Vec<Range<u64>>,
    pub(super) torn_at: Option<u64>,
    /// Where the last sound copy of the manifest begins.
    pub(super) last_manifest_at: u64,
    /// Where the last closing lies.
    pub(super) last_closing: Range<u64>,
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

    /// Forgets a batch, and reopens the first stage that counted it, with those after.
    pub(super) fn discard(&mut self, key: &Key) {
        if self.batches.remove(key).is_some()
            && let Some(stage) =
                self.closings.values().find(|closing| closing.counted.contains(key)).map(|closing| closing.stage)
        {
            self.closings.split_off(&stage);
        }
    }

    pub(super) fn add_record(&mut self, kind: u8, payload: &[u8], offset: u64) -> Option<()> {
        match kind {
            kind::MANIFEST => {
                if self.manifest.is_none() {
                    self.manifest = Some(serde_json::from_slice(payload).ok()?);
                }
                self.last_manifest_at = offset;
            }
            kind::BATCH => {
                // A batch begins with its key and the length of its list of games.
                let (key, games) = records::decode::<(Key, u32)>(payload)?;
                self.discard(&key);
                self.batches.insert(key, Slot { offset, games });
            }
            kind::CLOSING => {
                let closing: Closing = records::decode(payload)?;
                // Whatever came after this stage was built on its earlier result.
                self.closings.retain(|&stage, _| stage < closing.stage);
                self.closings.insert(closing.stage, closing);
                self.last_closing = offset..offset + (HEADER_LEN + payload.len()) as u64;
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
        None if path.extension().is_some_and(|extension| extension == super::catalogue::EXTENSION) => {}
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
