use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::{Game, Status};
use renard_search::{Knob, Player};
use renard_store::findings::Drawing;
use renard_store::run::Source;
use renard_store::{Error, Result};

use crate::{BadSetting, Settings, StageKind};

/// The state of a kit's game.
pub type State<K> = <<K as Kit>::Game as Game>::State;

/// What the harness needs to know about a game besides its rules: how to build its players from
/// data, what can be tuned, and where to start its games.
///
/// The harness itself supplies the `random` player and outside engines, and understands the keys
/// `name`, `game`, `base` and `calibrated_on`, which a kit never sees. A table named after a seat
/// holds what differs in that seat; calibration relies on the kit to honour it.
pub trait Kit: Send + Sync + 'static {
    /// The rules.
    type Game: Game;

    /// The rules, with their variants.
    fn game(&self) -> &Self::Game;

    /// The game's name for people.
    fn title(&self) -> String;

    /// The engine's name, to be changed when it plays differently. Calibrated levels carry it.
    fn engine(&self) -> String;

    /// A number that changes when the engine plays differently, even if its name was forgotten.
    /// Runs are never resumed across such a change.
    fn signature(&self) -> u64 {
        0
    }

    /// Checks a player's settings, and writes out every default that affects its play.
    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting>;

    /// A player with completed settings.
    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Self::Game>>>;

    /// The numbers in a player's settings, with their bounds.
    fn knobs(&self) -> Vec<Knob>;

    /// The players that come with the game: the names that stand for each, then its settings.
    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        Vec::new()
    }

    /// One candidate for the `balanced` openings. The harness drops repeats and finished games.
    /// By default it is a deal, then two to five random plies.
    fn opening(&self, seed: u64) -> State<Self> {
        let (game, mut random, mut moves) = (self.game(), ChaCha8Rng::seed_from_u64(seed), Vec::new());
        let mut state = game.start(seed);
        for _ in 0..random.random_range(2..=5u32) {
            let Status::ToMove(seat) = game.status(&state) else { break };
            moves.clear();
            game.moves(&game.view(&state, seat), &mut moves);
            game.play(&mut state, moves[random.random_range(0..moves.len() as u32) as usize]);
        }
        state
    }

    /// Text that is equal for openings that are alike, such as mirror images.
    fn likeness(&self, state: &State<Self>) -> String {
        self.game().write_position(state)
    }

    /// The lists of openings that come with the game: a name, then positions, one a line.
    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// The evaluation's features for the first seat, by the names of their weights, for logistic
    /// regression. `None` for a position that is not quiet, or a game without such features.
    fn features(&self, _state: &State<Self>) -> Option<Vec<(&'static str, f64)>> {
        None
    }

    /// The first seat's score under perfect play, from 0 to 1, for a game that is solved.
    fn exact_score(&self, _state: &State<Self>) -> Result<f64> {
        Err(Error::bad_input(format!("{} has no solved table", self.title())))
    }

    /// A picture of a position.
    fn draw(&self, _state: &State<Self>) -> Option<Drawing> {
        None
    }

    /// The number of move sequences of a length, if the game counts them its own way.
    fn perft(&self, _state: &State<Self>, _depth: u32) -> Option<u64> {
        None
    }

    /// The stages that only this game has.
    fn stages(&self) -> Vec<StageKind> {
        Vec::new()
    }
}

/// What a kit is built from.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub(crate) variants: Vec<String>,
    pub(crate) rules: Option<Source>,
    pub(crate) data: PathBuf,
}

impl Setup {
    /// The variants asked for, among those that the game was registered with.
    pub fn variants(&self) -> &[String] {
        &self.variants
    }

    /// The user's file that replaces the game's own data.
    pub fn rules(&self) -> Option<&Source> {
        self.rules.as_ref()
    }

    /// The data directory, where tables are kept.
    pub fn data(&self) -> &Path {
        &self.data
    }
}
