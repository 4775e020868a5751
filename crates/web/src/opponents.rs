//! Whom a person can play. The page picks among these by id, and never names a file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use renard_harness::{Arena, Contender, Settings};
use renard_rules::RuleError;
use renard_store::findings::SavedPlayer;
use renard_store::run::{self, Manifest, StoredRun};
use renard_store::{Error, Reason, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::{ApiError, ApiResult, Code};
use crate::game_settings::{GameCatalogue, GameSettings};
use crate::run_labels::RunLabels;
use crate::{Options, ladder, lock};

/// How many of the newest runs are searched for players.
const MAX_RUNS: usize = 50;

/// An opponent's name and settings, as they are offered and stored.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct OpponentSpec {
    pub(crate) id: String,
    pub(crate) name: String,
    /// As JSON text. A game keeps its own copy, and so outlives the file that it came from.
    pub(crate) settings: String,
    /// The position that it was made to play from, unless that is the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<String>,
    /// Its rating on the adaptive ladder, if it is a rung of that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<f64>,
}

impl OpponentSpec {
    pub(crate) fn new(id: String, player: &Contender) -> Self {
        Self {
            id,
            name: player.name().into(),
            settings: player.settings().to_json(),
            start: player.start().map(String::from),
            rating: None,
        }
    }

    /// Its place among five levels, if it is one.
    pub(crate) fn level(&self) -> Option<usize> {
        ladder::place_of(&self.id)
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({ "id": self.id, "name": self.name, "level": self.level(), "start": self.start })
    }
}

/// A player that a stored run made, with that run.
struct SavedOpponent {
    opponent: OpponentSpec,
    path: PathBuf,
    manifest: Manifest,
}

pub(crate) struct Opponents {
    data: PathBuf,
    /// The levels, then the players that the options name, each with its game.
    fixed: Vec<(&'static str, OpponentSpec)>,
    /// The players in each run file, for as long as it keeps its size.
    saved: Mutex<HashMap<PathBuf, (u64, Vec<SavedPlayer>)>>,
}

impl Opponents {
    /// A player is offered in every game that it can play.
    pub(crate) fn new(catalogue: &GameCatalogue, options: &Options) -> Result<Self> {
        let mut fixed = Vec::new();
        for game_settings in catalogue.plain() {
            fixed.extend(game_settings.ladder.levels.iter().map(|level| (game_settings.game(), level.clone())));
        }
        for (number, text) in options.players.iter().enumerate() {
            let (offered, mut errors) = (fixed.len(), Vec::new());
            for game_settings in catalogue.plain() {
                match game_settings.arena.player_named(text) {
                    Ok((player, notices)) => {
                        notices.iter().for_each(|notice| (options.log)(&format!("warning: {notice}")));
                        fixed.push((game_settings.game(), OpponentSpec::new(format!("given:{number}"), &player)));
                    }
                    Err(error) => errors.push(error),
                }
            }
            if fixed.len() == offered {
                return Err(most_telling(errors));
            }
        }
        Ok(Self { data: options.data.clone(), fixed, saved: Mutex::default() })
    }

    pub(crate) fn list(&self, game_settings: &GameSettings, labels: &RunLabels) -> Vec<Value> {
        let saved = self.saved(game_settings).into_iter().map(|saved| {
            let mut entry = saved.opponent.to_json();
            entry["run"] = labels.label(&saved.path, &saved.manifest);
            entry
        });
        self.fixed(game_settings).map(OpponentSpec::to_json).chain(saved).collect()
    }

    pub(crate) fn find(&self, game_settings: &GameSettings, id: &str) -> ApiResult<OpponentSpec> {
        let has_id = |opponent: &OpponentSpec| opponent.id == id;
        let saved = || self.saved(game_settings).into_iter().map(|saved| saved.opponent).find(has_id);
        let fair = game_settings.fair.iter().flat_map(|fair| &fair.ladder.levels);
        let mut known = self.fixed(game_settings).chain(fair).chain(&game_settings.ladder.former);
        known.find(|opponent| has_id(opponent)).cloned().or_else(saved).ok_or_else(|| {
            ApiError::new(Code::NoSuchOpponent, format!("no opponent on offer is called {}", RuleError::quote(id)))
        })
    }

    fn fixed(&self, game_settings: &GameSettings) -> impl Iterator<Item = &OpponentSpec> {
        self.fixed.iter().filter(|(game, _)| *game == game_settings.game()).map(|(_, opponent)| opponent)
    }

    /// The players that stored runs made, newest first.
    fn saved(&self, game_settings: &GameSettings) -> Vec<SavedOpponent> {
        let runs = run::list(&self.data).unwrap_or_default().into_iter().rev();
        let runs = runs.filter_map(|(path, manifest)| Some((path, manifest.ok()?)));
        let mut found = Vec::new();
        for (path, run) in runs.filter(|(_, run)| run.game == game_settings.game()).take(MAX_RUNS) {
            let players =
                self.players_in(&path).into_iter().filter_map(|saved| engine_of(&game_settings.arena, &saved));
            for player in players {
                let id = format!("run:{}:{}", run.id, player.name());
                let opponent = OpponentSpec::new(id, &player);
                found.push(SavedOpponent { opponent, path: path.clone(), manifest: run.clone() });
            }
        }
        found
    }

    fn players_in(&self, path: &Path) -> Vec<SavedPlayer> {
        let (size, mut known) = (path.metadata().map_or(0, |file| file.len()), lock(&self.saved));
        if known.get(path).is_none_or(|(known_size, _)| *known_size != size) {
            let sections = StoredRun::open(path).and_then(|run| run.findings()).unwrap_or_default();
            known.insert(path.to_owned(), (size, sections.into_iter().flat_map(|section| section.players).collect()));
        }
        known[path].1.clone()
    }
}

/// A run may come from anyone, so only settings for our own engine are taken from one: never a
/// program to start.
pub(crate) fn engine_of(arena: &Arena, saved: &SavedPlayer) -> Option<Contender> {
    let settings = Settings::of_saved(saved).ok().filter(|settings| !settings.has("kind"))?;
    let labels = Settings::from_json(&saved.settings).ok()?;
    Some(arena.contender(&saved.name, &settings).ok()?.made_for(labels.text("start")))
}

/// Every game refused a player. That it belongs to another game is the least of their reasons.
fn most_telling(errors: Vec<Error>) -> Error {
    let about_the_game = |error: &Error| error.reason() == Some(Reason::OtherGame);
    errors.into_iter().min_by_key(about_the_game).unwrap_or_else(|| Error::bad_input("there is no game to play"))
}
