use renard_store::{Error, Result};

use crate::console::Console;

/// Not in this build yet
#[derive(clap::Args)]
pub(crate) struct Args {}

impl Args {
    pub(super) fn run(self, _console: &Console) -> Result<()> {
        Err(Error::failed("this command is not in this build yet"))
    }
}
