//! What the evaluation looks at. A new feature is one line of the table, and at most one more sum
//! in [`Totals`].
//!
//! Features look at the table through the eyes of the seat that has just laid a tile, and are
//! signed so that more is better for it, which makes the natural weights positive. An edge is
//! *open* if it lies on the bare table, and a triangle is *exposed* once for each black circle on
//! which a tile would cover it. A feature that *fades* is multiplied by a sixteenth of the turns left.

use renard_rules::Seat;
use renard_rules::ants::{Pattern, Scoring};

use super::territories::Territory;

/// Something about a position that can be counted and weighed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Feature {
    /// Its key under `[weights]`.
    pub name: &'static str,
    /// What it counts, in one line.
    pub description: &'static str,
    /// The scoring under which it counts. Each has features of its own, so one player suits both.
    pub scoring: Scoring,
    /// Its weight in a player that gives no weights at all.
    pub default_weight: f64,
    /// The smallest change of its weight that is likely to show in play.
    pub step: f64,
}

/// A feature's value of 1.
pub(super) const ONE: i32 = 256;

/// Makes the table and the values from one list.
macro_rules! features {
    (
        $inputs:pat =>
        $($scoring:ident $name:ident, $weight:literal, $step:literal, $description:literal, $value:expr;)*
    ) => {
        /// Every feature, in a fixed order.
        pub const FEATURES: &[Feature] = &[$(Feature {
            name: stringify!($name),
            description: $description,
            scoring: Scoring::$scoring,
            default_weight: $weight,
            step: $step,
        }),*];

        /// The value of each feature. Those of the other scoring cost nothing.
        #[inline(always)]
        pub(super) fn measure<const PRODUCT: bool>(inputs: Inputs) -> [i32; FEATURES.len()] {
            let $inputs = inputs;
            [$(if matches!(Scoring::$scoring, Scoring::Product) == PRODUCT { $value } else { 0 }),*]
        }
    };
}

features! { Inputs { own, opponent, kept, left } =>
    // scoring, name, default weight, tuning step, description, value
    Largest largest, 100.0, 20.0, "triangles in the largest territory, less the rival's",
        ONE * (size(own.largest) - size(opponent.largest));
    Largest second, 35.0, 15.0, "triangles in the second largest territory, less the rival's",
        ONE * (size(own.second) - size(opponent.second));
    Largest triangles, 207.2, 20.0, "triangles showing one's colour, less the rival's; fades",
        fade(left) * (own.triangles - opponent.triangles);
    Largest containment, 31.4, 40.0, "root of the open edges of the rival's largest territory, counted against",
        -sqrt(opponent.largest.open());
    Largest reserve, 27.2, 25.0, "root of the open edges of the second largest territory, less the rival's",
        sqrt(own.second.open()) - sqrt(opponent.second.open());
    Largest safety, 110.1, 20.0, "exposed triangles of the largest territory, counted against",
        -ONE * own.largest.exposed();
    Largest exposure, 58.0, 12.0, "the rival's exposed triangles, less one's own",
        ONE * (opponent.exposed - own.exposed);
    Largest pressure, 10.94, 4.0, "what the rival's largest territory has over the next, times the root of its exposure",
        (size(opponent.largest) - size(opponent.second)) * sqrt(opponent.largest.exposed()) * i32::from(left > 1);
    Largest bridge, 44.5, 12.0, "the rival's second territory if it and the largest are exposed, counted against",
        -ONE * size(opponent.second) * i32::from(opponent.second.exposed().min(opponent.largest.exposed()) > 0);
    Largest kept, 111.4, 40.0, "triangles of one's colour on the tile kept in hand, beyond three",
        ONE * kept.triangles;
    Largest kept_early, 604.9, 70.0, "the same; fades",
        fade(left) * kept.triangles;
    Largest kept_whole, 171.0, 60.0, "runs of one's colour on the tile kept in hand, beyond one, counted against",
        -ONE * kept.runs;

    Product product, 300.0, 40.0, "doublings of the product, less the rival's",
        (own.log - opponent.log) / (LOG_ONE / ONE);
    Product product_patience, 54.6, 40.0, "the same, counted against; fades",
        (opponent.log - own.log) / (LOG_ONE / ONE) * fade(left) / ONE;
    Product product_triangles, 70.0, 12.0, "triangles showing one's colour, less the rival's",
        ONE * (own.triangles - opponent.triangles);
    Product product_pieces, 50.4, 25.0, "territories, less the rival's",
        ONE * (own.pieces - opponent.pieces);
    Product product_safety, 206.0, 40.0, "doublings that rest on one's exposed triangles, counted against",
        -own.at_stake;
    Product product_pressure, 284.2, 40.0, "doublings that rest on the rival's exposed triangles",
        opponent.at_stake * i32::from(left > 1);
    Product product_cuts, 64.3, 12.0, "the rival's exposed triangles, where a cut may multiply, counted against",
        -ONE * opponent.exposed;
    Product product_kept, 179.1, 40.0, "triangles of one's colour on the tile kept in hand, beyond three",
        ONE * kept.triangles;
    Product product_kept_early, 396.6, 60.0, "the same; fades",
        fade(left) * kept.triangles;
    Product product_kept_whole, 185.4, 60.0, "runs of one's colour on the tile kept in hand, beyond one, counted against",
        -ONE * kept.runs;
}

