//! Reading a `calibrate` stage, and the tables that it has for single seats.

use renard_rules::Seat;
use renard_store::{Error, Result};
use serde::Deserialize;
use serde_json::Value;

use super::{Goal, LevelRequest, LevelSpec, Pin, SideRequest};
use crate::dial::{Budget, DialKeys};
use crate::measure::Seats;
use crate::reading::own_or_start;
use renard_core::{PlayerRef, Pool, Settings, StageReader};

pub(in crate::calibrate) const KEYS: [&str; 16] = [
    "gaps",
    "levels",
    "win_rates",
    "reference",
    "weakest",
    "strongest",
    "names",
    "dial",
    "per_seat",
    "budget",
    "nodes_a_second",
    "within",
    "games",
    "openings",
    "adaptive",
    "handicap",
];
const GOAL_KEYS: [&str; 3] = ["gaps", "levels", "win_rates"];
/// What a seat's table may hold besides its goal.
const SIDE_KEYS: [&str; 9] =
    ["calibrate", "reference", "weakest", "strongest", "dial", "budget", "nodes_a_second", "within", "games"];

const MOST_LEVELS: usize = 24;
/// Levels times reference players. Fitting the model takes time as the cube of this.
const MOST_PAIRINGS: usize = 120;
/// Past the upper end one side wins over 99 games in 100, and a match measures little.
pub(in crate::calibrate) const GAPS: [f64; 2] = [10.0, 800.0];
pub(in crate::calibrate) const WIN_RATES: [f64; 2] = [0.01, 0.99];
const WIN_RATE_UNIT: &str = ", where 0.7 is seven games in ten";
const MOST_GAMES: u64 = 10_000;
/// How weak the weak end of the default dial is: see `Kit::dial`. A ladder of gaps starts at that end, so it must still
/// look like play. A weak reference player may need a weaker level.
const REACH: f64 = 20.0;
const REACH_FOR_WIN_RATES: f64 = 200.0;

/// The keys that hold for a seat: those of its own table, and otherwise the stage's.
struct SideReader<'s, 'a, 'doc> {
    stage: &'s mut StageReader<'a, 'doc>,
    seats: Seats,
}

impl<'doc> SideReader<'_, '_, 'doc> {
    fn table(&mut self) -> Result<Option<StageReader<'_, 'doc>>> {
        let Seats::One(seat) = self.seats else { return Ok(None) };
        self.stage.seat_table(seat, &[&GOAL_KEYS[..], &SIDE_KEYS].concat())
    }

    /// Reads from the seat's table if that has any of these keys, and otherwise from the stage.
    fn read<T>(&mut self, keys: &[&str], read: impl FnOnce(&mut StageReader<'_, '_>) -> Result<T>) -> Result<T> {
        match self.table()?.filter(|table| keys.iter().any(|key| table.has(key))) {
            Some(mut table) => read(&mut table),
            None => read(self.stage),
        }
    }

    fn has(&mut self, key: &str) -> Result<bool> {
        self.read(&[key], |keys| Ok(keys.has(key)))
    }

    /// The goal and its number of levels, and whether it is measured against reference players.
    fn goal(&mut self) -> Result<(Goal, usize, bool)> {
        let (goal, count) = self.read(&GOAL_KEYS, read_goal)?;
        let has_references = self.has("reference")?;
        match (&goal, has_references) {
            (Goal::Gaps(_), true) => self.read(&["reference"], |keys| {
                Err(keys.refuse("reference", "`reference` goes with `win_rates` or `levels`, and not with `gaps`"))
            }),
            (Goal::WinRates(_), false) => Err(self.stage.refuse("", "this stage needs the key `reference`")),
            _ => Ok((goal, count, has_references)),
        }
    }

