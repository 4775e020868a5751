use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use renard_rules::{Outcome, Seat, Status};
use renard_store::Result;
use renard_store::run::{Forfeit, GameRecord};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::boards::{Line, Opponent};
use crate::game_settings::GameSettings;
use crate::opponents::OpponentSpec;
use crate::replay::outcome_json;

/// The version of a session's file.
pub(super) const FORMAT: u32 = 1;
/// The reason stored for a game that the person gave up.
pub(crate) const RESIGNED: &str = "forfeit: resigned";
/// Hens under threat are ringed against this many of the weakest levels.
const LEVELS_WITH_RINGS: usize = 3;

/// One game in the browser. It stays on the server, since its seed and opening tell the deal.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Session {
    pub(super) format: u32,
    pub(super) id: u64,
    pub(super) game: String,
    pub(super) variants: Vec<String>,
    pub(super) seed: u64,
    pub(super) opening: String,
    pub(super) moves: Vec<String>,
    /// There is none when two people play.
    pub(super) opponent: Option<OpponentSpec>,
    /// The person's seat against the opponent.
    pub(super) person: usize,
    pub(super) resigned: bool,
    /// Whether a move was taken back, or the analysis seen, so that the result is no measure.
    pub(super) helped: bool,
    pub(super) opponent_micros: u64,
    /// The run that holds the finished game.
    pub(super) stored_in: Option<String>,
    /// The opponent, ready for its next move. Without one, a new one catches up.
    #[serde(skip)]
    pub(super) live_opponent: Option<Opponent>,
}

impl Session {
    pub(super) fn line(&self) -> Line<'_> {
        Line { opening: &self.opening, moves: &self.moves }
    }

    /// Tells apart the states that a game goes through, so that a request made on an old one can be refused.
    pub(super) fn version(&self) -> String {
        format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one((&self.moves, self.resigned)))
    }

    pub(super) fn person(&self) -> Seat {
        Seat::BOTH[self.person]
    }

    pub(super) fn is_human(&self, seat: Seat) -> bool {
        self.opponent.is_none() || seat == self.person()
    }

    pub(super) fn status(&self, game_settings: &GameSettings) -> Result<Status> {
        if self.resigned {
            return Ok(Status::Over(Outcome::win(self.person().other(), RESIGNED)));
        }
        Ok(game_settings.board.statuses(self.line())?[self.moves.len()])
    }

    /// The opponent's rating, if it is a rung of the adaptive ladder.
    pub(super) fn rung_rating(&self) -> Option<f64> {
        self.opponent.as_ref()?.rating
    }

    /// Whether it began neither at one of the game's starts, nor at that of a rung of the adaptive ladder.
    pub(super) fn is_set_position(&self, game_settings: &GameSettings) -> bool {
        let Some(rung) = self.opponent.as_ref().filter(|opponent| opponent.rating.is_some()) else {
            return self.opening != game_settings.for_game(&self.opening, self.opponent.as_ref()).start(self.seed);
        };
        self.opening != rung.start.clone().unwrap_or_else(|| game_settings.start(self.seed))
    }

    /// The ply of a person's last move.
    fn last_human_ply(&self, game_settings: &GameSettings) -> Result<Option<usize>> {
        let is_human = |status: &Status| matches!(status, Status::ToMove(seat) if self.is_human(*seat));
        Ok(game_settings.board.statuses(self.line())?[..self.moves.len()].iter().rposition(is_human))
    }

    /// How many moves remain once a person's last one is taken back, if that can be done.
    pub(super) fn plies_after_undo(&self, game_settings: &GameSettings) -> Result<Option<usize>> {
        // Taking back a tile would not put back the one that was drawn.
        Ok(self.last_human_ply(game_settings)?.filter(|_| !game_settings.board.has_hidden_information()))
    }

    /// What the page may know. Between two people, a hand is shown only when it is asked for.
    pub(super) fn to_json(&self, game_settings: &GameSettings, with_hand: bool) -> Result<Value> {
        let has_hands = game_settings.board.has_hidden_information();
        let (turn, outcome) = match self.status(game_settings)? {
            Status::ToMove(seat) => (Some(seat), None),
            Status::Over(outcome) => (None, Some(outcome)),
        };
        let viewer = match &self.opponent {
            Some(_) => turn.filter(|&seat| has_hands || seat == self.person()).map(|_| self.person()),
            None => turn.filter(|_| with_hand || !has_hands),
        };
        let has_rings = |opponent: &OpponentSpec| opponent.level().is_some_and(|level| level < LEVELS_WITH_RINGS);
        let is_set_position = self.is_set_position(game_settings);
        let is_worth_keeping = is_set_position || self.last_human_ply(game_settings)?.is_some();
        let practice = if is_set_position { Some("setPosition") } else { self.helped.then_some("helped") };
        Ok(json!({
            "id": format!("{:016x}", self.id),
            "version": self.version(),
            "game": self.game,
            "variants": self.variants,
            "opponent": self.opponent.as_ref().map(OpponentSpec::to_json),
            "person": self.opponent.as_ref().map(|_| self.person),
            "opening": (!has_hands).then_some(&self.opening),
            "moves": self.moves,
            "turn": turn.map(Seat::index),
            "outcome": outcome.map(|outcome| outcome_json(&self.record(outcome))),
            "snapshot": game_settings.board.snapshot(self.line())?,
            "choices": viewer.map(|seat| game_settings.board.choices(self.line(), seat)).transpose()?,
            "rings": self.opponent.as_ref().is_none_or(has_rings),
            "canUndo": self.plies_after_undo(game_settings)?.is_some(),
            "inProgress": turn.is_some() && is_worth_keeping,
            "practice": practice,
            "storedIn": self.stored_in,
        }))
    }

    /// The finished game, with the person as player 0.
    pub(super) fn record(&self, outcome: Outcome) -> GameRecord {
        let mut record = GameRecord::default();
        record.opening = self.opening.clone();
        record.moves = self.moves.join(" ");
        record.seed = self.seed;
        record.winner = outcome.winner.map(|seat| seat.index() as u8);
        record.reason = outcome.reason.into();
        record.first_player = self.person as u8;
        record.forfeit = self.resigned.then(Forfeit::default);
        record.micros[self.person().other().index()] = self.opponent_micros;
        record
    }
}
