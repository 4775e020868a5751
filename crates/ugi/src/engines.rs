//! The programs that may be started, and their idle processes.
//!
//! Settings alone never start anything, since they may come from a stranger's run. They name a
//! program by its digest, and only [`Ugi::admit`] makes a digest stand for a command.

use std::collections::BTreeMap;
use std::io::{BufRead, Write};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use renard_core::{Arena, BadSetting, Contender, OutsideEngine, Protocol, Settings};
use renard_rules::Seat;
use renard_search::{Fault, Knob};
use renard_store::Error;

use crate::client::Client;
use crate::command::{EngineCommand, Snapshot};
use crate::options::EngineOption;
use crate::process::{NoAnswer, Process};
use crate::server;
use crate::settings::{self, DEFAULT_NODES, KIND};

/// The least time that an engine has to start, however short its time-out for a move.
pub(super) const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
const MOST_OPTIONS: usize = 5_000;

pub(crate) struct Ugi {
    admitted: Mutex<Vec<Arc<Program>>>,
    /// Whether the user has allowed the programs that stored runs name.
    trusts_stored_runs: bool,
}

/// An admitted command, with the options that it declares and its pool of idle processes.
pub(super) struct Program {
    command: EngineCommand,
    snapshot: Snapshot,
    declared: OnceLock<Vec<EngineOption>>,
    idle: Mutex<Vec<Instance>>,
}

/// A process that has said `ugiok`.
pub(super) struct Instance {
    pub(super) process: Process,
    /// The options that it has been sent.
    pub(super) options: BTreeMap<String, String>,
    /// Whether it has been asked to get ready.
    pub(super) is_used: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Ugi {
    pub(crate) fn new(trusts_stored_runs: bool) -> Self {
        Self { admitted: Mutex::default(), trusts_stored_runs }
    }

    /// The admitted program that some settings name. Nothing is started without going through here.
    pub(super) fn program(&self, settings: &Settings) -> Result<Arc<Program>, BadSetting> {
        let find = || {
            let has_digest = |known: &&Arc<Program>| settings.text("program") == Some(&known.snapshot.digest);
            let command = EngineCommand::of(settings).ok();
            let admitted = lock(&self.admitted);
            // Copies of a program may differ in what lies beside them.
            let mut copies = admitted.iter().filter(has_digest);
            copies.clone().find(|copy| Some(&copy.command) == command.as_ref()).or(copies.next()).cloned()
        };
        if let Some(program) = find() {
            return Ok(program);
        }
        self.admit(settings, false)?;
        let command = EngineCommand::of(settings)?.line();
        let changed = format!("the files of the engine `{command}` are not those that the run began with");
        find().ok_or_else(|| BadSetting::new("command", Error::bad_input(changed)))
    }
}

impl Protocol for Ugi {
    fn kind(&self) -> &'static str {
        KIND
    }

    fn admit(&self, settings: &Settings, is_users_own: bool) -> Result<String, BadSetting> {
        let command = EngineCommand::of(settings)?;
        if !is_users_own && !self.trusts_stored_runs {
            let cause = format!("the stored run names the program `{}`, which was not started", command.line());
            let help = "if you trust whoever made the run, pass `--allow-programs`";
            return Err(BadSetting::new("command", Error::bad_input(cause).help(help)));
        }
        let mut admitted = lock(&self.admitted);
        if let Some(known) = admitted.iter().find(|known| known.command == command) {
            return Ok(known.snapshot.digest.clone());
        }
        let snapshot = command.snapshot().map_err(|error| BadSetting::new("command", error))?;
        let digest = snapshot.digest.clone();
        admitted.push(Arc::new(Program { command, snapshot, declared: OnceLock::new(), idle: Mutex::default() }));
        Ok(digest)
    }

