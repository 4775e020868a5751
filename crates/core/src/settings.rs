use renard_rules::Seat;
use renard_store::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// A player as data: the keys of a player file. Nested keys are named with dots, as in
/// `weights.fox_area` or `hens.noise`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(crate) Map<String, Value>);

impl Settings {
    /// The settings that a value serialises to, without its empty options.
    pub fn of(value: &impl Serialize) -> Result<Self> {
        match serde_json::to_value(value).map_err(Error::failed)? {
            Value::Object(map) => Ok(Self(tidied(map))),
            _ => Err(Error::bad_input("a player's settings are a table of keys")),
        }
    }

    /// Reads the text of a TOML player file.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::of(&toml::from_str::<Value>(text).map_err(Error::bad_input)?)
    }

    /// Reads what [`Self::to_json`] wrote.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::of(&serde_json::from_str::<Value>(text).map_err(Error::bad_input)?)
    }

    /// One line of JSON, the same for equal settings.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("JSON values always serialise")
    }

    /// The text of a JSON player file.
    pub fn to_json_file(&self) -> String {
        format!("{:#}\n", Value::Object(self.0.clone()))
    }

    /// The text of a TOML player file.
    pub fn to_toml(&self) -> Result<String> {
        toml::to_string(&self.0).map_err(Error::failed)
    }

    /// The settings as a kit's own type, or the key that does not fit it.
    pub fn decode<T: DeserializeOwned>(&self) -> std::result::Result<T, BadSetting> {
        // Tracking the path is slow, and tuners decode at every step.
        let tracked = |_| serde_path_to_error::deserialize(Value::Object(self.0.clone()));
        T::deserialize(&self.0).or_else(tracked).map_err(|error| {
            let key = error.path().to_string();
            BadSetting::new(key.clone(), explain(&key, &error.inner().to_string()))
        })
    }

    /// The value under a key, whatever its type.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let mut parts = key.split('.');
        let first = self.0.get(parts.next()?)?;
        parts.try_fold(first, |table, part| table.get(part))
    }

    /// The keys at the top, with their values.
    pub fn table(&self) -> &Map<String, Value> {
        &self.0
    }

    /// What holds in the seat of this name.
    pub fn in_seat<'a>(&'a self, seat: &'a str) -> SeatSettings<'a> {
        SeatSettings { settings: self, seat }
    }

    /// Whether the key is there.
    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The number under a key.
    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.as_f64()
    }

    /// The text under a key.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// Sets a number, making the tables on its way.
    pub fn set_number(&mut self, key: &str, number: f64) {
        self.set(key, tidy(number.into()));
    }

    /// Sets some text, making the tables on its way.
    pub fn set_text(&mut self, key: &str, text: &str) {
        self.set(key, text.into());
    }

    /// Sets any value, making the tables on its way.
    pub fn set(&mut self, key: &str, value: Value) {
        let nested =
            key.rsplit('.').fold(value, |inner, part| Value::Object(Map::from_iter([(part.to_owned(), inner)])));
        if let Value::Object(map) = nested {
            merge(&mut self.0, map);
        }
    }

    /// Takes a key out.
    pub fn remove(&mut self, key: &str) {
        let mut parts: Vec<&str> = key.split('.').collect();
        let last = parts.pop().unwrap_or_default();
        let table = parts.into_iter().try_fold(&mut self.0, |table, part| table.get_mut(part)?.as_object_mut());
        table.map(|table| table.remove(last));
    }

    /// Takes a common key out, and out of both seats' tables too.
    pub fn remove_everywhere(&mut self, key: &str, seats: [&str; 2]) {
        self.remove(key);
        seats.iter().for_each(|seat| self.remove(&format!("{seat}.{key}")));
    }

    /// The seat whose table a dotted key is in, if any, and the rest of the key.
    pub fn split_key<'a>(key: &'a str, seats: [&str; 2]) -> (Option<Seat>, &'a str) {
        let in_seat = |seat: Seat| Some((Some(seat), key.strip_prefix(seats[seat.index()])?.strip_prefix('.')?));
        Seat::BOTH.into_iter().find_map(in_seat).unwrap_or((None, key))
    }

    /// These settings with `changes` laid over them, table by table. A change to a common key
    /// also replaces what a seat's table said about it.
    #[must_use]
    pub fn changed(&self, changes: &Self, seats: [&str; 2]) -> Self {
        let mut changed = self.clone();
        for seat in seats.into_iter().filter(|seat| self.has(seat)) {
            changes.leaves().iter().for_each(|(key, _)| changed.remove(&format!("{seat}.{key}")));
        }
        merge(&mut changed.0, changes.0.clone());
        changed
    }

    /// Every value that is not a table, with its dotted key.
    pub fn leaves(&self) -> Vec<(String, &Value)> {
        fn walk<'a>(table: &'a Map<String, Value>, prefix: &str, found: &mut Vec<(String, &'a Value)>) {
            for (key, value) in table {
                match value {
                    Value::Object(inner) => walk(inner, &format!("{prefix}{key}."), found),
                    _ => found.push(([prefix, key].concat(), value)),
                }
            }
        }
        let mut found = Vec::new();
        walk(&self.0, "", &mut found);
        found
    }
}

