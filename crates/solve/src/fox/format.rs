//! The tables on disk. `docs/solved.md` describes the bytes.

use std::path::{Path, PathBuf};

use renard_rules::fox::Points;
use renard_store::blocks::{Block, Fault, Reader, Writer};
use renard_store::{Error, Result};

use super::Totals;
use super::slice::Slice;

const VERSION: u32 = 1;

/// The distance of a position that the hens cannot win.
pub(super) const NEVER: u8 = u8::MAX;

/// Which of the two tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Wins,
    Distances,
}

impl Kind {
    /// The bytes that hold one layout.
    #[inline(always)]
    pub(super) fn record_len(self, hens: u32) -> usize {
        match self {
            Self::Wins => 3,
            Self::Distances => (Points::BOARD.len() - hens) as usize,
        }
    }

    /// The layouts in a full block: about 24 kB, which is quick to decompress for one probe.
    pub(super) fn block_layouts(self) -> usize {
        match self {
            Self::Wins => 8_192,
            Self::Distances => 1_024,
        }
    }

    fn blocks(self, slice: Slice) -> usize {
        slice.len().div_ceil(self.block_layouts())
    }

    fn name(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Distances => "distances",
        }
    }

    /// The command that builds this table.
    pub(super) fn command(self, hens: u32) -> String {
        format!("renard solve --hens {hens}{}", if self == Self::Distances { " --distance" } else { "" })
    }

    /// The blocks that hold the records of one slice.
    pub(super) fn compress(self, hens: u32, records: &[u8]) -> Result<Vec<Block>> {
        let len = self.record_len(hens);
        records.chunks(self.block_layouts() * len).map(|block| Block::compress(&transposed(block, len), 1)).collect()
    }
}

/// The columns of a matrix whose rows have `width` bytes. A block holds the first byte of each
/// record, then the second, and so on, which compresses a fifth better than record by record.
pub(super) fn transposed(matrix: &[u8], width: usize) -> Vec<u8> {
    let mut columns = Vec::with_capacity(matrix.len());
    for column in 0..width {
        columns.extend(matrix.chunks_exact(width).map(|row| row[column]));
    }
    columns
}

pub(super) fn folder(data: &Path) -> PathBuf {
    data.join("tables")
}

/// A file of slices: the table for a number of hens, or one layer of it while it is built.
#[derive(Clone, Debug)]
pub(super) struct TableFile {
    kind: Kind,
    hens: u32,
    label: String,
    path: PathBuf,
}

impl TableFile {
    pub(super) fn new(data: &Path, kind: Kind, hens: u32) -> Self {
        let label = format!("fox-{}-{hens}", kind.name());
        Self { kind, hens, path: folder(data).join(format!("{label}.table")), label }
    }

    pub(super) fn hens(&self) -> u32 {
        self.hens
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Where the finished layers of this table wait for the rest.
    pub(super) fn layers_folder(&self) -> PathBuf {
        self.path.with_extension("layers")
    }

    pub(super) fn layer(&self, lag: u32) -> Self {
        let path = self.layers_folder().join(format!("{lag}.table"));
        Self { label: format!("{}-layer-{lag}", self.label), path, ..*self }
    }

    pub(super) fn create(&self) -> Result<Writer> {
        Writer::create(&self.path, &self.label, VERSION)
    }

    /// Opens the file, which should hold `slices` in that order.
    pub(super) fn open(&self, slices: &[Slice]) -> std::result::Result<Stored, Fault> {
        let reader = Reader::open(&self.path, &self.label, VERSION)?;
        let mut first_blocks = Vec::with_capacity(slices.len());
        let mut blocks = 0;
        for &slice in slices {
            first_blocks.push((slice.key(), blocks));
            blocks += self.kind.blocks(slice);
        }
        first_blocks.sort_unstable();
        match Totals::from_bytes(self.hens, reader.metadata()) {
            Some(totals) if reader.blocks() == blocks => {
                Ok(Stored { file: self.clone(), reader, totals, first_blocks })
            }
            _ => Err(reader.damaged("it does not hold the positions it should")),
        }
    }

    pub(super) fn advise(&self, fault: &Fault) -> Error {
        fault.advise(&self.kind.command(self.hens))
    }
}

/// An open [`TableFile`].
#[derive(Debug)]
pub(super) struct Stored {
    file: TableFile,
    reader: Reader,
    totals: Totals,
    /// Each slice's key and first block, by key.
    first_blocks: Vec<(usize, usize)>,
}

impl Stored {
    pub(super) fn totals(&self) -> Totals {
        self.totals
    }

    pub(super) fn reader(&self) -> &Reader {
        &self.reader
    }

    /// One block of a slice: its records, [`transposed`].
    pub(super) fn block(&self, slice: Slice, block: usize) -> Result<Vec<u8>> {
        self.read(slice, block).map_err(|fault| self.file.advise(&fault))
    }

    fn read(&self, slice: Slice, block: usize) -> std::result::Result<Vec<u8>, Fault> {
        let TableFile { kind, hens, .. } = self.file;
        let found = self.first_blocks.binary_search_by_key(&slice.key(), |&(key, _)| key);
        let (_, first) = self.first_blocks[found.map_err(|_| self.reader.damaged("a slice is missing"))?];
        let len = (slice.len() - block * kind.block_layouts()).min(kind.block_layouts()) * kind.record_len(hens);
        let bytes = self.reader.read(first + block, len)?;
        if bytes.len() != len {
            return Err(self.reader.damaged(format!("block {} is too short", first + block)));
        }
        Ok(bytes)
    }

    /// Adds every block, as it is, to another file.
    pub(super) fn copy_to(&self, writer: &mut Writer) -> Result<()> {
        (0..self.reader.blocks()).try_for_each(|block| {
            writer.push(&self.reader.read_compressed(block).map_err(|fault| self.file.advise(&fault))?)
        })
    }
}
