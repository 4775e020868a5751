//! A player as a file describes it.

use renard_eval::Weights;
use renard_eval::fox::{FEATURES, default_weights};
use renard_rules::Seat;
use renard_rules::fox::{FOX, HENS};
use serde::{Deserialize, Deserializer, Serialize};

use super::Search;
use crate::{Knob, read_duration};

/// The greatest `depth`.
pub(super) const MAX_DEPTH: u32 = 100;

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
            /// `fox`, if given.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub game: Option<String>,
            /// The [`ENGINE`](super::ENGINE) on which its strength was measured.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub calibrated_on: Option<String>,
            /// The time for a move, such as `2.5s`. Games limited by it do not reproduce.
            #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "time_text")]
            pub time: Option<String>,
            /// The longest that a person is kept waiting on a slow device. Experiments ignore it.
            #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "time_text")]
            pub time_cap: Option<String>,
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
            /// Features that are not named weigh nothing. Without the table, the default weights apply.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub weights: Option<Weights>,
            /// The switches and margins of the search.
            #[serde(skip_serializing_if = "Search::is_empty")]
            pub search: Search,
            /// What differs when it plays the hens.
            #[serde(skip_serializing_if = "Side::is_empty")]
            pub hens: Side,
            /// What differs when it plays the fox.
            #[serde(skip_serializing_if = "Side::is_empty")]
            pub fox: Side,
        }

        /// The `[hens]` or `[fox]` table of a [`Level`], whose keys override the common ones.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Side {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
            /// Replaces the common weights of the features that it names.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub weights: Option<Weights>,
            /// Replaces the common switches and margins that it names.
            #[serde(skip_serializing_if = "Search::is_empty")]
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
    /// The most plies to look ahead.
    depth: u32 = whole(1.0, MAX_DEPTH.into(), 1.0),
    /// The most positions to visit for one move.
    nodes: u64 = whole(1.0, 1e12, 100.0),
    /// The size of the transposition table in KiB. By default it follows from the limits.
    table_kib: u32 = whole(1.0, 1_048_576.0, 64.0),
    /// The standard deviation of a seeded error in each evaluation, in the units of the weights.
    noise: f64 = real(0.0, 10_000.0, 5.0),
    /// The chance, at each move, of seeing only the first jump of every chain.
    miss_chains: f64 = real(0.0, 1.0, 0.1),
    /// The chance, at each move, of not seeing the jumps that take the fox down the board.
    miss_back_jumps: f64 = real(0.0, 1.0, 0.1),
}

impl Level {
    /// The same player with its defaults written out, so that it survives a change of defaults.
    /// A table size that follows from the limits is left to follow them.
    #[must_use]
    pub fn completed(&self) -> Self {
        let given = self.weights.clone().unwrap_or_else(default_weights);
        Self {
            game: self.game.clone().or_else(|| Some("fox".into())),
            noise: self.noise.or(Some(0.0)),
            miss_chains: self.miss_chains.or(Some(0.0)),
            miss_back_jumps: self.miss_back_jumps.or(Some(0.0)),
            weights: Some(FEATURES.iter().map(|feature| (feature.name, 0.0)).chain(given.iter()).collect()),
            search: self.search.over(&Search::defaults()),
            ..self.clone()
        }
    }

    /// Every numeric key, with its bounds. Each may also stand under `hens.` or `fox.`.
    pub fn knobs() -> Vec<Knob> {
        let weights = FEATURES.iter().map(|feature| {
            Knob::real(format!("weights.{}", feature.name), -Weights::LIMIT, Weights::LIMIT, feature.step)
        });
        weights.chain(Side::default().numbers().into_iter().map(|(knob, _)| knob)).collect()
    }

    fn own(&self, seat: Seat) -> &Side {
        match seat {
            HENS => &self.hens,
            FOX => &self.fox,
        }
    }
}

impl Side {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Checks a time as it is read, while the error can still point at its line.
fn time_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.as_deref().map(read_duration).transpose().map_err(serde::de::Error::custom)?;
    Ok(text)
}
