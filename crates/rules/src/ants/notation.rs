//! Positions and moves as text.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::table::too_many_tiles;
use super::{DARK, LIGHT, MOST_TILES, Move, Pattern, Point, Position, Table};
use crate::RuleError;

const EXAMPLE: &str = "a position is the table, light's tiles, dark's tiles and `l` or `d`, \
                       like `000000@0,0/111111@1,1 110000/101010 111100/110110 l`";

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x(), self.y())
    }
}

impl FromStr for Point {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        // Word processors turn a hyphen into a minus sign or a dash.
        let number = |text: &str| text.trim().replace(['−', '–'], "-").parse().ok();
        text.split_once(',').and_then(|(x, y)| Some(Self::new(number(x)?, number(y)?))).ok_or_else(|| {
            let text = RuleError::quote(text);
            RuleError::new(format!("{text} is not a point: write two whole numbers from -128 to 127, like `2,-1`"))
        })
    }
}

impl Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..6).try_for_each(|k| f.write_char(if self.colour(k) == DARK { '1' } else { '0' }))
    }
}

impl FromStr for Pattern {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let digits = text.trim().as_bytes();
        if digits.len() != 6 || digits.iter().any(|digit| !matches!(digit, b'0' | b'1')) {
            return Err(RuleError::new(format!(
                "{} is not a tile: write six digits, 0 for light and 1 for dark, like `110100`",
                RuleError::quote(text)
            )));
        }
        Ok(Self::new(digits.iter().rev().fold(0, |dark, digit| dark << 1 | digit & 1)))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.pattern(), self.centre())
    }
}

impl FromStr for Move {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (pattern, centre) = text.split_once('@').ok_or_else(|| {
            let text = RuleError::quote(text);
            RuleError::new(format!("{text} is not a laid tile: write its colours and its centre, like `110100@2,-1`"))
        })?;
        Ok(Self::new(pattern.parse()?, centre.parse()?))
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.tiles().map(|(tile, _)| tile))
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.table)?;
        for pile in &self.piles {
            write_list(f, pile.iter())?;
            f.write_char(' ')?;
        }
        f.write_char(if self.to_move == LIGHT { 'l' } else { 'd' })
    }
}

macro_rules! debug_as_displayed {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}
debug_as_displayed!(Point, Pattern, Move, Table, Position);

/// Reads a position whose first `base` tiles are its base. Any patterns will do, so that a
/// position can be made up, but each later tile must lie where the rules allow.
pub(super) fn read_position(text: &str, base: usize) -> Result<Position, RuleError> {
    let fields: Vec<&str> = text.split_whitespace().take(5).collect();
    let [table, light, dark, to_move] = fields[..] else {
        let count = if fields.len() < 4 { "too few" } else { "too many" };
        return Err(RuleError::new(format!("{} has {count} parts; {EXAMPLE}", RuleError::quote(text))));
    };
    let tiles: Vec<Move> = read_list(table)?;
    let (base, later) = tiles.split_at(base.min(tiles.len()));
    let mut table = Table::new(base)?;
    for &tile in later {
        table.check(tile)?;
        table.lay(tile);
    }
    let to_move = match to_move {
        "l" | "L" => LIGHT,
        "d" | "D" => DARK,
        other => {
            return Err(RuleError::new(format!("the side to move is `l` or `d`, not {}", RuleError::quote(other))));
        }
    };
    Position::new(table, [&read_list(light)?, &read_list(dark)?], to_move)
}

fn read_list<T: FromStr<Err = RuleError>>(text: &str) -> Result<Vec<T>, RuleError> {
    match text.split('/').count() {
        _ if text == "-" => Ok(Vec::new()),
        count if count > MOST_TILES => Err(too_many_tiles(count)),
        _ => text.split('/').map(str::parse).collect(),
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, mut items: impl Iterator<Item = impl Display>) -> fmt::Result {
    let Some(first) = items.next() else { return f.write_char('-') };
    first.fmt(f)?;
    items.try_for_each(|item| write!(f, "/{item}"))
}
