//! An outside program as a player.

use std::sync::Arc;
use std::time::Duration;

use renard_rules::{RuleError, Seat};
use renard_search::{Analysis, Fault, Stop};

use super::engines::{Instance, Program, TIME_TO_START};
use super::process::NoAnswer;
use super::settings::{self, SeatCommands};
use renard_core::{BadSetting, OutsideEngine, Reply, Settings, Turn};

/// How long an engine has to answer `stop`.
const TIME_TO_STOP: Duration = Duration::from_millis(500);
/// The score of a win at once, as our own engines report it.
const WIN: i32 = 1_000_000;

pub(crate) struct Client {
    program: Arc<Program>,
    sides: [SeatCommands; 2],
    timeout: Duration,
    seed: u64,
    /// A process that knows of the game in progress, and the seat that it is set up for.
    seated: Option<(Instance, Seat)>,
}

impl Client {
    pub(crate) fn new(program: Arc<Program>, player: &Settings, seats: [&str; 2]) -> Result<Self, BadSetting> {
        Ok(Self {
            program,
            sides: seats.map(|seat| SeatCommands::of(player, seat)),
            timeout: settings::timeout(player)?,
            seed: 0,
            seated: None,
        })
    }

    /// A process that is ready to move for this seat.
    fn ready(&mut self, seat: Seat, stop: &Stop<'_>) -> Result<Instance, Fault> {
        match self.seated.take() {
            Some((instance, its_seat)) if its_seat == seat => return Ok(instance),
            Some((instance, _)) => self.program.put_back(instance),
            None => {}
        }
        // Whatever befell a process after its last game must not cost this one.
        if let Some(mut instance) = self.program.take_idle() {
            let has_a_past = instance.is_used;
            match self.begin_game(&mut instance, seat, stop) {
                Ok(()) => return Ok(instance),
                Err(silence) if !has_a_past => return Err(forfeit(silence, &instance)),
                Err(_) => {}
            }
        }
        let mut instance = self.program.start(self.timeout, &|| stop.requested())?;
        self.begin_game(&mut instance, seat, stop).map_err(|silence| forfeit(silence, &instance))?;
        Ok(instance)
    }

    fn begin_game(&self, instance: &mut Instance, seat: Seat, stop: &Stop<'_>) -> Result<(), NoAnswer> {
        let mut lines = String::new();
        for option in self.program.declared() {
            let sent = instance.options.get(&option.name);
            let wanted = self.sides[seat.index()].options.get(&option.name).cloned();
            // The process may last have served a player who set more options than this one.
            let wanted = wanted.or_else(|| option.seeded(self.seed)).or_else(|| sent.map(|_| option.default.clone()));
            if let Some(value) = wanted.filter(|wanted| Some(wanted) != sent) {
                lines += &format!("setoption name {} value {value}\n", option.name);
                instance.options.insert(option.name.clone(), value);
            }
        }
        let mut ask = |lines: String, timeout: Duration| {
            instance.process.say(&(lines + "isready"));
            instance.process.listen(timeout, &|| stop.requested(), |line| (line.trim() == "readyok").then_some(()))
        };
        // An engine puts off its heavy work until the first `isready`.
        if !std::mem::replace(&mut instance.is_used, true) {
            ask(std::mem::take(&mut lines), self.timeout.max(TIME_TO_START))?;
        }
        ask(lines + "uginewgame\n", self.timeout)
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
    /// The engine hears of the game at its first move, when its seat and so its options are known.
    fn new_game(&mut self, seed: u64) {
        self.seated.take().into_iter().for_each(|(instance, _)| self.program.put_back(instance));
        self.seed = seed;
    }

    /// On any fault the process is dropped, and with that killed.
    fn choose(&mut self, turn: &Turn, stop: &Stop<'_>) -> Result<Reply, Fault> {
        let seat = if self.sides[0] == self.sides[1] { Seat::First } else { turn.seat };
        let mut instance = self.ready(seat, stop)?;
        let mut found = None;
        let side = &self.sides[seat.index()];
        let mut hear = |line: &str| {
            let mut words = line.split_whitespace();
            match words.next()? {
                "bestmove" => return Some(words.next().unwrap_or_default().to_owned()),
                "info" => read_info(words, &mut found),
                _ => {}
            }
            None
        };
        instance.process.say(&format!("{}\n{}", position_command(turn), side.go));
        let mut answer = instance.process.listen(side.time + self.timeout, &|| stop.requested(), &mut hear);
        if answer == Err(NoAnswer::Stopped) {
            instance.process.say("stop");
            answer = instance.process.listen(TIME_TO_STOP, &|| false, &mut hear);
        }
        let text = answer.map_err(|silence| forfeit(silence, &instance))?;
        self.seated = Some((instance, seat));
        Ok(Reply::new(text, found))
    }

    fn rejected(&mut self, _why: &RuleError) -> Fault {
        let last_lines = self.seated.take().map(|(instance, _)| instance.process.last_lines());
        Fault::forfeit("illegal move").with_last_lines(last_lines.unwrap_or_default())
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.new_game(0);
    }
}

/// Causes are part of a run's digest, so the details stay in the last lines.
fn forfeit(silence: NoAnswer, instance: &Instance) -> Fault {
    let cause = match silence {
        NoAnswer::Crashed => "crashed",
        NoAnswer::TimedOut | NoAnswer::Stopped => "timed out",
        NoAnswer::Flooded => "flooded its output",
    };
    Fault::forfeit(cause).with_last_lines(instance.process.last_lines())
}

/// Notes the depth, nodes and score of an `info` line.
fn read_info<'a, M>(words: impl Iterator<Item = &'a str>, found: &mut Option<Analysis<M>>) {
    let words: Vec<&str> = words.take_while(|word| !["string", "pv"].contains(word)).collect();
    for pair in words.windows(2).filter(|pair| ["depth", "nodes", "cp", "mate"].contains(&pair[0])) {
        let Ok(number) = pair[1].parse::<i64>() else { continue };
        let found = found.get_or_insert_with(|| Analysis::new(0, Vec::new()));
        let small = number.clamp((-WIN / 2).into(), (WIN / 2).into()) as i32;
        match pair[0] {
            "depth" => found.depth = small.max(0) as u32,
            "nodes" => found.nodes = number.max(0) as u64,
            "cp" => found.score = small,
            _ if small > 0 => found.score = WIN - (2 * small - 1),
            _ => found.score = -WIN - 2 * small,
        }
    }
}
