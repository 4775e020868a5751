//! What the evaluation looks at. A new feature is one function and one line of the table.
//!
//! Every value is signed so that more is better for the hens, which makes the natural weights positive.

use renard_rules::fox::{FEWEST_HENS, Points, Position};

/// Something about a position that can be counted and weighed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Feature {
    /// Its key under `[weights]`.
    pub name: &'static str,
    /// What it counts, in one line.
    pub description: &'static str,
    /// Its weight in a player that gives no weights at all.
    pub default_weight: f64,
    /// The smallest change of its weight that is likely to show in play.
    pub step: f64,
    measure: fn(&Position) -> i32,
}

impl Feature {
    /// Its value in a position. More is better for the hens, whoever is to move.
    pub fn value(&self, position: &Position) -> i32 {
        (self.measure)(position)
    }
}

/// Makes the table and the weighted sum from one list, so that the sum calls each feature directly.
macro_rules! features {
    ($($name:ident, $weight:literal, $step:literal, $description:literal;)*) => {
        /// Every feature, in a fixed order. New ones are added at the end.
        pub const FEATURES: &[Feature] = &[$(Feature {
            name: stringify!($name),
            description: $description,
            default_weight: $weight,
            step: $step,
            measure: $name,
        }),*];

        /// A feature that weighs nothing is not measured.
        #[inline(always)]
        pub(super) fn weighted_sum(weights: &[i64; FEATURES.len()], position: &Position) -> i64 {
            let mut weights = weights.iter();
            let mut sum = 0;
            $(if let Some(&weight) = weights.next() && weight != 0 {
                sum += weight * i64::from($name(position));
            })*
            sum
        }
    };
}

features! {
    // function, default weight, tuning step, description
    hen_count, 100.0, 20.0, "hens to spare, beyond the nine that fill the coop";
    advancement, 3.0, 2.0, "ranks above the first, summed over the hens";
    coop, 7.0, 4.0, "coop points that hens hold";
    threats, 50.0, 10.0, "hens that the fox could jump at once, counted against the hens";
    fox_mobility, 8.0, 3.0, "steps open to the fox, counted against the hens";
    fox_area, 8.0, 2.0, "points that the fox can reach by steps, counted against the hens";
}

#[inline(always)]
fn count(points: Points) -> i32 {
    points.len() as i32
}

#[inline(always)]
fn hen_count(position: &Position) -> i32 {
    count(position.hens()) - FEWEST_HENS as i32
}

#[inline(always)]
fn advancement(position: &Position) -> i32 {
    // One count for each binary digit of the rank.
    let on = |a, b, c| count(position.hens() & (Points::rank(a) | Points::rank(b) | Points::rank(c)));
    on(1, 3, 5) + 2 * on(2, 3, 6) + 4 * on(4, 5, 6)
}

#[inline(always)]
fn coop(position: &Position) -> i32 {
    count(position.hens() & Points::COOP)
}

#[inline(always)]
fn threats(position: &Position) -> i32 {
    -count(position.threatened())
}

#[inline(always)]
fn fox_mobility(position: &Position) -> i32 {
    -count(Points::from(position.fox()).neighbours() - position.hens())
}

#[inline(always)]
fn fox_area(position: &Position) -> i32 {
    -count(super::area::fox_area(position))
}
