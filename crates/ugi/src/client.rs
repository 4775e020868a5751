//! An outside program as a player.

use std::sync::Arc;
use std::time::Duration;

use renard_core::{BadSetting, OutsideEngine, Reply, Settings, Turn};
use renard_rules::{RuleError, Seat};
use renard_search::{Analysis, Fault, Stop};

use crate::engines::{Instance, Program, STARTUP_TIMEOUT};
use crate::process::NoAnswer;
use crate::settings::{self, SeatCommands};

/// How long an engine has to answer `stop`.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);
/// The score of a win at once, as our own engines report it.
const WIN: i32 = 1_000_000;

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
                Err(no_answer) if !was_used => return Err(forfeit(no_answer, &instance)),
                Err(_) => {}
            }
        }
        let mut instance = self.program.start(self.timeout, &|| stop.requested())?;
        self.begin_game(&mut instance, seat, stop).map_err(|no_answer| forfeit(no_answer, &instance))?;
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
        let mut synchronise = |lines: String, timeout: Duration| {
            instance.process.send(&(lines + "isready"));
            instance.process.read_until(timeout, &|| stop.requested(), |line| (line.trim() == "readyok").then_some(()))
        };
        // An engine puts off its heavy work until the first `isready`.
        if !std::mem::replace(&mut instance.is_used, true) {
            synchronise(std::mem::take(&mut lines), self.timeout.max(STARTUP_TIMEOUT))?;
        }
        synchronise(lines + "uginewgame\n", self.timeout)
    }
}

fn position_command(turn: &Turn) -> String {
    let from = turn.opening.as_ref().map_or("startpos".into(), |opening| format!("fen {opening}"));
    if turn.moves.is_empty() {
        format!("position {from}")
    } else {
        format!("position {from} moves {}", turn.moves.join(" "))
    }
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
        let mut instance = self.acquire(seat, stop)?;
        let mut analysis = None;
        let commands = &self.commands[seat.index()];
        let mut parse = |line: &str| {
            let mut words = line.split_whitespace();
            match words.next()? {
                "bestmove" => return Some(words.next().unwrap_or_default().to_owned()),
                "info" => read_info(words, &mut analysis),
                _ => {}
            }
            None
        };
        instance.process.send(&format!("{}\n{}", position_command(turn), commands.go));
        let mut answer = instance.process.read_until(commands.time + self.timeout, &|| stop.requested(), &mut parse);
        if answer == Err(NoAnswer::Stopped) {
            instance.process.send("stop");
            answer = instance.process.read_until(STOP_TIMEOUT, &|| false, &mut parse);
        }
        let text = answer.map_err(|no_answer| forfeit(no_answer, &instance))?;
        self.current = Some((instance, seat));
        Ok(Reply::new(text, analysis))
    }

    fn rejected(&mut self, _why: &RuleError) -> Fault {
        let last_lines = self.current.take().map(|(instance, _)| instance.process.last_lines());
        Fault::forfeit("illegal move").with_last_lines(last_lines.unwrap_or_default())
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.new_game(0);
    }
}

/// Causes are part of a run's digest, so the details stay in the last lines.
fn forfeit(no_answer: NoAnswer, instance: &Instance) -> Fault {
    let cause = match no_answer {
        NoAnswer::Crashed => "crashed",
        NoAnswer::TimedOut | NoAnswer::Stopped => "timed out",
        NoAnswer::Flooded => "flooded its output",
    };
    Fault::forfeit(cause).with_last_lines(instance.process.last_lines())
}

/// Notes the depth, nodes and score of an `info` line.
fn read_info<'a, M>(words: impl Iterator<Item = &'a str>, analysis: &mut Option<Analysis<M>>) {
    let words: Vec<&str> = words.take_while(|word| !["string", "pv"].contains(word)).collect();
    for pair in words.windows(2).filter(|pair| ["depth", "nodes", "cp", "mate"].contains(&pair[0])) {
        let Ok(number) = pair[1].parse::<i64>() else { continue };
        let analysis = analysis.get_or_insert_with(|| Analysis::new(0, Vec::new()));
        let clamped = number.clamp((-WIN / 2).into(), (WIN / 2).into()) as i32;
        match pair[0] {
            "depth" => analysis.depth = clamped.max(0) as u32,
            "nodes" => analysis.nodes = number.max(0) as u64,
            "cp" => analysis.score = clamped,
            _ if clamped > 0 => analysis.score = WIN - (2 * clamped - 1),
            _ => analysis.score = -WIN - 2 * clamped,
        }
    }
}
