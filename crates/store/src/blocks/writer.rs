use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use zstd::bulk::Compressor;

use super::{CONTAINER_VERSION, HEAD_LEN, MAX_BLOCK_LEN, MAX_INDEX_LEN, head};
use crate::draft::{Draft, folder_of};
use crate::{Error, Result};

/// Compressed bytes, ready to be written. Any number of threads can make these at once.
#[derive(Clone, Debug)]
pub struct Block {
    pub(super) stored: Vec<u8>,
    pub(super) full_len: u32,
    pub(super) checksum: u32,
}

impl Block {
    /// Compresses at most [`MAX_BLOCK_LEN`] bytes at a zstd `level`, from 1 (fast) to 19 (small).
    pub fn compress(bytes: &[u8], level: i32) -> Result<Self> {
        thread_local! {
            // Setting one up costs more than compressing a small block.
            static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::default();
        }
        if bytes.len() > MAX_BLOCK_LEN {
            return Err(Error::failed(format!("a block of {} bytes is too large to store", bytes.len())));
        }
        let mut stored = COMPRESSOR
            .with_borrow_mut(|compressor| {
                compressor.set_compression_level(level)?;
                compressor.compress(bytes)
            })
            .map_err(|error| Error::failed(format!("cannot compress a block: {error}")))?;
        stored.shrink_to_fit();
        Ok(Self { checksum: crc32fast::hash(&stored), full_len: bytes.len() as u32, stored })
    }
}

/// Writes a table under a temporary name. It takes its own only when whole, in [`Writer::finish`].
#[derive(Debug)]
pub struct Writer {
    file: BufWriter<Draft>,
    path: PathBuf,
    label: String,
    version: u32,
    entries: Vec<u8>,
    written: u64,
}

impl Writer {
    /// Starts a table. `label` says what it holds, and `version` how its blocks are laid out.
    pub fn create(path: &Path, label: &str, version: u32) -> Result<Self> {
        let draft = Draft::create(path).map_err(|error| Error::io("create", path, &error))?;
        let mut writer = Self {
            file: BufWriter::with_capacity(1 << 18, draft),
            path: path.to_owned(),
            label: label.to_owned(),
            version,
            entries: Vec::new(),
            written: HEAD_LEN as u64,
        };
        writer.file.write_all(&head(CONTAINER_VERSION)).map_err(|error| writer.error(&error))?;
        Ok(writer)
    }

    /// Adds a block. Blocks are numbered from 0, in the order they are added.
    pub fn push(&mut self, block: &Block) -> Result<()> {
        self.file.write_all(&block.stored).map_err(|error| self.error(&error))?;
        self.written += block.stored.len() as u64;
        for number in [block.stored.len() as u32, block.full_len, block.checksum] {
            self.entries.extend(number.to_le_bytes());
        }
        Ok(())
    }

    /// Adds the caller's `metadata`, syncs the table and gives it its name. Returns its size.
    pub fn finish(mut self, metadata: &[u8]) -> Result<u64> {
        let mut index = self.version.to_le_bytes().to_vec();
        for field in [self.label.as_bytes(), metadata] {
            index.extend((field.len() as u32).to_le_bytes());
            index.extend(field);
        }
        index.append(&mut self.entries);
        if index.len() > MAX_INDEX_LEN {
            return Err(Error::failed("too many blocks").in_file(&self.path));
        }
        let checksum = crc32fast::hash(&index);
        index.extend((index.len() as u64).to_le_bytes());
        index.extend(checksum.to_le_bytes());
        self.publish(&index).map_err(|error| self.error(&error))?;
        Ok(self.written + index.len() as u64)
    }

    fn publish(&mut self, ending: &[u8]) -> io::Result<()> {
        self.file.write_all(ending)?;
        self.file.flush()?;
        self.file.get_mut().publish()?;
        // Not every system can sync a folder. At worst a power cut loses the new name.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn error(&self, error: &io::Error) -> Error {
        Error::io("write", &self.path, error)
    }
}
