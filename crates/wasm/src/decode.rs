//! Values as our types, with errors that name the key at fault. `serde_path_to_error` does the same,
//! in far more code than a page should have to download.

use std::fmt;

use renard_rules::RuleError;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};

use crate::error_about;
use crate::value::Value;

pub(crate) fn decode<T: DeserializeOwned>(what: &str, value: &Value) -> crate::Result<T> {
    T::deserialize(Reader(value)).map_err(|error| error.into_rule_error(what))
}

/// Boxed, since derived code copies its error at every key.
#[derive(Debug)]
struct DecodeError(Box<Details>);

#[derive(Debug)]
struct Details {
    /// The keys that lead to it, with dots between them.
    path: String,
    cause: String,
}

impl DecodeError {
    #[inline(never)]
    fn new(cause: &dyn fmt::Display) -> Self {
        Self(Box::new(Details { path: String::new(), cause: cause.to_string() }))
    }

    #[inline(never)]
    fn under(mut self, key: &str) -> Self {
        self.0.path = format!("{key}{}{}", if self.0.path.is_empty() { "" } else { "." }, self.0.path);
        self
    }

    fn into_rule_error(self, what: &str) -> RuleError {
        match self.0.path.as_str() {
            "" => error_about(what, &self),
            path => error_about(&format!("{what}, at {}", RuleError::quote(path)), &self),
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for DecodeError {}

impl Error for DecodeError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(&cause)
    }
}

struct Reader<'a>(&'a Value);

impl<'a> Reader<'a> {
    #[inline(never)]
    fn type_error(&self, wanted: &str) -> DecodeError {
        DecodeError::new(&format_args!("{} is not {wanted}", RuleError::quote(&self.0.to_string())))
    }

    fn text(&self) -> Result<&'a str, DecodeError> {
        self.0.text().ok_or_else(|| self.type_error("text"))
    }

    /// JavaScript has one kind of number.
    fn count(&self) -> Result<u64, DecodeError> {
        match *self.0 {
            Value::Number(number) if number as u64 as f64 == number => Ok(number as u64),
            _ => Err(self.type_error("a whole number from 0 up")),
        }
    }
}

/// Each method calls one method of the visitor, which keeps the others out of the module.
impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = DecodeError;

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let Value::Bool(truth) = self.0 else { return Err(self.type_error("true or false")) };
        visitor.visit_bool(*truth)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_u64(self.count()?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_u64(self.count()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let Value::Number(number) = self.0 else { return Err(self.type_error("a number")) };
        visitor.visit_f64(*number)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        if matches!(self.0, Value::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let Value::List(items) = self.0 else { return Err(self.type_error("a list")) };
        visitor.visit_seq(Items(items.iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let Value::Object(entries) = self.0 else { return Err(self.type_error("an object")) };
        visitor.visit_map(Entries { rest: entries.iter(), current: ("", self.0) })
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, DecodeError> {
        self.deserialize_map(visitor)
    }

    /// For the types that no level has today.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.fract() == 0.0 => visitor.visit_i64(*number as i64),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::Text(_) => self.deserialize_string(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct enum
        identifier ignored_any
    }
}

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = DecodeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, DecodeError> {
        self.0.next().map(|item| seed.deserialize(Reader(item))).transpose()
    }
}

struct Entries<'a> {
    rest: std::slice::Iter<'a, (String, Value)>,
    current: (&'a str, &'a Value),
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = DecodeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, DecodeError> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.current = (key, value);
        seed.deserialize(StrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, DecodeError> {
        let (key, value) = self.current;
        seed.deserialize(Reader(value)).map_err(|error| error.under(key))
    }
}
