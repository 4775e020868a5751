//! An outside program as a player.

use std::sync::Arc;
use std::time::{Duration, Instant};

use renard_core::{BadSetting, OutsideEngine, Reply, Settings, Turn};
use renard_rules::{RuleError, Seat};
use renard_search::{Fault, Stop};

use crate::output::read_search_line;
use crate::process::NoAnswer;
use crate::program::{Instance, Program, STARTUP_TIMEOUT, TIMEOUT_ADVICE};
use crate::settings::{self, SeatCommands};

/// How long an engine has to answer `stop`.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);

const CRASHED: &str = "crashed";
const TIMED_OUT: &str = "timed out";
const FLOODED: &str = "flooded its output";
const ILLEGAL_MOVE: &str = "illegal move";
/// These are part of a run's digest, so the details of a forfeit stay in its last lines.
pub(super) const FORFEIT_CAUSES: [&str; 4] = [CRASHED, TIMED_OUT, FLOODED, ILLEGAL_MOVE];

pub(crate) struct Client {
    program: Arc<Program>,
    commands: [SeatCommands; 2],
    timeout: Duration,
    seed: u64,
    /// The process that plays the game in progress, and the seat that it is set up for.
    current: Option<(Instance, Seat)>,
}

impl Client {
    pub(crate) fn new(program: Arc<Program>, player: &Settings, seats: [&str; 2]) -> Result<Self, BadSetting> {
        Ok(Self {
            program,
            commands: seats.map(|seat| SeatCommands::of(player, seat)),
            timeout: settings::timeout(player)?,
            seed: 0,
            current: None,
        })
    }

    /// A process that is ready to move for this seat.
    fn acquire(&mut self, seat: Seat, stop: &Stop<'_>) -> Result<Instance, Fault> {
        match self.current.take() {
            Some((instance, its_seat)) if its_seat == seat => return Ok(instance),
            Some((instance, _)) => self.program.release(instance),
            None => {}
        }
        // A process that has died since its last game is replaced, and costs no forfeit.
        if let Some(mut instance) = self.program.take_idle() {
            let was_used = instance.is_used;
            match self.begin_game(&mut instance, seat, stop) {
                Ok(()) => return Ok(instance),
                Err(no_answer) if !was_used => return Err(self.fault(no_answer, &instance)),
                Err(_) => {}
            }
        }
        let mut instance = self.program.start(self.timeout, &|| stop.requested())?;
        self.begin_game(&mut instance, seat, stop).map_err(|no_answer| self.fault(no_answer, &instance))?;
        Ok(instance)
    }

    fn begin_game(&self, instance: &mut Instance, seat: Seat, stop: &Stop<'_>) -> Result<(), NoAnswer> {
        let mut lines = String::new();
        for option in self.program.declared() {
            let sent = instance.options.get(&option.name);
            let wanted = self.commands[seat.index()].options.get(&option.name).cloned();
            // The process may last have served a player who set more options than this one.
            let wanted = wanted.or_else(|| option.seeded(self.seed)).or_else(|| sent.map(|_| option.default.clone()));
            if let Some(value) = wanted.filter(|wanted| Some(wanted) != sent) {
                lines += &format!("setoption name {} value {value}\n", option.name);
                instance.options.insert(option.name.clone(), value);
            }
        }
        // An engine puts off its heavy work until the first `isready`.
        if !std::mem::replace(&mut instance.is_used, true) {
            synchronise(instance, &std::mem::take(&mut lines), self.timeout.max(STARTUP_TIMEOUT), stop)?;
        }
        synchronise(instance, &format!("{lines}{}newgame\n", self.program.dialect), self.timeout, stop)
    }

    fn fault(&self, no_answer: NoAnswer, instance: &Instance) -> Fault {
        let fault = match no_answer {
            NoAnswer::Crashed => Fault::forfeit(CRASHED),
            NoAnswer::Flooded => Fault::forfeit(FLOODED),
            // Asking again would only mean as long a wait again.
            NoAnswer::TimedOut if !self.program.has_answered() => Fault::fatal(format!(
                "it did not answer `{}` in time ({TIMEOUT_ADVICE})",
                instance.process.last_command()
            )),
            NoAnswer::TimedOut | NoAnswer::Stopped => Fault::forfeit(TIMED_OUT),
        };
        fault.with_last_lines(instance.process.last_lines())
    }
}

fn position_command(turn: &Turn) -> String {
    let [kind, opening] = turn.opening.as_ref().map_or(["startpos", ""], |opening| ["fen ", opening]);
    ["position ", kind, opening, if turn.moves.is_empty() { "" } else { " moves " }, &turn.moves].concat()
}

impl OutsideEngine for Client {
    /// The engine is told of the game at its first move, when its seat and so its options are known.
    fn new_game(&mut self, seed: u64) {
        self.current.take().into_iter().for_each(|(instance, _)| self.program.release(instance));
        self.seed = seed;
    }

    /// On any fault the process is dropped, and with that killed.
    fn choose(&mut self, turn: &Turn, stop: &Stop<'_>) -> Result<Reply, Fault> {
        let seat = if self.commands[0] == self.commands[1] { Seat::First } else { turn.seat };
        let began = Instant::now();
        // What it wrote after its last move, such as a second `bestmove`, must not pass for the next.
        let mut is_ready = self.current.as_ref().is_none_or(|(_, its_seat)| *its_seat != seat);
        let mut instance = self.acquire(seat, stop)?;
        let setup_time = began.elapsed();
        let commands = &self.commands[seat.index()];
        let mut analysis = None;
        let ask_if_ready = if is_ready { "" } else { "isready\n" };
        let mut parse = |line: &str| {
            is_ready |= line.trim() == "readyok";
            is_ready.then(|| read_search_line(line, &mut analysis))?
        };
        instance.process.send(&[ask_if_ready, &position_command(turn), "\n", &commands.go].concat());
        let mut answer = instance.process.read_until(commands.time + self.timeout, &|| stop.requested(), &mut parse);
        if answer == Err(NoAnswer::Stopped) {
            instance.process.send("stop");
            answer = instance.process.read_until(STOP_TIMEOUT, &|| false, &mut parse);
        }
        let text = answer.map_err(|no_answer| self.fault(no_answer, &instance))?;
        self.program.note_search(&commands.limits, analysis.as_ref());
        self.current = Some((instance, seat));
        Ok(Reply::new(text, analysis, setup_time))
    }

    fn rejected(&mut self, why: &RuleError) -> Fault {
        let last_lines = self.current.take().map(|(mut instance, _)| {
            instance.process.explain(&why.to_string());
            instance.process.last_lines()
        });
        Fault::forfeit(ILLEGAL_MOVE).with_last_lines(last_lines.unwrap_or_default())
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.new_game(0);
    }
}

/// Sends some commands, and waits until the engine has dealt with them and with all before them.
fn synchronise(instance: &mut Instance, commands: &str, timeout: Duration, stop: &Stop<'_>) -> Result<(), NoAnswer> {
    instance.process.send(&format!("{commands}isready"));
    instance.process.read_until(timeout, &|| stop.requested(), |line| (line.trim() == "readyok").then_some(()))
}