    fn complete(&self, settings: &Settings, seats: [&str; 2]) -> Result<Settings, BadSetting> {
        settings::check_keys(settings, seats)?;
        let program = self.program(settings)?;
        let timeout = settings::timeout(settings)?;
        if program.declared.get().is_none() {
            let started = program.start(timeout, &|| false);
            program.release(started.map_err(|fault| BadSetting::new("command", cannot_start(&fault)))?);
        }
        let mut settings = settings.clone();
        program.command.write(&mut settings);
        settings::complete_options(&mut settings, program.declared(), seats)?;
        Ok(settings)
    }

    fn knobs(&self, settings: &Settings) -> Vec<Knob> {
        self.program(settings).map(|program| settings::knobs(program.declared())).unwrap_or_default()
    }

    fn notice(&self, player: &Contender) -> Option<String> {
        let is_unlimited = Seat::BOTH.into_iter().any(|seat| player.limits(seat).is_unlimited());
        is_unlimited.then(|| {
            format!("{} has no `nodes`, `depth` or `time`, so it is sent `go nodes {DEFAULT_NODES}`.", player.name())
        })
    }

    fn engine(&self, settings: &Settings, seats: [&str; 2]) -> Result<Box<dyn OutsideEngine>, Error> {
        Ok(Box::new(Client::new(self.program(settings)?, settings, seats)?))
    }

    fn serve(
        &self,
        arena: &Arena,
        player: Option<&Contender>,
        seed: u64,
        input: &mut dyn BufRead,
        output: &mut (dyn Write + Send),
    ) -> Result<(), Error> {
        server::serve(arena, player, seed, input, output)
    }
}

fn cannot_start(fault: &Fault) -> Error {
    match fault.last_lines() {
        [] => Error::bad_input(fault),
        lines => Error::bad_input(fault).help(format!("it last wrote:\n    {}", lines.join("\n    "))),
    }
}

impl Program {
    pub(super) fn declared(&self) -> &[EngineOption] {
        self.declared.get().map_or(&[], Vec::as_slice)
    }

    pub(super) fn take_idle(&self) -> Option<Instance> {
        lock(&self.idle).pop()
    }

    pub(super) fn release(&self, instance: Instance) {
        lock(&self.idle).push(instance);
    }

    pub(super) fn start(&self, timeout: Duration, stopped: &dyn Fn() -> bool) -> Result<Instance, Fault> {
        let cannot = |why: String| Fault::fatal(format!("cannot start the engine `{}`: {why}", self.command.line()));
        if let Some(file) = self.snapshot.edited_file() {
            return Err(cannot(format!("{} has changed since the run began", file.display())));
        }
        let mut command = std::process::Command::new(&self.snapshot.executable);
        command.args(&self.command.words[1..]).current_dir(&self.command.directory);
        let mut process = Process::spawn(&mut command).map_err(|error| cannot(error.to_string()))?;
        let mut declared = Vec::<EngineOption>::new();
        let timeout = timeout.max(STARTUP_TIMEOUT);
        process.send("ugi");
        let handshake = process.read_until(timeout, stopped, |line| {
            let is_new = |option: &EngineOption| declared.iter().all(|known| !known.is_named(&option.name));
            declared.extend(EngineOption::read(line).filter(|option| declared.len() < MOST_OPTIONS && is_new(option)));
            (line.trim() == "ugiok").then_some(())
        });
        if let Err(no_answer) = handshake {
            let why = match no_answer {
                NoAnswer::Crashed => "it ended before it said `ugiok`".into(),
                NoAnswer::Flooded => "it flooded its output and never said `ugiok`".into(),
                NoAnswer::TimedOut => format!("it did not say `ugiok` in {timeout:?} (does it flush its output?)"),
                NoAnswer::Stopped => "it was stopped".into(),
            };
            return Err(cannot(why).with_last_lines(process.last_lines()));
        }
        self.declared.get_or_init(|| declared);
        Ok(Instance { process, options: BTreeMap::new(), is_used: false })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let mut idle = lock(&self.idle);
        idle.iter_mut().for_each(|instance| instance.process.send("quit"));
        idle.iter_mut().for_each(|instance| instance.process.wait_for_exit());
    }
}
