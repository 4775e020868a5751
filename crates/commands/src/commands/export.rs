use std::io::{BufWriter, Write};

use renard_report::export;
use renard_rules::{Seat, Status};
use renard_store::Result;

use crate::Command;
use crate::console::{Console, Stdout, output_failed};
use crate::flags::ExpectedGame;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One row a game, for spreadsheets and pandas
    Csv,
    /// One object a line
    #[value(alias = "jsonl")]
    Json,
    /// For rating tools such as Ordo; the first seat is White
    Pgn,
}

/// Print a run's games
#[derive(clap::Args)]
#[command(after_help = "Example: {program} export 3fa94c07d2e1 --format csv > games.csv")]
pub(crate) struct Export {
    /// A run, by id or path
    run: String,
    /// How to write the games
    #[arg(long, value_enum, default_value = "json", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    expected: ExpectedGame,
}

impl Command for Export {
    fn run(self, console: &Console) -> Result<()> {
        let run = self.expected.open_run(console, &self.run)?;
        if !run.is_complete() {
            console.warn("the run is not complete: these are its sound games so far");
        }
        let mut out = BufWriter::new(Stdout);
        match self.format {
            Format::Json => export::json(&run, &mut out)?,
            Format::Csv => export::csv(&run, &mut out)?,
            Format::Pgn => {
                // A game that this program does not know can still be exported, numbered as if White began.
                let arena = console.workbench().arena_of(run.manifest()).ok();
                let status = |opening: &str| Some(arena.as_ref()?.situation(opening, "").ok()?.status);
                export::pgn(&run, |opening| status(opening) == Some(Status::ToMove(Seat::Second)), &mut out)?;
            }
        }
        out.flush().map_err(output_failed)
    }
}
