use std::sync::Arc;

use renard_rules::Seat;
use renard_store::run::Entrant;

use crate::{LimitKeys, Limits, PROGRAM_KEYS, Settings};

/// The key that says what plays, unless that is the game's own engine.
pub(crate) const KIND: &str = "kind";
/// The `kind` of the player that every game has, which picks any legal move.
pub(crate) const RANDOM: &str = "random";
/// The `kind` of a person in a recorded game. Nothing can play such a game again.
pub const PERSON: &str = "person";

/// What a move costs besides its search, in nodes.
const OVERHEAD: f64 = 50.0;
/// The guess for a player that states no limit.
const UNKNOWN_EFFORT: f64 = 20_000.0;

/// A named player whose settings are checked and complete. [`Arena::contender`] makes one.
///
/// [`Arena::contender`]: crate::Arena::contender
#[doc(alias = "player")]
#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    name: Arc<str>,
    parsed: Arc<Parsed>,
}

/// The settings, and what the harness reads in them, once.
#[derive(Debug, PartialEq)]
struct Parsed {
    settings: Settings,
    identity: String,
    is_outside: bool,
    limit_keys: LimitKeys,
    limits: [Limits; 2],
}

/// Some settings as they stand in ids and seeds, which never depend on where a program is kept.
pub(crate) fn identity(settings: &Settings, is_outside: bool) -> String {
    if !is_outside {
        return settings.to_json();
    }
    let mut settings = settings.clone();
    PROGRAM_KEYS.iter().for_each(|key| settings.remove(key));
    settings.to_json()
}

impl Contender {
    pub(crate) fn new(name: &str, settings: Settings, seats: [&str; 2], keys: LimitKeys, is_outside: bool) -> Self {
        let parsed = Parsed {
            identity: identity(&settings, is_outside),
            is_outside,
            limit_keys: keys,
            limits: seats.map(|seat| Limits::of(settings.in_seat(seat), keys)),
            settings,
        };
        Self { name: name.into(), parsed: Arc::new(parsed) }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same player under another name. Names never affect games.
    #[must_use]
    pub fn named(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// Everything that decides how it plays.
    pub fn settings(&self) -> &Settings {
        &self.parsed.settings
    }

    /// What plays, such as `random` or `ugi`. `None` for the game's own engine.
    pub fn kind(&self) -> Option<&str> {
        self.settings().text(KIND)
    }

    /// Whether it is another program.
    pub fn is_outside(&self) -> bool {
        self.parsed.is_outside
    }

    /// What limits its search in a seat.
    pub fn limits(&self, seat: Seat) -> Limits {
        self.parsed.limits[seat.index()]
    }

    /// The keys of those limits in its settings.
    pub fn limit_keys(&self) -> LimitKeys {
        self.parsed.limit_keys
    }

    /// Text that is equal for players that play alike. It seeds their games.
    pub fn identity(&self) -> &str {
        &self.parsed.identity
    }

    /// What is stored with its games.
    pub fn entrant(&self) -> Entrant {
        Entrant::new(self.name(), self.settings().to_json())
    }

    /// A rough cost of one move, in nodes, from the settings alone. It sizes batches and weighs progress.
    pub fn effort(&self) -> f64 {
        let unlimited = if self.kind() == Some(RANDOM) { 0.0 } else { UNKNOWN_EFFORT };
        let [first, second] = self.parsed.limits.map(|limits| OVERHEAD + limits.in_nodes().unwrap_or(unlimited));
        (first + second) / 2.0
    }

    /// Whether the clock limits it, so that its games do not reproduce.
    pub(crate) fn is_clocked(&self) -> bool {
        self.parsed.limits.iter().any(|limits| limits.time.is_some())
    }
}
