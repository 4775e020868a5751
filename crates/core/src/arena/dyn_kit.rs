//! The one place where a game's types are erased. Past it, positions and moves are text.

use std::sync::Arc;

use renard_rules::{Game, Seat, Status};
use renard_search::{Knob, Stop};
use renard_store::findings::Drawing;
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

use super::active::{ActivePlayer, TypedPlayer};
use super::{RulesCheck, ScheduledGame, Situation, TrainingPosition, check, inspect, referee};
use crate::kit::usual_dial;
use crate::{BadSetting, DialRange, Kit, LimitKeys, PersonKind, Protocol, Settings, Slip, State};

/// An opening that has been read or drawn.
pub(crate) struct Opening {
    pub(crate) position: String,
    /// Equal for openings that are alike, such as mirror images.
    pub(crate) canonical: String,
}

/// A kit without its types.
pub(crate) trait DynKit: Send + Sync {
    fn engine(&self) -> String;
    fn fingerprints(&self) -> Vec<(&'static str, u64)>;
    fn seats(&self) -> [&'static str; 2];
    fn protocols(&self) -> &[Box<dyn Protocol>];
    fn limit_keys(&self) -> LimitKeys;
    fn file_keys(&self) -> &'static [&'static str];
    fn count_keys(&self) -> &'static [&'static str];
    fn knobs(&self, settings: &Settings) -> Vec<Knob>;
    fn dial(&self, settings: &Settings, seat: &str, reach: f64) -> Vec<DialRange>;
    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)>;
    fn players_edition(&self) -> u32;
    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)>;
    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting>;
    fn check_openings(&self, settings: &Settings, sample: &mut dyn Iterator<Item = String>) -> Result<()>;
    fn seat_aliases(&self) -> [&'static [&'static str]; 2];
    fn people(&self) -> Vec<PersonKind>;
    fn slips(&self, position: &str, moves: &str, seat: Seat) -> Result<Option<Vec<Slip>>>;
    fn start(&self, deal: u64) -> String;
    fn handicap_starts(&self) -> Vec<String>;
    /// A candidate for the balanced openings, unless its game is over.
    fn draw_opening(&self, seed: u64) -> Option<Opening>;
    fn read_opening(&self, text: &str) -> Result<Opening>;
    /// Plays games between two players, taking each as the last one ends. It gives up with an error once `stop` is
    /// requested.
    fn play(
        &self,
        players: [&Settings; 2],
        games: &mut dyn Iterator<Item = &ScheduledGame>,
        stop: &Stop<'_>,
    ) -> Result<Vec<GameRecord>>;
    /// Checks a stored game against the rules.
    fn check_game(&self, game: &GameRecord) -> Result<()>;
    /// How many moves each seat made in a stored game.
    fn moves_by_seat(&self, game: &GameRecord) -> Result<[u64; 2]>;
    fn training_positions(&self, game: &GameRecord, exact: bool) -> Result<Vec<TrainingPosition>>;
    fn exact_score(&self, position: &str) -> Result<f64>;
    fn situation(&self, position: &str, moves: &str) -> Result<Situation>;
    fn drawing(&self, position: &str, moves: &str) -> Result<Option<Drawing>>;
    fn perft(&self, position: &str, moves: &str, depth: u32) -> Result<u64>;
    fn check_rules(&self, games: u64, seed: u64) -> Result<RulesCheck>;
    fn activate(self: Arc<Self>, settings: &Settings) -> Result<ActivePlayer>;
}

/// A kit, and whatever the harness keeps for it.
pub(crate) struct TypedKit<K> {
    pub(super) kit: K,
    /// The kit's, listed once, since a tuner checks two players at every step.
    pub(super) knobs: Vec<Knob>,
    pub(super) protocols: Vec<Box<dyn Protocol>>,
}

impl<K: Kit> TypedKit<K> {
    pub(crate) fn new(kit: K, protocols: Vec<Box<dyn Protocol>>) -> Self {
        Self { knobs: kit.knobs(), kit, protocols }
    }

    fn opening(&self, state: &State<K>) -> Opening {
        Opening { position: self.kit.game().write_position(state), canonical: self.kit.likeness(state) }
    }
}

impl<K: Kit> DynKit for TypedKit<K> {
    fn engine(&self) -> String {
        self.kit.engine()
    }

    fn seats(&self) -> [&'static str; 2] {
        self.kit.game().seat_names()
    }

    fn fingerprints(&self) -> Vec<(&'static str, u64)> {
        self.kit.fingerprints()
    }

    fn protocols(&self) -> &[Box<dyn Protocol>] {
        &self.protocols
    }

