//! Keys are read in lower case, and a game may spell its seats and features otherwise, as in `extraTurns`.

use serde_json::{Map, Value};

use super::Arena;
use crate::contender::KIND;
use crate::{Settings, names};

/// Renames each key that is like one of the `known` names.
fn respell(table: &mut Map<String, Value>, known: &[&str]) {
    for &name in known {
        let given = table.keys().find(|key| names::alike(key, name)).filter(|_| !table.contains_key(name)).cloned();
        if let Some(value) = given.and_then(|given| table.remove(&given)) {
            table.insert(name.into(), value);
        }
    }
}

impl Arena {
    /// Some of a player's keys, with its seats and its weights spelt as the game spells them.
    pub fn respelt(&self, settings: &Settings) -> Settings {
        let mut searching = Settings::default();
        searching.set_text(KIND, "alphabeta");
        let knobs = [Settings::default(), searching].map(|player| self.knobs_of(&player)).concat();
        let weights: Vec<&str> = knobs.iter().filter_map(|knob| knob.name.strip_prefix("weights.")).collect();
        let respell_weights = |table: &mut Map<String, Value>| {
            table.get_mut("weights").and_then(Value::as_object_mut).into_iter().for_each(|own| respell(own, &weights));
        };
        let mut table = settings.table().clone();
        respell(&mut table, &self.seats());
        respell_weights(&mut table);
        for seat in self.seats() {
            table.get_mut(seat).and_then(Value::as_object_mut).into_iter().for_each(respell_weights);
        }
        Settings(table)
    }
}