/// A player's settings in one seat: what the table named after that seat says, or else the common value.
#[derive(Clone, Copy, Debug)]
pub struct SeatSettings<'a> {
    settings: &'a Settings,
    seat: &'a str,
}

impl<'a> SeatSettings<'a> {
    /// The value that holds for a key.
    pub fn get(&self, key: &str) -> Option<&'a Value> {
        self.settings.get(&self.key_in_force(key))
    }

    /// The number that holds for a key.
    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.as_f64()
    }

    /// Where that value stands: under the seat's own key, such as `fox.noise`, or else under the common one.
    pub fn key_in_force(&self, key: &str) -> String {
        Some(format!("{}.{key}", self.seat)).filter(|own| self.settings.has(own)).unwrap_or_else(|| key.into())
    }
}

fn merge(table: &mut Map<String, Value>, changes: Map<String, Value>) {
    for (key, change) in changes {
        match (table.get_mut(&key), change) {
            (Some(Value::Object(inner)), Value::Object(changes)) => merge(inner, changes),
            (_, change) => _ = table.insert(key, change),
        }
    }
    table.sort_keys();
}

fn tidied(mut table: Map<String, Value>) -> Map<String, Value> {
    table.retain(|_, value| !value.is_null());
    table.values_mut().for_each(|value| *value = tidy(value.take()));
    table.sort_keys();
    table
}

/// Gives equal values one spelling, since their text is hashed: `5.0` becomes `5`.
pub(crate) fn tidy(value: Value) -> Value {
    const EXACT: f64 = (1u64 << 53) as f64;
    match value {
        Value::Object(table) => Value::Object(tidied(table)),
        Value::Array(items) => items.into_iter().map(tidy).collect(),
        Value::Number(number) => match number.as_f64() {
            Some(real) if number.is_f64() && real.fract() == 0.0 && real.abs() < EXACT => (real as i64).into(),
            _ => number.into(),
        },
        other => other,
    }
}

/// A complaint of serde's about a key, in users' words.
pub(crate) fn explain(key: &str, complaint: &str) -> Error {
    if let Some(names) = complaint.strip_prefix("unknown field ") {
        let mut names = names.split('`').skip(1).step_by(2);
        return Error::unknown("key", names.next().unwrap_or_default(), names);
    }
    let plain = [
        ("invalid type: ", ""),
        ("invalid value: ", ""),
        ("floating point", "the number"),
        ("integer `", "the number `"),
        ("string \"", "the text \""),
        ("a string", "text in quotes"),
        ("a boolean", "true or false"),
        ("a sequence", "a list in brackets"),
        ("sequence", "a list"),
        ("a map", "a table"),
        ("expected f64", "expected a number"),
    ];
    let mut words = plain.iter().fold(complaint.to_owned(), |words, (from, to)| words.replace(from, to));
    for whole in ["u8", "u16", "u32", "u64", "usize", "i32", "i64"] {
        let sign = if whole.starts_with('u') { ", not negative or huge" } else { "" };
        words = words.replace(&format!("expected {whole}"), &format!("expected a whole number{sign}"));
    }
    let words: String = words.chars().filter(|c| !c.is_control()).take(300).collect();
    Error::bad_input(format!("wrong value for `{key}`: {words}"))
}

/// What is wrong with a player's settings. The harness finds the key's file and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSetting {
    pub(crate) key: String,
    pub(crate) error: Error,
}

impl BadSetting {
    /// An error about a dotted key, or about the whole player if the key is empty.
    pub fn new(key: impl Into<String>, error: Error) -> Self {
        Self { key: key.into(), error }
    }
}

impl From<Error> for BadSetting {
    fn from(error: Error) -> Self {
        Self::new("", error)
    }
}

impl From<BadSetting> for Error {
    fn from(bad: BadSetting) -> Self {
        bad.error
    }
}