    fn request(&mut self, goal: Goal, count: usize, by_win_rates: bool) -> Result<SideRequest> {
        let bases = self.read(&["calibrate"], |keys| read_bases(keys, count))?;
        let reach = if by_win_rates { REACH_FOR_WIN_RATES } else { REACH };
        let dials = self.read(&["dial"], |keys| read_dials(keys, reach, count))?;
        let mut specs: Vec<_> = bases.into_iter().zip(dials).map(|(base, keys)| LevelSpec { base, keys }).collect();
        let references =
            if by_win_rates { self.read(&["reference"], |keys| read_references(keys, count))? } else { Vec::new() };
        let mut pins = Vec::new();
        for (key, level) in [("weakest", 0), ("strongest", count - 1)] {
            self.read(&[key], |keys| {
                if !keys.has(key) {
                    return Ok(());
                } else if matches!(goal, Goal::WinRates(_)) {
                    let cause = format!("`{key}` does not go with `win_rates`, which place every level");
                    return Err(keys.refuse(key, cause));
                } else if keys.path(key).is_ok() {
                    specs[level] = LevelSpec { base: keys.player(key)?, keys: DialKeys::FIXED };
                } else {
                    pins.extend(read_pins(keys, key, level, &references)?);
                }
                Ok(())
            })?;
        }
        let games =
            |keys: &mut StageReader<'_, '_>| if keys.has("games") { keys.games("games") } else { Ok(MOST_GAMES) };
        Ok(SideRequest {
            seats: self.seats,
            budget: self.read(&["budget", "nodes_a_second"], Budget::read)?,
            tolerance: self.read(&["within"], |keys| read_tolerance(keys, by_win_rates))?,
            most_openings: self.read(&["games"], games)? / 2,
            goal,
            specs,
            references,
            pins,
        })
    }

    /// A gap in one seat is measured against the level before in the other, so the seats share all but their goal.
    fn refuse_own_keys(&mut self) -> Result<()> {
        let Some(table) = self.table()? else { return Ok(()) };
        let refusal = |key| table.refuse(key, format!("`{key}` can differ by seat only with a `reference`"));
        SIDE_KEYS.into_iter().find(|key| table.has(key)).map(refusal).map_or(Ok(()), Err)
    }
}

fn check_range(stage: &StageReader<'_, '_>, key: &str, number: f64, [least, most]: [f64; 2], unit: &str) -> Result<()> {
    if (least..=most).contains(&number) {
        return Ok(());
    }
    let noun = if GOAL_KEYS.contains(&key) { format!("`{key}`") } else { "win rates".into() };
    Err(stage.refuse(key, format!("{number} cannot be met: {noun} range from {least} to {most}{unit}")))
}

fn read_numbers(stage: &mut StageReader<'_, '_>, key: &str, range: [f64; 2], unit: &str) -> Result<Vec<f64>> {
    let numbers: Vec<f64> = stage.required(key)?;
    if !(1..MOST_LEVELS).contains(&numbers.len()) {
        return Err(stage.refuse(key, format!("`{key}` takes 1 to {} numbers", MOST_LEVELS - 1)));
    }
    numbers.iter().try_for_each(|&number| check_range(stage, key, number, range, unit))?;
    Ok(numbers)
}

/// The goal, and its number of levels.
fn read_goal(stage: &mut StageReader<'_, '_>) -> Result<(Goal, usize)> {
    match GOAL_KEYS.into_iter().filter(|key| stage.has(key)).collect::<Vec<_>>()[..] {
        ["gaps"] => {
            let gaps = read_numbers(stage, "gaps", GAPS, " Elo")?;
            let count = gaps.len() + 1;
            Ok((Goal::Gaps(gaps), count))
        }
        ["levels"] => Ok((Goal::Even, stage.count("levels", 2..=MOST_LEVELS as u64)?.unwrap_or(2) as usize)),
        ["win_rates"] => {
            let rates = read_numbers(stage, "win_rates", WIN_RATES, WIN_RATE_UNIT)?;
            if !rates.is_sorted_by(|one, next| one > next) {
                return Err(stage.refuse("win_rates", "`win_rates` must fall, since the weakest level comes first"));
            }
            let count = rates.len();
            Ok((Goal::WinRates(rates), count))
        }
        ref given => Err(stage.refuse(
            given.last().unwrap_or(&"calibrate"),
            "a calibration takes exactly one of `gaps`, `levels` and `win_rates`",
        )),
    }
}

