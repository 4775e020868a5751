//! The hosts of one game. A thread takes an idle one, or starts one, for the length of a request.

use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use renard_host::protocol::{GO, Loaded, Message, Request, STOP, VERSION};
use renard_search::generic::ENGINE;
use renard_search::{Stop, read_duration};
use renard_store::{Error, Hash, Key, Result, text};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::HostedRules;
use super::fault::{Failure, Whereabouts};
use super::process::{Process, Silence};
use super::runtime::NO_PACKAGE;

/// The variable that says how long a host may give no sign of life.
pub(super) const PATIENCE_VARIABLE: &str = "RENARD_RULES_TIMEOUT";
const PATIENCE: Duration = Duration::from_secs(10);
/// Loading gets so many times that, since a runtime and its libraries have to start.
const PATIENCE_WHILE_LOADING: u32 = 3;
/// A host that traces speaks before every call, so less silence will do.
const PATIENCE_WHILE_TRACING: Duration = Duration::from_secs(2);

pub(super) struct Pool {
    pub(super) rules: HostedRules,
    variants: Vec<String>,
    patience: Duration,
    /// Each with the thread that used it last.
    idle: Mutex<Vec<(ThreadId, Process)>>,
    /// The digest of the files that the rules import, as the first host found them.
    imports: OnceLock<Key>,
    /// After a fault of the rules every request fails with it, even if its first caller could not pass it on.
    fault: OnceLock<Error>,
}

impl Pool {
    /// Starts the first host, and gives what it found in the rules.
    pub(super) fn start(rules: HostedRules, variants: &[String]) -> Result<(Self, Loaded)> {
        let unreadable = |error| Error::bad_input(format!("{PATIENCE_VARIABLE} cannot be read: {error}"));
        let given = std::env::var(PATIENCE_VARIABLE).ok().map(|text| read_duration(&text).map_err(unreadable));
        let pool = Self {
            rules,
            variants: variants.to_vec(),
            patience: given.transpose()?.unwrap_or(PATIENCE),
            idle: Mutex::default(),
            imports: OnceLock::new(),
            fault: OnceLock::new(),
        };
        let (process, loaded) = pool.start_host(false, &Stop::never())?;
        pool.release(process);
        Ok((pool, loaded))
    }

    /// The exact text of the rules and of all that they import.
    pub(super) fn digest(&self) -> Hash {
        let text = self.rules.file.as_ref().map_or(&self.rules.key, |file| &file.text);
        Hash::of("hosted rules").and(text).and(self.imports.get().copied().unwrap_or_default())
    }

    pub(super) fn variants(&self) -> &[String] {
        &self.variants
    }

    pub(super) fn ask<T: DeserializeOwned>(&self, request: &Request, stop: &Stop<'_>) -> Result<T> {
        if let Some(fault) = self.fault.get() {
            return Err(fault.clone());
        }
        let mut process =
            self.take_idle().map_or_else(|| self.start_host(false, stop).map(|(process, _)| process), Ok)?;
        let mut whereabouts = Whereabouts::of(request);
        let failure = match exchange(&mut process, request, self.patience, stop, &mut whereabouts) {
            Ok(answer) => {
                self.release(process);
                return answer;
            }
            Err(Failure::Silence(Silence::Stopped)) => return Err(Error::interrupted()),
            // Slurm's signal to end a task reaches the hosts too.
            Err(_) if stop.requested() => return Err(Error::interrupted()),
            Err(failure) => failure,
        };
        let last_words = process.last_words();
        let explain = || {
            let found = if let Failure::Fault(_) = failure { None } else { self.trace(request, &whereabouts, stop) };
            failure.explain(&self.rules.key, self.patience, &found.unwrap_or(whereabouts), &last_words)
        };
        Err(self.fault.get_or_init(explain).clone())
    }

    /// Keeps an error for the next request, for a caller that cannot pass it on.
    pub(super) fn keep(&self, error: Error) {
        _ = self.fault.set(error);
    }

    /// The thread's own if it can be, since that holds its game's state, and another would replay every move.
    fn take_idle(&self) -> Option<Process> {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let place = idle.iter().position(|(user, _)| *user == thread::current().id()).unwrap_or(0);
        (!idle.is_empty()).then(|| idle.remove(place).1)
    }

