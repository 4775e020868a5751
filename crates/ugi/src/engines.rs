//! The programs that may be started.
//!
//! Settings alone never start anything, since they may come from a stranger's run. They name a
//! program by its digest, and only [`Ugi::admit`] makes a digest stand for a command.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use renard_core::{Arena, BadSetting, Contender, OutsideEngine, Protocol, ProtocolOptions, Settings};
use renard_rules::Seat;
use renard_search::{Fault, Knob};
use renard_store::Error;

use crate::client::{Client, FORFEIT_CAUSES};
use crate::command::EngineCommand;
use crate::log::TrafficLog;
use crate::program::{Program, lock};
use crate::server;
use crate::settings::{self, DEFAULT_NODES};

pub(crate) struct Ugi {
    /// `ugi` or `uci`: the kind of its players, and the start of three of its words.
    dialect: &'static str,
    admitted: Mutex<Vec<Arc<Program>>>,
    options: ProtocolOptions,
    /// Opened when the first program is admitted.
    log: OnceLock<Result<Arc<TrafficLog>, Error>>,
}

impl Ugi {
    pub(crate) fn new(dialect: &'static str, options: ProtocolOptions) -> Self {
        Self { dialect, admitted: Mutex::default(), options, log: OnceLock::new() }
    }

    fn log(&self) -> Result<Option<Arc<TrafficLog>>, Error> {
        let open = |path: &PathBuf| self.log.get_or_init(|| TrafficLog::open(path).map(Arc::new)).clone();
        self.options.log.as_ref().map(open).transpose()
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
        self.dialect
    }

    fn admit(&self, settings: &Settings, is_users_own: bool) -> Result<String, BadSetting> {
        let command = EngineCommand::of(settings)?;
        if !is_users_own && !self.options.trusts_stored_runs {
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
        admitted.push(Arc::new(Program::new(self.dialect, command, snapshot, self.log()?)));
        Ok(digest)
    }

    fn complete(&self, settings: &Settings, seats: [&str; 2]) -> Result<Settings, BadSetting> {
        settings::check_keys(settings, seats)?;
        let program = self.program(settings)?;
        let timeout = settings::timeout(settings)?;
        if !program.has_started() {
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

    fn take_notes(&self) -> Vec<String> {
        let log = self.log.get().and_then(|log| log.as_ref().ok()?.note());
        lock(&self.admitted).iter().flat_map(|program| program.take_notes()).chain(log).collect()
    }

    fn forfeit_causes(&self) -> &'static [&'static str] {
        &FORFEIT_CAUSES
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
