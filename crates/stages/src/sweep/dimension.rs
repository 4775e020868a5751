//! One setting of a sweep, and the values to try.

use renard_core::{Arena, Contender, PROGRAM_KEYS, Settings, names};
use renard_rules::Seat;
use renard_search::Knob;
use renard_store::findings::{Axis, Cell, Estimate};
use renard_store::{Error, Result};
use serde::Deserialize;
use serde_json::Value;

use crate::knobs::{Entry, KnobSet, TOP_LEVEL, WEIGHTS, check, last_part};

const MOST_VALUES: usize = 40;

pub(super) struct Dimension {
    pub(super) key: String,
    /// Numbers rise. Choices and switches stay in the order given.
    pub(super) values: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Numbers {
    Listed(Vec<f64>),
    Spaced { from: f64, to: f64, count: usize },
}

impl Dimension {
    pub(super) fn read(arena: &Arena, player: &Contender, knob_set: &KnobSet, entry: &Entry) -> Result<Self> {
        let choices = entry.details.as_array().filter(|values| values.iter().all(is_single));
        let dimension = match (knob_set.find(&entry.name), choices) {
            (Ok(knobs), _) => Self::of_knob(knobs, entry)?,
            (Err(error), Some(values)) if !knob_set.has(&entry.name) => {
                let are_numbers = values.iter().all(Value::is_number);
                // For numbers, the likely mistake is a misspelt knob.
                Self::of_choices(arena, player, knob_set, &entry.name, values)
                    .map_err(|refusal| if are_numbers { error } else { refusal })?
            }
            (Err(error), _) => return Err(error),
        };
        if !(2..=MOST_VALUES).contains(&dimension.values.len()) {
            return Err(wrong_values(&dimension.label()));
        }
        Ok(dimension)
    }

    fn of_knob(knobs: Vec<Knob>, entry: &Entry) -> Result<Self> {
        let [knob] = <[Knob; 1]>::try_from(knobs)
            .map_err(|_| Error::bad_input(format!("`{}` is a table of settings; name one of them", entry.name)))?;
        let mut numbers = match Numbers::deserialize(&entry.details) {
            Ok(Numbers::Listed(numbers)) => numbers,
            Ok(Numbers::Spaced { from, to, count: count @ 2..=MOST_VALUES }) => {
                let (from, to) = (check(&knob, from)?, check(&knob, to)?);
                let unit = if knob.whole { 1.0 } else { 1e9 };
                let value =
                    |at: usize| libm::round((from + (to - from) * at as f64 / (count - 1) as f64) * unit) / unit;
                (0..count).map(value).collect()
            }
            _ => Vec::new(),
        };
        numbers.sort_by(f64::total_cmp);
        numbers.dedup();
        let values = numbers.into_iter().map(|number| check(&knob, number).map(Value::from)).collect::<Result<_>>()?;
        Ok(Self { key: knob.name, values })
    }

