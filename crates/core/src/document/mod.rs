//! A TOML or JSON file of settings, with the line of every key.

mod syntax;

use std::collections::HashMap;
use std::path::PathBuf;

use renard_store::{Error, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::settings::{explain, tidy};

/// The tables whose keys users choose, and so keep their case.
const FREE_KEYS: [&str; 2] = ["players", "options"];

/// A key as it is known once it has been read.
pub(crate) fn plain_key(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}
const DEEPEST: usize = 12;
const MOST_KEYS: usize = 20_000;

/// A parsed file. Its keys are in lower case, with `_` for `-`.
#[derive(Debug)]
pub(crate) struct Document {
    /// `None` for text that we wrote ourselves, whose lines would mean nothing to the user.
    path: Option<PathBuf>,
    root: Map<String, Value>,
    lines: HashMap<String, usize>,
    /// The dotted keys whose numbers are written like `10.000`, with those numbers.
    ambiguous: Vec<(String, String)>,
}

pub(crate) fn joined(prefix: &str, key: &str) -> String {
    if prefix.is_empty() || key.is_empty() { [prefix, key].concat() } else { format!("{prefix}.{key}") }
}

impl Document {
    pub(crate) fn parse(path: Option<PathBuf>, text: &str) -> Result<Self> {
        let mut document = Self { path, root: Map::new(), lines: HashMap::new(), ambiguous: Vec::new() };
        let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let line_of = |at: usize| 1 + line_starts.partition_point(|&start| start <= at);
        let root = if syntax::is_json(text) {
            let value = syntax::read_json(text).map_err(|(line, error)| document.at_line(line, error))?;
            document.convert_json(value, "", (text, 0), &line_of)?
        } else {
            let table = DeTable::parse(text).map_err(|error| {
                let line = error.span().map_or(1, |span| line_of(span.start));
                document
                    .at_line(line, syntax::not_toml(text.lines().nth(line - 1).unwrap_or_default(), error.message()))
            })?;
            document.convert(&DeValue::Table(table.into_inner()), "", 0, &line_of)?
        };
        if let Value::Object(root) = tidy(root) {
            document.root = root;
        }
        Ok(document)
    }

    /// The JSON parser gives no positions, so a key's line is found by searching for its name, from its table's on.
    fn convert_json(
        &mut self,
        value: Value,
        key: &str,
        (text, from): (&str, usize),
        line_of: &dyn Fn(usize) -> usize,
    ) -> Result<Value> {
        let Value::Object(table) = value else { return Ok(value) };
        let mut map = Map::new();
        for (name, item) in table {
            let at = text[from..].find(&format!("\"{name}\"")).map_or(from, |at| from + at);
            let (plain, inner) = self.enter(key, &name, line_of(at), &map)?;
            map.insert(plain, self.convert_json(item, &inner, (text, at), line_of)?);
        }
        Ok(map.into())
    }

    /// Notes the line of a key of `table`, and gives its plain name and its dotted one.
    fn enter(
        &mut self,
        table: &str,
        name: &str,
        line: usize,
        earlier: &Map<String, Value>,
    ) -> Result<(String, String)> {
        let free = FREE_KEYS.iter().any(|free| table.rsplit('.').next() == Some(free)) || name.contains('.');
        let plain = if free { name.to_owned() } else { plain_key(name) };
        let dotted = joined(table, &plain);
        if earlier.contains_key(&plain) {
            let line = self.lines.get(&dotted).map_or(line, |&other| line.max(other));
            return Err(self.at_line(line, Error::bad_input(format!("`{}` is given twice", shown(&plain)))));
        }
        if self.lines.len() >= MOST_KEYS {
            return Err(
                self.at_line(line, Error::bad_input(format!("there are more than {MOST_KEYS} keys and values")))
            );
        }
        self.lines.insert(dotted.clone(), line);
        Ok((plain, dotted))
    }

    fn convert(
        &mut self,
        value: &DeValue<'_>,
        key: &str,
        depth: usize,
        line_of: &dyn Fn(usize) -> usize,
    ) -> Result<Value> {
        let refuse =
            |document: &Self, why: &str| document.locate(key, Error::bad_input(format!("`{}` {why}", shown(key))));
        if depth > DEEPEST {
            return Err(refuse(self, "is nested too deeply"));
        }
        Ok(match value {
            DeValue::String(text) => text.as_ref().into(),
            DeValue::Boolean(truth) => (*truth).into(),
            DeValue::Datetime(_) => return Err(refuse(self, "is a date, which no key takes; put text in quotes")),
            DeValue::Integer(whole) => {
                let number =
                    i128::from_str_radix(whole.as_str(), whole.radix()).ok().and_then(serde_json::Number::from_i128);
                number.ok_or_else(|| refuse(self, "is too large a number"))?.into()
            }
            DeValue::Float(real) => {
                self.ambiguous.extend(is_ambiguous(real.as_str()).then(|| (key.to_owned(), real.as_str().to_owned())));
                let number = real.as_str().parse().ok().and_then(serde_json::Number::from_f64);
                number.ok_or_else(|| refuse(self, "must be a finite number, not NaN or infinity"))?.into()
            }
            DeValue::Array(items) => {
                let convert = |(index, item): (usize, &Spanned<DeValue<'_>>)| {
                    let key = joined(key, &index.to_string());
                    self.lines.insert(key.clone(), line_of(item.span().start));
                    self.convert(item.get_ref(), &key, depth + 1, line_of)
                };
                items.iter().enumerate().map(convert).collect::<Result<_>>()?
            }
            DeValue::Table(table) => {
                let mut map = Map::new();
                for (name, item) in table {
                    let (plain, inner) = self.enter(key, name.get_ref(), line_of(name.span().start), &map)?;
                    map.insert(plain, self.convert(item.get_ref(), &inner, depth + 1, line_of)?);
                }
                map.into()
            }
        })
    }

    fn at_line(&self, line: usize, error: Error) -> Error {
        match &self.path {
            Some(path) => error.at_line(path, line),
            None => error,
        }
    }

    /// Places an error at a dotted key, or at the nearest table around it.
    pub(crate) fn locate(&self, key: &str, error: Error) -> Error {
        let mut outwards = std::iter::successors(Some(key), |key| key.rsplit_once('.').map(|(outer, _)| outer));
        match (outwards.find_map(|key| self.lines.get(key)), &self.path) {
            (Some(&line), _) => self.at_line(line, error),
            (None, Some(path)) => error.in_file(path),
            (None, None) => error,
        }
    }

    /// Refuses an ambiguous number under any key with one of these names.
    pub(crate) fn check_counts(&self, names: &[&str]) -> Result<()> {
        self.refuse_ambiguous(|key| names.contains(&shown(key).as_str()))
    }

    fn refuse_ambiguous(&self, is_count: impl Fn(&str) -> bool) -> Result<()> {
        let found = self.ambiguous.iter().find(|(key, _)| is_count(key));
        found.map_or(Ok(()), |(key, number)| Err(self.locate(key, ambiguous_count(key, number))))
    }

    pub(crate) fn root(&self) -> Section<'_> {
        Section { document: self, prefix: String::new(), table: &self.root }
    }
}

