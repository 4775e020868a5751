use std::path::PathBuf;

use renard_store::Result;

use crate::Command;
use crate::console::Console;

/// Play one task of a job array. `--executor slurm` has Slurm run this
#[derive(clap::Args)]
#[command(hide = true)]
pub(crate) struct SlurmTask {
    /// The array's directory
    directory: PathBuf,
    /// The task's number
    task: usize,
}

impl Command for SlurmTask {
    fn run(self, console: &Console) -> Result<()> {
        console.workbench().play_slurm_task(&self.directory, self.task, &console.options())
    }
}
