//! A game with its kit, behind one type, so that nothing further on is generic over games.

mod inspect;
mod players;
mod referee;
mod thinker;

use std::sync::Arc;

use renard_rules::{Game, Status};
use renard_search::{Knob, Stop};
use renard_store::findings::Drawing;
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

pub use inspect::Situation;
pub(crate) use referee::Fixture;
pub use thinker::{Thinker, Thought};

use crate::ugi::Engines;
use crate::{BadSetting, Contender, Kit, Settings};

/// One game, ready to be played and asked about in text.
#[derive(Clone)]
pub struct Arena {
    key: &'static str,
    kit: Arc<dyn Erased>,
}

/// What a position offers to logistic regression.
pub(crate) struct Example {
    /// The features for the first seat.
    pub(crate) features: Vec<(&'static str, f64)>,
    /// The first seat's score under perfect play, if it was asked for.
    pub(crate) exact_score: Option<f64>,
}

/// An opening that has been read or drawn.
pub(crate) struct Opening {
    pub(crate) position: String,
    pub(crate) likeness: String,
}

type Fixtures<'a> = dyn Iterator<Item = &'a Fixture> + 'a;

/// A kit without its types.
pub(crate) trait Erased: Send + Sync {
    fn engine(&self) -> String;
    fn seats(&self) -> [&'static str; 2];
    /// The outside programs that may play.
    fn engines(&self) -> &Engines;
    fn knobs(&self, settings: &Settings) -> Vec<Knob>;
    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)>;
    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)>;
    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting>;
    /// Builds a player and begins a game with it, to learn early that it cannot play.
    fn try_out(&self, settings: &Settings) -> Result<()>;
    fn start(&self, deal: u64) -> String;
    /// A candidate for the balanced openings, unless its game is over.
    fn draw_opening(&self, seed: u64) -> Option<Opening>;
    fn read_opening(&self, text: &str) -> Result<Opening>;
    /// Plays games between two players, taking each fixture as the last game ends. It gives up with
    /// an error once `stop` is requested.
    fn play_each(
        &self,
        players: [&Settings; 2],
        fixtures: &mut Fixtures<'_>,
        stop: &Stop<'_>,
    ) -> Result<Vec<GameRecord>>;
    fn play(&self, players: [&Settings; 2], fixtures: &[Fixture], stop: &Stop<'_>) -> Result<Vec<GameRecord>> {
        self.play_each(players, &mut fixtures.iter(), stop)
    }
    /// Checks a stored game against the rules.
    fn replay(&self, game: &GameRecord) -> Result<()>;
    /// The quiet positions of a stored game.
    fn examples(&self, game: &GameRecord, exact: bool) -> Result<Vec<Example>>;
    fn situation(&self, position: &str, moves: &str) -> Result<Situation>;
    fn drawing(&self, position: &str, moves: &str) -> Result<Option<Drawing>>;
    fn perft(&self, position: &str, moves: &str, depth: u32) -> Result<u64>;
    fn thinker(&self, player: &Settings) -> Result<Box<dyn Thinker + '_>>;
}

/// A kit, and whatever the harness keeps for it.
struct Typed<K> {
    kit: K,
    /// The kit's, listed once, since a tuner checks two players at every step.
    knobs: Vec<Knob>,
    engines: Engines,
}

impl<K: Kit> Typed<K> {
    fn opening(&self, state: &crate::State<K>) -> Opening {
        Opening { position: self.kit.game().write_position(state), likeness: self.kit.likeness(state) }
    }
}

impl<K: Kit> Erased for Typed<K> {
    fn engine(&self) -> String {
        self.kit.engine()
    }

    fn seats(&self) -> [&'static str; 2] {
        self.kit.game().seat_names()
    }

    fn engines(&self) -> &Engines {
        &self.engines
    }

    fn knobs(&self, settings: &Settings) -> Vec<Knob> {
        self.knobs_of(settings)
    }

    fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        self.all_shipped_players()
    }

    fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        self.kit.shipped_openings()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        self.complete_player(settings)
    }

    fn try_out(&self, settings: &Settings) -> Result<()> {
        match self.player(settings)?.new_game(0) {
            Err(fault) if fault.is_fatal() => Err(referee::explained(&fault, Error::bad_input)),
            _ => Ok(()),
        }
    }

    fn start(&self, deal: u64) -> String {
        self.kit.game().write_position(&self.kit.game().start(deal))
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

    fn play_each(
        &self,
        players: [&Settings; 2],
        fixtures: &mut Fixtures<'_>,
        stop: &Stop<'_>,
    ) -> Result<Vec<GameRecord>> {
        let mut players = [self.player(players[0])?, self.player(players[1])?];
        fixtures.map(|fixture| referee::play(self.kit.game(), &mut players, fixture, stop)).collect()
    }

    fn replay(&self, game: &GameRecord) -> Result<()> {
        referee::check_result(self.kit.game(), &self.state(&game.opening, &game.moves)?, game)
    }

    fn examples(&self, game: &GameRecord, exact: bool) -> Result<Vec<Example>> {
        self.quiet_positions(game, exact)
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

    fn thinker(&self, player: &Settings) -> Result<Box<dyn Thinker + '_>> {
        Ok(Box::new(thinker::Seated { typed: self, player: self.player(player)? }))
    }
}

impl Arena {
    /// The deepest count that [`Self::perft`] takes on.
    pub const DEEPEST_PERFT: u32 = 20;

    pub(crate) fn new(key: &'static str, kit: impl Kit) -> Self {
        Self { key, kit: Arc::new(Typed { knobs: kit.knobs(), kit, engines: Engines::default() }) }
    }

    pub(crate) fn kit(&self) -> &dyn Erased {
        self.kit.as_ref()
    }

    /// The key that the game is registered under.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// What the seats are called.
    pub fn seats(&self) -> [&'static str; 2] {
        self.kit.seats()
    }

    /// The usual start as text, dealt by `deal`.
    pub fn start(&self, deal: u64) -> String {
        self.kit.start(deal)
    }

    /// Checks some settings, and makes a player of them.
    pub fn contender(&self, name: &str, settings: &Settings) -> std::result::Result<Contender, BadSetting> {
        Ok(Contender::new(name, self.kit.complete(settings)?, self.seats()))
    }

    /// A player with these `limits` in place of all its own on depth, nodes and time.
    pub fn limited(&self, player: &Contender, limits: &Settings) -> Result<Contender> {
        let mut settings = player.settings().clone();
        for key in ["nodes", "depth", "time"] {
            settings.remove(key);
            self.seats().iter().for_each(|seat| settings.remove(&format!("{seat}.{key}")));
        }
        Ok(self.contender(player.name(), &settings.changed(limits, self.seats()))?)
    }

    /// The numbers that can be tuned in a player.
    pub fn knobs(&self, player: &Contender) -> Vec<Knob> {
        self.kit.knobs(player.settings())
    }

    /// Where things stand after some moves, written with spaces between them.
    pub fn situation(&self, position: &str, moves: &str) -> Result<Situation> {
        self.kit.situation(position, moves)
    }

    /// A picture of the position after some moves, if the game draws any.
    pub fn drawing(&self, position: &str, moves: &str) -> Result<Option<Drawing>> {
        self.kit.drawing(position, moves)
    }

    /// The number of move sequences of a length, after some moves.
    pub fn perft(&self, position: &str, moves: &str, depth: u32) -> Result<u64> {
        if depth > Self::DEEPEST_PERFT {
            return Err(Error::bad_input(format!("a depth of {depth} is past the limit of {}", Self::DEEPEST_PERFT)));
        }
        self.kit.perft(position, moves, depth)
    }

    /// What a player, fresh from a new game with this seed, makes of the position after some moves.
    pub fn analyse(&self, player: &Contender, position: &str, moves: &str, seed: u64) -> Result<Thought> {
        let mut thinker = self.thinker(player)?;
        if let Status::Over(outcome) = self.situation(position, moves)?.status {
            return Ok(Thought { outcome: Some(outcome), ..Thought::default() });
        }
        thinker.new_game(seed)?;
        thinker.think(position, moves, &Stop::never())
    }

    #[doc(hidden)]
    pub fn thinker(&self, player: &Contender) -> Result<Box<dyn Thinker + '_>> {
        self.kit.thinker(player.settings())
    }
}
