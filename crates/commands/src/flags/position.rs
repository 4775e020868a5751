use std::path::PathBuf;

use clap::Args;
use renard_harness::Arena;
use renard_store::{Error, Result, text};

/// `--position`, `--positions` and `--moves`.
#[derive(Args)]
pub struct PositionFlags {
    /// A position as text [default: the start]
    #[arg(long, value_name = "TEXT", conflicts_with = "positions", allow_hyphen_values = true)]
    position: Option<String>,
    /// A file with one position a line, each answered in order
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Moves to play from the position first, with spaces between them
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    pub moves: String,
}

impl PositionFlags {
    /// Every position asked for, read before any is answered. The start is the text `start`.
    pub fn read<T>(&self, mut read: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
        let Some(path) = &self.positions else { return Ok(vec![read(self.position.as_deref().unwrap_or("start"))?]) };
        let list = text::read(path, text::LIST_LIMIT)?;
        let positions =
            text::entries(&list).map(|(line, entry)| read(entry).map_err(|error| error.at_line(path, line)));
        let positions = positions.collect::<Result<Vec<T>>>()?;
        if positions.is_empty() {
            return Err(Error::bad_input("there is no position").in_file(path).help("write one position a line"));
        }
        Ok(positions)
    }

    /// The same for a game of the workbench, as text that it has checked, with the moves.
    pub(crate) fn in_arena(&self, arena: &Arena, seed: u64) -> Result<Vec<String>> {
        self.read(|text| {
            let is_start = text.trim().eq_ignore_ascii_case("start");
            let position = if is_start { arena.start(seed) } else { arena.read_entry(text)? };
            arena.situation(&position, &self.moves).map(|_| position)
        })
    }
}
