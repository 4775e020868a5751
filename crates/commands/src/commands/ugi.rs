use std::io;

use renard_store::Result;

use crate::Command;
use crate::console::Console;
use crate::flags::GameFlags;

/// Be an engine for other match runners: speak the Universal Game Interface on stdin and stdout
#[derive(clap::Args)]
#[command(after_help = "Example: printf 'ugi\\nisready\\nposition startpos\\ngo depth 8\\n' | {program} ugi")]
pub(crate) struct Ugi {
    /// Play as this player, whose own limits `go` can only tighten [default: the engine, searching as it is told]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    game: GameFlags,
}

impl Command for Ugi {
    fn run(self, console: &Console) -> Result<()> {
        let arena = self.game.arena(console)?;
        let player = self.player.map(|name| console.player(&arena, &name)).transpose()?;
        arena.serve_ugi(player.as_ref(), self.game.seed, io::stdin().lock(), io::stdout())
    }
}
