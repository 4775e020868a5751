//! What the page needs in order to name a run in its own language: who played in it, and how much.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use renard_harness::{PERSON, Settings};
use renard_store::run::{Manifest, StoredRun};
use serde_json::{Value, json};

use crate::game_settings::GameCatalogue;
use crate::{ledger, lock};

/// A label names the players of a run's first batches alone, so that a long run is quick to list.
const BATCHES_READ: usize = 64;
const MAX_PLAYERS: usize = 8;

#[derive(Clone, Default)]
struct Contents {
    games: u64,
    players: Vec<String>,
    /// Whose games they are, if they were played in the browser.
    person: Option<String>,
}

impl Contents {
    fn read(run: &StoredRun, catalogue: &GameCatalogue) -> Self {
        let mut contents = Self { games: run.games(), ..Self::default() };
        let keys = run.batch_keys();
        let batches = keys.iter().take(BATCHES_READ).filter_map(|key| run.batch(key).ok()?);
        for player in batches.flat_map(|batch| batch.players) {
            let name = catalogue.name_of(&run.manifest().game, &player).to_owned();
            if contents.players.len() == MAX_PLAYERS || contents.players.contains(&name) {
                continue;
            }
            if Settings::from_json(&player.settings).is_ok_and(|settings| settings.text("kind") == Some(PERSON)) {
                contents.person = Some(player.name.clone());
            }
            contents.players.push(name);
        }
        contents
    }
}

pub(crate) struct RunLabels {
    catalogue: GameCatalogue,
    /// Each run's contents, for as long as its file keeps its size.
    known: Mutex<HashMap<PathBuf, (u64, Contents)>>,
}

impl RunLabels {
    pub(crate) fn new(catalogue: &GameCatalogue) -> Self {
        Self { catalogue: catalogue.clone(), known: Mutex::default() }
    }

    pub(crate) fn label(&self, path: &Path, manifest: &Manifest) -> Value {
        let Contents { games, players, person } = self.contents(path);
        json!({
            "id": manifest.id,
            "name": manifest.name,
            "game": manifest.game,
            "variants": manifest.variants,
            "created": manifest.created,
            "games": games,
            "isMatch": manifest.stages == 1 && players.len() == 2,
            "players": players,
            "isFairRecord": person.is_some() && manifest.name.ends_with(ledger::FROM_THE_FAIR_START),
            "person": person,
        })
    }

    fn contents(&self, path: &Path) -> Contents {
        let size = path.metadata().map_or(0, |file| file.len());
        let mut known = lock(&self.known);
        if known.get(path).is_none_or(|(known_size, _)| *known_size != size) {
            let contents = StoredRun::open(path).map(|run| Contents::read(&run, &self.catalogue)).unwrap_or_default();
            known.insert(path.to_owned(), (size, contents));
        }
        known[path].1.clone()
    }
}
