//! The files that pass between the submitter and its tasks. Each appears whole, by a rename, and
//! holds a line with its format, a checksum, and its contents.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use renard_core::ScheduledGame;
use renard_store::run::Batch;
use renard_store::run::Manifest;
use renard_store::{Error, Hash, Key, Result};
use serde::{Deserialize, Serialize};

const FORMAT: &[u8] = b"renard slurm 1\n";

/// One task's work.
#[derive(Serialize, Deserialize)]
pub(super) struct TaskFile {
    /// The game, and the engine, which must be the task's too.
    pub(super) run: Manifest,
    pub(super) threads: usize,
    /// Each player's name and settings, once.
    pub(super) players: Vec<(String, String)>,
    /// Each batch's key, its players' indices in that list, and its games.
    pub(super) batches: Vec<(Key, [usize; 2], Vec<ScheduledGame>)>,
}

/// The directory of one job array, and the names in it.
#[derive(Clone)]
pub(super) struct ArrayDirectory(pub(super) PathBuf);

impl ArrayDirectory {
    pub(super) fn script(&self) -> PathBuf {
        self.0.join("job.sh")
    }

    pub(super) fn task_file(&self, task: usize) -> PathBuf {
        self.0.join(format!("{task}.task"))
    }

    pub(super) fn log(&self, task: usize) -> PathBuf {
        self.0.join(format!("{task}.log"))
    }

    /// Where tasks deliver. It holds nothing else, since the submitter lists it often.
    pub(super) fn inbox(&self) -> PathBuf {
        self.0.join("delivered")
    }

    /// Writes a file with its checksum. It makes no directory,
    /// so that a cancelled task cannot bring back one that was cleared away.
    pub(super) fn write_sealed(&self, path: &Path, contents: &[u8]) -> Result<()> {
        let draft = self.0.join(path.file_name().unwrap_or_default()).with_added_extension("part");
        let attempt = || {
            let mut file = File::create(&draft)?;
            file.write_all(&[FORMAT, &Hash::of("mail").and(contents).key(), contents].concat())?;
            // On a network file system, closing is what shows the bytes to other machines.
            drop(file);
            fs::rename(&draft, path)
        };
        attempt().map_err(|error| Error::io("write", path, &error))
    }
}

pub(super) fn read_sealed(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).map_err(|error| Error::io("read", path, &error))?;
    let parts = bytes.strip_prefix(FORMAT).and_then(|rest| rest.split_first_chunk());
    let sound = parts.filter(|(checksum, contents): &(&Key, &[u8])| **checksum == Hash::of("mail").and(contents).key());
    let damaged = || Error::failed(format!("{} is damaged, or from another version of Renard", path.display()));
    sound.map(|(_, contents)| contents.to_vec()).ok_or_else(damaged)
}

/// Batches as one delivery holds them: each behind its length.
pub(super) fn pack(batches: &[Batch]) -> Vec<u8> {
    let framed = |bytes: Vec<u8>| (bytes.len() as u32).to_le_bytes().into_iter().chain(bytes);
    batches.iter().map(Batch::to_bytes).flat_map(framed).collect()
}

pub(super) fn unpack(mut bytes: &[u8]) -> Option<Vec<Batch>> {
    let mut batches = Vec::new();
    while !bytes.is_empty() {
        let (length, rest) = bytes.split_first_chunk()?;
        let (batch, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        batches.push(Batch::from_bytes(batch)?);
        bytes = rest;
    }
    Some(batches)
}

#[cfg(test)]
mod tests {
    use renard_store::run::GameRecord;

    use super::*;

    #[test]
    fn a_delivery_with_any_byte_changed_or_lost_is_refused() {
        let directory = tempfile::tempdir().unwrap();
        let (files, batch) =
            (ArrayDirectory(directory.path().into()), Batch::new([7; 16], Default::default(), Vec::new()));
        let batches = [batch.clone(), Batch::new(batch.key, batch.players, vec![GameRecord::default(); 2])];
        let path = files.task_file(0);
        files.write_sealed(&path, &pack(&batches)).unwrap();
        assert_eq!(unpack(&read_sealed(&path).unwrap()).unwrap(), batches);
        let whole = fs::read(&path).unwrap();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            for damaged in [&changed, &whole[..at]] {
                fs::write(&path, damaged).unwrap();
                assert!(read_sealed(&path).is_err(), "byte {at}");
            }
        }
    }
}
