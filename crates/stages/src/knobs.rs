//! From the names that a stage is given, as in `vary`, to a player's knobs.

use renard_search::Knob;
use renard_store::{Error, Result};
use serde_json::Value;

use renard_core::{Arena, Contender, Settings, StageReader, names};

pub(super) const WEIGHTS: &str = "weights.";
/// The metric of a figure that is a knob's value.
pub(super) const SETTING: &str = "setting";

/// The keys of a table that describes one knob. Any other table is part of a dotted name.
const DETAILS: [&str; 7] = ["min", "max", "step", "start", "from", "to", "count"];

/// One entry of `vary`.
pub(super) struct Entry {
    /// Its dotted key in the stage, to place errors.
    pub(super) key: String,
    pub(super) name: String,
    /// What a table says about it. `Null` in a list.
    pub(super) details: Value,
}

/// Reads `vary`: one name, a list of names, or a table by name.
pub(super) fn entries(stage: &mut StageReader<'_, '_>) -> Result<Vec<Entry>> {
    fn walk(name: String, details: Value, found: &mut Vec<Entry>) {
        match details {
            Value::Object(table) if name.is_empty() || table.keys().all(|key| !DETAILS.contains(&key.as_str())) => {
                if table.is_empty() && !name.is_empty() {
                    return walk(name, Value::Null, found);
                }
                let prefix = if name.is_empty() { name } else { name + "." };
                table.into_iter().for_each(|(key, inner)| walk(format!("{prefix}{key}"), inner, found));
            }
            details => found.push(Entry { key: format!("vary.{name}"), name, details }),
        }
    }
    let named = |(index, name): (usize, String)| Entry { key: format!("vary.{index}"), name, details: Value::Null };
    let mut found = Vec::new();
    match stage.required("vary")? {
        Value::String(name) => found.push(named((0, name))),
        table @ Value::Object(_) => walk(String::new(), table, &mut found),
        _ => found.extend(stage.required::<Vec<String>>("vary")?.into_iter().enumerate().map(named)),
    }
    if found.is_empty() {
        return Err(stage.refuse("vary", "`vary` names nothing to vary"));
    }
    Ok(found)
}

/// The knobs that a player has.
pub(super) struct KnobSet {
    knobs: Vec<Knob>,
    seats: [&'static str; 2],
}

impl KnobSet {
    pub(super) fn of(arena: &Arena, player: &Contender) -> Result<Self> {
        let knobs = arena.knobs(player);
        if knobs.is_empty() {
            return Err(Error::bad_input(format!("`{}` has no numbers to vary", player.name())));
        }
        Ok(Self::new(knobs, arena.seats()))
    }

    pub(super) fn new(knobs: Vec<Knob>, seats: [&'static str; 2]) -> Self {
        Self { knobs, seats }
    }

    /// The knob with this name, or all those in the table with this name. Either may follow a seat's name, and a
    /// knob's table may be left out.
    pub(super) fn find(&self, given: &str) -> Result<Vec<Knob>> {
        let seated = given.split_once('.').and_then(|(first, rest)| {
            self.seats.iter().find(|seat| names::alike(seat, first)).map(|seat| (format!("{seat}."), rest))
        });
        let (prefix, name) = seated.unwrap_or((String::new(), given));
        let spellings: [fn(&str) -> &str; 3] =
            [|full| full, last_part, |full| full.rsplit_once('.').map_or(full, |(table, _)| table)];
        for (spelling, is_table) in spellings.into_iter().zip([false, false, true]) {
            let mut found: Vec<Knob> =
                self.knobs.iter().filter(|knob| names::alike(spelling(&knob.name), name)).cloned().collect();
            if let ([one, other, ..], false) = (found.as_slice(), is_table) {
                let error = Error::bad_input(format!("more than one setting is called `{}`", last_part(&one.name)));
                return Err(error.help(format!("write `{}` or `{}`", one.name, other.name)));
            }
            if !found.is_empty() {
                found.iter_mut().for_each(|knob| knob.name.insert_str(0, &prefix));
                return Ok(found);
            }
        }
        let spelling = spellings[usize::from(!name.contains('.'))];
        Err(Error::unknown("weight or setting", name, self.knobs.iter().map(|knob| spelling(&knob.name))))
    }

    /// The names of all the weights.
    pub(super) fn weights(&self) -> impl Iterator<Item = &str> {
        self.knobs.iter().map(|knob| knob.name.as_str()).filter(|name| name.starts_with(WEIGHTS))
    }

    /// What a player has under a knob's name. A seat falls back on the common value, and a weight on zero.
    pub(super) fn value(&self, settings: &Settings, name: &str) -> Option<f64> {
        let (_, common) = Settings::split_key(name, self.seats);
        // An outside engine's real numbers are held as text.
        let number = |value: &Value| {
            value.as_f64().or_else(|| value.as_str()?.parse().ok().filter(|number: &f64| number.is_finite()))
        };
        let own = value_in_force(settings, name, self.seats).and_then(number);
        let default = || self.knobs.iter().find(|knob| knob.name == common)?.default;
        own.or_else(default).or(common.starts_with(WEIGHTS).then_some(0.0))
    }
}

/// The value that holds under a key, which may begin with a seat's name.
pub(super) fn value_in_force<'a>(settings: &'a Settings, key: &str, seats: [&'a str; 2]) -> Option<&'a Value> {
    match Settings::split_key(key, seats) {
        (Some(seat), common) => settings.in_seat(seats[seat.index()]).get(common),
        (None, _) => settings.get(key),
    }
}

fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// A knob's name on charts and in sentences.
pub(super) fn label(knob: &Knob) -> String {
    knob.name.replacen(WEIGHTS, "", 1)
}

/// Refuses a value that the knob cannot take.
pub(super) fn check(knob: &Knob, value: f64) -> Result<f64> {
    if (knob.min..=knob.max).contains(&value) && (!knob.whole || value.fract() == 0.0) {
        return Ok(value);
    }
    let kind = if knob.whole { "a whole number" } else { "a number" };
    let value = if value.abs() < 1e15 { value.to_string() } else { format!("{value:e}") };
    Err(Error::bad_input(format!("`{}` must be {kind} from {} to {}, not {value}", label(knob), knob.min, knob.max)))
}

/// The player with its knobs set to these values.
pub(super) fn with_values(arena: &Arena, player: &Contender, knobs: &[Knob], values: &[f64]) -> Result<Contender> {
    let mut changes = Settings::default();
    knobs.iter().zip(values).for_each(|(knob, &value)| changes.set_number(&knob.name, value));
    arena.changed(player, &changes)
}
