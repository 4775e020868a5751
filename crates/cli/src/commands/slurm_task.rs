use std::path::PathBuf;

use renard_store::Result;

use crate::console::Console;

/// Play one task of a job array. `--executor slurm` has Slurm run this
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The array's directory
    directory: PathBuf,
    /// The task's number
    task: usize,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        console.workbench().play_slurm_task(&self.directory, self.task, &console.options())
    }
}
