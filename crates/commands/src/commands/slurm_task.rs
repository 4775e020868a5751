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
        // Machines that add to one file on a network file system overwrite each other's lines.
        let job = std::env::var("SLURM_ARRAY_JOB_ID").unwrap_or_default();
        let log = console.engine_log().map(|file| file.with_added_extension(format!("{job}_{}", self.task)));
        console.workbench().logging_engines_to(log).play_slurm_task(&self.directory, self.task, &console.options())
    }
}
