use renard_store::{Error, Result};

use crate::console::Console;

/// Not in this build yet
#[derive(clap::Args)]
pub(crate) struct HintArgs {}

impl HintArgs {
    pub(super) fn run(self, _console: &Console) -> Result<()> {
        Err(Error::failed("this command is not in this build yet"))
    }
}

/// The flags that `moves`, `perft` and `solve` take for peg solitaire.
#[derive(clap::Args)]
pub(super) struct PuzzleFlags {}

impl PuzzleFlags {
    pub(super) fn moves(&self, _console: &Console, _positions: &crate::flags::PositionFlags) -> Result<()> {
        Err(Error::failed("peg solitaire is not in this build yet"))
    }

    pub(super) fn perft(
        &self,
        _console: &Console,
        _positions: &crate::flags::PositionFlags,
        _depth: u32,
    ) -> Result<()> {
        Err(Error::failed("peg solitaire is not in this build yet"))
    }

    /// `memory` is the user's limit in bytes, if they gave one.
    pub(super) fn solve(&self, _console: &Console, _memory: Option<u64>) -> Result<()> {
        Err(Error::failed("peg solitaire is not in this build yet"))
    }

    /// Refuses these flags if any is given, for a command on another game.
    pub(super) fn refuse(&self) -> Result<()> {
        Ok(())
    }
}
