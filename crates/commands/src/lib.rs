//! Renard's command line, for any game.
//!
//! ```no_run
//! use renard_commands::Program;
//! use renard_harness::Workbench;
//!
//! fn main() -> std::process::ExitCode {
//!     // Add each of your games to the workbench, with `Workbench::with_game`.
//!     Program::new("my-game", Workbench::new).run()
//! }
//! ```
//!
//! That program has `run`, `match`, `calibrate`, `fit`, `balance`, `runs`, `report`, `verify`, `export`, `stats`,
//! `openings`, `moves`, `perft`, `check`, `analyse`, `ugi`, `bench` and `completions`, and can play its games on
//! Slurm.
//!
//! A [`Command`] of your own is a struct of [`clap`] flags. It prints through the [`Console`], and can flatten in the
//! shared [`flags`] or one of the standard [`commands`].

pub mod commands;
mod console;
mod dry_run;
pub mod flags;
mod help;
mod interrupt;
mod original;
mod program;
mod progress;
mod publish;

pub use console::{Console, printable};
pub use program::{Command, DefaultPlayer, Program};
pub use progress::Bar;
pub use renard_performance::CountingAllocator;
