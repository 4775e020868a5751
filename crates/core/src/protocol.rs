//! How other programs come to play. The core knows a program by a digest of its files, and a protocol does the talking.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

use renard_rules::{RuleError, Seat};
use renard_search::{Analysis, Fault, Knob, Stop};
use renard_store::Result;

use crate::{Arena, BadSetting, Contender, Settings};

/// The keys that say where an outside player's program is. They stay out of ids and seeds: the key `program`, a
/// digest of its files, says what it is.
pub const PROGRAM_KEYS: [&str; 3] = ["command", "directory", "files"];

/// What the user has said about outside engines. None of it changes a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ProtocolOptions {
    /// Whether the programs that a stored run names may be started.
    pub trusts_stored_runs: bool,
    /// The file to which every line to and from an engine is added.
    pub log: Option<PathBuf>,
}

/// A way to talk to engines, for one game. It keeps the programs that may be started, and their processes.
pub trait Protocol: Send + Sync {
    /// The `kind` of its players, which also names them as `KIND:COMMAND`.
    fn kind(&self) -> &'static str;

    /// Allows the command in some settings to be started, and gives the digest of its files. A command that is not
    /// the user's own comes from a stored run, which may be a stranger's.
    fn admit(&self, settings: &Settings, is_users_own: bool) -> std::result::Result<String, BadSetting>;

    /// Checks a player's settings against what its program says of itself, and writes out the defaults.
    fn complete(&self, settings: &Settings, seats: [&str; 2]) -> std::result::Result<Settings, BadSetting>;

    /// The numbers that can be tuned in a player.
    fn knobs(&self, settings: &Settings) -> Vec<Knob>;

    /// What the user should know about a player, in a sentence.
    fn notice(&self, player: &Contender) -> Option<String>;

    /// What the user should know about the moves made since this was last called, in sentences. No run stores it.
    fn take_notes(&self) -> Vec<String>;

    /// The cause of every forfeit that its engines can suffer.
    fn forfeit_causes(&self) -> &'static [&'static str];

    /// An engine with completed settings.
    fn engine(&self, settings: &Settings, seats: [&str; 2]) -> Result<Box<dyn OutsideEngine>>;

    /// The other way round: speaks for one of our players until the input ends.
    fn serve(
        &self,
        arena: &Arena,
        player: Option<&Contender>,
        seed: u64,
        input: &mut dyn BufRead,
        output: &mut (dyn Write + Send),
    ) -> Result<()>;
}

/// A player that knows the game only as text.
pub trait OutsideEngine: Send {
    /// Forgets every earlier game.
    fn new_game(&mut self, seed: u64);

    /// Its move.
    fn choose(&mut self, turn: &Turn, stop: &Stop<'_>) -> std::result::Result<Reply, Fault>;

    /// Tells it that the rules refuse the move that it has just given, and gets the fault to record.
    fn rejected(&mut self, why: &RuleError) -> Fault;
}

/// What an outside engine is told of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position that the game began from. `None` for the start of a game that always starts alike.
    pub opening: Option<String>,
    /// The moves since, with a space between them.
    pub moves: String,
    /// Whose settings apply. It is always the first seat if the player's do not differ by seat.
    pub seat: Seat,
}

/// An outside engine's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Its move, as it wrote it.
    pub chosen: String,
    /// What it said of its search.
    pub analysis: Option<Analysis<String>>,
    /// How long it took to get ready, before it was asked to think.
    pub setup_time: Duration,
}

impl Reply {
    /// A move, with whatever came with it.
    pub fn new(chosen: String, analysis: Option<Analysis<String>>, setup_time: Duration) -> Self {
        Self { chosen, analysis, setup_time }
    }
}
