use renard_harness::{Arena, Contender, Settings};
use renard_store::Result;
use renard_store::findings::Cell;
use serde_json::json;

use crate::console::Console;
use crate::flags::{GameFlags, PositionFlags};
use crate::{Command, DefaultPlayer};

/// Search a position, and show the best move, the score and the line
#[derive(clap::Args)]
#[command(after_help = "The score is for the side to move.\n\nExample: {program} analyse --nodes 100000")]
pub(crate) struct Analyse {
    /// Search so many plies deep
    #[arg(long, value_name = "D")]
    depth: Option<u32>,
    /// Search so many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Search for so long, such as 2.5s or 10ms
    #[arg(long, value_name = "TIME")]
    time: Option<String>,
    /// Search as this player does; a limit given here replaces all of its own [default, with no limit: {analyst}]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    positions: PositionFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Command for Analyse {
    fn run(self, console: &Console) -> Result<()> {
        let arena = self.game.arena(console)?;
        let player = self.player(console, &arena)?;
        for position in self.positions.in_arena(&arena, self.game.seed)? {
            let thought = arena.analyse(&player, &position, &self.positions.moves, self.game.seed)?;
            let found = thought.analysis.as_ref();
            let (depth, nodes) = found.map_or((0, 0), |found| (found.depth, found.nodes));
            let line = found.map_or_else(|| thought.best.iter().cloned().collect(), |found| found.line.clone());
            let result = thought.outcome.map(|outcome| outcome.result(arena.seats()));
            let object = json!({
                "position": position, "best": thought.best, "score": found.map(|found| found.score), "depth": depth,
                "nodes": nodes, "seconds": thought.seconds, "pv": line, "result": result,
            });
            let text = match (&thought.best, found) {
                (None, _) => format!("The game is over. Result: {}", result.unwrap_or_default()),
                (Some(best), None) => format!("best {best}"),
                (Some(best), Some(found)) => {
                    format!(
                        "best {best}  score {}  depth {depth}  nodes {}  {:.3} s\n  {}",
                        found.score,
                        Cell::Count(nodes),
                        thought.seconds,
                        line.join(" ")
                    )
                }
            };
            console.answer(&object, text)?;
        }
        Ok(())
    }
}

impl Analyse {
    fn player(&self, console: &Console, arena: &Arena) -> Result<Contender> {
        let mut limits = Settings::default();
        self.depth.inspect(|&depth| limits.set_number("depth", depth.into()));
        self.nodes.inspect(|&nodes| limits.set_number("nodes", nodes as f64));
        self.time.as_ref().inspect(|time| limits.set_text("time", time));
        let limited = limits != Settings::default();
        let default = || console.default_player(arena, DefaultPlayer::Analyst).filter(|_| !limited);
        let Some(name) = self.player.as_deref().or_else(default) else {
            return Ok(arena.contender("engine", &limits)?);
        };
        let player = console.player(arena, name)?;
        if limited { arena.limited(&player, &limits) } else { Ok(player) }
    }
}
