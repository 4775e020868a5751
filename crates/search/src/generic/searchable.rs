use std::borrow::Cow;

use renard_rules::{Game, Seat};

use super::Random;

/// What the generic engines need besides the rules. Only [`sample`](Self::sample) is required.
///
/// They copy states with `clone_from`, so a state that owns memory should reuse it there.
pub trait Searchable: Game {
    /// A state that looks like `view`: a copy if nothing is hidden, and otherwise one drawn as the deal would draw it.
    /// A game that answers `None` cannot be searched.
    #[doc(alias = "determinize")]
    fn sample(&self, view: &Self::View, random: &mut Random) -> Option<Self::State>;

    /// Whether a view leaves out part of the state, such as a hand or the order of a deck.
    fn has_hidden_information(&self) -> bool {
        false
    }

    /// Whether [`chances`](Self::chances) ever lists a move.
    fn has_chance(&self) -> bool {
        false
    }

    /// If chance moves next, appends its moves with their probabilities. [`Game::play`] plays them, and
    /// [`Game::status`] may name either seat meanwhile.
    fn chances(&self, _state: &Self::State, _out: &mut Vec<(Self::Move, f64)>) {}

    /// Appends the moves of `seat`, whose turn it is. Replace it if making a view is slow or allocates.
    #[inline]
    fn legal_moves(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Move>) {
        self.moves(&self.view(state, seat), out);
    }

    /// What alpha-beta weighs to judge a position.
    fn features(&self) -> Vec<Feature> {
        Vec::new()
    }

    /// Writes the value of each of the [`features`](Self::features), in their order. More is better for the first
    /// seat, whoever is to move.
    fn measure(&self, _state: &Self::State, _values: &mut [f64]) {}

    /// A number that is equal for equal states, and all but never for others. With it, alpha-beta keeps a
    /// transposition table.
    #[doc(alias("hash", "zobrist"))]
    fn key(&self, _state: &Self::State) -> Option<u64> {
        None
    }
}

/// Something about a position that can be counted and weighed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feature {
    /// Its key under `[weights]`: letters, digits, `_` and `-`.
    pub name: Cow<'static, str>,
    /// Its weight in a player that gives no weights at all.
    pub default_weight: f64,
    /// The smallest change of its weight that is likely to show in play.
    pub step: f64,
}

impl Feature {
    /// A feature whose step is half its weight, or 0.5 if it weighs nothing.
    pub fn new(name: impl Into<Cow<'static, str>>, default_weight: f64) -> Self {
        let step = if default_weight == 0.0 { 0.5 } else { default_weight.abs() / 2.0 };
        Self { name: name.into(), default_weight, step }
    }
}
