//! Ants, by Léandre Proust: two players lay hexagonal tiles of six triangles, beside and on top of
//! each other, to grow a territory of their own colour.
//!
//! A [`Table`] is what lies in the open, a [`Position`] adds the tiles still to come, and a
//! [`View`] is the part of a position that one seat knows. [`Ants`] holds the variants and the
//! [`TileSet`].
//!
//! ```
//! use renard_rules::ants::{Ants, DARK, LIGHT};
//! use renard_rules::{Game, play_written};
//!
//! let game = Ants::default().with_variant("product")?;
//! let mut position = game.read_position("000000@0,0/111111@1,1 110000 111010 l")?;
//! play_written(&game, &mut position, "000110@-1,2")?;
//!
//! let table = position.table();
//! assert_eq!(table.circles().map(|point| point.to_string()).collect::<Vec<_>>(), ["0,1"]);
//! assert_eq!(table.score(LIGHT).sizes(), [10]);
//! assert_eq!(table.score(DARK).product(), 6 * 2);
//! # Ok::<(), renard_rules::RuleError>(())
//! ```

mod game;
mod notation;
mod pattern;
mod point;
mod position;
mod score;
mod table;
mod tile_set;
mod view;

pub use game::Ants;
pub use pattern::Pattern;
pub use point::Point;
pub use position::Position;
pub use score::{Score, Scoring};
pub use table::{Move, Site, Table, Triangle};
pub use tile_set::TileSet;
pub use view::View;

use crate::Seat;

/// The light player's seat.
pub const LIGHT: Seat = Seat::First;
/// The dark player's seat.
pub const DARK: Seat = Seat::Second;
/// The most tiles in a game, counting those of the base.
pub const MOST_TILES: usize = 32;

const SEAT_NAMES: [&str; 2] = ["light", "dark"];
/// The tiles that a player holds.
const HAND: usize = 2;