/// What features are made from.
#[derive(Clone, Copy, Default)]
pub(super) struct Inputs {
    pub own: Totals,
    pub opponent: Totals,
    pub kept: KeptTile,
    /// The turns left in the game.
    pub left: i32,
}

/// A colour's territories in a few numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub largest: Territory,
    pub second: Territory,
    /// The product's logarithm to base 2, with [`LOG_ONE`] standing for 1.
    pub log: i32,
    triangles: i32,
    exposed: i32,
    pieces: i32,
    at_stake: i32,
}

impl Totals {
    #[inline(always)]
    pub(super) fn of<const PRODUCT: bool>(territories: &[Territory]) -> Self {
        let mut totals = Self::default();
        territories.iter().for_each(|&territory| totals.add::<PRODUCT>(territory));
        totals
    }

    /// Adding [`Territory::NONE`] must change nothing.
    #[inline(always)]
    pub(super) fn add<const PRODUCT: bool>(&mut self, territory: Territory) {
        self.triangles += size(territory);
        self.exposed += territory.exposed();
        if PRODUCT {
            let size = usize::from(territory.size());
            self.log += LOG[size];
            self.pieces += i32::from(size > 0);
            self.at_stake += LOG_PER_TRIANGLE[size] * territory.exposed();
        } else {
            self.second = self.second.max(territory.min(self.largest));
            self.largest = self.largest.max(territory);
        }
    }
}

/// The tile that a seat chose not to lay, against an even one. It is all zeros without a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct KeptTile {
    triangles: i32,
    runs: i32,
}

impl KeptTile {
    #[inline]
    pub(super) fn of(tile: Option<&Pattern>, seat: Seat) -> Self {
        let Some(tile) = tile else { return Self::default() };
        let own = tile.triangles(seat);
        let starts_of_runs = own & !tile.turned().triangles(seat);
        Self { triangles: own.count_ones() as i32 - 3, runs: starts_of_runs.count_ones().saturating_sub(1) as i32 }
    }
}

#[inline(always)]
fn size(territory: Territory) -> i32 {
    territory.size().into()
}

/// Falls from about [`ONE`] at the start of a game to nothing at its end.
#[inline(always)]
fn fade(left: i32) -> i32 {
    ONE * left / 16
}

/// A square root, for things of which the first few matter most.
#[inline(always)]
fn sqrt(count: i32) -> i32 {
    SQRT[count.min(255) as usize]
}

/// What stands for 1 in a logarithm. Each territory's logarithm is off by less than one part in this many.
pub(super) const LOG_ONE: i32 = 1 << 16;

/// A table with an entry for every size, which is 0 for size 0.
macro_rules! by_size {
    (|$size:ident| $entry:expr) => {{
        let (mut table, mut $size) = ([0; 256], 1);
        while $size < 256 {
            table[$size as usize] = $entry;
            $size += 1;
        }
        table
    }};
}

static SQRT: [i32; 256] = by_size!(|count| i32::isqrt(count * ONE * ONE));
static LOG: [i32; 256] = by_size!(|size| log(size));
static LOG_PER_TRIANGLE: [i32; 256] = by_size!(|size| log(size) / size / (LOG_ONE / ONE));

/// Finds the binary digits of a logarithm by squaring, in integers, so every machine agrees.
const fn log(size: i32) -> i32 {
    let mut log = size.ilog2() as i32;
    let (mut mantissa, mut digits) = ((size as u64) << (30 - log), 0);
    while digits < LOG_ONE.ilog2() {
        mantissa = (mantissa * mantissa) >> 30;
        let digit = mantissa >> 31;
        (log, mantissa, digits) = (2 * log + digit as i32, mantissa >> digit, digits + 1);
    }
    log
}
