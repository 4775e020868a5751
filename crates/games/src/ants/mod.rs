//! Ants in the workbench: its variants, its data file, and a stage for a designer's questions.
//!
//! ```
//! use renard_games::ants::read_tiles;
//! use renard_rules::ants::DARK;
//! use renard_store::run::Source;
//!
//! let tiles = read_tiles(&Source::new("my-box.toml", "first = 'dark'"))?;
//! assert_eq!((tiles.first(), tiles.deck(DARK).len()), (DARK, 9));
//! # Ok::<(), renard_store::Error>(())
//! ```

mod designer;
mod drawing;
mod generic;
mod mix;
mod players;
mod tiles;

use renard_eval::ants::{FEATURES, values};
use renard_harness::{BadSetting, GenericPlayers, Kit, Settings, Setup, StageKind, Workbench};
use renard_rules::Game;
use renard_rules::ants::{Ants, Position};
use renard_search::ants::{ENGINE, Engine, Level, signature};
use renard_search::{Knob, Player};
use renard_store::findings::Drawing;
use renard_store::{Error, Result};

use self::mix::{MIXED, Mix, Under};
use self::players::InMix;
pub use self::tiles::{TILES, read_tiles};

const VARIANTS: &[&str] = &[Ants::VARIANTS[0], Ants::VARIANTS[1], MIXED];

pub(crate) fn register(workbench: Workbench) -> Workbench {
    workbench.with_game("ants", VARIANTS, AntsKit::new)
}

struct AntsKit {
    mix: Mix,
}

impl AntsKit {
    fn new(setup: &Setup) -> Result<Self> {
        let tiles = setup.rules().map(read_tiles).transpose()?.unwrap_or_default();
        Ok(Self { mix: Mix::new(Ants::new(tiles), setup.variants()).map_err(Error::bad_input)? })
    }
}

impl Kit for AntsKit {
    type Game = Mix;

    fn game(&self) -> &Mix {
        &self.mix
    }

    fn title(&self) -> String {
        "Ants".into()
    }

    fn engine(&self) -> String {
        ENGINE.into()
    }

    fn signature(&self) -> u64 {
        signature()
    }

    fn fingerprints(&self) -> Vec<(&'static str, u64)> {
        vec![*generic::FINGERPRINT]
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        if settings.has("kind") {
            return GenericPlayers::of(&self.mix).complete(settings);
        }
        let mut level = settings.decode::<Level>()?.completed();
        Engine::new(&level).map_err(Error::bad_input)?;
        level.game = None;
        Ok(Settings::of(&level)?)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Mix>>> {
        if settings.has("kind") {
            return Ok(Box::new(GenericPlayers::of(&self.mix).engine(settings)?));
        }
        Ok(Box::new(InMix(Engine::new(&settings.decode()?).map_err(Error::bad_input)?)))
    }

    fn knobs(&self) -> Vec<Knob> {
        Level::knobs()
    }

    fn knobs_of_kind(&self, kind: &str) -> Vec<Knob> {
        GenericPlayers::of(&self.mix).knobs(kind)
    }

    fn count_keys(&self) -> &'static [&'static str] {
        &["simulations"]
    }

    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        players::shipped()
    }

    fn seat_aliases(&self) -> [&'static [&'static str]; 2] {
        [&["clair", "claires"], &["foncé", "foncées", "sombre"]]
    }

    /// Deals differ enough by themselves, so every game is played from its first tile.
    fn opening(&self, seed: u64) -> Under<Position> {
        self.mix.start(seed)
    }

    fn features(&self, state: &Under<Position>) -> Option<Vec<(&'static str, f64)>> {
        let game = self.mix.game_of(state);
        let position = &state.inner;
        // The features judge the last move, so there must be one.
        let under_way = position.turns_left() > 0 && position.table().tiles().len() > game.tiles().base().tiles().len();
        under_way.then(|| FEATURES.iter().map(|feature| feature.name).zip(values(position, game.scoring())).collect())
    }

    fn draw(&self, state: &Under<Position>) -> Option<Drawing> {
        Some(drawing::table(state.inner.table(), self.mix.game_of(state).scoring()))
    }

    fn stages(&self) -> Vec<StageKind> {
        vec![designer::kind(self.mix.clone())]
    }
}
