//! What can be taken out of a player: a weight becomes zero, and a switch `false`.

use renard_search::Knob;
use renard_store::{Error, Result};
use serde_json::Value;

use crate::knobs::{KnobSet, WEIGHTS, value_in_force};
use renard_core::{Arena, Contender, Settings, StageReader};

const MOST_PARTS: usize = 256;

/// One weight or switch, or several that go together, by their keys.
#[derive(Clone, PartialEq)]
pub(super) struct Part(Vec<String>);

impl Part {
    fn name(&self) -> String {
        self.0.iter().map(|key| key.replacen(WEIGHTS, "", 1)).collect::<Vec<_>>().join(" + ")
    }

    /// Whether the player uses any of it, in either seat.
    fn is_in(&self, arena: &Arena, player: &Contender) -> bool {
        let seats = arena.seats();
        let is_on = |value: &Value| *value == true || value.as_f64().is_some_and(|weight| weight != 0.0);
        let is_used = |key: &String| match Settings::split_key(key, seats) {
            (None, _) => seats.iter().any(|seat| player.settings().in_seat(seat).get(key).is_some_and(is_on)),
            (Some(_), _) => value_in_force(player.settings(), key, seats).is_some_and(is_on),
        };
        self.0.iter().any(is_used)
    }

    /// The player without it, if that can still play.
    fn taken_from(&self, arena: &Arena, player: &Contender) -> Result<Contender> {
        let mut changes = Settings::default();
        for key in &self.0 {
            changes.set(key, if key.contains(WEIGHTS) { 0.into() } else { false.into() });
        }
        let name = format!("{} without {}", player.name(), self.name());
        Ok(arena.changed(player, &changes)?.named(&name))
    }
}

/// The ways to take one part out of a player.
#[derive(Default)]
pub(super) struct Ablations {
    /// The name of each part that it has, and the player without that part.
    pub(super) playable: Vec<(String, Contender)>,
    /// The parts without which it cannot play.
    pub(super) required: Vec<String>,
}

impl Ablations {
    pub(super) fn of(arena: &Arena, parts: &[Part], player: &Contender) -> Self {
        let mut ablations = Self::default();
        for part in parts.iter().filter(|part| part.is_in(arena, player)) {
            match part.taken_from(arena, player) {
                Ok(without) => ablations.playable.push((part.name(), without)),
                Err(_) => ablations.required.push(part.name()),
            }
        }
        ablations
    }
}

/// The game's weights, then the player's switches as knobs of two values.
fn removable(arena: &Arena, player: &Contender) -> Vec<Knob> {
    let mut knobs = arena.knobs(player);
    knobs.retain(|knob| knob.name.starts_with(WEIGHTS));
    for (key, _) in player.settings().leaves().into_iter().filter(|(_, value)| value.is_boolean()) {
        let (_, common) = Settings::split_key(&key, arena.seats());
        if knobs.iter().all(|knob| knob.name != common) {
            knobs.push(Knob::whole(common, 0.0, 1.0, 1.0));
        }
    }
    knobs
}

/// Reads `without`, which defaults to everything. What is named on its own must be there to take
/// out, unless the player `is_to_be_made` and may yet gain it.
pub(super) fn read(stage: &mut StageReader<'_, '_>, player: &Contender, is_to_be_made: bool) -> Result<Vec<Part>> {
    let arena = stage.arena()?;
    let knobs = removable(&arena, player);
    let singly = |knobs: Vec<Knob>| knobs.into_iter().map(|knob| Part(vec![knob.name])).collect::<Vec<_>>();
    let entries = match stage.optional("without")? {
        None => return Ok(singly(knobs)),
        Some(Value::Array(entries)) => entries,
        Some(entry) => vec![entry],
    };
    if !(1..=MOST_PARTS).contains(&entries.len()) {
        return Err(stage.refuse("without", format!("`without` takes 1 to {MOST_PARTS} names")));
    }
    let knob_set = KnobSet::new(knobs, arena.seats());
    let find = |name: &Value| match name {
        Value::String(name) => knob_set.find(name),
        _ => Err(Error::bad_input("`without` takes names, and lists of names that are taken out together")),
    };
    let read = |entry: &Value| {
        let parts = match entry {
            Value::Array(names) if (1..=MOST_PARTS).contains(&names.len()) => {
                let knobs = names.iter().map(find).collect::<Result<Vec<_>>>()?.concat();
                vec![Part(knobs.into_iter().map(|knob| knob.name).collect())]
            }
            name => singly(find(name)?),
        };
        if let [part] = &parts[..] {
            if !is_to_be_made && !part.is_in(&arena, player) {
                return Err(Error::bad_input(format!("`{}` plays without `{}` already", player.name(), part.name())));
            }
            part.taken_from(&arena, player)?;
        }
        Ok(parts)
    };
    let mut parts = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        for part in read(entry).map_err(|error| stage.locate(&format!("without.{index}"), error))? {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
    }
    Ok(parts)
}
