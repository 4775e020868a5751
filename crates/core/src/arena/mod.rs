//! A game with its kit, behind one type, so that nothing further on is generic over games.

mod active;
mod check;
mod dyn_kit;
mod entry;
mod inspect;
mod outside;
mod players;
mod referee;
mod spelling;
mod trial;

use std::io::{BufRead, Write};
use std::sync::Arc;

use renard_rules::{Seat, Status};
use renard_search::{Knob, Stop};
use renard_store::findings::Drawing;
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

pub(crate) use self::active::DynPlayer;
pub use self::active::{ActivePlayer, Thought};
pub use self::check::RulesCheck;
pub(crate) use self::dyn_kit::{DynKit, Opening, TypedKit};
pub use self::inspect::{Situation, TrainingPosition};
pub(crate) use self::players::protocol;
pub use self::referee::ScheduledGame;
pub(crate) use self::referee::{FORFEIT, check_result, error_of, forfeit, player_seed};
use crate::contender::KIND;
use crate::{BadSetting, Contender, DialRange, LimitKeys, PersonKind, Protocol, Settings, Setup, Slip};

/// One game, ready to be played and asked about in text.
#[derive(Clone)]
pub struct Arena {
    key: &'static str,
    kit: Arc<dyn DynKit>,
    pub(crate) setup: Setup,
}

impl Arena {
    /// The deepest count that [`Self::perft`] takes on.
    pub const DEEPEST_PERFT: u32 = 20;

    pub(crate) fn new(key: &'static str, kit: impl DynKit + 'static, setup: Setup) -> Self {
        Self { key, kit: Arc::new(kit), setup }
    }

    /// What its game was built from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The protocol that a player of this kind speaks, if it is another program.
    pub(crate) fn protocol(&self, kind: Option<&str>) -> Option<&dyn Protocol> {
        players::protocol(self.kit.protocols(), kind)
    }

    /// What the protocols have noticed about their engines since this was last called, in sentences.
    pub(crate) fn take_notes(&self) -> Vec<String> {
        self.kit.protocols().iter().flat_map(|protocol| protocol.take_notes()).collect()
    }

    pub(crate) fn kit(&self) -> &dyn DynKit {
        self.kit.as_ref()
    }

    /// The key that the game is registered under.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Whether its rules are in another language, and run in a process of their own.
    pub fn is_hosted(&self) -> bool {
        crate::hosted::is_hosted(self.key)
    }

    /// The name of the game's own engine.
    pub fn engine(&self) -> String {
        self.kit.engine()
    }

    /// What the seats are called.
    pub fn seats(&self) -> [&'static str; 2] {
        self.kit.seats()
    }

