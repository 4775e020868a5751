use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use bincode::de::Decoder;
use bincode::enc::Encoder;
use bincode::error::{DecodeError, EncodeError};
use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{Error, Hash, Key, Result, text};

/// A copy of a file that a run used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Source {
    /// Its name, as the experiment wrote it.
    pub name: String,
    /// Its contents.
    pub text: String,
    /// Whether the file is not text, so that `text` holds its bytes in Base64.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub binary: bool,
}

impl Source {
    /// A named copy.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), binary: false }
    }

    /// A named copy of a file that is not text.
    pub fn of_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self { name: name.into(), text: BASE64_STANDARD.encode(bytes), binary: true }
    }

    /// The file's bytes.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        if !self.binary {
            return Ok(self.text.clone().into_bytes());
        }
        BASE64_STANDARD
            .decode(&self.text)
            .map_err(|_| Error::bad_input(format!("the copy of {} is damaged", self.name)))
    }

    /// Reads a file of settings, and names it by its path.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::new(path.to_string_lossy(), text::read(path, text::SETTINGS_LIMIT)?))
    }
}

/// What a run is: everything known before its first game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Manifest {
    /// A hash of what is played, of the seed and of the engine.
    pub id: String,
    /// The same hash without the engine.
    pub plan: String,
    /// The experiment's name.
    pub name: String,
    /// The game's key, such as `fox`.
    pub game: String,
    /// The game's name for people.
    pub game_title: String,
    /// What its seats are called.
    pub seats: [String; 2],
    /// Its variants.
    pub variants: Vec<String>,
    /// The data file that replaced the game's own.
    pub rules: Option<Source>,
    /// The seed.
    pub seed: u64,
    /// The version of Renard that began the run.
    pub program: String,
    /// The engine's name and a fingerprint of its play.
    pub engine: String,
    /// Further fingerprints of the engine, each under a name with its version, such as `search-2`.
    pub fingerprints: BTreeMap<String, String>,
    /// The version of each method that chose the games: `schedule`, and the kinds of stage. One that is missing is 1.
    pub methods: BTreeMap<String, u32>,
    /// When the run began, in seconds since 1970.
    pub created: u64,
    /// How many stages it has.
    pub stages: u32,
    /// Their titles.
    pub titles: Vec<String>,
    /// The experiment file's path as it was given, if that was relative.
    pub path: Option<String>,
    /// Whether its rules or one of its players is a program, which playing its games again would start.
    pub has_programs: bool,
    /// Whether a clock limits some player, so that the games do not reproduce.
    pub clocked: bool,
    /// Warnings about the experiment as a whole.
    pub notices: Vec<String>,
    /// The experiment file, then every file that it names.
    pub sources: Vec<Source>,
}

impl Manifest {
    /// Whether the engines of two runs play alike, as far as both were fingerprinted in the same way.
    pub fn has_engine_of(&self, other: &Self) -> bool {
        let agrees =
            |(name, ours): (&String, &String)| other.fingerprints.get(name).is_none_or(|theirs| theirs == ours);
        self.engine == other.engine && self.fingerprints.iter().all(agrees)
    }

    /// Each method that chooses games otherwise in a `later` run, in words such as "`calibrate` 1, now 2".
    pub fn methods_changed_in(&self, later: &Self) -> Vec<String> {
        let changed = |(name, now): (&String, &u32)| {
            let then = self.methods.get(name).unwrap_or(&1);
            (then != now).then(|| format!("`{name}` {then}, now {now}"))
        };
        later.methods.iter().filter_map(changed).collect()
    }

    /// What whoever reads the results must know, in sentences.
    pub fn warnings(&self) -> Vec<String> {
        let clocked = "The clock limits a player, so this run is not reproducible: its games depend on the machine.";
        self.notices.iter().cloned().chain(self.clocked.then(|| clocked.into())).collect()
    }
}

/// One game, the same for every kind of game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRecord {
    /// The position it began from.
    pub opening: String,
    /// The moves in the game's notation, with a space between them.
    pub moves: String,
    /// What the players' random streams derive from.
    pub seed: u64,
    /// Which of the two players, 0 or 1, had the first seat.
    pub first_player: u8,
    /// The winning seat, 0 or 1, or `None` for a draw.
    pub winner: Option<u8>,
    /// How it ended.
    pub reason: String,
    /// Set if the loser failed to play on.
    pub forfeit: Option<Forfeit>,
    /// Each seat's thinking time, in microseconds.
    pub micros: [u64; 2],
    /// Each seat's search. A game that was stored without it has no moves here.
    pub efforts: [Effort; 2],
}

/// How much one seat searched in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[non_exhaustive]
pub struct Effort {
    /// The moves that it chose.
    pub moves: u32,
    /// The nodes that it reported for them.
    pub nodes: u64,
}

impl Effort {
    /// Counts some more moves.
    pub fn add(&mut self, moves: u32, nodes: u64) {
        (self.moves, self.nodes) = (self.moves.saturating_add(moves), self.nodes.saturating_add(nodes));
    }
}

// A record can gain no field, so the efforts follow its batch, where the first release does not look.
impl Encode for GameRecord {
    fn encode<E: Encoder>(&self, encoder: &mut E) -> std::result::Result<(), EncodeError> {
        let Self { opening, moves, seed, first_player, winner, reason, forfeit, micros, efforts: _ } = self;
        (opening, moves, seed, first_player, winner, reason, forfeit, micros).encode(encoder)
    }
}

