//! Connect Four from its rules alone, with Renard's engines and command line.

mod rules;

use std::process::ExitCode;

use renard_commands::Program;
use renard_harness::{RulesKit, Workbench};

use self::rules::ConnectFour;

fn main() -> ExitCode {
    let kit = |_: &_| RulesKit::new("Connect Four", ConnectFour);
    Program::new("connect_four", move |data| Workbench::new(data).with_game("connect-four", &[], kit)).run()
}
