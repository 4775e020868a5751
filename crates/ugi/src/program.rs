//! One engine's program: starting its processes, and keeping the idle ones.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use renard_core::Limits;
use renard_search::{Analysis, Fault};

use crate::command::{EngineCommand, Snapshot};
use crate::log::TrafficLog;
use crate::options::EngineOption;
use crate::overruns::Overruns;
use crate::process::{NoAnswer, Process};

/// The least time that an engine has to start, however short its time-out for a move.
pub(super) const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
pub(super) const TIMEOUT_ADVICE: &str =
    "if it needs longer, raise `timeout` in its player file; if not, see that it flushes its output";
const MOST_OPTIONS: usize = 5_000;

/// An admitted command, with the options that it declares and its pool of idle processes.
pub(super) struct Program {
    /// `ugi` or `uci`.
    pub(super) dialect: &'static str,
    pub(super) command: EngineCommand,
    pub(super) snapshot: Snapshot,
    declared: OnceLock<Vec<EngineOption>>,
    idle: Mutex<Vec<Instance>>,
    log: Option<Arc<TrafficLog>>,
    /// Whether any of its processes has ever answered `go`.
    has_answered: AtomicBool,
    overruns: Mutex<Overruns>,
}

/// A process that has said `ugiok`.
pub(super) struct Instance {
    pub(super) process: Process,
    /// The options that it has been sent.
    pub(super) options: BTreeMap<String, String>,
    /// Whether it has been asked to get ready.
    pub(super) is_used: bool,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Program {
    pub(super) fn new(
        dialect: &'static str,
        command: EngineCommand,
        snapshot: Snapshot,
        log: Option<Arc<TrafficLog>>,
    ) -> Self {
        Self {
            dialect,
            command,
            snapshot,
            declared: OnceLock::new(),
            idle: Mutex::default(),
            log,
            has_answered: AtomicBool::new(false),
            overruns: Mutex::default(),
        }
    }

    pub(super) fn has_started(&self) -> bool {
        self.declared.get().is_some()
    }

    /// A sentence for each limit that it has overrun since this was last called.
    pub(super) fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut *lock(&self.overruns)).notes(&self.command.line())
    }

    pub(super) fn declared(&self) -> &[EngineOption] {
        self.declared.get().map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_answered(&self) -> bool {
        self.has_answered.load(Ordering::Relaxed)
    }

    /// Notes an answer to a `go` with these limits.
    pub(super) fn note_search(&self, limits: &Limits, analysis: Option<&Analysis<String>>) {
        self.has_answered.store(true, Ordering::Relaxed);
        analysis.into_iter().for_each(|analysis| lock(&self.overruns).add(limits, analysis));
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
        let mut process = Process::spawn(&mut command, self.log.clone()).map_err(|error| cannot(error.to_string()))?;
        let mut declared = Vec::<EngineOption>::new();
        let timeout = timeout.max(STARTUP_TIMEOUT);
        let ok = format!("{}ok", self.dialect);
        process.send(self.dialect);
        let handshake = process.read_until(timeout, stopped, |line| {
            let is_new = |option: &EngineOption| declared.iter().all(|known| !known.is_named(&option.name));
            declared.extend(EngineOption::read(line).filter(|option| declared.len() < MOST_OPTIONS && is_new(option)));
            (line.trim() == ok).then_some(())
        });
        if let Err(no_answer) = handshake {
            let why = match no_answer {
                NoAnswer::Crashed => format!("it ended before it said `{ok}`"),
                NoAnswer::Flooded => format!("it flooded its output and never said `{ok}`"),
                NoAnswer::TimedOut => format!("it did not say `{ok}` in {timeout:?} ({TIMEOUT_ADVICE})"),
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
