//! A run's games as a table of typed fields, which every export but PGN is made of.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use renard_store::Result;
use renard_store::run::{GameRow, StoredRun};
use serde_json::Value;

/// A tuner varies at most 128 settings, in two seats.
const MOST_SETTING_COLUMNS: usize = 256;

/// One game's value in one column.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field<'a> {
    /// The column does not apply to this game.
    Empty,
    /// Words.
    Text(&'a str),
    /// A count, a number in a sequence, or a seed.
    Count(u64),
    /// A setting that is a whole number.
    Integer(i64),
    /// A time, or any other setting.
    Number(f64),
    /// A switch.
    Truth(bool),
}

impl<'a> Field<'a> {
    fn of(setting: &'a Value) -> Self {
        match setting {
            Value::Bool(truth) => Self::Truth(*truth),
            Value::String(text) => Self::Text(text),
            _ => setting.as_i64().map(Self::Integer).or(setting.as_f64().map(Self::Number)).unwrap_or(Self::Empty),
        }
    }

    pub(super) fn to_json(self) -> Value {
        match self {
            Self::Empty => Value::Null,
            Self::Text(text) => text.into(),
            Self::Count(count) => count.into(),
            Self::Integer(integer) => integer.into(),
            Self::Number(number) => number.into(),
            Self::Truth(truth) => truth.into(),
        }
    }
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => f.write_str(text),
            Self::Count(count) => count.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Truth(truth) => truth.fmt(f),
        }
    }
}

/// A player's settings under their dotted keys.
type Leaves = BTreeMap<String, Value>;

pub(crate) fn leaves(json: &str) -> Leaves {
    fn collect(prefix: &str, value: Value, found: &mut Leaves) {
        match value {
            Value::Object(table) => table.into_iter().for_each(|(key, item)| {
                collect(&if prefix.is_empty() { key } else { format!("{prefix}.{key}") }, item, found)
            }),
            leaf => _ = found.insert(prefix.into(), leaf),
        }
    }
    let mut found = Leaves::new();
    serde_json::from_str(json).into_iter().for_each(|settings| collect("", settings, &mut found));
    found
}

/// The games of a run, a row each.
#[derive(Debug)]
pub struct GameTable<'a> {
    run: &'a StoredRun,
    columns: Vec<String>,
    /// The seat and the key of each column that holds a setting.
    settings: Vec<(usize, String)>,
    /// The families of players in which some setting is varied.
    families: BTreeSet<String>,
}

impl<'a> GameTable<'a> {
    /// The place of the first seat's time. From there on, JSON has the same keys.
    pub(super) const FIRST_TIME: usize = 11;

    /// Goes through the games once, to find which settings were varied.
    ///
    /// # Errors
    ///
    /// If the run cannot be read.
    pub fn of(run: &'a StoredRun) -> Result<Self> {
        let seats = &run.manifest().seats;
        let [first, second] = seats;
        let usual = ["game", first, second, "result", "reason", "plies", "opening", "moves", "stage", "pair", "seed"];
        let in_seats = |key: String| {
            let own = (0..2).find_map(|seat| Some((seat, key.strip_prefix(&seats[seat])?.strip_prefix('.')?.into())));
            own.map_or_else(|| vec![(0, key.clone()), (1, key.clone())], |own| vec![own])
        };
        let (keys, families) = varied(run)?;
        let settings: BTreeSet<(usize, String)> = keys.into_iter().flat_map(in_seats).collect();
        let settings: Vec<_> = settings.into_iter().take(MOST_SETTING_COLUMNS).collect();
        let columns = (usual.map(String::from).into_iter())
            .chain(seats.iter().map(|seat| format!("{seat}_seconds")))
            .chain(settings.iter().map(|(seat, key)| format!("{}.{key}", seats[*seat])));
        Ok(Self { run, columns: columns.collect(), settings, families })
    }

    /// The names of its columns.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Hands each game to `visit` in order, with a field for each column.
    ///
    /// # Errors
    ///
    /// If the run cannot be read, or `visit` fails.
    pub fn each(&self, mut visit: impl FnMut(GameRow<'_>, &[Field<'_>]) -> Result<()>) -> Result<()> {
        let manifest = self.run.manifest();
        // For players 0 and 1, who stay the same through a batch.
        let mut parsed: [(String, Leaves); 2] = Default::default();
        self.run.each_row(|row| {
            let game = row.game;
            for (seat, text) in row.settings.into_iter().enumerate().filter(|_| !self.settings.is_empty()) {
                if parsed[game.seat_of(seat)].0 != text {
                    parsed[game.seat_of(seat)] = (text.into(), leaves(text));
                }
            }
            let count = |count: Option<u64>| count.map_or(Field::Empty, Field::Count);
            let mut fields = vec![
                Field::Count(row.number),
                Field::Text(row.players[0]),
                Field::Text(row.players[1]),
                Field::Text(super::result(manifest, game)),
                Field::Text(&game.reason),
                Field::Count(game.each_move().count() as u64),
                Field::Text(&game.opening),
                Field::Text(&game.moves),
                count(row.stage.map(u64::from)),
                count(row.pair),
                Field::Count(game.seed),
            ];
            fields.extend(game.micros.map(|micros| Field::Number(micros as f64 / 1e6)));
            // A seat's own table overrides the common keys, and the column's name is the key in that table.
            let names = &self.columns[fields.len()..];
            fields.extend(self.settings.iter().zip(names).map(|((seat, key), in_seat)| {
                let (_, leaves) = &parsed[game.seat_of(*seat)];
                // Settings leave out what is 0, such as a weight.
                let is_trial = || self.families.contains(family(row.players[*seat]));
                let left_out = || if is_trial() { Field::Integer(0) } else { Field::Empty };
                leaves.get(in_seat).or(leaves.get(key)).map_or_else(left_out, Field::of)
            }));
            visit(row, &fields)
        })
    }
}

/// A tuner's trial players all have one name, and a sweep's add to it in brackets.
fn family(name: &str) -> &str {
    name.split(" (").next().unwrap_or_default()
}

/// The keys in which the players of one family differ within a stage, and those families.
fn varied(run: &StoredRun) -> Result<(BTreeSet<String>, BTreeSet<String>)> {
    let (mut keys, mut families) = (BTreeSet::new(), BTreeSet::new());
    let mut firsts: HashMap<(Option<u32>, String), Leaves> = HashMap::new();
    let mut last: (Option<u32>, [String; 2]) = Default::default();
    run.each_row(|GameRow { game, stage, players, settings, .. }| {
        for seat in 0..2 {
            if std::mem::replace(&mut last.0, stage) != stage {
                last.1 = Default::default();
            }
            let known = &mut last.1[game.seat_of(seat)];
            if known == settings[seat] {
                continue;
            }
            settings[seat].clone_into(known);
            let (family, own) = (family(players[seat]), leaves(known));
            let first = firsts.entry((stage, family.into())).or_insert_with(|| own.clone());
            let differing = own.keys().chain(first.keys()).filter(|&key| own.get(key) != first.get(key));
            families.extend((own != *first).then(|| family.to_owned()));
            keys.extend(differing.cloned());
        }
        Ok(())
    })?;
    Ok((keys, families))
}
