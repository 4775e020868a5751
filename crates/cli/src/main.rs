//! The `renard` command: flags, progress and printing.

mod bench;
mod commands;
mod console;
mod dry_run;
mod flags;
mod interrupt;
mod progress;
mod publish;
mod solved;

use std::process::ExitCode;

use clap::Parser;
use renard_store::ErrorKind;

use crate::commands::Command;
use crate::console::Console;

const EXAMPLES: &str = "Start with:
  renard init                                          # write the example experiments here
  renard run experiments/quickstart.toml               # tune a player, and rate the levels
  renard calibrate --gaps 150,150,200 --budget 2ms     # make four levels for a phone
  renard run experiments/ants-designer.toml            # find out whether Ants is fair";

/// A research and tuning workbench for board-game AI.
#[derive(Parser)]
#[command(name = "renard", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    console: Console,
}

fn main() -> ExitCode {
    let Cli { command, console } = Cli::parse();
    interrupt::install();
    let Err(error) = console.start_threads().and_then(|()| command.run(&console)) else { return ExitCode::SUCCESS };
    let (label, status) = match error.kind() {
        ErrorKind::Interrupted => ("", interrupt::STATUS),
        ErrorKind::BadInput => ("error: ", 2),
        _ => ("error: ", 1),
    };
    console.log(format!("{label}{error}"));
    ExitCode::from(status)
}