impl<Context> Decode<Context> for GameRecord {
    fn decode<D: Decoder<Context = Context>>(decoder: &mut D) -> std::result::Result<Self, DecodeError> {
        let (opening, moves, seed, first_player, winner, reason, forfeit, micros) = Decode::decode(decoder)?;
        Ok(Self { opening, moves, seed, first_player, winner, reason, forfeit, micros, efforts: Default::default() })
    }
}

bincode::impl_borrow_decode!(GameRecord);

impl GameRecord {
    /// The seat, 0 or 1, of player 0 or 1; and equally the player in a seat.
    pub fn seat_of(&self, player: usize) -> usize {
        player ^ usize::from(self.first_player)
    }

    /// What a seat scored: 0, 1 or 2 half points.
    pub fn half_points(&self, seat: usize) -> usize {
        self.winner.map_or(1, |winner| 2 * usize::from(usize::from(winner) == seat))
    }

    /// The moves, one by one.
    pub fn each_move(&self) -> impl Iterator<Item = &str> {
        self.moves.split_ascii_whitespace()
    }
}

/// How a player failed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[non_exhaustive]
pub struct Forfeit {
    /// What it last wrote, if it is an outside program.
    pub last_lines: Vec<String>,
}

/// A player of a batch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[non_exhaustive]
pub struct Entrant {
    /// Its name.
    pub name: String,
    /// Its settings as JSON text, which can gain keys where a bincode record cannot.
    pub settings: String,
}

impl Entrant {
    /// A player with its settings as JSON text.
    pub fn new(name: impl Into<String>, settings: impl Into<String>) -> Self {
        Self { name: name.into(), settings: settings.into() }
    }
}

/// Some games between two players. A batch is played, stored or lost as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[non_exhaustive]
pub struct Batch {
    /// A hash of everything that decides these games.
    pub key: Key,
    /// The games.
    pub games: Vec<GameRecord>,
    /// Players 0 and 1.
    pub players: [Entrant; 2],
}

/// The games that count for one stage. Threads play past the end of a sequential test, so that is not all of those
/// that are stored.
#[derive(Clone, Debug, Default)]
pub struct StageGames {
    keys: Vec<Key>,
    games: u64,
    /// Of what was played, without names or timings.
    digest: Hash,
}

impl StageGames {
    /// Counts the next batch.
    pub fn add(&mut self, key: Key, games: &[GameRecord]) {
        self.keys.push(key);
        self.games += games.len() as u64;
        for game in games {
            let result = [game.first_player, game.winner.unwrap_or(2)];
            let digest = std::mem::take(&mut self.digest);
            self.digest = digest.and(&game.opening).and(&game.moves).and(result).and(&game.reason);
        }
    }

    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.games
    }

    pub(super) fn into_closing(self, stage: u32, findings: String) -> Closing {
        Closing { stage, counted: self.keys, games: self.games, digest: self.digest.key(), findings }
    }
}

/// The record that ends a stage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Closing {
    /// The stage's place in the experiment, from 0.
    pub(super) stage: u32,
    /// Its batches, in the order of its schedule.
    pub(super) counted: Vec<Key>,
    pub(super) games: u64,
    pub(super) digest: Key,
    /// As JSON text.
    pub(super) findings: String,
}

/// A length that claims more memory than this is refused before anything is allocated.
const DECODE_LIMIT: usize = 256 << 20;

pub(super) fn encode(record: &impl Encode) -> Vec<u8> {
    bincode::encode_to_vec(record, bincode::config::standard()).expect("plain records always encode")
}

/// The record that `payload` starts with.
pub(super) fn decode<T: Decode<()>>(payload: &[u8]) -> Option<T> {
    split(payload).map(|(record, _)| record)
}

/// The same, with the bytes that follow it.
fn split<T: Decode<()>>(payload: &[u8]) -> Option<(T, &[u8])> {
    let config = bincode::config::standard().with_limit::<DECODE_LIMIT>();
    bincode::decode_from_slice(payload, config).ok().map(|(record, length)| (record, &payload[length..]))
}

impl Batch {
    /// Games between players 0 and 1, under a key that no other games have.
    pub fn new(key: Key, players: [Entrant; 2], games: Vec<GameRecord>) -> Self {
        Self { key, games, players }
    }

    /// Whether any of its games was forfeited.
    pub fn has_a_forfeit(&self) -> bool {
        self.games.iter().any(|game| game.forfeit.is_some())
    }

    /// Whether its games are pairs: two on each opening, with the seats swapped. A batch holds nothing but pairs, or
    /// none at all.
    pub fn is_paired(&self) -> bool {
        self.games.chunks(2).all(|games| {
            matches!(games, [one, other] if [one.first_player, other.first_player] == [0, 1] && one.opening == other.opening)
        })
    }

    /// The batch as it is stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&(self, self.games.iter().map(|game| game.efforts).collect::<Vec<_>>()))
    }

    /// The batch in these bytes, if they hold a possible one.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let possible = |game: &GameRecord| game.first_player < 2 && game.winner.is_none_or(|seat| seat < 2);
        let (mut batch, rest) = split::<Self>(bytes).filter(|(batch, _)| batch.games.iter().all(possible))?;
        let efforts: Vec<[Effort; 2]> = if rest.is_empty() { Vec::new() } else { decode(rest)? };
        batch.games.iter_mut().zip(efforts).for_each(|(game, efforts)| game.efforts = efforts);
        Some(batch)
    }
}
