//! Tables in compressed, checksummed blocks, of which a reader loads only those it needs.
//!
//! ```
//! use renard_store::blocks::{Block, Reader, Writer};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("squares.table");
//! let mut writer = Writer::create(&path, "squares", 1)?;
//! writer.push(&Block::compress(&[0, 1, 4, 9], 3)?)?;
//! writer.push(&Block::compress(&[16, 25], 3)?)?;
//! writer.finish(b"from 0 to 5")?;
//!
//! let reader = Reader::open(&path, "squares", 1)?;
//! assert_eq!(reader.metadata(), b"from 0 to 5");
//! assert_eq!(reader.read(1, 4)?, [16, 25]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The bytes
//! Numbers are little-endian, and checksums are CRC-32.
//!
//! | part | contents |
//! |---|---|
//! | head | `RENARDBK`, the container's version (`u32`), the checksum of both |
//! | blocks | one zstd frame each, end to end |
//! | index | the caller's version (`u32`); label, then metadata, each after its length (`u32`); for each block, its stored length, full length and stored bytes' checksum (`u32` each) |
//! | tail | the index's length (`u64`) and checksum |

mod disk;
mod fault;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use crate::lock::Lock;
pub use disk::ensure_space;
pub use fault::{Fault, FaultKind};
pub use reader::Reader;
pub use writer::{Block, Writer};

/// The most bytes a block may hold before compression.
pub const MAX_BLOCK_LEN: usize = 1 << 28;

const MAGIC: &[u8; 8] = b"RENARDBK";
const CONTAINER_VERSION: u32 = 1;
const HEAD_LEN: usize = 16;
const ENTRY_LEN: usize = 12;
const TAIL_LEN: usize = 12;
const MAX_INDEX_LEN: usize = 1 << 28;

fn head(container_version: u32) -> Vec<u8> {
    let mut head = [MAGIC.as_slice(), &container_version.to_le_bytes()].concat();
    head.extend(crc32fast::hash(&head).to_le_bytes());
    head
}
