//! A hosted game as the rest of the harness sees any game.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use renard_host::protocol::{self, Checked, Play, Played, Ply, Request, START, Seed, Turn};
use renard_rules::{Outcome, Seat, Status};
use renard_search::generic::ENGINE;
use renard_search::{Knob, Stop};
use renard_store::findings::Drawing;
use renard_store::run::GameRecord;
use renard_store::{Error, Hash, Key, Result};

use super::outline::Outline;
use super::player::{HostedPlayer, Mover};
use super::pool::Pool;
use super::{HostedRules, referee};
use crate::arena::{DynKit, Opening, TypedKit, check_result, player_seed, protocol};
use crate::contender::{KIND, RANDOM};
use crate::{
    ActivePlayer, BadSetting, DialRange, LimitKeys, PersonKind, Protocol, RulesCheck, RulesKit, ScheduledGame,
    Settings, Situation, Slip, TrainingPosition, names,
};

/// The check before every use plays so many games, or fewer if they are long.
const SHORT_CHECK_GAMES: u64 = 16;
const SHORT_CHECK_PLIES: u64 = 1_000;
/// A balanced opening has two to five random moves, as [`Kit::opening`](crate::Kit::opening) has.
const OPENING_PLIES: [u64; 2] = [2, 5];

/// For the digest of some rules and variants that have passed the short check, the fingerprint of how they play.
/// Commands load their game more than once.
static FINGERPRINTS: Mutex<BTreeMap<Key, u64>> = Mutex::new(BTreeMap::new());

pub(crate) struct HostedKit {
    pub(super) pool: Pool,
    /// It knows all about players, and nothing about positions.
    players: TypedKit<RulesKit<Outline>>,
    pub(crate) title: String,
    /// Of the rules' text, and of how they and the engines play.
    pub(crate) signature: u64,
    feature_names: Vec<&'static str>,
    hides_something: bool,
}

/// The moves from the start to the end of some that follow a position.
pub(super) fn line(position: &str, moves: &str) -> String {
    let position = if position.trim().eq_ignore_ascii_case(START) { "" } else { position };
    position.split_whitespace().chain(moves.split_whitespace()).collect::<Vec<_>>().join(" ")
}

fn position_of(line: String) -> String {
    if line.is_empty() { START.into() } else { line }
}

pub(super) fn seat_of(index: u8) -> Seat {
    Seat::BOTH[usize::from(index != 0)]
}

/// Where chance moves, it is as if the first seat did.
pub(super) fn status_of(turn: Turn) -> Status {
    match turn {
        Turn::Seat(seat) => Status::ToMove(seat_of(seat)),
        Turn::Chance => Status::ToMove(Seat::First),
        Turn::Over(Some(winner)) => Status::Over(Outcome::win(seat_of(winner), "won by the rules")),
        Turn::Over(None) => Status::Over(Outcome::draw("drawn by the rules")),
    }
}

fn short_check(pool: &Pool) -> Result<u64> {
    let key = pool.variants().iter().fold(pool.digest(), Hash::and).key();
    let known = || FINGERPRINTS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&fingerprint) = known().get(&key) {
        return Ok(fingerprint);
    }
    let check = Request::Check { games: SHORT_CHECK_GAMES, seed: Seed(0), plies: Some(SHORT_CHECK_PLIES) };
    let checked: Checked = pool.ask(&check, &Stop::never())?;
    let engines: Seed = pool.ask(&Request::Fingerprint {}, &Stop::never())?;
    let fingerprint = Hash::of("play").and_number(checked.digest.0).and_number(engines.0).number();
    known().insert(key, fingerprint);
    Ok(fingerprint)
}

