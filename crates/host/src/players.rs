//! From a level's keys to its moves.

use std::cell::Cell;
use std::time::Duration;

use renard_rules::{Seat, Status};
use renard_search::generic::{Engine, Level, Random};
use renard_search::{Player as _, Stop};
use serde_json::{Map, Value};

use crate::game::{HostedGame, State};
use crate::protocol::{Player, Search, Turn};
use crate::supervisor::{Halt, Result};
use crate::{Move, Runtime};

/// The keys of a level's file that do not change its play.
const LABELS: [&str; 5] = ["name", "game", "calibrated_on", "start", "tuned_on"];
/// An engine takes hundreds of plies to build and may hold a large tree, so a few are kept.
const ENGINES_KEPT: usize = 4;

type Settings = Map<String, Value>;

/// A move, and what went into it.
pub(crate) struct Decision {
    pub(crate) line: Vec<Move>,
    pub(crate) search: Option<Search>,
    pub(crate) micros: u64,
    pub(crate) capped: bool,
}

/// The engines that were used last, the latest first.
pub(crate) struct Players<R: Runtime>(Vec<(Settings, Engine<HostedGame<R>>)>);

/// The seed of what is drawn after so many plies. No stream lasts from one move to the next, so a move depends on
/// nothing but its request.
pub(crate) fn seed_at(seed: u64, plies: usize) -> u64 {
    seed ^ (plies as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<R: Runtime> Players<R> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    /// A player's move. With `is_capped`, its `time_cap` applies.
    pub(crate) fn decide(
        &mut self,
        game: &HostedGame<R>,
        state: &State<R::State>,
        player: &Player,
        is_capped: bool,
    ) -> Result<Decision> {
        let seat = match (state.status, state.turn()) {
            (_, Turn::Chance) => return Err(Halt::Refusal("chance is to move, so no player has a choice".into())),
            (Status::Over(_), _) => return Err(Halt::Refusal("the game is over".into())),
            (Status::ToMove(seat), _) => seat,
        };
        let seed = seed_at(player.seed.0, state.plies());
        if is_random(player) {
            let moves = game.options(state)?;
            let line = vec![moves[Random::new(seed).below(moves.len())]];
            return Ok(Decision { line, search: None, micros: 0, capped: false });
        }
        let engine = self.engine(game, &player.settings)?;
        game.rules.set_game_plies(Some(state.plies()));
        let decision = search(game, engine, (state.clone(), seat), seed, is_capped);
        game.rules.set_game_plies(None);
        decision
    }

    pub(crate) fn prepare(&mut self, game: &HostedGame<R>, player: &Player) -> Result<()> {
        if is_random(player) { Ok(()) } else { self.engine(game, &player.settings).map(drop) }
    }

    fn engine(&mut self, game: &HostedGame<R>, settings: &Settings) -> Result<&mut Engine<HostedGame<R>>> {
        if let Some(place) = self.0.iter().position(|(known, _)| known == settings) {
            self.0[..=place].rotate_right(1);
        } else {
            let built = levels(game, settings)
                .and_then(|levels| Engine::by_seat(game, levels.each_ref()).map_err(|error| error.to_string()));
            game.rules.sound()?;
            self.0.truncate(ENGINES_KEPT - 1);
            self.0.insert(0, (settings.clone(), built.map_err(|why| Halt::Refusal(format!("bad level: {why}")))?));
        }
        Ok(&mut self.0[0].1)
    }
}

fn is_random(player: &Player) -> bool {
    player.settings.get("kind").is_some_and(|kind| kind == "random")
}

fn search<R: Runtime>(
    game: &HostedGame<R>,
    engine: &mut Engine<HostedGame<R>>,
    view: (State<R::State>, Seat),
    seed: u64,
    is_capped: bool,
) -> Result<Decision> {
    let milliseconds = |time: Option<Duration>| time.map_or(f64::INFINITY, |time| time.as_secs_f64() * 1e3);
    let own_time = milliseconds(engine.time_limit());
    let allowed = own_time.min(milliseconds(engine.time_cap().filter(|_| is_capped)));
    let began = game.rules.runtime.now();
    let is_late = Cell::new(false);
    let must_stop = || {
        is_late.set(allowed.is_finite() && game.rules.runtime.now() - began >= allowed);
        is_late.get() || game.rules.is_halted()
    };
    let chosen = engine.new_game(seed).and_then(|()| engine.choose(game, &view, &Stop::when(&must_stop)));
    let micros = ((game.rules.runtime.now() - began) * 1e3) as u64;
    game.rules.sound()?;
    if let Err(fault) = chosen {
        return game.rules.mistake(&view.0.line, fault.to_string());
    }
    let found = engine.analysis().expect("a generic engine explains every move");
    let search = Some(Search { score: found.score, depth: found.depth, nodes: found.nodes });
    Ok(Decision { line: found.line, search, micros, capped: is_late.get() && allowed < own_time })
}

/// What holds in each seat: the common keys with their defaults, and over them those of the seat's table.
fn levels<R: Runtime>(game: &HostedGame<R>, settings: &Settings) -> std::result::Result<[Level; 2], String> {
    let read = |keys: Value| serde_json::from_value::<Level>(keys).map_err(|error| error.to_string());
    let seats = &game.outline.seats;
    let mut common = settings.clone();
    common.retain(|key, _| !LABELS.contains(&key.as_str()) && !seats.contains(key));
    let common = read(common.into())?.completed(game).map_err(|error| error.to_string())?;
    let in_seat = |seat: &String| {
        let mut keys = Value::Object(Map::new());
        overlay(&mut keys, &serde_json::to_value(&common).map_err(|error| error.to_string())?);
        settings.get(seat).into_iter().for_each(|table| overlay(&mut keys, table));
        read(keys)
    };
    Ok([in_seat(&seats[0])?, in_seat(&seats[1])?])
}

fn overlay(base: &mut Value, changes: &Value) {
    match (base, changes) {
        (Value::Object(base), Value::Object(changes)) => {
            for (key, change) in changes.iter().filter(|(_, change)| !change.is_null()) {
                overlay(base.entry(key).or_insert(Value::Null), change);
            }
        }
        (base, _) => *base = changes.clone(),
    }
}
