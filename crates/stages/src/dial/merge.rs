//! One player that plays as one of two others in each seat.

use renard_rules::Seat;
use renard_store::{Error, Result};
use serde_json::{Map, Value};

use renard_core::{Arena, Contender, Settings};

/// A player's settings in one seat, with no table for either seat.
fn in_seat(player: &Contender, seat: Seat, seat_names: [&str; 2]) -> Settings {
    let mut flat = Settings::default();
    for wanted in [None, Some(seat)] {
        for (key, value) in player.settings().leaves() {
            let (table, key) = Settings::split_key(&key, seat_names);
            if table == wanted {
                flat.set(key, value.clone());
            }
        }
    }
    flat
}

/// What the two have in common stays common, and the rest goes into the seats' tables.
pub(crate) fn merge(arena: &Arena, players: [&Contender; 2]) -> Result<Contender> {
    if players[0].settings() == players[1].settings() {
        return Ok(players[0].clone());
    }
    let seat_names = arena.seats();
    let sides = Seat::BOTH.map(|seat| in_seat(players[seat.index()], seat, seat_names));
    let mut merged = Settings::default();
    for seat in Seat::BOTH {
        let own = &sides[seat.index()];
        // A common table that is left out would take the game's defaults.
        for (key, _) in own.table().iter().filter(|(_, value)| value.is_object()) {
            merged.set(key, Value::Object(Map::new()));
        }
        for (key, value) in own.leaves() {
            // The cap changes no game of an experiment, and a player has only one.
            let is_common =
                sides[seat.other().index()].get(&key) == Some(value) || key == players[0].limit_keys().time_cap;
            merged.set(&if is_common { key } else { format!("{}.{key}", seat_names[seat.index()]) }, value.clone());
        }
    }
    arena.contender(players[0].name(), &merged).map_err(|bad| {
        let [first, second] = seat_names;
        let players = format!("{} as {first} and {} as {second}", players[0].name(), players[1].name());
        Error::from(bad)
            .help(format!("to make one player of {players}, whatever differs must be a key that a seat's table takes"))
    })
}
