use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::frame::{self, kind};
use super::reader::StoredRun;
use super::records::{self, Batch, Manifest, StageGames};
use super::scan::Contents;
use crate::findings::Findings;
use crate::{Error, Result};

/// A killed process loses nothing that it wrote. A power cut may lose this much play, which is
/// then played again.
const SYNC_EVERY: Duration = Duration::from_secs(1);

/// The one process that may add to a run.
#[derive(Debug)]
pub struct RunWriter {
    run: StoredRun,
    synced: Instant,
    unsynced: bool,
    mended: Vec<String>,
}

impl RunWriter {
    /// Makes the run, or takes it up where it stopped. A torn last record is dropped; damage is
    /// left where it is, and set aside.
    pub fn open(path: &Path, manifest: &Manifest) -> Result<Self> {
        let file = open_locked(path)?;
        let mut contents = Contents::scan(&file, path)?;
        let stored = contents.manifest.take();
        if let Some(other) = stored.as_ref().filter(|stored| stored.id != manifest.id) {
            let cause = format!("{} holds run {}, not {}", path.display(), other.id, manifest.id);
            return Err(Error::failed(cause).help("move that file away, and run the command again"));
        }
        let new = stored.is_none();
        let run =
            StoredRun { path: path.to_owned(), file, manifest: stored.unwrap_or_else(|| manifest.clone()), contents };
        let mended = if run.contents.length == 0 { Vec::new() } else { run.problems() };
        let mut writer = Self { run, synced: Instant::now(), unsynced: false, mended };
        writer.mend(new)?;
        Ok(writer)
    }

    fn mend(&mut self, new: bool) -> Result<()> {
        if let Some(end) = self.run.contents.torn_at.take() {
            self.run.file.set_len(end).map_err(|error| self.unwritable(&error))?;
            self.run.contents.length = end;
        }
        if self.run.contents.length == 0 {
            self.write(&frame::preamble())?;
        }
        let damaged: Vec<u64> = self.run.contents.damage.iter().map(|bytes| bytes.start).collect();
        // Without its manifest a run cannot be read at all, so there are always two copies.
        let copies = if new { 2 } else { usize::from(!damaged.is_empty()) };
        for _ in 0..copies {
            self.append(kind::MANIFEST, &serde_json::to_vec(&self.run.manifest).map_err(Error::failed)?)?;
        }
        if !damaged.is_empty() {
            self.append(kind::SET_ASIDE, &records::encode(&damaged))?;
        }
        self.sync()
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
        self.append(kind::CLOSING, &records::encode(&games.into_closing(stage, findings)))?;
        self.sync()
    }

    /// Syncs, if the last time was a while ago.
    pub fn sync_if_due(&mut self) -> Result<()> {
        if self.synced.elapsed() >= SYNC_EVERY { self.sync() } else { Ok(()) }
    }

    /// Waits until everything written is on the disk.
    fn sync(&mut self) -> Result<()> {
        if std::mem::take(&mut self.unsynced) {
            self.run.file.sync_data().map_err(|error| self.unwritable(&error))?;
        }
        self.synced = Instant::now();
        Ok(())
    }

    /// Syncs, and lets other processes have the run.
    pub fn finish(mut self) -> Result<StoredRun> {
        self.sync()?;
        _ = self.run.file.unlock();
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
        let (mut file, end) = (&self.run.file, self.run.contents.length);
        if let Err(error) = file.seek(SeekFrom::Start(end)).and_then(|_| file.write_all(bytes)) {
            // On a full disk, take back the part that fitted. The next open does so if this fails.
            _ = file.set_len(end);
            return Err(self.unwritable(&error));
        }
        self.run.contents.length += bytes.len() as u64;
        self.unsynced = true;
        Ok(())
    }

    fn unwritable(&self, error: &io::Error) -> Error {
        Error::io("write", &self.run.path, error)
    }
}

fn open_locked(path: &Path) -> Result<File> {
    let directory = path.parent().unwrap_or(Path::new(""));
    let file = fs::create_dir_all(directory)
        .and_then(|()| File::options().read(true).write(true).create(true).truncate(false).open(path))
        .map_err(|error| Error::io("write", path, &error))?;
    // The new name must outlive a power cut too. Not every system can sync a directory.
    _ = File::open(directory).and_then(|directory| directory.sync_all());
    // A reader holds the lock for an instant, to see whether anyone is writing.
    for _ in 0..10 {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            Err(TryLockError::Error(error)) => return Err(Error::io("lock", path, &error)),
        }
    }
    Err(Error::failed(format!("another process is working on {}", path.display()))
        .help("wait for it to end, or stop it, and run the command again"))
}
