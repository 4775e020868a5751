use std::io::Write;

use clap_complete::Shell;
use renard_store::Result;
use serde_json::json;

use crate::Command;
use crate::console::{Console, Stdout, output_failed};

const EXAMPLES: &str = "Make the directory if it is missing. For zsh it must be in `fpath`.

Examples:
  {program} completions bash > ~/.local/share/bash-completion/completions/{program}
  {program} completions zsh > ~/.zfunc/_{program}
  {program} completions fish > ~/.config/fish/completions/{program}.fish
  {program} completions powershell >> $PROFILE
  {program} completions elvish >> ~/.config/elvish/rc.elv";

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

impl Command for Completions {
    fn run(self, console: &Console) -> Result<()> {
        // The generator panics if it cannot write, so it gets a buffer and not the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut console.program.parser(), console.program.name, &mut script);
        if console.wants_json() {
            let object = json!({ "shell": self.shell.to_string(), "script": String::from_utf8_lossy(&script) });
            return console.answer(&object, "");
        }
        Stdout.write_all(&script).map_err(output_failed)
    }
}
