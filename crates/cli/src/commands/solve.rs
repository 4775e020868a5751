use renard_store::Result;

use super::peg::PuzzleFlags;
use crate::console::Console;

/// Not in this build yet
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        self.puzzle.solve(console, None)
    }
}
