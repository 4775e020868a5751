//! What the page needs in order to name a run in its own language: who played in it, and how much.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use renard_harness::{PERSON, Settings};
use renard_store::run::{Manifest, StoredRun};
use serde_json::{Value, json};

use crate::lock;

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
    fn read(run: &StoredRun) -> Self {
        let mut contents = Self { games: run.games(), ..Self::default() };
        let keys = run.batch_keys();
        let batches = keys.iter().take(BATCHES_READ).filter_map(|key| run.batch(key).ok()?);
        for player in batches.flat_map(|batch| batch.players) {
            if contents.players.len() == MAX_PLAYERS || contents.players.contains(&player.name) {
                continue;
            }
            if Settings::from_json(&player.settings).is_ok_and(|settings| settings.text("kind") == Some(PERSON)) {
                contents.person = Some(player.name.clone());
            }
            contents.players.push(player.name);
        }
        contents
    }
}

/// Each run's contents are remembered for as long as its file keeps its size.
#[derive(Default)]
pub(crate) struct RunLabels(Mutex<HashMap<PathBuf, (u64, Contents)>>);

impl RunLabels {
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
            "person": person,
        })
    }

    fn contents(&self, path: &Path) -> Contents {
        let size = path.metadata().map_or(0, |file| file.len());
        let mut known = lock(&self.0);
        if known.get(path).is_none_or(|(known_size, _)| *known_size != size) {
            let contents = StoredRun::open(path).map(|run| Contents::read(&run)).unwrap_or_default();
            known.insert(path.to_owned(), (size, contents));
        }
        known[path].1.clone()
    }
}
