use renard_rules::Status;
use renard_store::Result;
use serde_json::json;

use crate::Command;
use crate::console::Console;
use crate::flags::{GameFlags, PositionFlags};

/// List the legal moves of a position, or say how its game ended
#[derive(clap::Args)]
#[command(after_help = "Example: {program} moves --position start")]
#[non_exhaustive]
pub struct Moves {
    /// Where to look.
    #[command(flatten)]
    pub positions: PositionFlags,
    /// In which game.
    #[command(flatten)]
    pub game: GameFlags,
}

impl Command for Moves {
    fn run(self, console: &Console) -> Result<()> {
        let arena = self.game.arena(console)?;
        for position in self.positions.in_arena(&arena, self.game.seed)? {
            let now = arena.situation(&position, &self.positions.moves)?;
            let (result, reason, words) = match now.status {
                Status::ToMove(_) if now.by_chance => (None, None, format!("chance to move: {}", now.moves.join(" "))),
                Status::ToMove(seat) => {
                    (None, None, format!("{} to move: {}", arena.seats()[seat.index()], now.moves.join(" ")))
                }
                Status::Over(outcome) => {
                    let result = outcome.result(arena.seats());
                    (Some(result), Some(outcome.reason), format!("Result: {result} ({})", outcome.reason))
                }
            };
            let object = json!({ "position": now.position, "moves": now.moves, "result": result, "reason": reason });
            console.answer(&object, format!("{}\n{words}", now.position))?;
        }
        Ok(())
    }
}