impl HostedKit {
    /// Starts the rules, and checks them by a few random games.
    pub(crate) fn new(rules: HostedRules, variants: &[String], protocols: Vec<Box<dyn Protocol>>) -> Result<Self> {
        let (pool, loaded) = Pool::start(rules, variants)?;
        let unknown = |known: &Vec<String>| {
            let variant = variants.iter().find(|variant| !known.contains(variant))?;
            Some(match known.is_empty() {
                true => Error::bad_input(format!("the game `{}` has no variants", pool.rules.key)),
                false => Error::unknown("variant", variant, known.iter().map(String::as_str)),
            })
        };
        loaded.outline.variants.as_ref().and_then(unknown).map_or(Ok(()), Err)?;
        let title = loaded.outline.title.clone().unwrap_or_else(|| pool.rules.title());
        names::check(&title)?;
        let outline = Outline::of(&loaded)?;
        Ok(Self {
            hides_something: outline.hides_something,
            players: TypedKit::new(RulesKit::new(&title, outline)?, protocols),
            signature: pool.digest().and_number(short_check(&pool)?).number(),
            feature_names: loaded.features.into_iter().map(|name| &*name.leak()).collect(),
            title,
            pool,
        })
    }

    pub(super) fn situation_after(&self, moves: String) -> Result<protocol::Situation> {
        self.pool.ask(&Request::Situation { moves }, &Stop::never())
    }

    pub(super) fn mover(&self, settings: &Settings) -> Result<Mover> {
        Ok(match protocol(self.protocols(), settings.text(KIND)) {
            Some(protocol) => Mover::Outside(protocol.engine(settings, self.seats())?),
            None => Mover::Hosted(settings.clone()),
        })
    }

    fn plies(&self, game: &GameRecord) -> Result<Vec<Ply>> {
        self.pool.ask(&Request::Replay { moves: line(&game.opening, ""), line: game.moves.clone() }, &Stop::never())
    }

    fn unsolved(&self) -> Error {
        Error::bad_input(format!("{} has no solved table", self.title))
    }
}

impl DynKit for HostedKit {
    fn engine(&self) -> String {
        ENGINE.into()
    }

    fn fingerprints(&self) -> Vec<(&'static str, u64)> {
        vec![("rules-1", self.pool.digest().number())]
    }

    fn seats(&self) -> [&'static str; 2] {
        self.players.seats()
    }

    fn protocols(&self) -> &[Box<dyn Protocol>] {
        self.players.protocols()
    }

    fn limit_keys(&self) -> LimitKeys {
        self.players.limit_keys()
    }