/// One item for all the levels, or one for each.
fn for_each_level<T: Clone>(stage: &StageReader<'_, '_>, key: &str, items: Vec<T>, count: usize) -> Result<Vec<T>> {
    match &items[..] {
        [only] => Ok(vec![only.clone(); count]),
        _ if items.len() == count => Ok(items),
        _ => Err(stage
            .refuse(key, format!("`{key}` has {} entries for {count} levels: give one, or one for each", items.len()))),
    }
}

fn read_bases(stage: &mut StageReader<'_, '_>, count: usize) -> Result<Vec<PlayerRef>> {
    let bases = stage.players("calibrate")?;
    for_each_level(stage, "calibrate", bases, count)
}

fn read_dials(stage: &mut StageReader<'_, '_>, reach: f64, count: usize) -> Result<Vec<DialKeys>> {
    let tables = match stage.optional::<Value>("dial")? {
        None => return Ok(vec![DialKeys::Default { reach }; count]),
        Some(Value::Array(tables)) => tables,
        Some(table) => vec![table],
    };
    let read = |(index, table): (usize, Value)| {
        let keys = match table {
            Value::Object(table) => DialKeys::read(&stage.arena()?.respelt(&Settings::of(&table)?)),
            _ => Err(Error::bad_input("a dial is a table, as in `{ noise = [60, 0], nodes = [50, 5000] }`")),
        };
        keys.map_err(|error| stage.locate(&format!("dial.{index}"), error))
    };
    for_each_level(stage, "dial", tables.into_iter().enumerate().map(read).collect::<Result<_>>()?, count)
}

/// Which of the references is this player.
fn index_of(player: &PlayerRef, references: &[PlayerRef]) -> Option<usize> {
    references.iter().position(|reference| reference.stand_in() == player.stand_in())
}

fn read_references(stage: &mut StageReader<'_, '_>, levels: usize) -> Result<Vec<PlayerRef>> {
    let references = stage.players("reference")?;
    let most = MOST_PAIRINGS / levels;
    if !(1..=most).contains(&references.len()) {
        return Err(stage.refuse("reference", format!("with {levels} levels, `reference` takes 1 to {most} players")));
    }
    match (0..references.len()).find(|&index| index_of(&references[index], &references) != Some(index)) {
        Some(twice) => Err(stage.refuse("reference", format!("{} is a `reference` twice", references[twice].name()))),
        None => Ok(references),
    }
}

/// Reads `{ reference = "novice", win_rate = 0.85 }`, or a list of such.
fn read_pins(stage: &mut StageReader<'_, '_>, key: &str, level: usize, references: &[PlayerRef]) -> Result<Vec<Pin>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Written {
        reference: String,
        win_rate: f64,
    }
    let written: Vec<Written> = match stage.required(key)? {
        Value::Array(tables) if tables.first().is_some_and(Value::is_object) => stage.required(key)?,
        Value::Object(_) => vec![stage.required(key)?],
        _ => {
            let cause =
                format!("`{key}` is a player, or a table such as `{{ reference = \"novice\", win_rate = 0.8 }}`");
            return Err(stage.refuse(key, cause));
        }
    };
    let read = |Written { reference, win_rate }| {
        check_range(stage, key, win_rate, WIN_RATES, WIN_RATE_UNIT)?;
        let player = stage.player_named(&reference).map_err(|error| stage.locate(key, error))?;
        let unlisted = || stage.refuse(key, format!("{} must also be listed under `reference`", player.name()));
        Ok(Pin { level, reference: index_of(&player, references).ok_or_else(unlisted)?, win_rate })
    };
    written.into_iter().map(read).collect()
}

fn read_tolerance(stage: &mut StageReader<'_, '_>, by_win_rates: bool) -> Result<f64> {
    // A hosted game is calibrated by seat, which takes several times the games, and its rules are slower.
    let elo = if stage.arena()?.is_hosted() { 80.0 } else { 30.0 };
    let (default, least, most) = if by_win_rates { (0.04, 0.005, 0.5) } else { (elo, 2.0, 400.0) };
    match stage.optional("within")?.unwrap_or(default) {
        tolerance if (least..=most).contains(&tolerance) => Ok(tolerance),
        other => Err(stage.refuse("within", format!("`within` must be from {least} to {most}, not {other}"))),
    }
}