    fn limit_keys(&self) -> LimitKeys {
        self.kit.limit_keys()
    }

    fn file_keys(&self) -> &'static [&'static str] {
        self.kit.file_keys()
    }

    fn count_keys(&self) -> &'static [&'static str] {
        self.kit.count_keys()
    }

    fn dial(&self, settings: &Settings, seat: &str, reach: f64) -> Vec<DialRange> {
        if self.is_kits_own(settings) {
            return self.kit.dial(settings.in_seat(seat), reach);
        }
        usual_dial(settings.in_seat(seat), &[], LimitKeys::default(), reach)
    }

    fn knobs(&self, settings: &Settings) -> Vec<Knob> {
        self.knobs_of(settings)
    }

    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        self.all_shipped_players()
    }

    fn players_edition(&self) -> u32 {
        self.kit.players_edition()
    }

    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        self.kit.shipped_openings()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        self.complete_player(settings)
    }

    fn check_openings(&self, settings: &Settings, sample: &mut dyn Iterator<Item = String>) -> Result<()> {
        let mut states = sample.filter_map(|position| self.state(&position, "").ok());
        if self.is_kits_own(settings) { self.kit.check_openings(settings, &mut states) } else { Ok(()) }
    }

    fn seat_aliases(&self) -> [&'static [&'static str]; 2] {
        self.kit.seat_aliases()
    }

    fn people(&self) -> Vec<PersonKind> {
        self.kit.people()
    }

    fn slips(&self, position: &str, moves: &str, seat: Seat) -> Result<Option<Vec<Slip>>> {
        self.slips_in(position, moves, seat)
    }

    fn start(&self, deal: u64) -> String {
        self.kit.game().write_position(&self.kit.game().start(deal))
    }

    fn handicap_starts(&self) -> Vec<String> {
        self.kit.handicap_starts().iter().map(|state| self.kit.game().write_position(state)).collect()
    }

    fn draw_opening(&self, seed: u64) -> Option<Opening> {
        let state = self.kit.opening(seed);
        matches!(self.kit.game().status(&state), Status::ToMove(_)).then(|| self.opening(&state))
    }

    fn read_opening(&self, text: &str) -> Result<Opening> {
        let state = self.state(text, "")?;
        match self.kit.game().status(&state) {
            Status::ToMove(_) => Ok(self.opening(&state)),
            Status::Over(outcome) => {
                Err(Error::bad_input(format!("the game is already over ({}) in this opening", outcome.reason)))
            }
        }
    }

    fn play(
        &self,
        players: [&Settings; 2],
        games: &mut dyn Iterator<Item = &ScheduledGame>,
        stop: &Stop<'_>,
    ) -> Result<Vec<GameRecord>> {
        let mut players = [self.player(players[0])?, self.player(players[1])?];
        games.map(|scheduled| referee::play(self.kit.game(), &mut players, scheduled, stop)).collect()
    }

    fn check_game(&self, game: &GameRecord) -> Result<()> {
        referee::check_result(self.kit.game().status(&self.state(&game.opening, &game.moves)?), game)
    }

    fn moves_by_seat(&self, game: &GameRecord) -> Result<[u64; 2]> {
        referee::moves_by_seat(self.kit.game(), self.state(&game.opening, "")?, game)
    }

    fn training_positions(&self, game: &GameRecord, exact: bool) -> Result<Vec<TrainingPosition>> {
        self.quiet_positions(game, exact)
    }

    fn exact_score(&self, position: &str) -> Result<f64> {
        self.kit.exact_score(&self.state(position, "")?)
    }

    fn situation(&self, position: &str, moves: &str) -> Result<Situation> {
        Ok(inspect::situation(self.kit.game(), &self.state(position, moves)?))
    }

    fn drawing(&self, position: &str, moves: &str) -> Result<Option<Drawing>> {
        Ok(self.kit.draw(&self.state(position, moves)?))
    }

    fn perft(&self, position: &str, moves: &str, depth: u32) -> Result<u64> {
        let state = self.state(position, moves)?;
        Ok(self.kit.perft(&state, depth).unwrap_or_else(|| inspect::perft(self.kit.game(), &state, depth)))
    }

    fn check_rules(&self, games: u64, seed: u64) -> Result<RulesCheck> {
        check::check_rules(&self.kit, games, seed)
    }

    fn activate(self: Arc<Self>, settings: &Settings) -> Result<ActivePlayer> {
        Ok(ActivePlayer::new(TypedPlayer { player: self.player(settings)?, typed: self }))
    }
}
