//! Games that other runs in the data directory have played already.

use std::path::PathBuf;

use renard_store::Key;
use renard_store::run::{Batch, Manifest, StoredRun};

/// How many runs are looked at, those of the same name and the newest first. Each costs a read
/// of its file.
const MOST_RUNS: usize = 8;

/// Earlier runs of the same game, seed and engine. A batch's key says all that decides its games,
/// so one with the same key is the same batch.
pub(super) struct Cache(Vec<StoredRun>);

impl Cache {
    pub(super) fn find(stored: &[(PathBuf, Manifest)], ours: &Manifest) -> Self {
        let is_related = |theirs: &Manifest| {
            (&theirs.game, theirs.seed, &theirs.engine) == (&ours.game, ours.seed, &ours.engine) && theirs.id != ours.id
        };
        let mut runs: Vec<_> = stored.iter().rev().filter(|(_, theirs)| is_related(theirs)).collect();
        runs.sort_by_key(|(_, theirs)| theirs.name != ours.name);
        Self(runs.iter().take(MOST_RUNS).filter_map(|(path, _)| StoredRun::open(path).ok()).collect())
    }

    /// A run that cannot be read is passed over, and the games are played instead.
    pub(super) fn batch(&self, key: &Key) -> Option<Batch> {
        self.0.iter().find_map(|run| run.batch(key).ok().flatten())
    }
}