fn read_names(stage: &mut StageReader<'_, '_>, count: usize) -> Result<Vec<String>> {
    let numbered = || (1..=count).map(|number| format!("Level {number}")).collect();
    let names: Vec<String> = stage.optional("names")?.unwrap_or_else(numbered);
    if names.len() != count {
        return Err(stage.refuse("names", format!("there are {} names for {count} levels", names.len())));
    }
    Ok(names)
}

/// The seats that have a request of their own, or both together if the stage has no table for a seat.
fn requested_seats(stage: &StageReader<'_, '_>) -> Result<Vec<Seats>> {
    let has_table = stage.arena()?.seats().map(|seat| stage.has(seat));
    if has_table == [false; 2] {
        return Ok(vec![Seats::Both]);
    }
    let has_goal = GOAL_KEYS.iter().any(|key| stage.has(key));
    Ok(Seat::BOTH.into_iter().filter(|seat| has_goal || has_table[seat.index()]).map(Seats::One).collect())
}

/// Makes a request for both seats one for each, if the stage says so or that is the default.
fn split_by_seat(stage: &mut StageReader<'_, '_>, sides: Vec<SideRequest>, is_usual: bool) -> Result<Vec<SideRequest>> {
    let side = &sides[0];
    let by_default = is_usual || side.references.len() > usize::from(matches!(side.goal, Goal::WinRates(_)));
    match (side.seats, stage.optional("per_seat")?) {
        (Seats::One(_), Some(false)) => Err(stage.refuse("per_seat", "a table for a seat implies `per_seat = true`")),
        (Seats::Both, per_seat) if per_seat.unwrap_or(by_default) => {
            Ok(Seats::EACH.map(|seats| SideRequest { seats, ..side.clone() }).into())
        }
        _ => Ok(sides),
    }
}

impl LevelRequest {
    pub(in crate::calibrate) fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let arena = stage.arena()?;
        let requested = requested_seats(stage)?;
        let goals = requested.iter().map(|&seats| SideReader { stage, seats }.goal()).collect::<Result<Vec<_>>>()?;
        let (_, count, by_win_rates) = goals[0];
        let only_seat = if let [Seats::One(seat)] = requested[..] { Some(seat) } else { None };
        let table = arena.seats().into_iter().rfind(|seat| stage.has(seat)).unwrap_or_default();
        if let Some((_, other, _)) = goals.iter().find(|(_, other, _)| *other != count) {
            return Err(stage.refuse(table, format!("one seat asks for {count} levels, and the other for {other}")));
        } else if goals.iter().any(|(.., other)| *other != by_win_rates) {
            return Err(stage.refuse(table, "either both seats have a `reference`, or neither has"));
        } else if only_seat.is_some() && !by_win_rates {
            return Err(stage.refuse(table, "without a `reference`, both seats need a request"));
        }

        let names = read_names(stage, count)?;
        // A user's game is calibrated as people will play it. Most outside engines would repeat one game from there.
        let is_outside = |base: &PlayerRef| base.stand_in().is_outside();
        let from_start = by_win_rates || (arena.is_hosted() && !read_bases(stage, count)?.iter().any(is_outside));
        let mut openings = |pool| if from_start { own_or_start(stage, pool) } else { stage.openings(pool) };
        let training = openings(Pool::Training)?;
        let testing = openings(Pool::Testing)?;
        let mut sides = Vec::new();
        for (seats, (goal, ..)) in requested.into_iter().zip(goals) {
            let mut reader = SideReader { stage, seats };
            if !by_win_rates {
                reader.refuse_own_keys()?;
            }
            sides.push(reader.request(goal, count, by_win_rates)?);
        }
        let uncalibrated = if only_seat.is_some() { read_bases(stage, count)? } else { Vec::new() };
        let sides = split_by_seat(stage, sides, arena.is_hosted() && testing.is_start())?;
        Ok(Self { sides, arena, names, uncalibrated, training, testing })
    }
}
