//! From settings to players: those that every game has, and the kit's own.

use renard_rules::{Game, Seat};
use renard_search::{Knob, Player, RandomPlayer};
use renard_store::{Error, Result};

use super::TypedKit;
use super::outside::OutsidePlayer;
use crate::contender::{KIND, RANDOM};
use crate::{BadSetting, Kit, Protocol, Settings};

pub(crate) fn protocol<'a>(protocols: &'a [Box<dyn Protocol>], kind: Option<&str>) -> Option<&'a dyn Protocol> {
    protocols.iter().map(Box::as_ref).find(|protocol| Some(protocol.kind()) == kind)
}

fn random() -> Settings {
    let mut settings = Settings::default();
    settings.set_text(KIND, RANDOM);
    settings
}

impl<K: Kit> TypedKit<K> {
    pub(super) fn all_shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        let mut players = self.kit.shipped_players();
        players.push((vec![RANDOM], random()));
        players
    }

    fn protocol_of(&self, settings: &Settings) -> Option<&dyn Protocol> {
        protocol(&self.protocols, settings.text(KIND))
    }

    /// Whether the kit builds this player, rather than the harness.
    pub(super) fn is_kits_own(&self, settings: &Settings) -> bool {
        settings.text(KIND) != Some(RANDOM) && self.protocol_of(settings).is_none()
    }

    pub(super) fn knobs_of(&self, settings: &Settings) -> Vec<Knob> {
        match self.protocol_of(settings) {
            Some(protocol) => protocol.knobs(settings),
            None => settings.text(KIND).map_or_else(|| self.knobs.clone(), |kind| self.kit.knobs_of_kind(kind)),
        }
    }

    pub(super) fn complete_player(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        if settings.text(KIND) == Some(RANDOM) {
            return match settings.0.keys().find(|key| *key != KIND) {
                Some(key) => Err(BadSetting::new(key, Error::bad_input(format!("the random player takes no `{key}`")))),
                None => Ok(random()),
            };
        }
        if let Some(protocol) = self.protocol_of(settings) {
            return self.complete_outside(protocol, settings);
        }
        let of_kind = settings.text(KIND).map(|kind| self.kit.knobs_of_kind(kind)).filter(|knobs| !knobs.is_empty());
        check_knobs(settings, of_kind.as_ref().unwrap_or(&self.knobs), self.kit.game().seat_names())?;
        self.kit.complete(settings).map_err(|bad| self.explain_time(settings, bad))
    }

    /// A time without a unit reaches the kit as a number, where it expects text.
    fn explain_time(&self, settings: &Settings, bad: BadSetting) -> BadSetting {
        let keys = self.kit.limit_keys();
        let (_, common) = Settings::split_key(&bad.key, self.kit.game().seat_names());
        match settings.number(&bad.key).filter(|_| [keys.time, keys.time_cap].contains(&common)) {
            Some(number) => {
                let error = Error::bad_input(format!("`{}` needs a unit", bad.key));
                BadSetting::new(bad.key, error.help(format!("write \"{number}ms\" or \"{number}s\"")))
            }
            None => bad,
        }
    }

    fn complete_outside(
        &self,
        protocol: &dyn Protocol,
        settings: &Settings,
    ) -> std::result::Result<Settings, BadSetting> {
        let game = self.kit.game();
        if game.write_view(&game.view(&game.start(0), Seat::First)).is_none() {
            let error = Error::bad_input(format!("outside engines cannot play {}", self.kit.title()));
            return Err(error.help("its rules need `Game::write_view`, to tell them a position").into());
        }
        let completed = protocol.complete(settings, game.seat_names())?;
        // The protocol has checked its options, whose numbers it may hold as text.
        let mut limits = protocol.knobs(&completed);
        limits.retain(|knob| !knob.name.starts_with("options."));
        check_knobs(&completed, &limits, game.seat_names())?;
        Ok(completed)
    }

    pub(super) fn player(&self, settings: &Settings) -> Result<Box<dyn Player<K::Game>>> {
        let game = self.kit.game();
        match self.protocol_of(settings) {
            Some(protocol) => {
                let engine = protocol.engine(settings, game.seat_names())?;
                Ok(Box::new(OutsidePlayer::new(engine, game, settings)))
            }
            None if settings.text(KIND) == Some(RANDOM) => Ok(Box::new(RandomPlayer::default())),
            None => self.kit.player(settings),
        }
    }
}

/// Checks numbers against their bounds, and weights against their names, where the key at fault
/// is still known.
fn check_knobs(settings: &Settings, knobs: &[Knob], seats: [&str; 2]) -> std::result::Result<(), BadSetting> {
    const WEIGHTS: &str = "weights.";
    for (key, value) in settings.leaves() {
        let (_, common) = Settings::split_key(&key, seats);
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
            let kind = if knob.whole { "a whole number" } else { "a number" };
            let shown = value.to_string();
            let shown = renard_rules::RuleError::quote(&shown);
            let cause = format!("`{key}` must be {kind} from {} to {}, not {shown}", knob.min, knob.max);
            return Err(BadSetting::new(key, Error::bad_input(cause)));
        }
    }
    Ok(())
}
