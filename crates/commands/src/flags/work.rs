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

/// This very program and its files, by paths that hold wherever a task starts.
fn task_command(console: &Console) -> Vec<String> {
    let files = [("--data", Some(console.data())), ("--engine-log", console.engine_log())];
    let flags = files.into_iter().filter_map(|(flag, path)| {
        let path = path?;
        Some([flag.into(), std::path::absolute(path).unwrap_or_else(|_| path.into()).into()])
    });
    let words = console.program.own_command(SLURM_TASK).into_iter().chain(flags.flatten());
    words.map(|word| word.to_string_lossy().into()).collect()
}
