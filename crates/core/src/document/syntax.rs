//! Why a file is not TOML or JSON, in the words of whoever typed or pasted it.

use std::collections::HashSet;
use std::fmt;

use renard_store::Error;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

pub(super) fn is_json(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| ["{", "//", "/*"].iter().any(|start| line.starts_with(start)))
}

/// A character that word processors and web pages put in place of a plain one, outside any quotes or comment.
fn lookalike(line: &str) -> Option<Error> {
    let outside_quotes = line.split(['"', '\'']).step_by(2).flat_map(str::chars);
    outside_quotes.take_while(|&c| c != '#').find_map(|c| {
        let (what, cure) = match c {
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' => ("a curly quote", "type a straight one"),
            '−' | '–' | '—' => ("a dash", "type a plain minus, -"),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => ("an invisible character", "type the line again"),
            '\u{a0}' | '\u{202f}' => ("a non-breaking space", "type a plain space"),
            _ if c.is_whitespace() && !c.is_ascii() => ("an unusual space", "type a plain space"),
            _ => return None,
        };
        Some(Error::bad_input(format!("there is {what} (U+{:04X})", u32::from(c))).help(cure))
    })
}

/// The error for a line that the TOML parser stopped at.
pub(super) fn not_toml(line: &str, complaint: &str) -> Error {
    lookalike(line).unwrap_or_else(|| {
        Error::bad_input(format!("this is not TOML ({complaint})"))
            .help("text goes in straight quotes, decimals take a point, and lists go in brackets")
    })
}

/// The value of some JSON, or the line at fault and why.
pub(super) fn read_json(text: &str) -> Result<Value, (usize, Error)> {
    let explain = |error: serde_json::Error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
        let explained = match ["//", "/*", "#"].into_iter().find(|start| rest.starts_with(start)) {
            Some(start) => Error::bad_input(format!("JSON has no comments, and `{start}` begins one"))
                .help("remove it, or write the file as TOML, where `#` begins a comment"),
            None if error.is_data() => {
                Error::bad_input(error.to_string().split(" at line ").next().unwrap_or_default())
            }
            None => lookalike(line).unwrap_or_else(|| Error::bad_input(format!("this is not JSON ({error})"))),
        };
        (error.line(), explained)
    };
    serde_json::from_str::<DistinctKeys>(text).and_then(|_| serde_json::from_str(text)).map_err(explain)
}

/// Any JSON in which no object has a key twice. `Value` keeps the last of two, and says nothing.
struct DistinctKeys;

impl<'de> Deserialize<'de> for DistinctKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($value:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $value)?) -> Result<Self, E> { Ok(self) })*
    };
}

impl<'de> Visitor<'de> for DistinctKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut keys = HashSet::new();
        while let Some(key) = entries.next_key::<String>()? {
            if let Some(key) = keys.replace(key) {
                return Err(de::Error::custom(format!(
                    "`{}` is given twice",
                    key.chars().take(60).collect::<String>()
                )));
            }
            entries.next_value::<Self>()?;
        }
        Ok(self)
    }
}
