//! The data file that says what is in the box.

use std::path::Path;
use std::str::FromStr;

use renard_rules::ants::{Ants, DARK, LIGHT, MOST_TILES, Move, Pattern, Table, TileSet};
use renard_rules::{Game, RuleError, Seat};
use renard_store::run::Source;
use renard_store::{Error, Result};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The file that describes the usual tiles, for users to copy and correct.
pub const TILES: &str = include_str!("tiles.toml");

const KEYS: [&str; 4] = ["first", "base", "light", "dark"];

type Value<'a> = Spanned<DeValue<'a>>;

/// Reads a file like [`TILES`]. A key that is left out keeps its usual value.
pub fn read_tiles(source: &Source) -> Result<TileSet> {
    // Text pasted from a web page has spaces that do not break.
    let source = &Source::new(&source.name, source.text.replace(['\u{a0}', '\u{202f}'], " "));
    let file = File(source);
    let table = DeTable::parse(&source.text).map_err(|error| {
        let help = "tiles go in straight quotes and lists in brackets, as in `light = [\"100000\", \"011000\"]`";
        let refusal = Error::bad_input(format!("this is not TOML ({})", error.message())).help(help);
        file.place(error.span().map_or(0, |span| span.start), refusal)
    })?;
    let [first, base, light, dark] = file.values(table.get_ref())?;

    let usual = TileSet::default();
    let deck = |value: Option<&Value<'_>>, seat| match value {
        Some(value) => file.list::<Pattern>(value).map(|tiles| tiles.into_iter().map(|(_, tile)| tile).collect()),
        None => Ok(usual.deck(seat).to_vec()),
    };
    let table = base.map_or(Ok(usual.base().clone()), |value| file.base(value))?;
    let first = first.map_or(Ok(usual.first()), |value| file.seat(value))?;
    TileSet::new(table, [&deck(light, LIGHT)?, &deck(dark, DARK)?], first)
        .map_err(|error| file.refuse(dark.or(light).or(base).map_or(0, |value| value.span().start), error))
}

/// Reads values, and knows the lines that they stand on.
struct File<'a>(&'a Source);

impl File<'_> {
    fn place(&self, offset: usize, error: Error) -> Error {
        let line = 1 + self.0.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        error.at_line(Path::new(&self.0.name), line)
    }

    fn refuse(&self, offset: usize, cause: impl std::fmt::Display) -> Error {
        self.place(offset, Error::bad_input(cause))
    }

    /// The value of each of the [`KEYS`], whose case does not matter.
    fn values<'t, 'v>(&self, table: &'t DeTable<'v>) -> Result<[Option<&'t Value<'v>>; KEYS.len()]> {
        if table.is_empty() {
            let help = format!("give one or more of `{}`", KEYS.join("`, `"));
            return Err(Error::bad_input("no tiles are described").in_file(Path::new(&self.0.name)).help(help));
        }
        let mut values = [None; KEYS.len()];
        for (key, value) in table {
            let (offset, key) = (key.span().start, key.get_ref());
            let known = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()));
            let at = known.ok_or_else(|| self.place(offset, Error::unknown("key", key, KEYS)))?;
            if values[at].replace(value).is_some() {
                return Err(self.refuse(offset, format!("`{}` is given twice", KEYS[at])));
            }
        }
        Ok(values)
    }

    /// A value as it was typed, so that a tile needs no quotes where TOML allows a number.
    fn text<'t>(&'t self, value: &'t Value<'_>) -> &'t str {
        value.get_ref().as_str().or(self.0.text.get(value.span())).unwrap_or_default()
    }

    fn seat(&self, value: &Value<'_>) -> Result<Seat> {
        let names = Ants::default().seat_names();
        let given = self.text(value).trim();
        let seat = Seat::BOTH.into_iter().find(|seat| names[seat.index()].eq_ignore_ascii_case(given));
        seat.ok_or_else(|| self.place(value.span().start, Error::unknown("first player", given, names)))
    }

    /// The items of a list, each with its offset. Slashes join items too, as they do in a position.
    fn list<T: FromStr<Err = RuleError>>(&self, value: &Value<'_>) -> Result<Vec<(usize, T)>> {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| &items[..]);
        let mut list = Vec::new();
        for item in items {
            let offset = item.span().start;
            for text in self.text(item).split('/') {
                if list.len() == MOST_TILES {
                    return Err(self.refuse(offset, format!("a game holds at most {MOST_TILES} tiles in all")));
                }
                list.push((offset, text.parse().map_err(|error| self.refuse(offset, error))?));
            }
        }
        Ok(list)
    }

    /// Lays the base a tile at a time, to learn which one is at fault.
    fn base(&self, value: &Value<'_>) -> Result<Table> {
        let (offsets, tiles): (Vec<_>, Vec<_>) = self.list::<Move>(value)?.into_iter().unzip();
        for last in 1..tiles.len() {
            Table::new(&tiles[..=last]).map_err(|error| self.refuse(offsets[last], error))?;
        }
        Table::new(&tiles).map_err(|error| self.refuse(value.span().start, error))
    }
}
