//! A player's settings as the options of an engine.

use renard_core::{Arena, Contender, Settings};
use renard_search::Knob;
use renard_store::{Error, Result};
use serde_json::Value;

use crate::options::{EngineOption, OptionType, SEED, value_text};
use crate::settings::is_unlimited;

const LARGEST_SEED: i64 = i32::MAX as i64;

pub(super) struct EngineOptions {
    /// The player as it was given.
    given: Settings,
    /// Each option, with its key in the settings.
    options: Vec<(EngineOption, String)>,
    changes: Settings,
    seed_option: EngineOption,
    seed: u64,
}

impl EngineOptions {
    pub(super) fn new(arena: &Arena, player: Option<&Contender>, seed: u64) -> Result<Self> {
        let given = match player {
            Some(player) => player.settings().clone(),
            None => completed(arena, &Settings::default())?,
        };
        arena.activate(&arena.contender("", &with_a_limit(arena, &given))?)?.new_game(0)?;
        let keys = arena.limit_keys(&given);
        let knobs = arena.knobs_of(&given).into_iter().filter(|knob| ![keys.depth, keys.nodes].contains(&&*knob.name));
        let value =
            |knob: &Knob| given.get(&knob.name).and_then(|value| value_text(value).parse().ok()).or(knob.default);
        let numbers = knobs.map(|knob| (option_type(&knob, value(&knob)), knob.name));
        let switches = given.leaves().into_iter().filter(|(_, value)| value.is_boolean());
        let all: Vec<_> =
            numbers.chain(switches.map(|(key, value)| ((OptionType::Check, value_text(value)), key))).collect();
        let option = |((kind, default), key): &((OptionType, String), String)| {
            let is_unique = all.iter().filter(|(_, other)| last_part(other) == last_part(key)).count() == 1;
            let name = if is_unique { last_part(key).to_owned() } else { key.replace('.', "_") };
            (EngineOption::new(name, kind.clone(), default.clone()), key.clone())
        };
        let kind = OptionType::Spin { min: 0, max: LARGEST_SEED };
        let seed_option = EngineOption::new(SEED.into(), kind, seed.min(LARGEST_SEED as u64).to_string());
        Ok(Self { options: all.iter().map(option).collect(), given, changes: Settings::default(), seed_option, seed })
    }

    pub(super) fn options(&self) -> impl Iterator<Item = &EngineOption> {
        [&self.seed_option].into_iter().chain(self.options.iter().map(|(option, _)| option))
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn settings(&self, arena: &Arena) -> Settings {
        self.given.changed(&self.changes, arena.seats())
    }

    /// Applies the words after `setoption`. On an error, nothing changes.
    pub(super) fn set(&mut self, arena: &Arena, words: &[&str]) -> Result<()> {
        let parts = words.strip_prefix(&["name"]).and_then(|words| {
            let (name, value) = words.split_at(words.iter().position(|&word| word == "value")?);
            Some((name.join(" "), Value::from(value[1..].join(" "))))
        });
        let (name, value) = parts.ok_or_else(|| Error::bad_input("write `setoption name NAME value VALUE`"))?;
        if self.seed_option.is_named(&name) {
            self.seed = self.seed_option.check(&value).map_err(Error::bad_input)?.as_u64().unwrap_or_default();
            return Ok(());
        }
        let unknown = || Error::unknown("option", &name, self.options().map(|option| &*option.name));
        let (option, key) = self.options.iter().find(|(option, _)| option.is_named(&name)).ok_or_else(unknown)?;
        let value = option.check(&value).map_err(Error::bad_input)?;
        let mut changes = self.changes.clone();
        match value_text(&value) {
            // The default may be rounded, or differ by seat, so it stands for the player's own.
            text if text == option.default => changes.remove(key),
            text => match text.parse::<f64>() {
                Ok(number) if number.is_finite() => changes.set_number(key, number),
                _ => changes.set(key, value),
            },
        }
        // An empty table of weights would mean that nothing has any weight.
        if let Some((table, _)) = key.split_once('.')
            && changes.get(table).and_then(Value::as_object).is_some_and(|table| table.is_empty())
        {
            changes.remove(table);
        }
        completed(arena, &self.given.changed(&changes, arena.seats()))?;
        self.changes = changes;
        Ok(())
    }
}

fn last_part(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

/// A spin holds only whole numbers, so a knob that moves by fractions is offered as text.
fn option_type(knob: &Knob, value: Option<f64>) -> (OptionType, String) {
    let value = value.unwrap_or(0.0);
    if !knob.whole && knob.step < 1.0 {
        return (OptionType::Text, value.to_string());
    }
    let (min, max, value) = (knob.min.ceil() as i64, knob.max.floor() as i64, value.round() as i64);
    (OptionType::Spin { min: min.min(value), max: max.max(value) }, value.to_string())
}

/// A kit refuses a player that nothing limits, but here each `go` brings a limit.
fn with_a_limit(arena: &Arena, settings: &Settings) -> Settings {
    let keys = arena.limit_keys(settings);
    let mut limited = settings.clone();
    if !settings.has("kind") && is_unlimited(settings, arena.seats(), keys) {
        limited.set_number(keys.nodes, 1.0);
    }
    limited
}

fn completed(arena: &Arena, settings: &Settings) -> Result<Settings> {
    let mut completed = arena.contender("", &with_a_limit(arena, settings))?.settings().clone();
    let nodes = arena.limit_keys(settings).nodes;
    if !settings.has(nodes) {
        completed.remove(nodes);
    }
    Ok(completed)
}
