//! The standard commands that our games add flags to.

use renard_commands::commands::{Moves, Openings, Perft};
use renard_commands::{Bar, Command, Console};
use renard_games::fox::solved::edge_openings;
use renard_solve::fox::Table;
use renard_store::Result;

use crate::peg::{PuzzleFlags, is_peg};
use crate::solved::require_fox;

#[derive(clap::Args)]
pub(crate) struct MovesOrJumps {
    #[command(flatten)]
    standard: Moves,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Command for MovesOrJumps {
    fn run(self, console: &Console) -> Result<()> {
        if is_peg(&self.standard.game)? {
            return self.puzzle.moves(console, &self.standard.positions);
        }
        self.puzzle.refuse()?;
        self.standard.run(console)
    }
}

#[derive(clap::Args)]
pub(crate) struct PerftOrJumps {
    #[command(flatten)]
    standard: Perft,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Command for PerftOrJumps {
    fn run(self, console: &Console) -> Result<()> {
        if is_peg(&self.standard.game)? {
            return self.puzzle.perft(console, &self.standard.positions, self.standard.depth);
        }
        self.puzzle.refuse()?;
        self.standard.run(console)
    }
}

#[derive(clap::Args)]
pub(crate) struct OpeningsOrEdge {
    #[command(flatten)]
    standard: Openings,
    /// Draw them from the solved table's edge: the hens win, but only one or two of their moves keep the win
    #[arg(long, conflicts_with = "check")]
    edge: bool,
}

impl Command for OpeningsOrEdge {
    fn run(self, console: &Console) -> Result<()> {
        if !self.edge {
            return self.standard.run(console);
        }
        self.standard.run_with(console, "Edge", |game, count| {
            require_fox(game, console)?;
            let bar = Bar::default();
            let positions = edge_openings(&Table::open(console.data()), count, game.seed, |found| {
                bar.show("Walking to the table's edge", found as f64 / count as f64, None);
                true
            })?;
            Ok(positions.iter().map(ToString::to_string).collect())
        })
    }
}
