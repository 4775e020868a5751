//! Python's functions and classes as players. To the harness they are outside engines, named `python:NAME`.

use std::collections::HashMap;
use std::io::{BufRead, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use renard_core::{Arena, BadSetting, Contender, OutsideEngine, Protocol, Reply, Settings, Turn};
use renard_rules::{RuleError, Status};
use renard_search::{Fault, Knob, Stop};
use renard_store::Error;

use crate::error::exception;
use crate::games::state_in;

const KEYS: [&str; 4] = ["kind", "command", "directory", "program"];

/// A player's digest, and what makes a `Seated` of it: see `renard/_players.py`.
#[derive(FromPyObject)]
pub(crate) struct Registered(String, Py<PyAny>);

pub(crate) struct PythonPlayers {
    by_name: HashMap<String, Registered>,
    /// Those that no game is using, by digest. A class may take long to load its weights.
    idle: Mutex<HashMap<String, Vec<Py<PyAny>>>>,
    /// The game, while it is played. It holds these players in turn.
    arena: Mutex<Option<Arena>>,
    /// The first that a player raised.
    exception: Mutex<Option<PyErr>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PythonPlayers {
    pub(crate) fn new(by_name: HashMap<String, Registered>) -> Self {
        Self { by_name, idle: Mutex::default(), arena: Mutex::default(), exception: Mutex::default() }
    }

    pub(crate) fn protocol(self: &Arc<Self>) -> Box<dyn Protocol> {
        Box::new(InProcess(self.clone()))
    }

    pub(crate) fn playing_in<T>(&self, arena: Option<Arena>, play: impl FnOnce() -> T) -> T {
        *lock(&self.arena) = arena;
        let outcome = play();
        lock(&self.arena).take();
        outcome
    }

    pub(crate) fn take_exception(&self) -> Option<PyErr> {
        lock(&self.exception).take()
    }

    fn find(&self, settings: &Settings) -> Result<&Registered, BadSetting> {
        let name = settings.text("command").unwrap_or_default();
        self.by_name.get(name).ok_or_else(|| {
            let error = Error::bad_input(format!("no Python player is called {}", RuleError::quote(name)));
            BadSetting::new("command", error.help(format!("give it to `renard.run` in `players={{{name:?}: …}}`")))
        })
    }
}

struct InProcess(Arc<PythonPlayers>);

impl Protocol for InProcess {
    fn kind(&self) -> &'static str {
        "python"
    }

    /// A stored run may name one too, since only those that the caller has handed over are known.
    fn admit(&self, settings: &Settings, _is_users_own: bool) -> Result<String, BadSetting> {
        self.0.find(settings).map(|Registered(digest, _)| digest.clone())
    }

    fn complete(&self, settings: &Settings, _seats: [&str; 2]) -> Result<Settings, BadSetting> {
        match settings.table().keys().find(|key| !KEYS.contains(&key.as_str())) {
            Some(key) => Err(BadSetting::new(key, Error::bad_input(format!("a Python player takes no `{key}`")))),
            None => self.0.find(settings).map(|_| settings.clone()),
        }
    }

    fn knobs(&self, _settings: &Settings) -> Vec<Knob> {
        Vec::new()
    }

    fn notice(&self, _player: &Contender) -> Option<String> {
        None
    }

    fn take_notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// A player that fails stops the run, as an exception stops any Python program.
    fn forfeit_causes(&self) -> &'static [&'static str] {
        &[]
    }

    fn engine(&self, settings: &Settings, _seats: [&str; 2]) -> Result<Box<dyn OutsideEngine>, Error> {
        let digest = self.0.find(settings)?.0.clone();
        let seated = lock(&self.0.idle).get_mut(&digest).and_then(Vec::pop);
        Ok(Box::new(Engine { players: self.0.clone(), settings: settings.clone(), digest, seated, new_seed: None }))
    }

    fn serve(
        &self,
        _arena: &Arena,
        _player: Option<&Contender>,
        _seed: u64,
        _input: &mut dyn BufRead,
        _output: &mut (dyn Write + Send),
    ) -> Result<(), Error> {
        Err(Error::failed("Python players have no protocol to serve"))
    }
}

struct Engine {
    players: Arc<PythonPlayers>,
    settings: Settings,
    digest: String,
    seated: Option<Py<PyAny>>,
    /// That of a game in which it has yet to move.
    new_seed: Option<u64>,
}

impl Engine {
    fn ask(&mut self, turn: &Turn) -> PyResult<String> {
        let arena = lock(&self.players.arena).clone().ok_or_else(|| exception(Error::failed("no game is on")))?;
        let opening = turn.opening.clone().unwrap_or_else(|| arena.start(0));
        let now = arena.situation(&opening, &turn.moves).map_err(exception)?;
        let Status::ToMove(seat) = now.status else { return Err(exception(Error::failed("the game is over"))) };
        let Registered(_, seat_one) = self.players.find(&self.settings).map_err(|bad| exception(bad.into()))?;
        Python::attach(|py| {
            let seated = self.seated.take().map_or_else(|| seat_one.call0(py), Ok)?;
            let seated = self.seated.insert(seated);
            self.new_seed.take().map(|seed| seated.call_method1(py, "new_game", (seed,))).transpose()?;
            let moves: Vec<String> = turn.moves.split_whitespace().map(String::from).collect();
            let state = state_in(py, &arena, &opening, &moves)?;
            let facts = (arena.seats()[seat.index()], now.moves, now.position, opening, moves, state);
            seated.call_method1(py, "choose", facts)?.extract(py)
        })
    }
}

impl OutsideEngine for Engine {
    fn new_game(&mut self, seed: u64) {
        self.new_seed = Some(seed);
    }

    fn choose(&mut self, turn: &Turn, _stop: &Stop<'_>) -> Result<Reply, Fault> {
        let chosen = self.ask(turn).map_err(|error| {
            lock(&self.players.exception).get_or_insert(error);
            Fault::fatal("it raised an exception")
        })?;
        Ok(Reply::new(chosen, None, Duration::ZERO))
    }

    fn rejected(&mut self, why: &RuleError) -> Fault {
        Fault::fatal(why.to_string())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        lock(&self.players.idle).entry(std::mem::take(&mut self.digest)).or_default().extend(self.seated.take());
    }
}
