//! Fox and Hens in the workbench.

mod drawing;
mod mistakes;
mod networks;
mod openings;
mod people;
mod players;
pub mod solved;

use std::sync::LazyLock;

use renard_eval::fox::FEATURES;
use renard_harness::{BadSetting, GenericPlayers, Kit, PersonKind, Settings, Setup, Slip, StageKind, Workbench};
use renard_rules::fox::{FoxAndHens, History, Move};
use renard_search::fox::{ENGINE, Engine, Level, full_signature, signature};
use renard_search::{Knob, Player};
use renard_store::findings::Drawing;
use renard_store::{Error, Result};

use self::networks::{NETWORK, Networks};
pub use self::players::{FAIR_LEVELS, V1_LEVELS};
use self::solved::{PERFECT, Solved};

pub(crate) fn register(workbench: Workbench) -> Workbench {
    workbench.with_game("fox", &[], FoxKit::new)
}

const GENERIC: GenericPlayers<'static, FoxAndHens> = GenericPlayers::of(&FoxAndHens);
static GENERIC_FINGERPRINT: LazyLock<(&str, u64)> = LazyLock::new(|| GENERIC.fingerprint());

struct FoxKit {
    solved: Solved,
    networks: Networks,
}

impl FoxKit {
    fn new(setup: &Setup) -> Result<Self> {
        if setup.rules().is_some() {
            return Err(Error::bad_input("Fox and Hens has no data file to replace"));
        }
        Ok(Self { solved: Solved::new(setup.data()), networks: Networks::new(setup) })
    }
}

/// What the search itself reads of a player's settings.
fn level_of(settings: &Settings) -> std::result::Result<Level, BadSetting> {
    if !settings.has(NETWORK) {
        return settings.decode();
    }
    let mut settings = settings.clone();
    settings.remove(NETWORK);
    settings.decode()
}

impl Kit for FoxKit {
    type Game = FoxAndHens;

    fn game(&self) -> &FoxAndHens {
        &FoxAndHens
    }

    fn title(&self) -> String {
        "Fox and Hens".into()
    }

    fn engine(&self) -> String {
        ENGINE.into()
    }

    fn signature(&self) -> u64 {
        signature()
    }

    fn fingerprints(&self) -> Vec<(&'static str, u64)> {
        let perfect = self.solved.fingerprint().map(|number| ("perfect-1", number));
        [("search-2", full_signature()), *GENERIC_FINGERPRINT].into_iter().chain(perfect).collect()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        if GENERIC.includes(settings) {
            return GENERIC.complete(settings);
        }
        if settings.has("kind") {
            return self.solved.complete(settings);
        }
        self.networks.of(settings).map_err(|error| BadSetting::new(NETWORK, error))?;
        let mut level = level_of(settings)?.completed();
        Engine::new(&level).map_err(Error::bad_input)?;
        level.game = None;
        // Games are seeded by their players' settings, which a new feature must leave as they are.
        level.weights = level.weights.map(|weights| weights.iter().filter(|&(_, weight)| weight != 0.0).collect());
        let mut completed = Settings::of(&level)?;
        settings.text(NETWORK).inspect(|name| completed.set_text(NETWORK, name));
        Ok(completed)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<FoxAndHens>>> {
        if GENERIC.includes(settings) {
            return Ok(Box::new(GENERIC.engine(settings)?));
        }
        if settings.has("kind") {
            return self.solved.player(settings);
        }
        let engine = Engine::new(&level_of(settings)?).map_err(Error::bad_input)?;
        Ok(Box::new(self.networks.of(settings)?.into_iter().fold(engine, Engine::with_network)))
    }

    fn file_keys(&self) -> &'static [&'static str] {
        &[NETWORK]
    }

    fn count_keys(&self) -> &'static [&'static str] {
        &["table_kib", "simulations"]
    }

    fn check_openings(&self, settings: &Settings, sample: &mut dyn Iterator<Item = History>) -> Result<()> {
        if settings.text("kind") == Some(PERFECT) { self.solved.check_openings(sample) } else { Ok(()) }
    }

    fn knobs(&self) -> Vec<Knob> {
        Level::knobs()
    }

    fn knobs_of_kind(&self, kind: &str) -> Vec<Knob> {
        GENERIC.knobs(kind)
    }

    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        [players::shipped(), self.solved.shipped_players()].concat()
    }

    fn players_edition(&self) -> u32 {
        players::EDITION
    }

    fn seat_aliases(&self) -> [&'static [&'static str]; 2] {
        [&["hen", "poules", "poule", "les poules"], &["renard", "le renard"]]
    }

    fn people(&self) -> Vec<PersonKind> {
        people::kinds()
    }

    fn slips(&self, before: &History, played: Move) -> Option<Vec<Slip>> {
        Some(mistakes::slips(before, played))
    }

    fn opening(&self, seed: u64) -> History {
        History::new(openings::balanced(seed))
    }

    fn handicap_starts(&self) -> Vec<History> {
        openings::handicaps().into_iter().map(History::new).collect()
    }

    fn likeness(&self, state: &History) -> String {
        let position = state.position();
        position.identity().min(position.mirrored().identity()).to_string()
    }

    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        self.solved.shipped_openings()
    }

    fn features(&self, state: &History) -> Option<Vec<(&'static str, f64)>> {
        let position = state.position();
        let value = |feature: &renard_eval::fox::Feature| (feature.name, feature.value(position).into());
        openings::is_quiet(position).then(|| FEATURES.iter().map(value).collect())
    }

    fn exact_score(&self, state: &History) -> Result<f64> {
        self.solved.exact_score(state.position())
    }

    fn draw(&self, state: &History) -> Option<Drawing> {
        Some(drawing::board(state.position()))
    }

    fn perft(&self, state: &History, depth: u32) -> Option<u64> {
        Some(state.position().perft(depth))
    }

    fn stages(&self) -> Vec<StageKind> {
        [self.solved.stages(), vec![mistakes::kind()]].concat()
    }
}
