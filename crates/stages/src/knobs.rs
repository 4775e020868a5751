//! From the names that a stage is given, as in `vary`, to a player's knobs.

use renard_rules::Seat;
use renard_search::Knob;
use renard_store::{Error, Result};
use serde_json::Value;

use renard_core::{Arena, Contender, Settings, StageReader, names};

pub(super) const WEIGHTS: &str = "weights.";
/// The metric of a figure that is a knob's value.
pub(super) const SETTING: &str = "setting";

/// Marks a name as one of the player's own keys, where a table has a setting of the same name.
pub(super) const TOP_LEVEL: &str = "player.";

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
    /// The one seat whose settings may vary.
    only_seat: Option<Seat>,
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
        Self { knobs, seats, only_seat: None }
    }

    /// Takes every name to mean that seat's setting, so that play in the other seat stays as it is.
    pub(super) fn only_in(self, seat: Option<Seat>) -> Self {
        Self { only_seat: seat, ..self }
    }

    /// The prefix of the seat's table that a name is in, such as `fox.`, and the rest of the name.
    pub(super) fn split_seat<'a>(&self, given: &'a str) -> Result<(String, &'a str)> {
        let named = given.split_once('.').and_then(|(first, rest)| {
            Seat::BOTH.into_iter().find(|seat| names::alike(self.seats[seat.index()], first)).map(|seat| (seat, rest))
        });
        let (seat, name) = named.map_or((self.only_seat, given), |(seat, rest)| (Some(seat), rest));
        if let Some(only) = self.only_seat.filter(|&only| Some(only) != seat) {
            let played = self.seats[only.index()];
            return Err(Error::bad_input(format!("only `{played}` is played, so `{given}` would change nothing")));
        }
        Ok((seat.map(|seat| format!("{}.", self.seats[seat.index()])).unwrap_or_default(), name))
    }

    /// The error for a name that stands for either of two keys.
    pub(super) fn ambiguous(name: &str, one: &str, other: &str) -> Error {
        let in_full = |key: &str| if key.contains('.') { key.to_owned() } else { [TOP_LEVEL, key].concat() };
        Error::bad_input(format!("`{name}` is ambiguous: more than one setting is called that")).help(format!(
            "write `{}` or `{}`",
            in_full(one),
            in_full(other)
        ))
    }

    /// The knob with this name, or all those in the table with this name. Either may follow a seat's name, and a
    /// knob's table may be left out.
    pub(super) fn find(&self, given: &str) -> Result<Vec<Knob>> {
        let (prefix, name) = self.split_seat(given)?;
        let those = |test: &dyn Fn(&str) -> bool| -> Vec<Knob> {
            self.knobs.iter().filter(|knob| test(&knob.name)).cloned().collect()
        };
        let mut found = match name.strip_prefix(TOP_LEVEL) {
            Some(name) => those(&|key| names::alike(key, name)),
            None => those(&|key| names::alike(key, name) || names::alike(last_part(key), name)),
        };
        if let [one, other, ..] = &found[..] {
            // An engine's own spelling of its option, such as `Depth`, does not mean the limit `depth`.
            let as_spelt = those(&|key| last_part(key) == name);
            if !matches!(&as_spelt[..], [only] if only.name != name) {
                return Err(Self::ambiguous(name, &one.name, &other.name));
            }
            found = as_spelt;
        }
        if found.is_empty() {
            found = those(&|key| key.rsplit_once('.').is_some_and(|(table, _)| names::alike(table, name)));
        }
        if found.is_empty() {
            let keys = self.knobs.iter().map(|knob| knob.name.as_str());
            let known = keys.map(|key| if name.contains('.') { key } else { last_part(key) });
            return Err(Error::unknown("weight or setting", name, known));
        }
        found.iter_mut().for_each(|knob| knob.name.insert_str(0, &prefix));
        Ok(found)
    }

    /// Whether any knob goes by this name, though it may be ambiguous.
    pub(super) fn has(&self, given: &str) -> bool {
        self.knobs.iter().any(|knob| names::alike(last_part(&knob.name), last_part(given)))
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

pub(super) fn last_part(name: &str) -> &str {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn find(option: &str, given: &str) -> std::result::Result<String, String> {
        let knobs = [&format!("options.{option}"), "depth"].map(|name| Knob::whole(name, 1.0, 9.0, 1.0));
        let found = KnobSet::new(knobs.into(), ["hens", "fox"]).find(given);
        found.map(|knobs| knobs[0].name.clone()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_name_for_both_a_limit_and_an_option_never_means_the_limit_unasked() {
        assert_eq!(find("Depth", "Depth").unwrap(), "options.Depth");
        assert_eq!(find("Depth", "fox.Depth").unwrap(), "fox.options.Depth");
        assert_eq!(find("Depth", "player.depth").unwrap(), "depth");
        assert_eq!(find("Hash", "Depth").unwrap(), "depth");
        for (option, given) in [("Depth", "depth"), ("Depth", "DEPTH"), ("depth", "depth")] {
            let error = find(option, given).unwrap_err();
            assert!(error.contains("ambiguous") && error.contains("or `player.depth`"), "{error}");
        }
    }
}
