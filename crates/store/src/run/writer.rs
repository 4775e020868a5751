use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::catalogue::sidecar;
use super::frame::{self, HEADER_LEN, kind};
use super::reader::StoredRun;
use super::records::{self, Batch, Manifest, StageGames};
use super::scan::Contents;
use crate::draft::folder_of;
use crate::findings::Findings;
use crate::lock::{self, Lock};
use crate::{Error, Key, Result};

/// A killed process loses nothing that it wrote. A power cut may lose this much play, which is
/// then played again.
const SYNC_EVERY: Duration = Duration::from_secs(1);

/// What a disk loses at once.
const SECTOR: u64 = 4096;

/// The one process that may add to a run.
#[derive(Debug)]
pub struct RunWriter {
    run: StoredRun,
    _lock: Lock,
    synced: Instant,
    unsynced: bool,
    mended: Vec<String>,
}

impl RunWriter {
    /// Makes the run, or takes it up where it stopped. A torn last record is dropped; damage is
    /// left where it is, and set aside.
    pub fn open(path: &Path, manifest: &Manifest) -> Result<Self> {
        let lock = take_lock(path)?;
        let file = open_file(path).map_err(|error| Error::io("write", path, &error))?;
        let mut contents = Contents::scan(&file, path)?;
        let stored = contents.manifest.take();
        if let Some(other) = stored.as_ref().filter(|stored| stored.id != manifest.id) {
            let cause = format!("{} holds run {}, not {}", path.display(), other.id, manifest.id);
            return Err(Error::failed(cause).help("move that file away, and run the command again"));
        }
        let new = stored.is_none();
        let run = StoredRun {
            path: path.to_owned(),
            file: file.into(),
            manifest: stored.unwrap_or_else(|| manifest.clone()),
            contents,
        };
        let mended = if run.contents.length == 0 { Vec::new() } else { run.problems() };
        let mut writer = Self { run, _lock: lock, synced: Instant::now(), unsynced: false, mended };
        writer.mend(new)?;
        Ok(writer)
    }

    fn mend(&mut self, new: bool) -> Result<()> {
        if let Some(end) = self.run.contents.torn_at.take() {
            self.truncate(end)?;
        }
        if self.run.contents.length == 0 {
            self.write(&frame::preamble())?;
        }
        let damaged: Vec<u64> = self.run.contents.damage.iter().map(|bytes| bytes.start).collect();
        // Without its manifest a run cannot be read at all, so there are always two copies.
        let copies = if new { 2 } else { usize::from(!damaged.is_empty()) };
        for _ in 0..copies {
            self.append_manifest()?;
        }
        if !damaged.is_empty() {
            self.append(kind::SET_ASIDE, &records::encode(&damaged))?;
        }
        self.sync()
    }

    fn truncate(&mut self, length: u64) -> Result<()> {
        self.run.file().set_len(length).map_err(|error| self.unwritable(&error))?;
        self.run.contents.length = length;
        Ok(())
    }

    fn append_manifest(&mut self) -> Result<()> {
        let mut json = serde_json::to_vec(&self.run.manifest).map_err(Error::failed)?;
        // Spaces after a long one keep the next copy out of its last sector.
        let end = self.run.contents.length + (HEADER_LEN + json.len()) as u64;
        if json.len() as u64 > SECTOR / 2 {
            json.resize(json.len() + (end.next_multiple_of(SECTOR) - end) as usize, b' ');
        }
        self.append(kind::MANIFEST, &json)
    }

    /// Two short copies share the first sector, so a third follows once the file has outgrown that.
    fn back_up_manifest(&mut self) -> Result<()> {
        let contents = &self.run.contents;
        if contents.last_manifest_at < SECTOR && contents.length >= SECTOR { self.append_manifest() } else { Ok(()) }
    }

    /// Takes back the record that ends the file, if it ends the first stage. A run that is ended again after each
    /// game would otherwise grow with the square of its games.
    pub(super) fn reopen_only_stage(&mut self) -> Result<()> {
        let contents = &mut self.run.contents;
        if contents.closings.keys().eq([&0]) && contents.last_closing.end == contents.length {
            let start = std::mem::take(&mut contents.last_closing).start;
            contents.closings.clear();
            self.truncate(start)?;
        }
        Ok(())
    }

