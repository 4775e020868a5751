use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::{Game, Status};
use renard_search::{Knob, Player};
use renard_store::findings::Drawing;
use renard_store::{Error, Result};

use crate::{BadSetting, LimitKeys, PersonKind, SeatSettings, Settings, Slip, StageKind};

/// The state of a kit's game.
pub type State<K> = <<K as Kit>::Game as Game>::State;

/// What the harness needs to know about a game besides its rules: how to build its players from
/// data, what can be tuned, and where to start its games.
///
/// The harness itself supplies the `random` player and outside engines, and understands the keys
/// `name`, `game`, `base`, `start`, `calibrated_on` and `tuned_on`, which a kit never sees. A table named after a
/// seat holds what differs in that seat; calibration relies on the kit to honour it.
#[doc(alias = "adapter")]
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
    #[doc(alias = "fingerprint")]
    fn signature(&self) -> u64 {
        0
    }

    /// Further such numbers, each under a name with a version, such as `search-2`. They stay out of a run's id, so a
    /// kit can gain one and its stored runs still resume. Two runs are compared by the names that both have.
    fn fingerprints(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// Checks a player's settings, and writes out every default that affects its play.
    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting>;

    /// A player with completed settings.
    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Self::Game>>>;

    /// The numbers in a player's settings, with their bounds.
    #[doc(alias = "parameters")]
    fn knobs(&self) -> Vec<Knob>;

    /// The same for a player with a `kind` that the kit builds, such as one of the
    /// [`GenericPlayers`](crate::GenericPlayers).
    fn knobs_of_kind(&self, _kind: &str) -> Vec<Knob> {
        Vec::new()
    }

    /// The keys under which a player keeps its limits.
    fn limit_keys(&self) -> LimitKeys {
        LimitKeys::default()
    }

    /// What calibration turns to weaken a player in one seat, unless the experiment says. By default that is its
    /// nodes, down to 50, and its knob `noise`, up by `reach` of that knob's steps. From a `reach` of 100, the
    /// nodes go as low as their knob allows. A generic engine has `temperature` in place of `noise`, and its
    /// simulations go down to 5.
    fn dial(&self, player: SeatSettings<'_>, reach: f64) -> Vec<DialRange> {
        let kind = player.get("kind").and_then(|kind| kind.as_str());
        match kind.map(|kind| self.knobs_of_kind(kind)).filter(|knobs| !knobs.is_empty()) {
            Some(knobs) => generic_dial(player, &knobs, reach),
            None => usual_dial(player, &self.knobs(), self.limit_keys(), reach),
        }
    }

    /// The keys that name a file, such as a network. A run keeps a copy, and [`Self::complete`] sees a name for it
    /// that [`Setup::file`](crate::Setup::file) takes.
    fn file_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// The keys, besides the nodes, whose numbers run into the thousands. For them `10.000` is refused as ambiguous.
    fn count_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// Refuses a player that could not play from some of a stage's openings, such as one that lacks a table. It is
    /// asked before any game.
    fn check_openings(&self, _settings: &Settings, _sample: &mut dyn Iterator<Item = State<Self>>) -> Result<()> {
        Ok(())
    }

    /// The players that come with the game: the names that stand for each, then its settings.
    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        Vec::new()
    }

    /// The edition of those players, from 1. To give a name other settings, raise it, and ship the old ones as
    /// `NAME-vN`, where N is the edition that ends. Stored runs then go on meaning the players that they were made with.
    fn players_edition(&self) -> u32 {
        1
    }

    /// Other names that a log may have for each seat, such as those in another language.
    fn seat_aliases(&self) -> [&'static [&'static str]; 2] {
        [&[]; 2]
    }

    /// The kinds of simulated people that a log of real games is fitted with. Without any, they are made from the
    /// [dial](Self::dial).
    fn people(&self) -> Vec<PersonKind> {
        Vec::new()
    }

    /// The plain mistakes that were possible on a turn, and whether the move that was played made each. They tell those
    /// kinds apart. With `None`, moves are judged by a search instead.
    fn slips(&self, _before: &State<Self>, _played: <Self::Game as Game>::Move) -> Option<Vec<Slip>> {
        None
    }

    /// One candidate for the `balanced` openings. The harness drops repeats and finished games.
    /// By default it is a deal, then two to five random plies.
    fn opening(&self, seed: u64) -> State<Self> {
        let game = self.game();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut moves = Vec::new();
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
    #[doc(alias = "canonical_form")]
    fn likeness(&self, state: &State<Self>) -> String {
        self.game().write_position(state)
    }

    /// The lists of openings that come with the game: a name, then positions, one a line.
    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// Starts that weaken the favoured side, no two alike. The `balance` stage searches them for the fairest.
    fn handicap_starts(&self) -> Vec<State<Self>> {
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

/// One setting that a calibration's dial turns.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DialRange {
    /// Its key.
    pub key: String,
    /// Its value at the weak end of the dial, and at the strong end.
    pub ends: [f64; 2],
}

impl DialRange {
    /// A key, from its weak end to its strong one.
    pub fn new(key: impl Into<String>, weak: f64, strong: f64) -> Self {
        Self { key: key.into(), ends: [weak, strong] }
    }
}

const FEWEST_NODES: f64 = 50.0;
const FAR_REACH: f64 = 100.0;
const FEWEST_SIMULATIONS: f64 = 5.0;

/// Fewer nodes, and more `noise` if there is such a knob.
pub(crate) fn usual_dial(player: SeatSettings<'_>, knobs: &[Knob], keys: LimitKeys, reach: f64) -> Vec<DialRange> {
    let noise = more(player, "noise", knobs, reach);
    // No noise hides a win or a loss that the search has seen, so the weakest play also needs a search that sees none.
    let least = knobs.iter().find(|knob| knob.name == keys.nodes).map(|knob| knob.min.max(1.0));
    let fewest = least.filter(|_| noise.is_some() && reach >= FAR_REACH).unwrap_or(FEWEST_NODES);
    [fewer(player, keys.nodes, fewest), noise].into_iter().flatten().collect()
}

fn generic_dial(player: SeatSettings<'_>, knobs: &[Knob], reach: f64) -> Vec<DialRange> {
    let limits = [fewer(player, "nodes", FEWEST_NODES), fewer(player, "simulations", FEWEST_SIMULATIONS)];
    limits.into_iter().chain([more(player, "temperature", knobs, reach)]).flatten().collect()
}

fn fewer(player: SeatSettings<'_>, key: &str, fewest: f64) -> Option<DialRange> {
    player.number(key).filter(|&own| own > fewest).map(|own| DialRange::new(key, fewest, own))
}

fn more(player: SeatSettings<'_>, key: &str, knobs: &[Knob], steps: f64) -> Option<DialRange> {
    let knob = knobs.iter().find(|knob| knob.name == key)?;
    let own = player.number(key).unwrap_or(0.0);
    Some(DialRange::new(key, (own + steps * knob.step).min(knob.max), own))
}
