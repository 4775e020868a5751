//! What the player files of every game have in common.

use std::time::Duration;

use renard_rules::RuleError;
use serde::{Deserialize, Deserializer};

use crate::{Knob, read_duration};

/// Declares a game's `Level` and `Side` from its seats, switches and numeric keys. Serde's `flatten`
/// would share the keys too, but its errors lose the key that they are about.
///
/// Names resolve where it is called, so `FEATURES`, `default_weights` and `Search` are that game's.
macro_rules! declare_level {
    (
        game $game:literal;
        seats $($(#[$seat_doc:meta])* $table:ident: $seat:path),*;
        switches { $($(#[$switch_doc:meta])* $switch:ident,)* }
        $($(#[$doc:meta])* $key:ident: $type:ty = $kind:ident($min:expr, $max:expr, $step:expr),)*
    ) => {
        /// How to play, as a TOML or JSON player file says it. Every key is optional, but an
        /// [`Engine`](super::Engine) needs one of `depth`, `nodes` and `time`.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        #[doc(alias = "PlayerSettings")]
        pub struct Level {
            /// What people call it.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub name: Option<String>,
            #[doc = concat!("`", $game, "`, if given.")]
            #[serde(skip_serializing_if = "Option::is_none")]
            pub game: Option<String>,
            /// The [`ENGINE`](super::ENGINE) on which its strength was measured.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub calibrated_on: Option<String>,
            /// The position that it was made to play from, if not the usual start. It does not affect play.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub start: Option<String>,
            /// What a tuner noted of the openings that it used. It does not affect play.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub tuned_on: Option<String>,
            /// The time for a move, such as `2.5s`. Games limited by it do not reproduce.
            #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "crate::level::time_text")]
            pub time: Option<String>,
            /// The longest that a person is kept waiting on a slow device. Experiments ignore it.
            #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "crate::level::time_text")]
            pub time_cap: Option<String>,
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
            $($(#[$switch_doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $switch: Option<bool>,)*
            /// Features that are not named weigh nothing. Without the table, the default weights apply.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub weights: Option<Weights>,
            /// How the search spends its effort.
            #[serde(skip_serializing_if = "crate::level::is_default")]
            pub search: Search,
            $($(#[$seat_doc])* #[serde(skip_serializing_if = "crate::level::is_default")] pub $table: Side,)*
        }

        /// One seat's table in a [`Level`], whose keys override the common ones.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Side {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
            /// Replaces the common weights of the features that it names.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub weights: Option<Weights>,
            /// Replaces the common search keys that it names.
            #[serde(skip_serializing_if = "crate::level::is_default")]
            pub search: Search,
        }

        impl Level {
            /// The keys that hold for one side: its own, and otherwise the common ones.
            pub fn side(&self, seat: Seat) -> Side {
                let own = match seat { $($seat => &self.$table,)* };
                let common = self.weights.clone().unwrap_or_else(default_weights);
                let weights = common.iter().chain(own.weights.iter().flat_map(Weights::iter)).collect();
                Side { $($key: own.$key.or(self.$key),)* weights: Some(weights), search: own.search.over(&self.search) }
            }

            /// Every numeric key, with its bounds. Each may also stand in a seat's table.
            pub fn knobs() -> Vec<Knob> {
                let weights = FEATURES.iter().map(|feature| {
                    Knob::real(format!("weights.{}", feature.name), -Weights::LIMIT, Weights::LIMIT, feature.step)
                });
                weights.chain(Side::default().numbers().into_iter().map(|(knob, _)| knob)).collect()
            }

            /// The same player with the defaults that every game has written out.
            fn with_common_defaults(&self) -> Self {
                let given = self.weights.clone().unwrap_or_else(default_weights);
                Self {
                    game: self.game.clone().or_else(|| Some($game.into())),
                    weights: Some(FEATURES.iter().map(|feature| (feature.name, 0.0)).chain(given.iter()).collect()),
                    search: self.search.over(&Search::defaults()),
                    ..self.clone()
                }
            }

            /// Refuses another game's player, numbers out of range, and weights that `evaluator` refuses.
            pub(super) fn check<E>(&self, evaluator: fn(&Weights) -> Result<E, RuleError>) -> Result<(), RuleError> {
                $crate::level::check_game(self.game.as_deref(), $game)?;
                let common = Side { $($key: self.$key,)* weights: self.weights.clone(), search: self.search.clone() };
                for (prefix, side) in [("", &common), $((concat!(stringify!($table), "."), &self.$table)),*] {
                    $crate::level::check_ranges(side.numbers(), prefix)?;
                    if let Some(Err(error)) = side.weights.as_ref().map(evaluator) {
                        return Err(RuleError::new(format!("in `{prefix}weights`: {error}")));
                    }
                }
                Ok(())
            }
        }

        impl Side {
            /// Each knob but the weights, with its value if one is given.
            fn numbers(&self) -> Vec<(Knob, Option<f64>)> {
                let own = [$((Knob::$kind(stringify!($key), $min, $max, $step), self.$key.map(|value| value as f64))),*];
                own.into_iter().chain(self.search.numbers()).collect()
            }
        }
    };
}
pub(crate) use declare_level;

pub(crate) fn is_default<T: Default + PartialEq>(table: &T) -> bool {
    *table == T::default()
}

/// Checks a time as it is read, while the error can still point at its line.
pub(crate) fn time_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.as_deref().map(read_duration).transpose().map_err(serde::de::Error::custom)?;
    Ok(text)
}

/// The time under `key`. A level that was built in code has not been through [`time_text`].
pub(crate) fn read_time(key: &str, text: Option<&str>) -> Result<Option<Duration>, RuleError> {
    text.map(read_duration).transpose().map_err(|why| RuleError::new(format!("in `{key}`: {why}")))
}

pub(crate) fn check_game(given: Option<&str>, game: &str) -> Result<(), RuleError> {
    match given {
        Some(other) if other != game => {
            Err(RuleError::new(format!("this player is for the game {}, not `{game}`", RuleError::quote(other))))
        }
        _ => Ok(()),
    }
}

pub(crate) fn check_ranges(numbers: Vec<(Knob, Option<f64>)>, prefix: &str) -> Result<(), RuleError> {
    for (Knob { name, min, max, .. }, value) in numbers {
        if let Some(value) = value.filter(|value| !(min..=max).contains(value)) {
            let value = if value.abs() < 1e15 { value.to_string() } else { format!("{value:e}") };
            return Err(RuleError::new(format!("`{prefix}{name}` must be from {min} to {max}, not {value}")));
        }
    }
    Ok(())
}
