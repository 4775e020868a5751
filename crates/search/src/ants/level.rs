//! A player as a file describes it.

use renard_eval::Weights;
use renard_eval::ants::{FEATURES, default_weights, greedy_weights};
use renard_rules::Seat;
use renard_rules::ants::{DARK, LIGHT, MOST_TILES};
use serde::{Deserialize, Deserializer, Serialize};

use super::race::MOST_DEALS;
use crate::{Knob, read_duration};

/// Declares the playing keys once for [`Level`] and [`Side`]. Serde's `flatten` would do the same,
/// but its errors lose the key that they are about.
macro_rules! level_with_numbers {
    ($($(#[$doc:meta])* $key:ident: $type:ty = $kind:ident($min:expr, $max:expr, $step:expr),)*) => {
        /// How to play, as a TOML or JSON player file says it. Every key is optional, but an
        /// [`Engine`](super::Engine) needs one of `depth`, `nodes` and `time`.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Level {
            /// What people call it.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub name: Option<String>,
            /// `ants`, if given.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub game: Option<String>,
            /// The [`ENGINE`](super::ENGINE) on which its strength was measured.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub calibrated_on: Option<String>,
            /// The time for a move, such as `50ms`. Games limited by it do not reproduce.
            #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "time_text")]
            pub time: Option<String>,
            /// The longest that a person is kept waiting on a slow device. Experiments ignore it.
            #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "time_text")]
            pub time_cap: Option<String>,
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
            /// Features that are not named weigh nothing. Without the table, the default weights apply.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub weights: Option<Weights>,
            /// How the search spends its effort.
            #[serde(skip_serializing_if = "is_default")]
            pub search: Search,
            /// What differs when it plays light.
            #[serde(skip_serializing_if = "is_default")]
            pub light: Side,
            /// What differs when it plays dark.
            #[serde(skip_serializing_if = "is_default")]
            pub dark: Side,
        }

        /// The `[light]` or `[dark]` table of a [`Level`], whose keys override the common ones.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Side {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
            /// Replaces the common weights of the features that it names.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub weights: Option<Weights>,
            /// Replaces the common search keys that it names.
            #[serde(skip_serializing_if = "is_default")]
            pub search: Search,
        }

        impl Level {
            /// The keys that hold for one side: its own, and otherwise the common ones.
            pub fn side(&self, seat: Seat) -> Side {
                let own = self.own(seat);
                let common = self.weights.clone().unwrap_or_else(default_weights);
                let weights = common.iter().chain(own.weights.iter().flat_map(Weights::iter)).collect();
                Side { $($key: own.$key.or(self.$key),)* weights: Some(weights), search: own.search.over(&self.search) }
            }

            /// The common keys alone.
            pub(super) fn common(&self) -> Side {
                Side { $($key: self.$key,)* weights: self.weights.clone(), search: self.search.clone() }
            }
        }

        impl Side {
            /// Each knob but the weights, with its value if one is given.
            pub(super) fn numbers(&self) -> Vec<(Knob, Option<f64>)> {
                let own = [$((Knob::$kind(stringify!($key), $min, $max, $step), self.$key.map(|value| value as f64))),*];
                own.into_iter().chain(self.search.numbers()).collect()
            }
        }
    };
}

level_with_numbers! {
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
        pub struct Search {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
        }

        /// [`Search`] with nothing left unsaid.
        pub(super) struct Resolved {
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

            pub(super) fn resolved(&self) -> Resolved {
                Resolved { $($key: self.$key.unwrap_or($default),)* }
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
        let given = self.weights.clone().unwrap_or_else(default_weights);
        Self {
            game: self.game.clone().or_else(|| Some("ants".into())),
            noise: self.noise.or(Some(0.0)),
            weights: Some(FEATURES.iter().map(|feature| (feature.name, 0.0)).chain(given.iter()).collect()),
            search: self.search.over(&Search::defaults()),
            ..self.clone()
        }
    }

    /// Every numeric key, with its bounds. Each may also stand under `light.` or `dark.`.
    pub fn knobs() -> Vec<Knob> {
        let weights = FEATURES.iter().map(|feature| {
            Knob::real(format!("weights.{}", feature.name), -Weights::LIMIT, Weights::LIMIT, feature.step)
        });
        weights.chain(Side::default().numbers().into_iter().map(|(knob, _)| knob)).collect()
    }

    fn own(&self, seat: Seat) -> &Side {
        match seat {
            LIGHT => &self.light,
            DARK => &self.dark,
        }
    }
}

fn is_default<T: Default + PartialEq>(table: &T) -> bool {
    *table == T::default()
}

/// Checks a time as it is read, while the error can still point at its line.
fn time_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.as_deref().map(read_duration).transpose().map_err(serde::de::Error::custom)?;
    Ok(text)
}