    fn file_keys(&self) -> &'static [&'static str] {
        self.players.file_keys()
    }

    fn count_keys(&self) -> &'static [&'static str] {
        self.players.count_keys()
    }

    fn knobs(&self, settings: &Settings) -> Vec<Knob> {
        self.players.knobs(settings)
    }

    fn dial(&self, settings: &Settings, seat: &str, reach: f64) -> Vec<DialRange> {
        self.players.dial(settings, seat, reach)
    }

    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        self.players.shipped_players()
    }

    fn players_edition(&self) -> u32 {
        self.players.players_edition()
    }

    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        if self.hides_something && protocol(self.protocols(), settings.text(KIND)).is_some() {
            let error = Error::bad_input(format!("outside engines cannot play {}", self.title));
            return Err(error.help("they are told every move, and so would see what its rules hide").into());
        }
        self.players.complete(settings)
    }

    fn check_openings(&self, _settings: &Settings, _sample: &mut dyn Iterator<Item = String>) -> Result<()> {
        Ok(())
    }

    fn seat_aliases(&self) -> [&'static [&'static str]; 2] {
        self.players.seat_aliases()
    }

    fn people(&self) -> Vec<PersonKind> {
        self.players.people()
    }

    fn slips(&self, _position: &str, _moves: &str, _seat: Seat) -> Result<Option<Vec<Slip>>> {
        Ok(None)
    }

    fn start(&self, _deal: u64) -> String {
        START.into()
    }

    fn handicap_starts(&self) -> Vec<String> {
        Vec::new()
    }

    fn draw_opening(&self, seed: u64) -> Option<Opening> {
        let mut settings = Settings::default();
        settings.set_text(KIND, RANDOM);
        let random =
            |seat| Some(protocol::Player { settings: settings.0.clone(), seed: Seed(player_seed(seed, seat)) });
        let [fewest, most] = OPENING_PLIES;
        let plies = Some((fewest + seed % (most - fewest + 1)) as u32);
        let play = Play { moves: String::new(), seed: Seed(seed), players: Seat::BOTH.map(random), plies };
        let played = self.pool.ask::<Played>(&Request::Play(play), &Stop::never());
        let Played { moves, situation, .. } = played.map_err(|error| self.pool.keep(error)).ok()?;
        matches!(situation.turn, Turn::Seat(_)).then(|| Opening { canonical: moves.clone(), position: moves })
    }

    fn read_opening(&self, text: &str) -> Result<Opening> {
        let Situation { position, status, .. } = self.situation(text, "")?;
        match status {
            Status::ToMove(_) => Ok(Opening { canonical: position.clone(), position }),
            Status::Over(_) => Err(Error::bad_input("the game is already over in this opening")),
        }
    }

    fn play(
        &self,
        players: [&Settings; 2],
        games: &mut dyn Iterator<Item = &ScheduledGame>,
        stop: &Stop<'_>,
    ) -> Result<Vec<GameRecord>> {
        let mut movers = [self.mover(players[0])?, self.mover(players[1])?];
        games.map(|scheduled| referee::play(&self.pool, &mut movers, scheduled, stop)).collect()
    }

    fn check_game(&self, game: &GameRecord) -> Result<()> {
        check_result(self.situation(&game.opening, &game.moves)?.status, game)
    }

    fn moves_by_seat(&self, game: &GameRecord) -> Result<[u64; 2]> {
        let plies = self.plies(game)?;
        Ok([0, 1].map(|seat| plies.iter().filter(|ply| ply.turn == Turn::Seat(seat)).count() as u64))
    }

    fn training_positions(&self, game: &GameRecord, exact: bool) -> Result<Vec<TrainingPosition>> {
        if exact {
            return Err(self.unsolved());
        }
        let example = |ply: Ply| TrainingPosition {
            features: self.feature_names.iter().copied().zip(ply.features).collect(),
            exact_score: None,
        };
        Ok(self.plies(game)?.into_iter().filter(|ply| !ply.features.is_empty()).map(example).collect())
    }

    fn exact_score(&self, _position: &str) -> Result<f64> {
        Err(self.unsolved())
    }

    fn situation(&self, position: &str, moves: &str) -> Result<Situation> {
        let line = line(position, moves);
        let protocol::Situation { turn, legal } = self.situation_after(line.clone())?;
        Ok(Situation {
            position: position_of(line),
            status: status_of(turn),
            moves: legal,
            by_chance: turn == Turn::Chance,
        })
    }

    fn drawing(&self, _position: &str, _moves: &str) -> Result<Option<Drawing>> {
        Ok(None)
    }

    fn perft(&self, position: &str, moves: &str, depth: u32) -> Result<u64> {
        self.pool.ask(&Request::Perft { moves: line(position, moves), depth }, &Stop::never())
    }

    fn check_rules(&self, games: u64, seed: u64) -> Result<RulesCheck> {
        let request = Request::Check { games, seed: Seed(seed), plies: None };
        let Checked { games, plies, seconds, reversed, .. } = self.pool.ask(&request, &Stop::never())?;
        let features = match &self.feature_names[..] {
            [] => "The rules have no `features`, so the engine judges positions by random playouts.".into(),
            names => format!("The features are `{}`.", names.join("`, `")),
        };
        let warning = |name| {
            format!(
                "More `{name}` went with the first seat losing. Every weight starts at 1, so reverse its sign or tune it."
            )
        };
        Ok(RulesCheck {
            games,
            plies,
            seconds,
            notes: [features].into_iter().chain(reversed.iter().map(warning)).collect(),
        })
    }

    fn activate(self: Arc<Self>, settings: &Settings) -> Result<ActivePlayer> {
        Ok(ActivePlayer::new(HostedPlayer::new(self.mover(settings)?, settings, self)))
    }
}
