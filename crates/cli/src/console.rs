//! The flags that every command takes, and the two streams.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use renard_harness::{Arena, Contender, Options, Workbench};
use renard_store::run::{self, StoredRun};
use renard_store::{Error, Result};
use serde_json::Value;

use crate::interrupt;

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub(crate) struct Console {
    /// Print JSON alone on stdout, one object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// How many threads to work on [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Where runs and tables are kept
    #[arg(long, global = true, value_name = "DIR", default_value = "data")]
    pub(crate) data: PathBuf,
    /// Where reports are written
    #[arg(long, global = true, value_name = "DIR", default_value = "reports")]
    pub(crate) reports: PathBuf,
}

impl Console {
    fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    /// Sizes rayon's global pool, for the commands that work outside a run.
    pub(crate) fn start_threads(&self) -> Result<()> {
        if self.threads.is_none() {
            return Ok(());
        }
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads())
            .build_global()
            .map_err(|error| Error::failed(format!("cannot start threads: {error}")))
    }

    pub(crate) fn workbench(&self) -> Workbench {
        renard_games::workbench(&self.data)
    }

    /// The threads asked for, and Ctrl-C for as long as the options live.
    pub(crate) fn options(&self) -> Options {
        Options::default().threads(self.threads()).interrupted_by(interrupt::watch())
    }

    /// The player that a user names, after any warnings about it.
    pub(crate) fn player(&self, arena: &Arena, name: &str) -> Result<Contender> {
        let (player, warnings) = arena.player_named(name)?;
        warnings.iter().for_each(|warning| self.warn(warning));
        Ok(player)
    }

    /// Opens a run by id or path.
    pub(crate) fn find_run(&self, name: &str) -> Result<StoredRun> {
        run::find(&self.data, name).map_err(|error| instead_of_a_directory(Path::new(name)).unwrap_or(error))
    }

    /// The same, and says what is wrong with it.
    pub(crate) fn open_run(&self, name: &str) -> Result<StoredRun> {
        let run = self.find_run(name)?;
        run.problems().iter().for_each(|problem| self.warn(format!("{}: {problem}", run.path().display())));
        Ok(run)
    }

    /// Prints one answer: the object for scripts, or the text for people.
    pub(crate) fn answer(&self, object: &Value, text: impl Display) -> Result<()> {
        if self.json { write_line(object) } else { self.tell(text) }
    }

    /// Prints some text that only people need.
    pub(crate) fn tell(&self, text: impl Display) -> Result<()> {
        if self.json { Ok(()) } else { write_line(harmless(text)) }
    }

    pub(crate) fn log(&self, text: impl Display) {
        // There is nowhere left to complain to if stderr is gone.
        _ = writeln!(io::stderr(), "{}", harmless(text));
    }

    pub(crate) fn warn(&self, text: impl Display) {
        self.log(format!("warning: {text}"));
    }
}

/// What to tell someone who named a directory with runs in or under it, as if it were one run.
pub(crate) fn instead_of_a_directory(path: &Path) -> Option<Error> {
    let above = path.parent().filter(|_| path.ends_with("runs")).map(Path::to_owned);
    let has_runs = |data: &PathBuf| run::list(data).is_ok_and(|runs| !runs.is_empty());
    let data =
        [path.to_owned(), path.join("data")].into_iter().chain(above).find(has_runs).filter(|_| path.is_dir())?;
    let help = format!("`renard runs --data {}` lists its runs: give one's id, with the same `--data`", data.display());
    Some(Error::bad_input(format!("{} is a directory, and a run is one file", path.display())).help(help))
}

/// Users' names may hold control characters, which a terminal would obey.
pub(crate) fn harmless(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

fn write_line(line: impl Display) -> Result<()> {
    writeln!(io::stdout(), "{line}").map_err(|error| output_failed(&error))
}

/// A reader that has had enough, as `head` does, is no failure: the program ends quietly.
pub(crate) fn output_failed(error: &io::Error) -> Error {
    if error.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    Error::failed(format!("cannot write the output: {error}"))
}
