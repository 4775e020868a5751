//! A generic player's settings.

use renard_eval::Weights;
use renard_rules::RuleError;
use serde::{Deserialize, Serialize};

use super::{Feature, Searchable, alpha_beta};
use crate::Knob;
use crate::level::check_ranges;

const DEFAULT_EXPLORATION: f64 = 0.7;

/// A method of search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Alpha-beta over the game's features.
    AlphaBeta,
    /// Monte Carlo tree search.
    Mcts,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::AlphaBeta, Self::Mcts];

    /// Its name in a player's settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::AlphaBeta => "alphabeta",
            Self::Mcts => "mcts",
        }
    }

    /// The kind with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Alpha-beta if it can play the game, and otherwise Monte Carlo tree search.
    pub fn default_for(game: &impl Searchable) -> Self {
        if Self::AlphaBeta.check(game).is_ok() { Self::AlphaBeta } else { Self::Mcts }
    }

    /// Says why, if it cannot play a game.
    pub fn check(self, game: &impl Searchable) -> Result<(), RuleError> {
        let reason = match self {
            Self::AlphaBeta if game.has_hidden_information() => "it would have to see what the game hides",
            Self::AlphaBeta if game.has_chance() => "it cannot weigh the moves of chance",
            Self::AlphaBeta if game.features().is_empty() => "the game has no features to judge a position by",
            _ => return Ok(()),
        };
        Err(RuleError::new(format!("alpha-beta cannot play this game: {reason}")))
    }

    /// Its numeric keys in a game, with their bounds.
    pub fn knobs(self, game: &impl Searchable) -> Vec<Knob> {
        let weight = |feature: Feature| {
            Knob::real(format!("weights.{}", feature.name), -Weights::LIMIT, Weights::LIMIT, feature.step)
        };
        let weights = if self == Self::AlphaBeta { game.features() } else { Vec::new() };
        weights.into_iter().map(weight).chain(Level::default().numbers(self).map(|(knob, _)| knob)).collect()
    }
}

/// How to play in one seat. An [`Engine`](super::Engine) needs one of `nodes`, `simulations`, `depth` and `time`, and
/// stops at the first that it meets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[doc(alias = "PlayerSettings")]
pub struct Level {
    /// The method. Without one, it is [`Kind::default_for`] the game.
    pub kind: Option<Kind>,
    /// The positions that a move may visit, playouts included. Every legal move is looked at once, even past it.
    pub nodes: Option<u64>,
    /// The simulations for a move, in Monte Carlo tree search.
    pub simulations: Option<u64>,
    /// The plies that alpha-beta may look ahead.
    pub depth: Option<u32>,
    /// The time for a move, such as `2.5s`. Games limited by it do not reproduce.
    #[serde(deserialize_with = "crate::level::time_text")]
    pub time: Option<String>,
    /// The longest that a person is kept waiting on a slow device. Experiments ignore it.
    #[serde(deserialize_with = "crate::level::time_text")]
    pub time_cap: Option<String>,
    /// How readily it plays a worse move: 0 is full strength, and 10 all but random. A move that costs this much of
    /// the expected score is about *e* times rarer than the best, and one that costs five times as much is never
    /// played. A win in one is always taken.
    pub temperature: Option<f64>,
    /// The constant of UCT in Monte Carlo tree search, for scores from 0 to 1.
    pub exploration: Option<f64>,
    /// For alpha-beta. Features that are not named weigh nothing. Without the table, the default weights apply.
    pub weights: Option<Weights>,
}

impl Level {
    /// The same player, checked, with every default that affects its play written out.
    pub fn completed(&self, game: &impl Searchable) -> Result<Self, RuleError> {
        let kind = self.kind.unwrap_or_else(|| Kind::default_for(game));
        kind.check(game)?;
        if let Some(key) = self.foreign_key(kind) {
            return Err(RuleError::new(format!("`{key}` means nothing to `kind={}`", kind.name())));
        }
        check_ranges(self.numbers(kind).collect(), "")?;
        let mut level = Self { kind: Some(kind), temperature: self.temperature.or(Some(0.0)), ..self.clone() };
        match kind {
            Kind::AlphaBeta => level.weights = Some(self.checked_weights(&game.features())?),
            Kind::Mcts => level.exploration = self.exploration.or(Some(DEFAULT_EXPLORATION)),
        }
        Ok(level)
    }

    /// Whether anything ends its search.
    #[doc(hidden)]
    pub fn is_limited(&self) -> bool {
        self.nodes.is_some() || self.simulations.is_some() || self.depth.is_some() || self.time.is_some()
    }

    /// A key that is given, but that only another kind takes.
    #[doc(hidden)]
    pub fn foreign_key(&self, kind: Kind) -> Option<&'static str> {
        let given = match kind {
            Kind::AlphaBeta => {
                [("simulations", self.simulations.is_some()), ("exploration", self.exploration.is_some())]
            }
            Kind::Mcts => [("depth", self.depth.is_some()), ("weights", self.weights.is_some())],
        };
        given.into_iter().find_map(|(key, is_given)| is_given.then_some(key))
    }

    /// Each knob but the weights, with its value if one is given.
    fn numbers(&self, kind: Kind) -> impl Iterator<Item = (Knob, Option<f64>)> + use<> {
        let count = |value: Option<u64>| value.map(|value| value as f64);
        let common = [
            (Knob::whole("nodes", 1.0, 1e12, 100.0), count(self.nodes)),
            (Knob::real("temperature", 0.0, 10.0, 0.01), self.temperature),
        ];
        common.into_iter().chain(match kind {
            Kind::AlphaBeta => {
                vec![(Knob::whole("depth", 1.0, alpha_beta::DEEPEST.into(), 1.0), self.depth.map(f64::from))]
            }
            Kind::Mcts => vec![
                (Knob::whole("simulations", 1.0, 1e9, 10.0), count(self.simulations)),
                (Knob::real("exploration", 0.0, 10.0, 0.15), self.exploration),
            ],
        })
    }

    /// Without those that are zero, so that a new feature leaves a player's settings as they are.
    fn checked_weights(&self, features: &[Feature]) -> Result<Weights, RuleError> {
        let defaults = || features.iter().map(|feature| (&*feature.name, feature.default_weight)).collect();
        let weights = self.weights.clone().unwrap_or_else(defaults);
        for (name, weight) in weights.iter() {
            if features.iter().all(|feature| feature.name != name) {
                let known: Vec<&str> = features.iter().map(|feature| &*feature.name).collect();
                let (name, known) = (RuleError::quote(name), known.join(", "));
                return Err(RuleError::new(format!("unknown feature {name}; the features are {known}")));
            }
            check_ranges(vec![(Knob::real(name, -Weights::LIMIT, Weights::LIMIT, 1.0), Some(weight))], "weights.")?;
        }
        Ok(weights.iter().filter(|&(_, weight)| weight != 0.0).collect())
    }
}
