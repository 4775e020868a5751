//! Text files as people save them: with or without a byte order mark, in UTF-8, UTF-16 or
//! Windows-1252, with any line ending.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::draft::Draft;
use crate::{Error, Result};

/// The most bytes in a file of settings: an experiment, a player, a board.
pub const SETTINGS_LIMIT: u64 = 1 << 20;
/// The most bytes in a list of positions.
pub const LIST_LIMIT: u64 = 64 << 20;

/// Reads a user's file of at most `limit` bytes. Its lines come back ending in `\n`.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    let text = decode(&read_bytes(path, limit)?).ok_or_else(|| {
        Error::bad_input(format!("{} is not a text file", path.display())).help("save it as UTF-8 text")
    })?;
    // Old DOS editors end a file with Ctrl-Z, and joined files keep their marks.
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', ""))
}

/// Reads a user's file of at most `limit` bytes, as it is.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |error: io::Error| Error::bad_input(format!("cannot read {}: {error}", path.display()));
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        let cause = format!("{} is larger than the limit of {} MiB for this kind of file", path.display(), limit >> 20);
        return Err(Error::bad_input(cause).help("check that it is the right file"));
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Option<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [0, 1..=255, ..] => (UTF_16BE, 0),
        [1..=255, 0, ..] => (UTF_16LE, 0),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    (!text.contains('\0')).then(|| text.into_owned())
}

/// The entries of a list with one a line, each with its line number. A `#` starts a comment, a
/// `;` starts a note on the entry, and blank lines are skipped.
pub fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split(['#', ';']).next().unwrap_or_default().trim()))
        .filter(|(_, entry)| !entry.is_empty())
}

/// Writes a whole file, or leaves what was there, and makes its directory if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = Draft::create(path).and_then(|mut draft| {
        draft.write_all(contents.as_ref())?;
        draft.publish()
    });
    written.map_err(|error| Error::io("write", path, &error))
}

/// A name that a user chose, as a piece of a file name that is safe on any system.
pub fn file_name(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let joined: String = words.join("-").to_lowercase().chars().take(48).collect();
    match joined.as_str() {
        "" => "unnamed".into(),
        name if is_a_device(name) => joined + "_",
        _ => joined,
    }
}

/// Windows keeps these names for devices, whatever extension follows.
fn is_a_device(name: &str) -> bool {
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&name)
        || port.is_some_and(|port| port.chars().count() == 1 && port.starts_with(char::is_numeric))
}

/// The moves in a line, without the numbers and the result that PGN adds.
pub fn moves(line: &str) -> impl Iterator<Item = &str> {
    let unnumbered = line.split_whitespace().map(|word| match word.rsplit_once('.') {
        Some((number, rest)) if number.chars().all(|c| c.is_ascii_digit() || c == '.') => rest,
        _ => word,
    });
    unnumbered.map(|word| word.trim_end_matches(',')).filter(|word| !["", "1-0", "0-1", "1/2-1/2", "*"].contains(word))
}

/// A user's text as a cell of a CSV file. A spreadsheet would run one that begins like a formula,
/// so that gets an apostrophe in front.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    let formula = text.starts_with(['\t', '\r', '\n'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula && !text.parse::<f64>().is_ok_and(f64::is_finite) { format!("'{text}").into() } else { text.into() }
}
