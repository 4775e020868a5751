//! From settings to players: those that every game has, and the kit's own.

use renard_rules::{Game, Seat};
use renard_search::{Knob, Player, RandomPlayer};
use renard_store::{Error, Result};

use super::Typed;
use crate::ugi::{self, Client};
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
        match settings.text("kind") {
            Some(ugi::KIND) => self.engines.knobs(settings),
            Some(_) => Vec::new(),
            None => self.knobs.clone(),
        }
    }

    pub(super) fn complete_player(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        if settings.text("kind") == Some(RANDOM) {
            return match settings.0.keys().find(|key| *key != "kind") {
                Some(key) => Err(BadSetting::new(key, Error::bad_input(format!("the random player takes no `{key}`")))),
                None => Ok(random()),
            };
        }
        if ugi::is_outside(settings) {
            return self.complete_outside(settings);
        }
        check_knobs(settings, &self.knobs, self.kit.game().seat_names())?;
        self.kit.complete(settings)
    }

    fn complete_outside(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        let game = self.kit.game();
        if game.write_view(&game.view(&game.start(0), Seat::First)).is_none() {
            let error = Error::bad_input(format!("outside engines cannot play {}", self.kit.title()));
            return Err(error.help("its rules need `Game::write_view`, to tell them a position").into());
        }
        let completed = self.engines.complete(settings, game.seat_names())?;
        check_knobs(&completed, &self.engines.knobs(&completed), game.seat_names())?;
        Ok(completed)
    }

    pub(super) fn player(&self, settings: &Settings) -> Result<Box<dyn Player<K::Game>>> {
        match settings.text("kind") {
            Some(RANDOM) => Ok(Box::new(RandomPlayer::default())),
            Some(ugi::KIND) => Ok(Box::new(Client::new(&self.engines, self.kit.game(), settings)?)),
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

#[cfg(test)]
mod tests {
    use renard_rules::{RuleError, Status};

    use super::*;
    use crate::Arena;

    /// A game whose rules cannot write a view, and its own kit.
    struct Secret;

    impl Game for Secret {
        type State = ();
        type View = ();
        type Move = ();

        fn seat_names(&self) -> [&'static str; 2] {
            ["one", "other"]
        }
        fn start(&self, _: u64) {}
        fn status(&self, (): &()) -> Status {
            Status::ToMove(Seat::First)
        }
        fn view(&self, (): &(), _: Seat) {}
        fn moves(&self, (): &(), _: &mut Vec<()>) {}
        fn play(&self, (): &mut (), (): ()) {}
        fn read_position(&self, _: &str) -> std::result::Result<(), RuleError> {
            Ok(())
        }
        fn write_position(&self, (): &()) -> String {
            String::new()
        }
        fn write_move(&self, (): &(), (): ()) -> String {
            String::new()
        }
    }

    impl Kit for Secret {
        type Game = Self;

        fn game(&self) -> &Self {
            self
        }
        fn title(&self) -> String {
            "Secret".into()
        }
        fn engine(&self) -> String {
            self.title()
        }
        fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
            Ok(settings.clone())
        }
        fn player(&self, _: &Settings) -> Result<Box<dyn Player<Self>>> {
            Ok(Box::new(RandomPlayer::default()))
        }
        fn knobs(&self) -> Vec<Knob> {
            Vec::new()
        }
    }

    #[test]
    fn a_game_that_writes_no_view_refuses_outside_engines() {
        let settings = Settings::from_toml("kind = 'ugi'\ncommand = 'engine'").unwrap();
        let error = Error::from(Arena::new("secret", Secret).contender("outsider", &settings).unwrap_err());
        assert!(error.to_string().starts_with("outside engines cannot play Secret"), "{error}");
    }
}
