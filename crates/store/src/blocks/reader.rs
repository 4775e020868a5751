use std::cell::RefCell;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zstd::bulk::Decompressor;

use super::{Block, Fault, FaultKind};
use super::{CONTAINER_VERSION, ENTRY_LEN, HEAD_LEN, MAGIC, MAX_BLOCK_LEN, MAX_INDEX_LEN, TAIL_LEN, head};

/// An open table. Threads can share it.
#[derive(Debug)]
pub struct Reader {
    file: Mutex<File>,
    path: PathBuf,
    size: u64,
    index: Index,
}

#[derive(Debug, Default)]
struct Index {
    version: u32,
    label: Vec<u8>,
    metadata: Vec<u8>,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    offset: u64,
    stored_len: u32,
    full_len: u32,
    checksum: u32,
}

impl Reader {
    /// Reads the index of a table that was written with this `label`, at this `version` or before.
    pub fn open(path: &Path, label: &str, version: u32) -> Result<Self, Fault> {
        let fault = |error| Fault::io(path, &error);
        // Opening a pipe would wait for ever.
        if !fs::metadata(path).map_err(fault)?.is_file() {
            return Err(Fault::new(FaultKind::Unreadable, path, "it is not a file"));
        }
        let file = File::open(path).map_err(fault)?;
        let size = file.metadata().map_err(fault)?.len();
        let mut reader = Self { file: Mutex::new(file), path: path.to_owned(), size, index: Index::default() };
        reader.check_head()?;
        reader.index = reader.read_index()?;
        if reader.index.label != label.as_bytes() {
            return Err(reader.damaged(format!("it holds something other than `{label}`")));
        }
        reader.check_version(reader.index.version, version)?;
        Ok(reader)
    }

    /// The version that the table was written with.
    pub fn version(&self) -> u32 {
        self.index.version
    }

    /// What the writer gave to [`Writer::finish`](super::Writer::finish).
    pub fn metadata(&self) -> &[u8] {
        &self.index.metadata
    }

    /// How many blocks there are.
    pub fn blocks(&self) -> usize {
        self.index.entries.len()
    }

    /// The file's size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The bytes of one block, which is damaged if it claims more than `max_len`.
    pub fn read(&self, block: usize, max_len: usize) -> Result<Vec<u8>, Fault> {
        thread_local! {
            static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
        }
        let Block { stored, full_len, .. } = self.read_compressed(block)?;
        let full_len = full_len as usize;
        if full_len > max_len {
            return Err(self.damaged(format!("block {block} is too long")));
        }
        let mut bytes = Vec::with_capacity(full_len);
        match DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress_to_buffer(&stored, &mut bytes)) {
            Ok(len) if len == full_len => Ok(bytes),
            _ => Err(self.damaged(format!("block {block} does not decompress"))),
        }
    }

    /// One block as it is stored, checked, to be copied into another table.
    pub fn read_compressed(&self, block: usize) -> Result<Block, Fault> {
        let entry = self.index.entries.get(block).ok_or_else(|| self.damaged(format!("it has no block {block}")))?;
        let stored = self.bytes_at(entry.offset, entry.stored_len as usize)?;
        if crc32fast::hash(&stored) != entry.checksum {
            return Err(self.damaged(format!("block {block} fails its checksum")));
        }
        Ok(Block { stored, full_len: entry.full_len, checksum: entry.checksum })
    }

    /// Checks every block against its checksum, without decompressing any.
    pub fn verify(&self) -> Result<(), Fault> {
        (0..self.blocks()).try_for_each(|block| self.read_compressed(block).map(drop))
    }

    /// The fault for contents that make no sense to the caller.
    pub fn damaged(&self, detail: impl fmt::Display) -> Fault {
        Fault::new(FaultKind::Damaged, &self.path, detail)
    }

    fn check_head(&self) -> Result<(), Fault> {
        let found = self.bytes_at(0, HEAD_LEN)?;
        match found.strip_prefix(MAGIC).and_then(|mut rest| take_u32(&mut rest)) {
            Some(version) if found == head(version) => self.check_version(version, CONTAINER_VERSION),
            _ => Err(self.damaged("it does not start as a table does")),
        }
    }

    fn check_version(&self, found: u32, known: u32) -> Result<(), Fault> {
        if found > known {
            let detail = format!("its format is {found}, and this version reads up to {known}");
            return Err(Fault::new(FaultKind::Later, &self.path, detail));
        }
        Ok(())
    }

    fn read_index(&self) -> Result<Index, Fault> {
        let broken = || self.damaged("its index is cut short or altered");
        let room = self.size.checked_sub((HEAD_LEN + TAIL_LEN) as u64).ok_or_else(broken)?;
        let tail = self.bytes_at(self.size - TAIL_LEN as u64, TAIL_LEN)?;
        let (len, checksum) = tail.split_first_chunk().ok_or_else(broken)?;
        let len = u64::from_le_bytes(*len);
        if len > room.min(MAX_INDEX_LEN as u64) {
            return Err(broken());
        }
        let start = self.size - TAIL_LEN as u64 - len;
        let bytes = self.bytes_at(start, len as usize)?;
        if checksum != crc32fast::hash(&bytes).to_le_bytes() {
            return Err(broken());
        }
        Index::parse(&bytes, start).ok_or_else(broken)
    }

    fn bytes_at(&self, offset: u64, len: usize) -> Result<Vec<u8>, Fault> {
        let mut bytes = vec![0; len];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let read: io::Result<()> = file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes));
        read.map(|()| bytes).map_err(|error| Fault::io(&self.path, &error))
    }
}

impl Index {
    /// `None` unless the blocks fill the file exactly, up to `blocks_end`.
    fn parse(mut bytes: &[u8], blocks_end: u64) -> Option<Self> {
        let version = take_u32(&mut bytes)?;
        let (label, metadata) = (take_field(&mut bytes)?, take_field(&mut bytes)?);
        let mut entries = Vec::with_capacity(bytes.len() / ENTRY_LEN);
        let mut offset = HEAD_LEN as u64;
        while !bytes.is_empty() {
            let (stored_len, full_len) = (take_u32(&mut bytes)?, take_u32(&mut bytes)?);
            if full_len as usize > MAX_BLOCK_LEN
                || stored_len as usize > zstd::zstd_safe::compress_bound(full_len as usize)
            {
                return None;
            }
            entries.push(Entry { offset, stored_len, full_len, checksum: take_u32(&mut bytes)? });
            offset += u64::from(stored_len);
        }
        (offset == blocks_end).then_some(Self { version, label, metadata, entries })
    }
}

fn take_u32(bytes: &mut &[u8]) -> Option<u32> {
    let (number, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(*number))
}

fn take_field(bytes: &mut &[u8]) -> Option<Vec<u8>> {
    let len = take_u32(bytes)? as usize;
    bytes.split_off(..len).map(<[u8]>::to_vec)
}