    /// Treats a batch as missing, so that it is played again. Its stage is open again, with those after it.
    pub fn discard(&mut self, key: &Key) {
        self.run.contents.discard(key);
    }

    /// What was wrong with the file when it was opened.
    pub fn mended(&self) -> &[String] {
        &self.mended
    }

    /// What is stored so far.
    pub fn run(&self) -> &StoredRun {
        &self.run
    }

    /// Stores a batch, unless it is there already.
    pub fn add(&mut self, batch: &Batch) -> Result<()> {
        if !self.run.has_batch(&batch.key) {
            self.append(kind::BATCH, &batch.to_bytes())?;
            self.back_up_manifest()?;
        }
        self.sync_if_due()
    }

    /// Ends a stage, counted from 0. Any later stage that had ended is open again.
    pub fn close_stage(&mut self, stage: u32, games: StageGames, findings: &Findings) -> Result<()> {
        let findings = serde_json::to_string(findings).map_err(Error::failed)?;
        // JSON has no NaN, and a run must never hold what it cannot read back.
        serde_json::from_str::<Findings>(&findings)
            .map_err(|error| Error::failed(format!("a stage's findings cannot be stored: {error}")))?;
        // The games reach the disk before the record that counts on them.
        self.sync()?;
        // The keys of a long stage are large, so they are freed before the record is copied.
        let closing = records::encode(&games.into_closing(stage, findings));
        self.append(kind::CLOSING, &closing)?;
        self.back_up_manifest()?;
        self.sync()
    }

    /// Syncs, if the last time was a while ago.
    pub fn sync_if_due(&mut self) -> Result<()> {
        if self.synced.elapsed() >= SYNC_EVERY { self.sync() } else { Ok(()) }
    }

    /// Waits until everything written is on the disk.
    fn sync(&mut self) -> Result<()> {
        if std::mem::take(&mut self.unsynced) {
            self.run.file().sync_data().map_err(|error| self.unwritable(&error))?;
        }
        self.synced = Instant::now();
        Ok(())
    }

    /// Syncs, and lets other processes have the run.
    pub fn finish(mut self) -> Result<StoredRun> {
        self.sync()?;
        Ok(self.run)
    }

    fn append(&mut self, kind: u8, payload: &[u8]) -> Result<()> {
        if payload.len() > frame::LONGEST {
            let cause =
                format!("a record of {} MiB is past the limit of {} MiB", payload.len() >> 20, frame::LONGEST >> 20);
            return Err(Error::bad_input(cause).help("use fewer or smaller files in one experiment"));
        }
        let offset = self.run.contents.length;
        self.write(&frame::frame(kind, payload))?;
        self.run.contents.add_record(kind, payload, offset);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let mut file = self.run.file();
        let end = file.seek(SeekFrom::End(0)).map_err(|error| self.unwritable(&error))?;
        // Where there are no locks, this is how a second writer shows.
        if end != self.run.contents.length {
            return Err(busy(&self.run.path));
        }
        if let Err(error) = file.write_all(bytes) {
            // On a full disk, take back the part that fitted. The next open does so if this fails.
            _ = file.set_len(end);
            return Err(self.unwritable(&error));
        }
        drop(file);
        self.run.contents.length += bytes.len() as u64;
        self.unsynced = true;
        Ok(())
    }

    fn unwritable(&self, error: &io::Error) -> Error {
        Error::io("write", &self.run.path, error)
    }
}

fn busy(path: &Path) -> Error {
    Error::failed(format!("another process is working on {}", path.display()))
        .help("wait for it to end, or stop it, and run the command again")
}

fn take_lock(path: &Path) -> Result<Lock> {
    // A reader holds the lock for an instant, to see whether anyone is writing.
    for _ in 0..10 {
        // The first release of Renard locks the run's own file.
        match Lock::try_take(&sidecar(path, "lock"))? {
            Some(lock) if !lock::is_held(path) => return Ok(lock),
            _ => std::thread::sleep(Duration::from_millis(20)),
        }
    }
    Err(busy(path))
}

fn open_file(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    if file.metadata()?.len() == 0 {
        File::create(sidecar(path, "begun"))?;
    }
    // The new name must outlive a power cut too. Not every system can sync a directory.
    _ = File::open(folder_of(path)).and_then(|directory| directory.sync_all());
    Ok(file)
}
