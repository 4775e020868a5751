use clap::{Args, ValueEnum};
use renard_harness::Options;

use crate::console::Console;

#[derive(Clone, Copy, Default, ValueEnum)]
enum Executor {
    /// This machine's threads
    #[default]
    Local,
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
        }
    }
}
