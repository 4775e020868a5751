//! A program: its games, its commands and its defaults.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Args, FromArgMatches};
use renard_harness::Workbench;
use renard_performance::Subject;
use renard_store::{Error, ErrorKind, Result};

use crate::console::{Console, GlobalFlags};
use crate::{commands, help, interrupt};

/// One command: its flags, and what it does with them. The struct's doc comment is its help.
///
/// In that help, `{program}` stands for the program's name.
pub trait Command: Args {
    /// Does the work. The kind of an error decides the exit status.
    fn run(self, console: &Console) -> Result<()>;
}

/// A place where a command needs a player, and the user may name none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DefaultPlayer {
    /// Searches for `analyse`. Otherwise that is the engine with its default settings.
    Analyst,
    /// Is weakened by `calibrate`. Otherwise that is `nodes=10000`.
    Base,
    /// Is the one whose win rates `calibrate` means. Otherwise the user must name one.
    Reference,
}

struct Subcommand {
    name: &'static str,
    add_flags: fn(clap::Command) -> clap::Command,
    run: fn(&ArgMatches, &Console) -> Result<()>,
}

/// A command line for the games of a workbench.
pub struct Program {
    pub(crate) name: &'static str,
    pub(crate) workbench: Box<dyn Fn(PathBuf) -> Workbench + Sync>,
    subcommands: Vec<Subcommand>,
    edit_help: fn(clap::Command) -> clap::Command,
    default_players: Vec<(DefaultPlayer, &'static str)>,
    pub(crate) puzzle_advice: Vec<(&'static str, &'static str)>,
    pub(crate) benchmarks: Vec<Box<dyn Subject>>,
    launcher: Option<Vec<OsString>>,
}

impl Program {
    /// A program with the standard commands. `workbench` makes its games from a data directory, and its first game is
    /// the default one. Help and advice call the program `name`.
    pub fn new(name: &'static str, workbench: impl Fn(PathBuf) -> Workbench + Sync + 'static) -> Self {
        commands::add_standard(Self {
            name,
            workbench: Box::new(workbench),
            subcommands: Vec::new(),
            edit_help: |command| command,
            default_players: Vec::new(),
            puzzle_advice: Vec::new(),
            benchmarks: Vec::new(),
            launcher: None,
        })
    }

    /// Adds a command, or replaces the one of that name.
    #[must_use]
    pub fn with_command<C: Command>(mut self, name: &'static str) -> Self {
        let run =
            |flags: &ArgMatches, console: &Console| C::from_arg_matches(flags).map_err(Error::bad_input)?.run(console);
        let subcommand = Subcommand { name, add_flags: C::augment_args, run };
        match self.subcommands.iter_mut().find(|known| known.name == name) {
            Some(known) => *known = subcommand,
            None => self.subcommands.push(subcommand),
        }
        self
    }

    /// Changes the help, such as to give the program a description, a version or examples from its own games.
    #[must_use]
    pub fn with_help(self, edit: fn(clap::Command) -> clap::Command) -> Self {
        Self { edit_help: edit, ..self }
    }

    /// Names a default player, for those games that have a player of that name.
    #[must_use]
    pub fn with_default_player(mut self, place: DefaultPlayer, name: &'static str) -> Self {
        self.default_players.push((place, name));
        self
    }

    /// Says what to do instead, when a command for two players is given this puzzle.
    #[must_use]
    pub fn with_puzzle_advice(mut self, puzzle: &'static str, advice: &'static str) -> Self {
        self.puzzle_advice.push((puzzle, advice));
        self
    }

    /// Adds what `bench` measures. With none, it measures each game for two by the usual
    /// [`Recipe`](renard_performance::Recipe).
    #[must_use]
    pub fn with_benchmark(mut self, subject: impl Subject + 'static) -> Self {
        self.benchmarks.push(Box::new(subject));
        self
    }

    /// The words that start this program again, for Slurm's tasks and `bench`, such as an interpreter and its
    /// arguments. By default that is the current executable.
    #[must_use]
    pub fn launched_by(self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { launcher: Some(words.into_iter().map(Into::into).collect()), ..self }
    }

    /// Runs the command that the process was started with.
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os().skip(1)).into()
    }

    /// Runs the command in these arguments, which leave out the program's name, and gives its exit status: 0, 1 for a
    /// failure, 2 for bad input, or 130 for an interruption.
    ///
    /// It takes over the process, so call it once: it handles signals, sizes rayon's global pool, and exits on a
    /// second Ctrl-C or a closed pipe.
    pub fn run_with(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
        let words = [self.name.into()].into_iter().chain(arguments.into_iter().map(Into::<OsString>::into));
        let parsed = self.parser().try_get_matches_from(words);
        let (flags, matches) = match parsed.and_then(|matches| Ok((GlobalFlags::from_arg_matches(&matches)?, matches)))
        {
            Ok(parsed) => parsed,
            Err(usage) => {
                _ = usage.print();
                return if usage.use_stderr() { 2 } else { 0 };
            }
        };
        interrupt::install();
        let console = Console::new(&self, flags);
        let Err(error) = console.start_threads().and_then(|()| self.dispatch(&matches, &console)) else { return 0 };
        let (label, status) = match error.kind() {
            ErrorKind::Interrupted => ("", interrupt::STATUS),
            ErrorKind::BadInput => ("error: ", 2),
            _ => ("error: ", 1),
        };
        console.log(format!("{label}{error}"));
        status
    }

    fn dispatch(&self, matches: &ArgMatches, console: &Console) -> Result<()> {
        let chosen = self.subcommands.iter().find_map(|known| Some((known, matches.subcommand_matches(known.name)?)));
        let (subcommand, flags) = chosen.ok_or_else(|| Error::bad_input("there is no such command"))?;
        (subcommand.run)(flags, console)
    }

    pub(crate) fn parser(&self) -> clap::Command {
        let subcommands = self.subcommands.iter().map(|known| (known.add_flags)(clap::Command::new(known.name)));
        let parser = GlobalFlags::augment_args(clap::Command::new(self.name).subcommands(subcommands))
            .about("Matches, tuning and calibration, on Renard's workbench")
            .subcommand_required(true)
            .arg_required_else_help(true)
            .max_term_width(100);
        help::fill_in((self.edit_help)(parser), self)
    }

    /// The names that were given for a default player, in order.
    pub(crate) fn default_players(&self, place: DefaultPlayer) -> impl Iterator<Item = &'static str> {
        self.default_players.iter().filter(move |(known, _)| *known == place).map(|&(_, name)| name)
    }

    /// The words that run one of this program's commands, from any directory.
    pub(crate) fn own_command(&self, command: &str) -> Vec<OsString> {
        let executable = || vec![std::env::current_exe().map_or_else(|_| self.name.into(), Into::into)];
        self.launcher.clone().unwrap_or_else(executable).into_iter().chain([command.into()]).collect()
    }
}
