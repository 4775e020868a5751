use std::borrow::Cow;

use renard_search::generic::{ENGINE, Kind, Searchable};
use renard_search::{Knob, Player};
use renard_store::Result;

use super::GenericPlayers;
use super::audit::audit;
use super::rolled::{Rolled, Unrolled};
use crate::{BadSetting, Kit, Settings, State};

/// The kit of a game that brings only its rules. Its players are the generic engines: plain `nodes=N` is alpha-beta if
/// the game has features, no chance and nothing hidden, and otherwise Monte Carlo tree search.
///
/// The kit moves for chance, from a seed that it writes after a position, as in `… seed 42`.
pub struct RulesKit<G> {
    title: String,
    game: Rolled<G>,
    feature_names: Vec<&'static str>,
    signature: u64,
}

impl<G: Searchable> RulesKit<G> {
    /// Plays a few random games first. It refuses a game that cannot sample its views, or whose samples, chances or
    /// features are not as [`Searchable`] asks.
    pub fn new(title: impl Into<String>, game: G) -> Result<Self> {
        let rules = audit(&game)?;
        let signature = rules.and_number(GenericPlayers::of(&game).fingerprint().1).number();
        // `Kit::features` needs names that last, and a program makes only a few kits.
        let lasting = |name| match name {
            Cow::Borrowed(name) => name,
            Cow::Owned(name) => &*String::leak(name),
        };
        let feature_names = game.features().into_iter().map(|feature| lasting(feature.name)).collect();
        Ok(Self { title: title.into(), game: Rolled(game), feature_names, signature })
    }

    fn players(&self) -> GenericPlayers<'_, G> {
        GenericPlayers::of(&self.game.0)
    }
}

impl<G: Searchable + 'static> Kit for RulesKit<G> {
    type Game = Rolled<G>;

    fn game(&self) -> &Rolled<G> {
        &self.game
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn engine(&self) -> String {
        ENGINE.into()
    }

    /// It covers the rules and the features too, so games stored before an edit of them are not reused.
    fn signature(&self) -> u64 {
        self.signature
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        self.players().complete(settings)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Rolled<G>>>> {
        Ok(Box::new(Unrolled(self.players().engine(settings)?)))
    }

    fn knobs(&self) -> Vec<Knob> {
        Kind::default_for(&self.game.0).knobs(&self.game.0)
    }

    fn knobs_of_kind(&self, kind: &str) -> Vec<Knob> {
        self.players().knobs(kind)
    }

    fn count_keys(&self) -> &'static [&'static str] {
        &["simulations"]
    }

    fn features(&self, state: &State<Self>) -> Option<Vec<(&'static str, f64)>> {
        let mut values = vec![0.0; self.feature_names.len()];
        self.game.0.measure(&state.inner, &mut values);
        (!values.is_empty()).then(|| self.feature_names.iter().copied().zip(values).collect())
    }
}
