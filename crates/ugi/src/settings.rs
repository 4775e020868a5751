//! The settings of an outside player.

use std::collections::BTreeMap;
use std::time::Duration;

use renard_core::{BadSetting, LimitKeys, Limits, PROGRAM_KEYS, Settings};
use renard_search::{Knob, read_duration};
use renard_store::Error;
use serde_json::{Map, Value};

use crate::options::{EngineOption, SEED, value_text};

/// What an engine with no limit is asked for. A time would make its games unrepeatable.
pub(crate) const DEFAULT_NODES: u64 = 10_000;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

const LIMITS: [&str; 3] = ["depth", "nodes", "time"];

/// Whether nothing limits a player's search in some seat.
pub(crate) fn is_unlimited(settings: &Settings, seats: [&str; 2], keys: LimitKeys) -> bool {
    seats.iter().any(|seat| Limits::of(settings.in_seat(seat), keys).is_unlimited())
}

fn duration(value: &Value) -> Result<Duration, Error> {
    read_duration(&value_text(value)).map_err(Error::bad_input)
}

/// How long an engine may keep us waiting, beyond the time that it was asked to think.
pub(super) fn timeout(settings: &Settings) -> Result<Duration, BadSetting> {
    settings.get("timeout").map_or(Ok(DEFAULT_TIMEOUT), duration).map_err(|error| BadSetting::new("timeout", error))
}

pub(super) fn knobs(declared: &[EngineOption]) -> Vec<Knob> {
    let limits = [Knob::whole("depth", 1.0, 1_000.0, 1.0), Knob::whole("nodes", 1.0, 1e12, 100.0)];
    declared.iter().filter_map(EngineOption::knob).chain(limits).collect()
}

/// Refuses unknown keys and unreadable times, which takes no program.
pub(super) fn check_keys(settings: &Settings, seats: [&str; 2]) -> Result<(), BadSetting> {
    let check = |table: &Map<String, Value>, prefix: &str, others: &[&str]| {
        let known = [&LIMITS, ["options"].as_slice(), others].concat();
        table.iter().try_for_each(|(key, value)| {
            let checked = match key.as_str() {
                key if !known.contains(&key) => Err(Error::unknown("key", key, known.iter().copied())),
                "time" | "timeout" => duration(value).map(drop),
                key if (key == "options" || seats.contains(&key)) && !value.is_object() => {
                    Err(Error::bad_input(format!("`{key}` must be a table")))
                }
                _ => Ok(()),
            };
            checked.map_err(|error| BadSetting::new(format!("{prefix}{key}"), error))
        })
    };
    check(settings.table(), "", &[&PROGRAM_KEYS, ["kind", "program", "timeout"].as_slice(), &seats].concat())?;
    let mut tables = seats.iter().filter_map(|seat| Some((seat, settings.get(seat)?.as_object()?)));
    tables.try_for_each(|(seat, table)| check(table, &format!("{seat}."), &[]))
}

/// Checks the options against the engine's own list, spells them its way, and writes out the
/// defaults of its spins. The result seeds a player's games, so a change here changes them.
pub(super) fn complete_options(
    settings: &mut Settings,
    declared: &[EngineOption],
    seats: [&str; 2],
) -> Result<(), BadSetting> {
    for key in ["options".to_owned(), format!("{}.options", seats[0]), format!("{}.options", seats[1])] {
        let mut given: Vec<_> = settings.get(&key).and_then(Value::as_object).into_iter().flatten().collect();
        // Another spelling than the engine's is a user's change to a completed player, so it wins.
        given.sort_by_key(|(name, _)| declared.iter().all(|option| option.name != **name));
        let numbers = declared.iter().filter(|option| option.default_is_written_out);
        let mut options: Map<String, Value> = numbers
            .filter(|option| key == "options" && !option.is_named(SEED))
            .filter_map(|option| Some((option.name.clone(), option.default.parse::<i64>().ok()?.into())))
            .collect();
        for (name, value) in given {
            let refuse = |error| BadSetting::new(format!("{key}.{name}"), error);
            let unknown = || refuse(Error::unknown("option", name, declared.iter().map(|option| &*option.name)));
            let option = declared.iter().find(|option| option.is_named(name)).ok_or_else(unknown)?;
            options.insert(option.name.clone(), option.check(value).map_err(|why| refuse(Error::bad_input(why)))?);
        }
        settings.remove(&key);
        if !options.is_empty() {
            options.sort_keys();
            settings.set(&key, options.into());
        }
    }
    Ok(())
}

/// What an engine is told when it has one of the seats.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SeatCommands {
    pub(super) options: BTreeMap<String, String>,
    pub(super) go: String,
    pub(super) time: Duration,
    /// What `go` asks for.
    pub(super) limits: Limits,
}

impl SeatCommands {
    /// From completed settings.
    pub(super) fn of(settings: &Settings, seat: &str) -> Self {
        let tables = [settings.get("options"), settings.get(&format!("{seat}.options"))];
        let options = tables.into_iter().filter_map(|table| table?.as_object()).flatten();
        let time = settings.in_seat(seat).get("time").and_then(|time| duration(time).ok());
        let counts =
            ["depth", "nodes"].map(|key| settings.in_seat(seat).get(key).map(|count| format!(" {key} {count}")));
        let movetime = time.map(|time| format!(" movetime {}", time.as_millis().max(1)));
        let limits: String = counts.into_iter().chain([movetime]).flatten().collect();
        let mut asked = Limits::of(settings.in_seat(seat), LimitKeys::default());
        if limits.is_empty() {
            asked.nodes = Some(DEFAULT_NODES as f64);
        }
        Self {
            limits: asked,
            options: options.map(|(name, value)| (name.clone(), value_text(value))).collect(),
            go: if limits.is_empty() { format!("go nodes {DEFAULT_NODES}") } else { format!("go{limits}") },
            time: time.unwrap_or_default(),
        }
    }
}
