//! A measurement is stored as a run with no games, whose stages are its sections.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use renard_harness::Workbench;
use renard_store::findings::Findings;
use renard_store::run::{Manifest, Recorder, StoredRun};
use renard_store::{Error, Hash, Result};

use crate::Baseline;

/// What a measurement's manifest has in place of the hash of an experiment.
const PLAN: &str = "bench";

pub(crate) fn is_measurement(manifest: &Manifest) -> bool {
    manifest.plan == PLAN
}

/// The manifest of a new measurement of one game. The time makes its id unlike any other's.
pub(crate) fn manifest(workbench: &Workbench, game: &str, seed: u64) -> Result<Manifest> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let mut manifest = workbench.manifest(game, &[], None, Hash::of(PLAN).and(now.as_nanos().to_le_bytes()))?;
    manifest.plan = PLAN.into();
    manifest.name = "Performance".into();
    manifest.seed = seed;
    Ok(manifest)
}

/// What a [`Bench`](crate::Bench) found.
pub struct Measurement {
    /// A manifest for each measured game.
    pub(crate) games: Vec<Manifest>,
    pub(crate) notices: Vec<String>,
    pub(crate) sections: Vec<Findings>,
}

impl Measurement {
    /// Adds a section that sets each figure against an earlier measurement's.
    pub fn compare_with(&mut self, baseline: &Baseline) {
        self.sections.push(baseline.compared_with(&self.sections));
    }

    /// Stores it in a data directory, as a run with no games.
    pub fn store(self, data: &Path) -> Result<StoredRun> {
        // A run is of one game, so this one goes under its first.
        let mut manifest =
            self.games.first().cloned().ok_or_else(|| Error::bad_input("there is no game to measure"))?;
        manifest.game_title = self.games.iter().map(|game| game.game_title.as_str()).collect::<Vec<_>>().join(" · ");
        manifest.stages = self.sections.len() as u32;
        manifest.notices = self.notices;
        Recorder::open(data, &manifest)?.finish(&self.sections)
    }
}
