//! From settings to players: those that every game has, and the kit's own.

use renard_rules::Game;
use renard_search::{Knob, Player, RandomPlayer};
use renard_store::{Error, Result};

use super::Typed;
use crate::{BadSetting, Kit, Settings};

const RANDOM: &str = "random";

fn random() -> Settings {
    let mut settings = Settings::default();
    settings.set_text("kind", RANDOM);
    settings
}

impl<K: Kit> Typed<K> {
    pub(super) fn all_shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        let mut players = self.kit.shipped_players();
        players.push((vec![RANDOM], random()));
        players
    }

    pub(super) fn knobs_of(&self, settings: &Settings) -> Vec<Knob> {
        if settings.has("kind") { Vec::new() } else { self.kit.knobs() }
    }

    pub(super) fn complete_player(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        if settings.text("kind") == Some(RANDOM) {
            return match settings.0.keys().find(|key| *key != "kind") {
                Some(key) => Err(BadSetting::new(key, Error::bad_input(format!("the random player takes no `{key}`")))),
                None => Ok(random()),
            };
        }
        check_knobs(settings, &self.kit.knobs(), self.kit.game().seat_names())?;
        self.kit.complete(settings)
    }

    pub(super) fn player(&self, settings: &Settings) -> Result<Box<dyn Player<K::Game>>> {
        match settings.text("kind") {
            Some(RANDOM) => Ok(Box::new(RandomPlayer::default())),
            _ => self.kit.player(settings),
        }
    }
}

/// Checks numbers against their bounds, and weights against their names, where the key at fault
/// is still known.
fn check_knobs(settings: &Settings, knobs: &[Knob], seats: [&str; 2]) -> std::result::Result<(), BadSetting> {
    const WEIGHTS: &str = "weights.";
    for (key, value) in settings.leaves() {
        let common = seats.iter().find_map(|seat| key.strip_prefix(seat)?.strip_prefix('.')).unwrap_or(&key);
        let Some(knob) = knobs.iter().find(|knob| knob.name == common) else {
            let weights: Vec<&str> = knobs.iter().filter_map(|knob| knob.name.strip_prefix(WEIGHTS)).collect();
            match common.strip_prefix(WEIGHTS) {
                Some(weight) if !weights.is_empty() => {
                    return Err(BadSetting::new(&key, Error::unknown("weight", weight, weights)));
                }
                _ => continue,
            }
        };
        let fits = |number: f64| (knob.min..=knob.max).contains(&number) && (!knob.whole || number.fract() == 0.0);
        if !value.as_f64().is_some_and(fits) {
            let (kind, shown) = (if knob.whole { "a whole number" } else { "a number" }, value.to_string());
            let shown = renard_rules::RuleError::quote(&shown);
            let cause = format!("`{key}` must be {kind} from {} to {}, not {shown}", knob.min, knob.max);
            return Err(BadSetting::new(key, Error::bad_input(cause)));
        }
    }
    Ok(())
}
