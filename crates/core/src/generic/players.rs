//! From settings to the generic engines.

use renard_rules::Seat;
use renard_search::Knob;
use renard_search::generic::{Engine, Kind, Level, Searchable, signature};
use renard_store::{Error, Result};
use serde_json::Value;

use crate::contender::{KIND, RANDOM};
use crate::{BadSetting, Settings};

/// The limit of a player that states none.
const DEFAULT_NODES: f64 = 10_000.0;
/// These hold for the whole player, and cannot stand in a seat's table.
const COMMON_KEYS: [&str; 3] = [KIND, "time", "time_cap"];

/// `kind=alphabeta` and `kind=mcts`, for a [`Kit`](crate::Kit) that offers them beside an engine of its own.
pub struct GenericPlayers<'a, G> {
    game: &'a G,
}

impl<'a, G: Searchable> GenericPlayers<'a, G> {
    /// Those of a game.
    pub const fn of(game: &'a G) -> Self {
        Self { game }
    }

    /// Whether the settings name one of these kinds.
    pub fn includes(&self, settings: &Settings) -> bool {
        settings.text(KIND).and_then(Kind::named).is_some()
    }

    /// For [`Kit::complete`](crate::Kit::complete). Settings without a `kind` get the one that suits the game.
    pub fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        let kind = self.kind_of(settings).map_err(|error| BadSetting::new(KIND, error))?;
        let seats = self.game.seat_names();
        let mut completed = Settings::of(&self.completed_level(&self.common(settings), kind)?)?;
        for seat in seats {
            self.copy_table(seat, kind, settings, &mut completed)?;
        }
        match self.levels(&completed)?.map(|level| level.is_limited()) {
            [true, true] => {}
            [false, false] => completed.set_number("nodes", DEFAULT_NODES),
            [first, _] => completed.set_number(&format!("{}.nodes", seats[usize::from(first)]), DEFAULT_NODES),
        }
        Ok(completed)
    }

    /// For [`Kit::player`](crate::Kit::player).
    pub fn engine(&self, completed: &Settings) -> Result<Engine<G>> {
        Engine::by_seat(self.game, self.levels(completed)?.each_ref()).map_err(Error::bad_input)
    }

    /// For [`Kit::knobs_of_kind`](crate::Kit::knobs_of_kind).
    pub fn knobs(&self, kind: &str) -> Vec<Knob> {
        Kind::named(kind).map_or_else(Vec::new, |kind| kind.knobs(self.game))
    }

    /// For [`Kit::fingerprints`](crate::Kit::fingerprints). It takes a few milliseconds. The name is that of the way in
    /// which the number is worked out, and stays when the engines change, or their runs could not be told apart.
    pub fn fingerprint(&self) -> (&'static str, u64) {
        ("generic-1", signature(self.game))
    }

    fn kind_of(&self, settings: &Settings) -> Result<Kind> {
        let Some(given) = settings.get(KIND) else { return Ok(Kind::default_for(self.game)) };
        let name = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
        let known = Kind::ALL.iter().map(|kind| kind.name()).chain([RANDOM]);
        let kind = Kind::named(&name).ok_or_else(|| Error::unknown("kind of player", &name, known))?;
        kind.check(self.game).map_err(|error| Error::bad_input(error).help("use `kind=mcts`"))?;
        Ok(kind)
    }

    /// One table of keys, checked.
    fn completed_level(&self, table: &Settings, kind: Kind) -> std::result::Result<Level, BadSetting> {
        let mut level: Level = table.decode()?;
        level.kind = Some(kind);
        let key = level.foreign_key(kind).unwrap_or_default();
        level.completed(self.game).map_err(|error| BadSetting::new(key, Error::bad_input(error)))
    }

    /// The settings without the seats' tables.
    fn common(&self, settings: &Settings) -> Settings {
        let mut common = settings.clone();
        self.game.seat_names().iter().for_each(|seat| common.remove(seat));
        common
    }

    /// Checks a seat's table, if there is one, and adds it to the completed settings.
    fn copy_table(
        &self,
        seat: &str,
        kind: Kind,
        settings: &Settings,
        completed: &mut Settings,
    ) -> std::result::Result<(), BadSetting> {
        let table = match settings.get(seat) {
            None => return Ok(()),
            Some(Value::Object(table)) => Settings(table.clone()),
            Some(_) => {
                return Err(BadSetting::new(seat, Error::bad_input(format!("`{seat}` must be a table of keys"))));
            }
        };
        if let Some(key) = COMMON_KEYS.into_iter().find(|key| table.has(key)) {
            let error = Error::bad_input(format!("`{key}` cannot differ by seat"));
            return Err(BadSetting::new(format!("{seat}.{key}"), error.help(format!("move it out of `{seat}`"))));
        }
        self.completed_level(&table, kind).map_err(|bad| BadSetting::new(format!("{seat}.{}", bad.key), bad.error))?;
        for (key, value) in table.leaves() {
            completed.set(&format!("{seat}.{key}"), value.clone());
        }
        Ok(())
    }

    /// What holds in each seat.
    fn levels(&self, completed: &Settings) -> std::result::Result<[Level; 2], BadSetting> {
        let seats = self.game.seat_names();
        let level = |seat: Seat| {
            let table = completed.get(seats[seat.index()]).and_then(Value::as_object).cloned().unwrap_or_default();
            self.common(completed).changed(&Settings(table), seats).decode()
        };
        Ok([level(Seat::First)?, level(Seat::Second)?])
    }
}