    fn release(&self, process: Process) {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).push((thread::current().id(), process));
    }

    /// Finds where the rules hung or crashed, by doing the work again in a host that tells of every call.
    fn trace(&self, request: &Request, last_seen: &Whereabouts, stop: &Stop<'_>) -> Option<Whereabouts> {
        let mut request = request.clone();
        if let (Request::Play(play), Some(moves)) = (&mut request, &last_seen.moves)
            && play.plies.is_none()
        {
            play.moves.clone_from(moves);
        }
        let (mut process, _) = self.start_host(true, stop).ok()?;
        let began = Instant::now();
        let gives_up = || stop.requested() || began.elapsed() > 2 * self.patience.max(PATIENCE);
        let (patience, mut found) = (self.patience.min(PATIENCE_WHILE_TRACING), Whereabouts::default());
        match exchange::<IgnoredAny>(&mut process, &request, patience, &Stop::when(&gives_up), &mut found) {
            Ok(_) | Err(Failure::Silence(Silence::Stopped)) => None,
            Err(_) => Some(found),
        }
    }

    fn start_host(&self, trace: bool, stop: &Stop<'_>) -> Result<(Process, Loaded)> {
        let mut process = Process::spawn(&mut self.rules.command()).map_err(|error| self.rules.no_runtime(&error))?;
        let load = serde_json::json!({ "load": self.rules.load(&self.variants, trace) });
        let (patience, mut whereabouts) = (self.patience * PATIENCE_WHILE_LOADING, Whereabouts::default());
        let loaded: Loaded = match exchange(&mut process, &load, patience, stop, &mut whereabouts) {
            Ok(loaded) => loaded?,
            Err(Failure::Silence(Silence::Stopped)) => return Err(Error::interrupted()),
            Err(Failure::Silence(Silence::Ended(Some(status)))) if status.code() == Some(NO_PACKAGE) => {
                return Err(self.rules.no_package());
            }
            Err(failure) => {
                return Err(failure.explain(&self.rules.key, patience, &whereabouts, &process.last_words()));
            }
        };
        if (loaded.protocol, loaded.engine.as_str()) != (VERSION, ENGINE) {
            return Err(self.rules.other_version());
        }
        let imports = digest_of_files(&loaded.outline.files)?;
        if *self.imports.get_or_init(|| imports) != imports {
            let cause = format!("a file that {} imports has changed since the run began", self.rules.key);
            return Err(Error::failed(cause).help("put it back to resume, or run the command again for a new run"));
        }
        Ok((process, loaded))
    }
}

/// It depends on neither their places nor their order.
fn digest_of_files(paths: &[String]) -> Result<Key> {
    let of_file = |path: &String| Ok(Hash::of("file").and(text::read_bytes(Path::new(path), text::LIST_LIMIT)?).key());
    let mut digests = paths.iter().map(of_file).collect::<Result<Vec<Key>>>()?;
    digests.sort_unstable();
    Ok(digests.into_iter().fold(Hash::of("files"), Hash::and).key())
}

/// Sends a request, and waits for its end. The inner error leaves the host fit for more.
fn exchange<T: DeserializeOwned>(
    process: &mut Process,
    request: &impl Serialize,
    patience: Duration,
    stop: &Stop<'_>,
    whereabouts: &mut Whereabouts,
) -> std::result::Result<Result<T>, Failure> {
    process.send(&serde_json::to_string(request).expect("a request is plain data"));
    loop {
        let line = process.receive(patience, stop).map_err(Failure::Silence)?;
        let Ok(message) = serde_json::from_str(&line) else { return Err(Failure::Printed(line)) };
        match message {
            Message::Answer(answer) => return Ok(Ok(answer)),
            Message::Refusal(why) => return Ok(Err(Error::bad_input(why))),
            Message::Stopped {} => return Ok(Err(Error::interrupted())),
            Message::Fault(fault) => return Err(Failure::Fault(fault)),
            Message::Calling { function, moves } => *whereabouts = Whereabouts::call(function, moves),
            Message::Working { moves } => {
                whereabouts.moves = moves.or(whereabouts.moves.take());
                process.send(if stop.requested() { STOP } else { GO });
            }
        }
    }
}
