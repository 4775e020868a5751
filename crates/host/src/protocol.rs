//! The lines of JSON that the harness and a host exchange. `docs/hosts.md` describes them.
//!
//! Every request says all that decides its answer, so any process of a pool can take it. `moves` are those from the
//! start, chance's included, with spaces between them. Seeds are text, since a JavaScript number cannot hold them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// It changes when an older host would misread a request.
pub const VERSION: u32 = 1;
/// A game that goes on for longer is taken never to end.
pub const MOST_PLIES: usize = 10_000;
/// The position before any move.
pub const START: &str = "start";
/// The reply to [`Message::Working`] that ends the work.
pub const STOP: &str = "stop";
/// The reply that lets it go on.
pub const GO: &str = "go";

/// The first line to a host. The runtime reads it, and answers with [`Loaded`].
#[derive(Clone, Debug, Serialize)]
pub struct Load {
    pub protocol: u32,
    /// Where the rules' file is, or `openspiel:NAME`.
    pub path: String,
    /// The file's text, which is run in place of what is on the disk.
    pub text: Option<String>,
    pub variants: Vec<String>,
    /// Whether to send [`Message::Calling`].
    pub trace: bool,
}

/// What the runtime found in the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    pub title: Option<String>,
    pub seats: [String; 2],
    /// The variants that the rules declare, if they do.
    pub variants: Option<Vec<String>>,
    pub has_chances: bool,
    pub has_features: bool,
    pub has_key: bool,
    pub has_sample: bool,
    /// The other files that the rules imported.
    pub files: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loaded {
    pub protocol: u32,
    pub engine: String,
    pub features: Vec<String>,
    #[serde(flatten)]
    pub outline: Outline,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Answered by a [`Situation`].
    Situation { moves: String },
    /// Answered by [`Played`].
    Play(Play),
    /// Answered by a [`Choice`].
    Think(Think),
    /// Checks a player's settings, and builds its engine ahead of its first move. Answered by `null`.
    Prepare { player: Player },
    /// Answered by a [`Ply`] for each of the `line`'s moves, which follow `moves`.
    Replay { moves: String, line: String },
    /// Answered by a number.
    Perft { moves: String, depth: u32 },
    /// Answered by [`Checked`]. No game begins once there have been so many `plies`.
    Check { games: u64, seed: Seed, plies: Option<u64> },
    /// Answered by a [`Seed`] that changes when the engines play this game differently.
    Fingerprint {},
}

/// Plays until the game ends, a seat without a player is to move, or the seats have made so many `plies`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub moves: String,
    /// Of chance's moves.
    pub seed: Seed,
    pub players: [Option<Player>; 2],
    pub plies: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Think {
    pub moves: String,
    pub player: Player,
    /// Whether a person is waiting, so that `time_cap` applies.
    #[serde(default)]
    pub capped: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// As in a level's file.
    pub settings: Map<String, Value>,
    pub seed: Seed,
}

/// Any 64 bits, as decimal text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a seed is a whole number from 0 to 2^64 - 1")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// The seat 0 or 1.
    Seat(u8),
    Chance,
    /// Nobody: the game is over, with this winner.
    Over(Option<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub turn: Turn,
    pub legal: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    /// Those that were added.
    pub moves: String,
    /// Each seat's thinking time.
    pub micros: [u64; 2],
    /// The moves that each seat chose, and the nodes that it searched for them.
    pub efforts: [(u32, u64); 2],
    #[serde(flatten)]
    pub situation: Situation,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    /// The move, then the play that is expected.
    pub line: Vec<String>,
    /// `None` for a player that does not search.
    pub search: Option<Search>,
    pub micros: u64,
    /// Whether `time_cap` cut it short.
    pub capped: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Search {
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
}

/// The position before a move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ply {
    pub turn: Turn,
    /// Empty where chance moves.
    pub features: Vec<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checked {
    pub games: u64,
    pub plies: u64,
    pub seconds: f64,
    /// Of the moves, features and results that were seen.
    pub digest: Seed,
    /// The features that were clearly higher in the games that the first seat lost.
    #[serde(default)]
    pub reversed: Vec<String>,
}

/// A line from a host.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message<T> {
    Answer(T),
    /// The request is at fault, as with an illegal move.
    Refusal(String),
    /// The rules are at fault.
    Fault(Fault),
    /// The work was stopped, and has no answer.
    Stopped {},
    /// A sign of life, with the moves of the game so far if one is being played. The host waits for [`GO`] or [`STOP`].
    Working {
        moves: Option<String>,
    },
    /// With `trace`, before each call to the rules. The last one tells where they hung or crashed.
    Calling {
        function: String,
        moves: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fault {
    pub cause: String,
    /// The moves that led there. `None` before the game has a start.
    pub moves: Option<String>,
    /// The user's own stack trace.
    pub stack: Vec<String>,
}
