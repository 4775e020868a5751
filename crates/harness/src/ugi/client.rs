//! An outside program as a player.

use std::sync::Arc;
use std::time::Duration;

use renard_rules::{Game, Seat, Status, play_written};
use renard_search::{Analysis, Fault, Player, Stop};

use super::engines::{Engines, Instance, Program, TIME_TO_START};
use super::process::Silence;
use super::profile::{self, Side};
use crate::{BadSetting, Settings};

/// How long an engine has to answer `stop`.
const TIME_TO_STOP: Duration = Duration::from_millis(500);
/// The score of a win at once, as our own engines report it.
const WIN: i32 = 1_000_000;

pub(crate) struct Client<G: Game> {
    program: Arc<Program>,
    sides: [Side; 2],
    timeout: Duration,
    /// What `startpos` stands for, in a game that always starts alike.
    start: Option<String>,
    seed: u64,
    /// A process that knows of the game in progress, and the seat that it is set up for.
    seated: Option<(Instance, Seat)>,
    analysis: Option<Analysis<G::Move>>,
}

impl<G: Game> Client<G> {
    pub(crate) fn new(engines: &Engines, game: &G, settings: &Settings) -> Result<Self, BadSetting> {
        let [start, other_deal] = [0, 1].map(|deal| game.write_position(&game.start(deal)));
        Ok(Self {
            program: engines.program(settings)?,
            sides: game.seat_names().map(|seat| Side::of(settings, seat)),
            timeout: profile::timeout(settings)?,
            start: (start == other_deal).then_some(start),
            seed: 0,
            seated: None,
            analysis: None,
        })
    }

    /// Whose settings apply. A view does not say, so the game is replayed if the seats differ.
    fn seat(&self, game: &G, opening: &str, moves: &[String]) -> Option<Seat> {
        if self.sides[0] == self.sides[1] {
            return Some(Seat::First);
        }
        let mut state = game.read_position(opening).ok()?;
        moves.iter().try_for_each(|text| play_written(game, &mut state, text).map(drop)).ok()?;
        if let Status::ToMove(seat) = game.status(&state) { Some(seat) } else { None }
    }

    /// A process that is ready to move for this seat.
    fn ready(&mut self, seat: Seat, stop: &Stop<'_>) -> Result<Instance, Fault> {
        match self.seated.take() {
            Some((instance, its_seat)) if its_seat == seat => return Ok(instance),
            Some((instance, _)) => self.program.shelve(instance),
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

    fn begin_game(&self, instance: &mut Instance, seat: Seat, stop: &Stop<'_>) -> Result<(), Silence> {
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
        let mut ask = |lines: String, patience: Duration| {
            instance.process.say(&(lines + "isready"));
            instance.process.listen(patience, &|| stop.requested(), |line| (line.trim() == "readyok").then_some(()))
        };
        // An engine puts off its heavy work until the first `isready`.
        if !std::mem::replace(&mut instance.is_used, true) {
            ask(std::mem::take(&mut lines), self.timeout.max(TIME_TO_START))?;
        }
        ask(lines + "uginewgame\n", self.timeout)
    }

    fn position(&self, opening: &str, moves: &[String]) -> String {
        let from = if self.start.as_deref() == Some(opening) { "startpos".into() } else { format!("fen {opening}") };
        if moves.is_empty() { format!("position {from}") } else { format!("position {from} moves {}", moves.join(" ")) }
    }
}

impl<G: Game> Player<G> for Client<G> {
    /// The engine hears of the game at its first move, when its seat and so its options are known.
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.seated.take().into_iter().for_each(|(instance, _)| self.program.shelve(instance));
        (self.seed, self.analysis) = (seed, None);
        Ok(())
    }

    /// On any fault the process is dropped, and with that killed.
    fn choose(&mut self, game: &G, view: &G::View, stop: &Stop<'_>) -> Result<G::Move, Fault> {
        let untold = || Fault::fatal("this position cannot be told to an outside engine");
        let (opening, moves) = game.write_view(view).ok_or_else(untold)?;
        let seat = self.seat(game, &opening, &moves).ok_or_else(untold)?;
        let (mut instance, mut found) = (self.ready(seat, stop)?, None);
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
        instance.process.say(&format!("{}\n{}", self.position(&opening, &moves), side.go));
        let mut answer = instance.process.listen(side.time + self.timeout, &|| stop.requested(), &mut hear);
        if answer == Err(Silence::Stopped) {
            instance.process.say("stop");
            answer = instance.process.listen(TIME_TO_STOP, &|| false, &mut hear);
        }
        let text = answer.map_err(|silence| forfeit(silence, &instance))?;
        let illegal = |_| Fault::forfeit("illegal move").with_last_lines(instance.process.last_lines());
        let chosen = game.read_move(view, &text).map_err(illegal)?;
        self.analysis = found;
        self.analysis.iter_mut().for_each(|found| found.line.push(chosen));
        self.seated = Some((instance, seat));
        Ok(chosen)
    }

    fn analysis(&self) -> Option<Analysis<G::Move>> {
        self.analysis.clone()
    }
}

impl<G: Game> Drop for Client<G> {
    fn drop(&mut self) {
        _ = self.new_game(0);
    }
}

/// Causes are part of a run's digest, so the details stay in the last lines.
fn forfeit(silence: Silence, instance: &Instance) -> Fault {
    let cause = match silence {
        Silence::Crashed => "crashed",
        Silence::TimedOut | Silence::Stopped => "timed out",
        Silence::Flooded => "flooded its output",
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