    /// A setting that is no knob, such as a switch or an engine's choice. The player itself says whether it has one.
    fn of_choices(
        arena: &Arena,
        player: &Contender,
        knob_set: &KnobSet,
        given: &str,
        values: &[Value],
    ) -> Result<Self> {
        if !(2..=MOST_VALUES).contains(&values.len()) {
            return Err(wrong_values(given));
        }
        let (prefix, name) = knob_set.split_seat(given)?;
        // Changing these would start a program that the experiment's players do not name.
        if PROGRAM_KEYS.iter().chain(&["kind", "program"]).any(|key| names::alike(key, last_part(name))) {
            let error = Error::bad_input(format!("`{name}` says what plays, and cannot be swept"));
            return Err(error.help("give each a name under `[players]`, and compare them with `rate`"));
        }
        let keys: Vec<String> =
            possible_keys(arena, player, name).into_iter().map(|key| prefix.clone() + &key).collect();
        let with = |key: &str, value: &Value| {
            let mut changes = Settings::default();
            set(&mut changes, key, value);
            arena.changed(player, &changes)
        };
        let accepted: Vec<&String> =
            keys.iter().filter(|key| values.iter().any(|value| with(key, value).is_ok())).collect();
        let key = match accepted[..] {
            [] => &keys[0],
            [key] => key,
            [one, other, ..] => return Err(KnobSet::ambiguous(name, one, other)),
        };
        let mut players: Vec<Contender> = Vec::new();
        for value in values {
            let changed = with(key, value)?;
            if players.iter().any(|earlier| earlier.identity() == changed.identity()) {
                return Err(Error::bad_input(format!("two values of `{name}` give the same player")));
            }
            // A run learns whether it reproduces from the players that it names.
            if is_clocked(&changed) && !is_clocked(player) {
                let error = Error::bad_input(format!("`{}` is not limited by the clock", player.name()));
                return Err(error.help(format!("give it a `{name}` of its own to sweep that")));
            }
            players.push(changed);
        }
        // An experiment's keys are read in lower case, and the player has the engine's own spelling.
        let spelt = players[0].settings().leaves().into_iter().map(|(own, _)| own).find(|own| names::alike(own, key));
        Ok(Self { key: spelt.unwrap_or_else(|| key.clone()), values: values.to_vec() })
    }

    /// Its name on charts and in sentences.
    pub(super) fn label(&self) -> String {
        self.key.replacen(WEIGHTS, "", 1)
    }

    /// The values, if they are rising numbers.
    pub(super) fn numbers(&self) -> Option<Vec<f64>> {
        self.values.iter().map(Value::as_f64).collect::<Option<Vec<f64>>>().filter(|numbers| numbers.is_sorted())
    }

    pub(super) fn categories(&self) -> Axis {
        Axis::categories(self.label(), self.values.iter().map(|value| shown(value).to_string()))
    }
}

/// The keys that a name may stand for, the likeliest first. A setting's table may be left out.
fn possible_keys(arena: &Arena, player: &Contender, name: &str) -> Vec<String> {
    if let Some(key) = name.strip_prefix(TOP_LEVEL) {
        return vec![key.to_owned()];
    }
    let leaves = player.settings().leaves();
    let own = leaves.iter().map(|(key, _)| Settings::split_key(key, arena.seats()).1);
    let own = own.filter(|key| names::alike(key, name) || names::alike(last_part(key), name));
    let option = (player.is_outside() && !name.contains('.')).then(|| format!("options.{name}"));
    let mut keys: Vec<String> = Vec::new();
    for key in own.map(String::from).chain(option).chain([name.to_owned()]) {
        if !keys.iter().any(|known| names::alike(known, &key)) {
            keys.push(key);
        }
    }
    keys
}

fn is_single(value: &Value) -> bool {
    !value.is_array() && !value.is_object()
}

fn is_clocked(player: &Contender) -> bool {
    Seat::BOTH.into_iter().any(|seat| player.limits(seat).time.is_some())
}

fn wrong_values(name: &str) -> Error {
    Error::bad_input(format!("a sweep needs 2 to {MOST_VALUES} values of `{name}`")).help(format!(
        "write `vary = {{ {name} = [1, 2, 4] }}` or `vary = {{ {name} = {{ from = 1, to = 9, count = 5 }} }}`"
    ))
}

/// Sets a value. A number gets its one spelling, since the text of the settings seeds the games.
pub(super) fn set(settings: &mut Settings, key: &str, value: &Value) {
    match value.as_f64() {
        Some(number) => settings.set_number(key, number),
        None => settings.set(key, value.clone()),
    }
}

/// A value for a table. A number has as many decimals as it needs.
pub(super) fn shown(value: &Value) -> Cell {
    let Some(number) = value.as_f64() else {
        return value.as_str().map_or_else(|| value.to_string(), String::from).into();
    };
    let decimals = number.to_string().split_once('.').map_or(0, |(_, digits)| digits.len().min(9));
    Cell::Number(Estimate::exact(number), decimals as u8)
}