/// A count written `10.000` is ten to a parser, and ten thousand to much of Europe.
pub(crate) fn is_ambiguous(number: &str) -> bool {
    number.ends_with(".000")
}

pub(crate) fn ambiguous_count(key: &str, number: &str) -> Error {
    Error::bad_input(format!("the point in `{} = {number}` may mark thousands or decimals", shown(key)))
        .help("write thousands as in 10_000")
}

/// The last part of a dotted key, which is what the user wrote on that line.
fn shown(key: &str) -> String {
    key.rsplit('.').find(|part| part.parse::<usize>().is_err()).unwrap_or(key).chars().take(60).collect()
}

/// One table of an experiment file. Its errors come back with their file and line.
#[derive(Clone, Debug)]
pub struct Section<'a> {
    document: &'a Document,
    prefix: String,
    table: &'a Map<String, Value>,
}

impl<'a> Section<'a> {
    /// Its keys and values.
    pub fn table(&self) -> &'a Map<String, Value> {
        self.table
    }

    /// Places an error at one of its keys.
    pub fn locate(&self, key: &str, error: Error) -> Error {
        self.document.locate(&joined(&self.prefix, key), error)
    }

    /// Refuses the first key, in the file's order, that is not one of `known`.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        let unknown = self.table.keys().filter(|key| !known.contains(&key.as_str()));
        match unknown.min_by_key(|key| self.document.lines.get(&joined(&self.prefix, key))) {
            Some(key) => Err(self.locate(key, Error::unknown("key", key, known.iter().copied()))),
            None => Ok(()),
        }
    }

    pub(crate) fn check_count(&self, key: &str) -> Result<()> {
        self.document.refuse_ambiguous(|dotted| dotted == joined(&self.prefix, key))
    }

    /// A key's value, if it is given.
    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let read = |value: &Value| {
            serde_path_to_error::deserialize(value).map_err(|error| {
                let inner = error.path().to_string().replace('[', ".").replace(']', "");
                let key = joined(key, inner.trim_matches('.'));
                self.locate(&key, explain(&shown(&key), &error.inner().to_string()))
            })
        };
        self.table.get(key).map(read).transpose()
    }

    /// A list of texts, or one text alone.
    pub(crate) fn texts(&self, key: &str) -> Result<Vec<String>> {
        match self.table.get(key) {
            Some(Value::String(text)) => Ok(vec![text.clone()]),
            _ => Ok(self.optional(key)?.unwrap_or_default()),
        }
    }

    fn inner(&self, key: &str, value: &'a Value) -> Result<Self> {
        let table = value
            .as_object()
            .ok_or_else(|| self.locate(key, Error::bad_input(format!("`{}` must be a table", shown(key)))))?;
        Ok(Self { document: self.document, prefix: joined(&self.prefix, key), table })
    }

    pub(crate) fn section(&self, key: &str) -> Result<Option<Self>> {
        self.table.get(key).map(|value| self.inner(key, value)).transpose()
    }

    /// The tables of a `[[list]]`, or one `[table]` alone.
    pub(crate) fn sections(&self, key: &str) -> Result<Vec<Self>> {
        match self.table.get(key) {
            Some(Value::Array(items)) => {
                items.iter().enumerate().map(|(index, item)| self.inner(&format!("{key}.{index}"), item)).collect()
            }
            _ => Ok(self.section(key)?.into_iter().collect()),
        }
    }
}
