//! The framing of a run file. Each record stands alone, so damage costs one record.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

const MAGIC: [u8; 8] = *b"RENARD\r\n";
/// The format of the file and of every record in it.
pub(super) const VERSION: u8 = 1;
pub(super) const PREAMBLE_LEN: usize = 16;

/// No UTF-8 text holds these bytes, so users' names cannot pass for a frame.
const MARKER: [u8; 4] = [0xff, 0xfe, b'R', 0xf8];
pub(super) const HEADER_LEN: usize = 18;
/// The longest record, which is a manifest with its copies of users' files.
pub(super) const LONGEST: usize = 256 << 20;

/// What a frame holds.
pub(super) mod kind {
    pub(in crate::run) const MANIFEST: u8 = 1;
    pub(in crate::run) const BATCH: u8 = 2;
    pub(in crate::run) const CLOSING: u8 = 3;
    pub(in crate::run) const SET_ASIDE: u8 = 4;
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn is_sealed(bytes: &[u8]) -> bool {
    let body = bytes.len() - 4;
    crc32fast::hash(&bytes[..body]) == word(bytes, body)
}

pub(super) fn preamble() -> Vec<u8> {
    seal([&MAGIC[..], &u32::from(VERSION).to_le_bytes()].concat())
}

/// The format version in a sound preamble.
pub(super) fn read_preamble(bytes: &[u8]) -> Option<u32> {
    (bytes.len() == PREAMBLE_LEN && bytes.starts_with(&MAGIC) && is_sealed(bytes)).then(|| word(bytes, 8))
}

pub(super) fn frame(kind: u8, payload: &[u8]) -> Vec<u8> {
    let (length, checksum) = (payload.len() as u32, crc32fast::hash(payload));
    let mut bytes = seal([&MARKER[..], &[kind, VERSION], &length.to_le_bytes(), &checksum.to_le_bytes()].concat());
    bytes.extend(payload);
    bytes
}

/// What stands at one place in a file.
pub(super) enum Found {
    /// A record whose checksums hold. Its payload is in the caller's buffer.
    Frame { kind: u8, version: u8 },
    /// Bytes that are no sound record.
    Damage,
    /// A record that the end of the file cuts short.
    Torn,
}

/// Reads the frame at the reader's place, with `left` bytes to the end of the file, and says how
/// many bytes it took.
pub(super) fn read_frame(reader: &mut impl Read, left: u64, payload: &mut Vec<u8>) -> io::Result<(Found, u64)> {
    if left < HEADER_LEN as u64 {
        return Ok((Found::Torn, left));
    }
    let mut header = [0; HEADER_LEN];
    reader.read_exact(&mut header)?;
    let length = word(&header, 6) as usize;
    if !header.starts_with(&MARKER) || !is_sealed(&header) || length > LONGEST {
        return Ok((Found::Damage, 1));
    }
    let whole = (HEADER_LEN + length) as u64;
    if whole > left {
        return Ok((Found::Torn, left));
    }
    payload.resize(length, 0);
    reader.read_exact(payload)?;
    if crc32fast::hash(payload) == word(&header, 10) {
        Ok((Found::Frame { kind: header[4], version: header[5] }, whole))
    } else {
        // Bytes may have gone missing, so the next frame can begin inside this one's length.
        Ok((Found::Damage, 1))
    }
}

/// Walks the frames in a stretch of a file, and finds the next one after damage.
pub(super) struct Scanner<R> {
    reader: BufReader<R>,
    rest: Range<u64>,
}

impl<R: Read + Seek> Scanner<R> {
    pub(super) fn new(mut file: R, stretch: Range<u64>) -> io::Result<Self> {
        file.seek(SeekFrom::Start(stretch.start))?;
        Ok(Self { reader: BufReader::with_capacity(1 << 16, file), rest: stretch })
    }

    pub(super) fn next(&mut self, payload: &mut Vec<u8>) -> io::Result<Option<(Found, Range<u64>)>> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        let start = self.rest.start;
        let (found, taken) = read_frame(&mut self.reader, self.rest.end - start, payload)?;
        self.rest.start += taken;
        if matches!(found, Found::Damage) {
            self.seek_marker()?;
        }
        Ok(Some((found, start..self.rest.start)))
    }

    fn seek_marker(&mut self) -> io::Result<()> {
        let read_so_far = self.reader.stream_position()?;
        self.reader.seek_relative(self.rest.start as i64 - read_so_far as i64)?;
        let mut window = [0; 4];
        while !self.rest.is_empty() {
            let Some(&byte) = self.reader.fill_buf()?.first() else { break };
            self.reader.consume(1);
            self.rest.start += 1;
            window = [window[1], window[2], window[3], byte];
            if window == MARKER {
                self.rest.start -= 4;
                return self.reader.seek_relative(-4);
            }
        }
        self.rest.start = self.rest.end;
        Ok(())
    }
}
