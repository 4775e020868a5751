//! The flags that every command takes, and the two streams.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use clap::Args;
use renard_harness::{Arena, Contender, Options, Workbench};
use renard_report::Report;
use renard_store::run::{self, StoredRun};
use renard_store::{Error, Result};
use serde_json::Value;

use crate::{DefaultPlayer, Program, interrupt};

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub(crate) struct GlobalFlags {
    /// Print JSON alone on stdout, one object a line
    #[arg(long, global = true)]
    json: bool,
    /// How many threads to work on [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Where runs and tables are kept
    #[arg(long, global = true, value_name = "DIR", default_value = "data")]
    data: PathBuf,
    /// Where reports are written
    #[arg(long, global = true, value_name = "DIR", default_value = "reports")]
    reports: PathBuf,
    /// Add every line to and from outside engines to this file
    #[arg(long, global = true, value_name = "FILE")]
    engine_log: Option<PathBuf>,
}

/// What a command works with: the flags that every command takes, the program's games, and the two streams.
pub struct Console<'a> {
    pub(crate) program: &'a Program,
    flags: GlobalFlags,
}

impl<'a> Console<'a> {
    pub(crate) fn new(program: &'a Program, flags: GlobalFlags) -> Self {
        Self { program, flags }
    }

    /// Where runs and tables are kept.
    pub fn data(&self) -> &Path {
        &self.flags.data
    }

    /// Where reports are written.
    pub fn reports(&self) -> &Path {
        &self.flags.reports
    }

    pub(crate) fn wants_json(&self) -> bool {
        self.flags.json
    }

    pub(crate) fn engine_log(&self) -> Option<&Path> {
        self.flags.engine_log.as_deref()
    }

    fn threads(&self) -> usize {
        self.flags.threads.map_or(0, usize::from)
    }

    /// Sizes rayon's global pool, for the commands that work outside a run.
    pub(crate) fn start_threads(&self) -> Result<()> {
        if self.flags.threads.is_none() {
            return Ok(());
        }
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads())
            .build_global()
            .map_err(|error| Error::failed(format!("cannot start threads: {error}")))
    }

    /// The program's games, on the data directory.
    pub fn workbench(&self) -> Workbench {
        (self.program.workbench)(self.data().into()).logging_engines_to(self.engine_log().map(Path::to_owned))
    }

    /// The flag that Ctrl-C sets. While a command holds it, stopping is that command's job. At any other time Ctrl-C
    /// ends the program at once.
    pub fn interrupt(&self) -> Arc<AtomicBool> {
        interrupt::watch()
    }

    /// The threads asked for, and Ctrl-C for as long as the options live.
    pub fn options(&self) -> Options {
        Options::default().threads(self.threads()).interrupted_by(interrupt::watch())
    }

    /// The player that a user names, after any warnings about it.
    pub fn player(&self, arena: &Arena, name: &str) -> Result<Contender> {
        let (player, warnings) = arena.player_named(name)?;
        warnings.iter().for_each(|warning| self.warn(warning));
        Ok(player)
    }

    /// The program's default for a place, if the game has that player.
    pub(crate) fn default_player(&self, arena: &Arena, place: DefaultPlayer) -> Option<&'static str> {
        self.program.default_players(place).find(|name| arena.player_named(name).is_ok())
    }

    /// Writes a report into the directory of that name, and gives the path of its page.
    pub(crate) fn write_report(&self, report: Report, name: &str) -> Result<PathBuf> {
        report.trimmed().for_program(self.program.name).write(&self.reports().join(name))
    }

    /// Opens a run by id or path.
    pub(crate) fn find_run(&self, name: &str) -> Result<StoredRun> {
        run::find(self.data(), name).map_err(|error| self.directory_error(Path::new(name)).unwrap_or(error))
    }

    /// Opens a run by id or path, and warns of any damage.
    pub fn open_run(&self, name: &str) -> Result<StoredRun> {
        let run = self.find_run(name)?;
        run.problems().iter().for_each(|problem| self.warn(format!("{}: {problem}", run.path().display())));
        Ok(run)
    }

    /// Prints one answer: the object for scripts, or the text for people.
    pub fn answer(&self, object: &Value, text: impl Display) -> Result<()> {
        if self.flags.json { write_line(object) } else { self.tell(text) }
    }

    /// Prints some text that only people need.
    pub fn tell(&self, text: impl Display) -> Result<()> {
        if self.flags.json { Ok(()) } else { write_line(printable(text)) }
    }

    /// Prints a line on stderr.
    pub fn log(&self, text: impl Display) {
        // There is nowhere left to complain to if stderr is gone.
        _ = writeln!(io::stderr(), "{}", printable(text));
    }

    /// Prints a warning on stderr.
    pub fn warn(&self, text: impl Display) {
        self.log(format!("warning: {text}"));
    }

    /// What to tell someone who named a directory with runs in or under it, as if it were one run.
    pub(crate) fn directory_error(&self, path: &Path) -> Option<Error> {
        let above = path.parent().filter(|_| path.ends_with("runs")).map(Path::to_owned);
        let has_runs = |data: &PathBuf| run::list(data).is_ok_and(|runs| !runs.is_empty());
        let data =
            [path.to_owned(), path.join("data")].into_iter().chain(above).find(has_runs).filter(|_| path.is_dir())?;
        let help = format!(
            "`{} runs --data {}` lists its runs: give one's id, with the same `--data`",
            self.program.name,
            data.display()
        );
        Some(Error::bad_input(format!("{} is a directory, and a run is one file", path.display())).help(help))
    }
}

/// Text without the control characters that a terminal would obey. Users' names may hold them.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

fn write_line(line: impl Display) -> Result<()> {
    Stdout.write_all(format!("{line}\n").as_bytes()).map_err(output_failed)
}

pub(crate) fn output_failed(error: io::Error) -> Error {
    Error::failed(format!("cannot write the output: {error}"))
}

/// Standard output. A reader that has had enough, as `head` does, is no failure: the program ends quietly.
pub(crate) struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).inspect_err(exit_if_closed)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().inspect_err(exit_if_closed)
    }
}

fn exit_if_closed(error: &io::Error) {
    if error.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
}
