use renard_store::Result;
use serde_json::json;

use crate::Command;
use crate::console::Console;
use crate::flags::{GameFlags, PositionFlags};

/// Count the move sequences of a length, to check a move generator against ours
#[derive(clap::Args)]
#[command(after_help = "Example: {program} perft --depth 8")]
#[non_exhaustive]
pub struct Perft {
    /// The length of the sequences, in plies
    #[arg(long, value_name = "D")]
    pub depth: u32,
    /// Where to look.
    #[command(flatten)]
    pub positions: PositionFlags,
    /// In which game.
    #[command(flatten)]
    pub game: GameFlags,
}

impl Command for Perft {
    fn run(self, console: &Console) -> Result<()> {
        let arena = self.game.arena(console)?;
        for position in self.positions.in_arena(&arena, self.game.seed)? {
            let nodes = arena.perft(&position, &self.positions.moves, self.depth)?;
            console.answer(&json!({ "position": position, "depth": self.depth, "nodes": nodes }), nodes)?;
        }
        Ok(())
    }
}
