//! A measurement is stored as a run with no games, whose stages are its sections.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use renard_store::findings::Findings;
use renard_store::run::{Manifest, Recorder, StoredRun};
use renard_store::{Hash, Result};

/// What a measurement's manifest has in place of the hash of an experiment.
const PLAN: &str = "bench";
const ID_DIGITS: usize = 12;

pub(super) fn is_measurement(manifest: &Manifest) -> bool {
    manifest.plan == PLAN
}

pub(crate) struct Measurement {
    /// What a run of each measured game says about it.
    pub(super) games: Vec<Manifest>,
    pub(super) notices: Vec<String>,
    pub(crate) sections: Vec<Findings>,
}

impl Measurement {
    pub(crate) fn store(self, data: &Path) -> Result<StoredRun> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        // A run is of one game, so this one goes under its first.
        let mut manifest = self.games.first().cloned().unwrap_or_default();
        manifest.id = Hash::of(PLAN).and(now.as_nanos().to_le_bytes()).hex()[..ID_DIGITS].into();
        manifest.game_title = self.games.iter().map(|game| game.game_title.as_str()).collect::<Vec<_>>().join(" · ");
        (manifest.plan, manifest.name, manifest.created) = (PLAN.into(), "Performance".into(), now.as_secs());
        (manifest.stages, manifest.notices, manifest.sources) = (self.sections.len() as u32, self.notices, Vec::new());

        Recorder::open(data, &manifest)?.finish(&self.sections)
    }
}
