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
    start: Option<Arc<str>>,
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

/// Some settings as they stand in a run's id, which never depends on where a program is kept.
pub(crate) fn portable(settings: &Settings, is_outside: bool) -> Settings {
    let mut settings = settings.clone();
    if is_outside {
        PROGRAM_KEYS.iter().for_each(|key| settings.remove(key));
    }
    settings
}

/// The same as they seed games, without the time cap that experiments ignore.
pub(crate) fn identity(settings: &Settings, is_outside: bool, keys: LimitKeys) -> String {
    let has_cap = settings.0.iter().any(|(key, value)| key == keys.time_cap || value.get(keys.time_cap).is_some());
    // Tuners ask at every step, and a copy takes longer than the text.
    if !has_cap && !is_outside {
        return settings.to_json();
    }
    let mut settings = portable(settings, is_outside);
    settings.0.retain(|key, value| {
        // A seat's table that held nothing else goes too.
        let is_emptied =
            value.as_object_mut().is_some_and(|seat| seat.remove(keys.time_cap).is_some() && seat.is_empty());
        key != keys.time_cap && !is_emptied
    });
    settings.to_json()
}

impl Contender {
    pub(crate) fn new(name: &str, settings: Settings, seats: [&str; 2], keys: LimitKeys, is_outside: bool) -> Self {
        let parsed = Parsed {
            identity: identity(&settings, is_outside, keys),
            is_outside,
            limit_keys: keys,
            limits: seats.map(|seat| Limits::of(settings.in_seat(seat), keys)),
            settings,
        };
        Self { name: name.into(), start: None, parsed: Arc::new(parsed) }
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

    /// The position that it was made to play from, unless that is the usual start. Like its name, this never affects
    /// an experiment's games.
    pub fn start(&self) -> Option<&str> {
        self.start.as_deref()
    }

    /// The same player, made for another start.
    #[must_use]
    pub fn made_for(&self, start: Option<&str>) -> Self {
        Self { start: start.map(Arc::from), ..self.clone() }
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

    /// A rough cost of one move, in nodes, from the settings alone. It weighs progress, and sizes batches.
    pub fn effort(&self) -> f64 {
        let unlimited = if self.kind() == Some(RANDOM) { 0.0 } else { UNKNOWN_EFFORT };
        let [first, second] = self.parsed.limits.map(|limits| OVERHEAD + limits.in_nodes().unwrap_or(unlimited));
        (first + second) / 2.0
    }

    pub(crate) fn has_a_time_cap(&self) -> bool {
        self.identity() != portable(self.settings(), self.is_outside()).to_json()
    }

    /// Whether its settings have a limit of time.
    pub(crate) fn has_a_time_limit(&self) -> bool {
        self.parsed.limits.iter().any(|limits| limits.time.is_some())
    }
}
