//! What goes between the wrapper and the module. JavaScript has parsed a level already, so requests
//! come in a binary form: a JSON parser here would add a fifth to the size of the module.

use std::fmt::{self, Write};

/// Levels nest three deep, and a request adds two.
const MAX_DEPTH: u32 = 16;

/// The values of JSON.
#[derive(Clone)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// Reads what `encode` in `renard.js` wrote: a tag, then a little-endian float or a count of
    /// bytes, items or entries. `None` if it is nested too deeply, or is something else.
    pub(crate) fn read(mut bytes: &[u8]) -> Option<Self> {
        read_value(&mut bytes, MAX_DEPTH)
    }

    pub(crate) fn object(entries: &[(&str, Self)]) -> Self {
        Self::Object(entries.iter().map(|(key, value)| ((*key).into(), value.clone())).collect())
    }

    /// The value under a key, or null.
    pub(crate) fn get(&self, key: &str) -> &Self {
        let Self::Object(entries) = self else { return &Self::Null };
        entries.iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl From<Option<&str>> for Value {
    fn from(text: Option<&str>) -> Self {
        text.map_or(Self::Null, |text| Self::Text(text.into()))
    }
}

fn read_value(bytes: &mut &[u8], depth_left: u32) -> Option<Value> {
    let depth_left = depth_left.checked_sub(1)?;
    let tag = *bytes.split_off_first()?;
    let number = f64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
    let count = number as usize;
    Some(match tag {
        b'0' => Value::Null,
        b'?' => Value::Bool(count != 0),
        b'#' => Value::Number(number),
        b'"' => Value::Text(str::from_utf8(bytes.split_off(..count)?).ok()?.into()),
        b'[' => Value::List((0..count).map(|_| read_value(bytes, depth_left)).collect::<Option<_>>()?),
        b'{' => {
            let entry = |_| Some((read_value(bytes, depth_left)?.text()?.into(), read_value(bytes, depth_left)?));
            Value::Object((0..count).map(entry).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

/// As JSON, which is how answers go back.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{}", Quoted(text)),
            Self::List(items) => {
                f.write_char('[')?;
                (0..).zip(items).try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))?;
                f.write_char(']')
            }
            Self::Object(entries) => {
                f.write_char('{')?;
                for (index, (key, value)) in (0..).zip(entries) {
                    write!(f, "{}{}:{value}", comma(index), Quoted(key))?;
                }
                f.write_char('}')
            }
        }
    }
}

struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|c| match c {
            '"' | '\\' | ..' ' => write!(f, "\\u{:04x}", u32::from(c)),
            _ => f.write_char(c),
        })?;
        f.write_char('"')
    }
}
