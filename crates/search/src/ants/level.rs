//! A player as a file describes it.

use renard_eval::Weights;
use renard_eval::ants::{FEATURES, default_weights, greedy_weights};
use renard_rules::ants::{DARK, LIGHT, MOST_TILES};
use renard_rules::{RuleError, Seat};
use serde::{Deserialize, Serialize};

use super::race::MOST_DEALS;
use crate::Knob;
use crate::level::declare_level;

declare_level! {
    game "ants";
    seats
        /// What differs when it plays light.
        light: LIGHT,
        /// What differs when it plays dark.
        dark: DARK;
    switches {}

    /// The plies to look ahead, or fewer if the game ends first.
    depth: u32 = whole(1.0, 100.0, 1.0),
    /// The most moves to rate for one choice. Every legal move is rated, however small this is.
    nodes: u64 = whole(1.0, 1e12, 1_000.0),
    /// The standard deviation of a seeded error in each move's score, in the units of the weights.
    noise: f64 = real(0.0, 10_000.0, 40.0),
}

/// Makes the table that files hold, its resolved form and its knobs from one list.
macro_rules! search_keys {
    ($($(#[$doc:meta])* $key:ident: $type:ty = $default:literal, $kind:ident($min:expr, $max:expr, $step:expr);)*) => {
        /// The `[search]` table of a level.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        #[doc(alias = "SearchOptions")]
        pub struct Search {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
        }

        /// [`Search`] with every default filled in.
        pub(super) struct SearchOptions {
            $(pub $key: $type,)*
        }

        impl Search {
            /// These keys, and those of `base` that are not given here.
            fn over(&self, base: &Self) -> Self {
                Self { $($key: self.$key.or(base.$key),)* }
            }

            fn defaults() -> Self {
                Self { $($key: Some($default),)* }
            }

            pub(super) fn resolved(&self) -> SearchOptions {
                SearchOptions { $($key: self.$key.unwrap_or($default),)* }
            }

            fn numbers(&self) -> Vec<(Knob, Option<f64>)> {
                vec![$((Knob::$kind(concat!("search.", stringify!($key)), $min, $max, $step), self.$key.map(f64::from))),*]
            }
        }
    };
}

search_keys! {
    /// The plies to look ahead when there is no `depth`.
    horizon: u32 = 6, whole(1.0, MOST_TILES as f64, 1.0);
    /// The deals to imagine when there is neither `nodes` nor `time`.
    deals: u32 = 32, whole(1.0, MOST_DEALS as f64, 8.0);
    /// The candidates in a race, over the square root of its deals.
    breadth: f64 = 7.0, real(0.5, 100.0, 2.0);
    /// How many deals a move's score before any search is worth.
    trust: f64 = 2.0, real(0.0, 1_000.0, 1.0);
    /// How often each different deal must come up for each move that a line follows at a ply.
    repeats: u32 = 2, whole(1.0, 1_000.0, 1.0);
    /// The score beyond which more counts for ever less, in the units of the weights.
    saturation: f64 = 1_000.0, real(10.0, 100_000.0, 400.0);
}

impl Level {
    /// The player that looks one move ahead at the real score and at nothing else, and picks at
    /// random among equals.
    pub fn greedy() -> Self {
        Self { name: Some("greedy".into()), depth: Some(1), weights: Some(greedy_weights()), ..Self::default() }
    }

    /// The same player with its defaults written out, so that it survives a change of defaults.
    #[must_use]
    pub fn completed(&self) -> Self {
        Self { noise: self.noise.or(Some(0.0)), ..self.with_common_defaults() }
    }
}
