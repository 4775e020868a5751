//! Every call to the rules goes through here. The engines take rules to be infallible, so a fault is set aside, and
//! ends the search at its next poll.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};
use std::sync::{Mutex, PoisonError};

use crate::protocol::{Fault, Message};
use crate::{Call, Move, Runtime};

/// Reading the clock costs as much as a fast game's move.
const PLIES_BETWEEN_CLOCKS: u32 = 32;
const MILLISECONDS_BETWEEN_SIGNS: f64 = 50.0;
const NO_GAME: usize = usize::MAX;

/// Why a request has no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    Refusal(String),
    Fault(Fault),
    Stopped,
}

pub(crate) type Result<T> = std::result::Result<T, Halt>;

/// The way to a state.
#[derive(Default)]
pub(crate) struct Line {
    pub(crate) moves: Vec<Move>,
    /// After how many of them the state was replaced by a sample.
    pub(crate) sampled_at: Option<usize>,
}

/// Its fields are atomic only because a `Game` must be `Sync`: one thread uses it.
pub(crate) struct Supervisor<R> {
    pub(crate) runtime: R,
    is_tracing: bool,
    fault: Mutex<Option<Fault>>,
    has_fault: AtomicBool,
    is_stopped: AtomicBool,
    plies: AtomicU32,
    /// The bits of a time.
    last_sign: AtomicU64,
    /// How many moves of any line are those of the game that is being played.
    game_plies: AtomicUsize,
}

impl<R: Runtime> Supervisor<R> {
    pub(crate) fn new(runtime: R, is_tracing: bool) -> Self {
        Self {
            runtime,
            is_tracing,
            fault: Mutex::default(),
            has_fault: false.into(),
            is_stopped: false.into(),
            plies: 0.into(),
            last_sign: 0.into(),
            game_plies: NO_GAME.into(),
        }
    }

    pub(crate) fn begin_request(&self) {
        *self.fault.lock().unwrap_or_else(PoisonError::into_inner) = None;
        self.has_fault.store(false, Relaxed);
        self.is_stopped.store(false, Relaxed);
        self.last_sign.store(self.runtime.now().to_bits(), Relaxed);
        self.set_game_plies(None);
    }

    pub(crate) fn set_game_plies(&self, plies: Option<usize>) {
        self.game_plies.store(plies.unwrap_or(NO_GAME), Relaxed);
    }

    /// Calls one of the rules' functions, unless there has been a fault. For `play`, the line ends with its move.
    #[inline]
    pub(crate) fn call<T>(&self, function: &str, line: &Line, call: impl FnOnce(&R) -> Call<T>) -> Option<T> {
        if self.has_fault() {
            return None;
        }
        if self.is_tracing {
            self.send(&Message::Calling { function: function.into(), moves: self.write(&line.moves) });
        }
        call(&self.runtime)
            .map_err(|thrown| self.fail(line, format!("`{function}` {}", thrown.what), thrown.stack))
            .ok()
    }

    /// Notes a fault of the rules. The first one is kept.
    #[cold]
    pub(crate) fn fail(&self, line: &Line, mut cause: String, stack: Vec<String>) {
        if let Some(plies) = line.sampled_at {
            cause += &format!(" (`sample` replaced the state after {plies} of the moves)");
        }
        let fault = Fault { cause, moves: Some(self.write(&line.moves)), stack };
        self.fault.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(fault);
        self.has_fault.store(true, Relaxed);
    }

    /// The same as an error. An earlier fault comes first, as it is the likely cause of this one.
    pub(crate) fn mistake<T>(&self, line: &Line, cause: impl Into<String>) -> Result<T> {
        self.fail(line, cause.into(), Vec::new());
        Err(self.halt_by_fault())
    }

    #[inline]
    pub(crate) fn has_fault(&self) -> bool {
        self.has_fault.load(Relaxed)
    }

    pub(crate) fn is_halted(&self) -> bool {
        self.has_fault() || self.is_stopped.load(Relaxed)
    }

    /// An error if the rules have failed.
    pub(crate) fn sound(&self) -> Result<()> {
        if self.has_fault() { Err(self.halt_by_fault()) } else { Ok(()) }
    }

    /// An error if the rules have failed, or the harness has asked for a stop.
    pub(crate) fn proceed(&self) -> Result<()> {
        self.sound()?;
        if self.is_stopped.load(Relaxed) { Err(Halt::Stopped) } else { Ok(()) }
    }

    fn halt_by_fault(&self) -> Halt {
        Halt::Fault(self.fault.lock().unwrap_or_else(PoisonError::into_inner).clone().unwrap_or_default())
    }

    /// Counts a ply, and now and then tells the harness that the rules do not hang.
    #[inline]
    pub(crate) fn count_ply(&self, line: &Line) {
        let plies = self.plies.load(Relaxed).wrapping_add(1);
        self.plies.store(plies, Relaxed);
        if plies.is_multiple_of(PLIES_BETWEEN_CLOCKS) {
            self.give_sign_of_life(line);
        }
    }

    #[cold]
    fn give_sign_of_life(&self, line: &Line) {
        if self.runtime.now() - f64::from_bits(self.last_sign.load(Relaxed)) < MILLISECONDS_BETWEEN_SIGNS {
            return;
        }
        let moves = line.moves.get(..self.game_plies.load(Relaxed)).map(|moves| self.write(moves));
        self.send(&Message::Working { moves });
        self.is_stopped.fetch_or(!self.runtime.may_go_on(), Relaxed);
        self.last_sign.store(self.runtime.now().to_bits(), Relaxed);
    }

    fn send(&self, message: &Message<()>) {
        self.runtime.send(&serde_json::to_string(message).expect("a message is plain data"));
    }

    pub(crate) fn write(&self, moves: &[Move]) -> String {
        moves.iter().map(|&chosen| self.runtime.name(chosen)).collect::<Vec<_>>().join(" ")
    }
}
