use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use renard_store::Result;
use serde_json::json;

use crate::Cli;
use crate::console::{Console, output_failed};

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "Example: renard completions bash > ~/.local/share/bash-completion/completions/renard")]
pub(crate) struct Args {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        // The generator panics if it cannot write, so it gets a buffer and not the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "renard", &mut script);
        if console.json {
            let object = json!({ "shell": self.shell.to_string(), "script": String::from_utf8_lossy(&script) });
            return console.answer(&object, "");
        }
        io::stdout().write_all(&script).map_err(|error| output_failed(&error))
    }
}
