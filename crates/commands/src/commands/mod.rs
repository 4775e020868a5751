//! The standard commands. Those that are public can be extended: flatten one into a command of your own.

mod analyse;
mod balance;
mod bench;
mod calibrate;
mod check;
mod completions;
mod export;
mod fit;
mod matches;
mod moves;
mod openings;
mod perft;
mod report;
mod run;
mod runs;
mod slurm_task;
mod stats;
mod ugi;
mod verify;

pub(crate) use self::calibrate::USUAL_BASE;
pub use self::moves::Moves;
pub use self::openings::Openings;
pub use self::perft::Perft;
use crate::Program;

/// The hidden command that a task of a job array runs.
pub(crate) const SLURM_TASK: &str = "slurm-task";
/// The hidden command that times one run for `bench`.
const BENCH_TRIAL: &str = "bench-trial";

pub(crate) fn add_standard(program: Program) -> Program {
    program
        .with_command::<run::Run>("run")
        .with_command::<matches::Match>("match")
        .with_command::<calibrate::Calibrate>("calibrate")
        .with_command::<fit::Fit>("fit")
        .with_command::<balance::Balance>("balance")
        .with_command::<runs::Runs>("runs")
        .with_command::<report::WriteReport>("report")
        .with_command::<verify::Verify>("verify")
        .with_command::<export::Export>("export")
        .with_command::<stats::Stats>("stats")
        .with_command::<Openings>("openings")
        .with_command::<Moves>("moves")
        .with_command::<Perft>("perft")
        .with_command::<check::Check>("check")
        .with_command::<analyse::Analyse>("analyse")
        .with_command::<ugi::Ugi>("ugi")
        .with_command::<bench::Benchmark>("bench")
        .with_command::<completions::Completions>("completions")
        .with_command::<slurm_task::SlurmTask>(SLURM_TASK)
        .with_command::<bench::BenchTrial>(BENCH_TRIAL)
}