    /// What else they are called: see [`Kit::seat_aliases`](crate::Kit::seat_aliases).
    pub fn seat_aliases(&self) -> [&'static [&'static str]; 2] {
        self.kit.seat_aliases()
    }

    /// The game's own kinds of simulated people, if it has any.
    pub fn people(&self) -> Vec<PersonKind> {
        self.kit.people()
    }

    /// A seat's [slips](crate::Kit::slips) in some moves from a position, if the game knows of any.
    pub fn slips(&self, position: &str, moves: &str, seat: Seat) -> Result<Option<Vec<Slip>>> {
        self.kit.slips(position, moves, seat)
    }

    /// The usual start as text, dealt by `deal`.
    pub fn start(&self, deal: u64) -> String {
        self.kit.start(deal)
    }

    /// Starts that weaken the favoured side: see [`Kit::handicap_starts`](crate::Kit::handicap_starts).
    pub fn handicap_starts(&self) -> Vec<String> {
        self.kit.handicap_starts()
    }

    /// The first seat's score under perfect play, if the game's solved table covers the position.
    pub fn exact_score(&self, position: &str) -> Result<f64> {
        self.kit.exact_score(position)
    }

    /// The names that stand for each player that comes with the game.
    pub fn shipped_names(&self) -> Vec<Vec<&'static str>> {
        self.kit.shipped_players().into_iter().map(|(names, _)| names).collect()
    }

    /// Checks some settings, and makes a player of them.
    pub fn contender(&self, name: &str, settings: &Settings) -> std::result::Result<Contender, BadSetting> {
        let settings = self.kit.complete(settings)?;
        let is_outside = self.protocol(settings.text(KIND)).is_some();
        let keys = self.limit_keys(&settings);
        Ok(Contender::new(name, settings, self.seats(), keys, is_outside))
    }

    /// The keys under which a player with these settings keeps its limits.
    pub fn limit_keys(&self, settings: &Settings) -> LimitKeys {
        if self.protocol(settings.text(KIND)).is_some() { LimitKeys::default() } else { self.kit.limit_keys() }
    }

    /// A player with some settings changed. A change to a common key holds in both seats.
    pub fn changed(&self, player: &Contender, changes: &Settings) -> Result<Contender> {
        Ok(self.contender(player.name(), &player.settings().changed(changes, self.seats()))?)
    }

    /// A player with these `limits` in place of all its own on depth, nodes and time.
    pub fn limited(&self, player: &Contender, limits: &Settings) -> Result<Contender> {
        let mut settings = player.settings().clone();
        let keys = player.limit_keys();
        for key in [keys.nodes, keys.depth, keys.time] {
            settings.remove_everywhere(key, self.seats());
        }
        Ok(self.contender(player.name(), &settings.changed(limits, self.seats()))?)
    }

    /// What calibration turns to weaken a player in a seat: see [`Kit::dial`](crate::Kit::dial).
    pub fn dial(&self, player: &Contender, seat: Seat, reach: f64) -> Vec<DialRange> {
        self.kit.dial(player.settings(), self.seats()[seat.index()], reach)
    }

    /// The numbers that can be tuned in a player.
    pub fn knobs(&self, player: &Contender) -> Vec<Knob> {
        self.knobs_of(player.settings())
    }

    /// The same for settings that are not a whole player yet.
    pub fn knobs_of(&self, settings: &Settings) -> Vec<Knob> {
        self.kit.knobs(settings)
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

    /// Plays random games, and looks for the usual mistakes in rules: moves that repeat or change their order, a game
    /// that goes on without a move or for ever, text that does not read back, and features that are not finite.
    pub fn check_rules(&self, games: u64, seed: u64) -> Result<RulesCheck> {
        self.kit.check_rules(games, seed)
    }

    /// What a player, fresh from a new game with this seed, makes of the position after some moves.
    pub fn analyse(&self, player: &Contender, position: &str, moves: &str, seed: u64) -> Result<Thought> {
        let mut active = self.activate(player)?;
        if let Status::Over(outcome) = self.situation(position, moves)?.status {
            return Ok(Thought { outcome: Some(outcome), ..Thought::default() });
        }
        active.new_game(seed)?;
        active.think(position, moves, &Stop::never())
    }

    /// Builds a player, to be asked for one move after another.
    pub fn activate(&self, player: &Contender) -> Result<ActivePlayer> {
        self.kit.clone().activate(player.settings())
    }

    /// Whether the clock limits a player, so that its games do not reproduce.
    pub(crate) fn is_clocked(&self, player: &Contender) -> bool {
        player.has_a_time_limit() || self.activate(player).is_ok_and(|active| active.time_limit().is_some())
    }

    /// The quiet positions of a stored game. With `exact`, each has its score under perfect play.
    pub fn training_positions(&self, game: &GameRecord, exact: bool) -> Result<Vec<TrainingPosition>> {
        self.kit.training_positions(game, exact)
    }

    /// An error unless the game's solved table covers these positions. It asks about them all and gives the last
    /// error, whose advice can cover them all.
    pub fn require_solved(&self, positions: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let errors = positions.into_iter().filter_map(|position| self.kit.exact_score(position.as_ref()).err());
        errors.last().map_or(Ok(()), Err)
    }

    /// Speaks the Universal Game Interface until `quit` or the end of the input. A `player` keeps
    /// its own limits, which `go` can only tighten; without one, the engine searches as it is told.
    pub fn serve_ugi(
        &self,
        player: Option<&Contender>,
        seed: u64,
        mut input: impl BufRead,
        mut output: impl Write + Send,
    ) -> Result<()> {
        let protocol = self.protocol(Some("ugi")).ok_or_else(|| Error::failed("this workbench does not speak UGI"))?;
        protocol.serve(self, player, seed, &mut input, &mut output)
    }
}
