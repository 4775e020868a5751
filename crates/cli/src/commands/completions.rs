use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use renard_store::Result;
use serde_json::json;

use crate::Cli;
use crate::console::{Console, output_failed};

const EXAMPLES: &str = "Make the directory if it is missing. For zsh it must be in `fpath`.

Examples:
  renard completions bash > ~/.local/share/bash-completion/completions/renard
  renard completions zsh > ~/.zfunc/_renard
  renard completions fish > ~/.config/fish/completions/renard.fish
  renard completions powershell >> $PROFILE
  renard completions elvish >> ~/.config/elvish/rc.elv";

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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
