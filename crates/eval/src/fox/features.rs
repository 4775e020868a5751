//! What the evaluation looks at. A new feature is one function and one line of the table.
//!
//! Every value is signed so that more is better for the hens, which makes the natural weights positive.

use renard_rules::fox::{FEWEST_HENS, Points, Position};

use self::Ceiling::{Is, Rises};
use super::network::{Network, SHIPPED};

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
    pub(super) measure: fn(&Position, &Network) -> i32,
}

impl Feature {
    /// Its value in a position. More is better for the hens, whoever is to move.
    pub fn value(&self, position: &Position) -> i32 {
        (self.measure)(position, &SHIPPED)
    }
}

/// How high a feature can go while both sides make steps and no jumps.
#[derive(Clone, Copy)]
enum Ceiling {
    /// By so much at most for each step of a hen.
    Rises(i32),
    /// To this value at most.
    Is(i32),
}

/// Makes the table and the weighted sums from one list, so that the sums call each feature directly.
macro_rules! features {
    ($($name:ident, $weight:literal, $step:literal, $description:literal $(, $ceiling:expr)?;)*) => {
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
        pub(super) fn weighted_sum(weights: &[i64; FEATURES.len()], position: &Position, network: &Network) -> i64 {
            let mut weights = weights.iter();
            let mut sum = 0;
            $(if let Some(&weight) = weights.next() && weight != 0 {
                sum += weight * i64::from($name(position, network));
            })*
            sum
        }

        /// The most that the sum can be after so many steps of the hens, if every feature that counts has a ceiling.
        #[inline(always)]
        pub(super) fn weighted_ceiling(weights: &[i64; FEATURES.len()], position: &Position, steps: i32) -> Option<i64> {
            let mut weights = weights.iter();
            let mut sum = 0;
            $(if let Some(&weight) = weights.next() && weight != 0 {
                sum += weight * i64::from(match None$(.or(Some($ceiling)))?.filter(|_| weight > 0)? {
                    Rises(each) => $name(position, &SHIPPED) + each * steps,
                    Is(most) => most,
                });
            })*
            Some(sum)
        }
    };
}

features! {
    // function, default weight, tuning step, description, and a ceiling if it has a simple one
    hen_count, 10.0, 20.0, "hens to spare, beyond the nine that fill the coop", Rises(0);
    advancement, 0.6, 2.0, "ranks above the first, summed over the hens", Rises(1);
    coop, 0.0, 4.0, "coop points that hens hold", Rises(1);
    threats, -4.0, 10.0, "hens that the fox could jump at once, counted against the hens", Is(0);
    fox_mobility, 0.0, 3.0, "steps open to the fox, counted against the hens", Is(0);
    fox_area, 0.0, 2.0, "points that the fox can reach by steps, counted against the hens", Is(-1);
    fox_behind, 0.0, 3.0, "hens on higher ranks than the fox, counted against the hens", Is(0);
    stragglers, 0.0, 3.0, "hens on the first two ranks, counted against the hens", Is(0);
    loners, 0.0, 3.0, "hens with no hen beside them, counted against the hens", Is(0);
    learnt, 0.13, 0.03, "what a network that has learnt from the solved table makes of the hens' chances";
}

/// The place of `learnt` among the features.
pub(super) const LEARNT: usize = 9;
const _: () = assert!(matches!(FEATURES[LEARNT].name.as_bytes(), b"learnt"));

#[inline(always)]
fn count(points: Points) -> i32 {
    points.len() as i32
}

#[inline(always)]
fn hen_count(position: &Position, _: &Network) -> i32 {
    count(position.hens()) - FEWEST_HENS as i32
}

#[inline(always)]
fn advancement(position: &Position, _: &Network) -> i32 {
    // One count for each binary digit of the rank.
    let on = |a, b, c| count(position.hens() & (Points::rank(a) | Points::rank(b) | Points::rank(c)));
    on(1, 3, 5) + 2 * on(2, 3, 6) + 4 * on(4, 5, 6)
}

#[inline(always)]
fn coop(position: &Position, _: &Network) -> i32 {
    count(position.hens() & Points::COOP)
}

#[inline(always)]
fn threats(position: &Position, _: &Network) -> i32 {
    -count(position.threatened())
}

#[inline(always)]
fn fox_mobility(position: &Position, _: &Network) -> i32 {
    -count(Points::from(position.fox()).neighbours() - position.hens())
}

#[inline(always)]
fn fox_area(position: &Position, _: &Network) -> i32 {
    -count(super::area::fox_area(position))
}

#[inline(always)]
fn fox_behind(position: &Position, _: &Network) -> i32 {
    let above = Points::from_bits(u64::MAX << (8 * (position.fox().rank() + 1)));
    -count(position.hens() & above)
}

#[inline(always)]
fn stragglers(position: &Position, _: &Network) -> i32 {
    -count(position.hens() & (Points::rank(0) | Points::rank(1)))
}

#[inline(always)]
fn loners(position: &Position, _: &Network) -> i32 {
    -count(position.hens() - position.hens().neighbours())
}

#[inline(always)]
fn learnt(position: &Position, network: &Network) -> i32 {
    network.predict(position).value()
}
