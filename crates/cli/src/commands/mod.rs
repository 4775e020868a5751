//! One module for each command.

mod analyse;
mod bench;
mod calibrate;
mod completions;
mod export;
mod init;
mod matches;
mod moves;
mod openings;
mod peg;
mod perft;
mod play;
mod probe;
mod report;
mod review;
mod run;
mod runs;
mod slurm_task;
mod solve;
mod stats;
mod ugi;
mod verify;

use clap::Subcommand;
use renard_store::Result;

use crate::console::Console;

#[derive(Subcommand)]
pub(crate) enum Command {
    Init(init::Args),
    Run(run::Args),
    Match(matches::Args),
    Calibrate(calibrate::Args),
    Runs(runs::Args),
    Report(report::Args),
    Verify(verify::Args),
    Export(export::Args),
    Stats(stats::Args),
    Openings(openings::Args),
    Moves(moves::Args),
    Perft(perft::Args),
    Analyse(analyse::Args),
    Solve(solve::Args),
    Probe(probe::Args),
    Review(review::Args),
    Hint(peg::HintArgs),
    Play(play::Args),
    Ugi(ugi::Args),
    Bench(bench::Args),
    Completions(completions::Args),
    #[command(hide = true)]
    SlurmTask(slurm_task::Args),
    #[command(hide = true)]
    BenchTrial(bench::TrialArgs),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Init(args) => args.run(console),
            Self::Run(args) => args.run(console),
            Self::Match(args) => args.run(console),
            Self::Calibrate(args) => args.run(console),
            Self::Runs(args) => args.run(console),
            Self::Report(args) => args.run(console),
            Self::Verify(args) => args.run(console),
            Self::Export(args) => args.run(console),
            Self::Stats(args) => args.run(console),
            Self::Openings(args) => args.run(console),
            Self::Moves(args) => args.run(console),
            Self::Perft(args) => args.run(console),
            Self::Analyse(args) => args.run(console),
            Self::Solve(args) => args.run(console),
            Self::Probe(args) => args.run(console),
            Self::Review(args) => args.run(console),
            Self::Hint(args) => args.run(console),
            Self::Play(args) => args.run(console),
            Self::Ugi(args) => args.run(console),
            Self::Bench(args) => args.run(console),
            Self::BenchTrial(args) => args.run(console),
            Self::Completions(args) => args.run(console),
            Self::SlurmTask(args) => args.run(console),
        }
    }
}
