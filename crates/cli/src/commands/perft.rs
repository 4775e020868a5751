use renard_store::Result;
use serde_json::json;

use super::peg::PuzzleFlags;
use crate::console::Console;
use crate::flags::{GameFlags, PositionFlags};

/// Count the move sequences of a length, to check a move generator against ours
#[derive(clap::Args)]
#[command(after_help = "Example: renard perft --depth 8")]
pub(crate) struct Args {
    /// The length of the sequences, in plies
    #[arg(long, value_name = "D")]
    depth: u32,
    #[command(flatten)]
    positions: PositionFlags,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        if self.game.is_peg()? {
            return self.puzzle.perft(console, &self.positions, self.depth);
        }
        self.puzzle.refuse()?;
        let arena = self.game.arena(console)?;
        for position in self.positions.in_arena(&arena, self.game.seed)? {
            let nodes = arena.perft(&position, &self.positions.moves, self.depth)?;
            console.answer(&json!({ "position": position, "depth": self.depth, "nodes": nodes }), nodes)?;
        }
        Ok(())
    }
}
