//! The file that holds every line to and from the engines.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use renard_store::{Error, Result};

/// Which way a line went.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    ToEngine,
    Stdout,
    Stderr,
    /// Something that happened to the process, in our words.
    Event,
}

pub(super) struct TrafficLog {
    path: PathBuf,
    file: Mutex<File>,
    first_failure: OnceLock<io::Error>,
}

impl TrafficLog {
    /// What the file holds already is kept.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let file =
            File::options().create(true).append(true).open(path).map_err(|error| {
                Error::bad_input(format!("cannot write the engine log {}: {error}", path.display()))
            })?;
        Ok(Self { path: path.to_owned(), file: Mutex::new(file), first_failure: OnceLock::new() })
    }

    /// Nothing is buffered, so the log is whole even if we are killed.
    pub(super) fn write(&self, process: u32, direction: Direction, line: &str) {
        let mut file = crate::program::lock(&self.file);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        if let Err(error) = file.write_all(entry(now, process, direction, line).as_bytes()) {
            _ = self.first_failure.set(error);
        }
    }

    /// A sentence, if lines are missing. A full disk under the log is no reason to lose games.
    pub(super) fn note(&self) -> Option<String> {
        let error = self.first_failure.get()?;
        Some(format!("The engine log {} is incomplete: {error}.", self.path.display()))
    }
}

fn entry(since_1970: Duration, process: u32, direction: Direction, line: &str) -> String {
    let seconds = since_1970.as_secs();
    let (hour, minute, second) = (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    let sign = match direction {
        Direction::ToEngine => '>',
        Direction::Stdout => '<',
        Direction::Stderr => '!',
        Direction::Event => '#',
    };
    let mut entry = format!("{hour:02}:{minute:02}:{second:02}.{:06} {process} {sign} ", since_1970.subsec_micros());
    for c in line.strip_suffix('\n').unwrap_or(line).chars() {
        if c.is_control() { entry.extend(c.escape_default()) } else { entry.push(c) }
    }
    entry + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_one_printable_line() {
        let time = Duration::from_micros((86_400 + 3_723) * 1_000_000 + 45);
        let written = entry(time, 77, Direction::Stdout, "\x1b[32mé\r\n");
        assert_eq!(written, "01:02:03.000045 77 < \\u{1b}[32mé\\r\n");
    }
}
