use clap::{Args, ValueEnum};
use renard_harness::Options;

use crate::commands::SLURM_TASK;
use crate::console::Console;

#[derive(Clone, Copy, Default, ValueEnum)]
enum Executor {
    /// This machine's threads
    #[default]
    Local,
    /// Job arrays on a Slurm cluster that shares the data directory
    Slurm,
}

/// Where games are played.
#[derive(Args)]
pub(crate) struct WorkFlags {
    /// Who plays the games; the result is the same
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    executor: Executor,
}

impl WorkFlags {
    pub(crate) fn options(&self, console: &Console) -> Options {
        match self.executor {
            Executor::Local => console.options(),
            Executor::Slurm => console.options().on_slurm(task_command(console)),
        }
    }
}

/// This very program, and the data directory, by paths that hold wherever a task starts.
fn task_command(console: &Console) -> Vec<String> {
    let data = std::path::absolute(console.data()).unwrap_or_else(|_| console.data().into());
    let words = console.program.own_command(SLURM_TASK).into_iter().chain(["--data".into(), data.into()]);
    words.map(|word| word.to_string_lossy().into()).collect()
}
