//! Games that other runs in the data directory have played already.

use std::path::PathBuf;

use renard_store::Key;
use renard_store::run::{self, GameRecord, Manifest, StoredRun};

/// How many runs are looked at, those of the same name and the newest first. Each costs a read
/// of its file.
const MOST_RUNS: usize = 8;

/// Earlier runs of the same game, seed and engine. A batch's key says all that decides its games, so one with the
/// same key is the same batch. That holds only for games that were played here: a run that was copied in can claim
/// anything.
#[derive(Default)]
pub(super) struct Cache(Vec<StoredRun>);

impl Cache {
    pub(super) fn find(stored: &[(PathBuf, Manifest)], ours: &Manifest) -> Self {
        let is_related = |theirs: &Manifest| {
            (&theirs.game, theirs.seed) == (&ours.game, ours.seed) && theirs.has_engine_of(ours) && theirs.id != ours.id
        };
        let mut runs: Vec<_> =
            stored.iter().rev().filter(|(path, theirs)| is_related(theirs) && run::was_begun_here(path)).collect();
        runs.sort_by_key(|(_, theirs)| theirs.name != ours.name);
        Self(runs.iter().take(MOST_RUNS).filter_map(|(path, _)| StoredRun::open(path).ok()).collect())
    }

    /// A batch that cannot be read is passed over, and so is one with a forfeit, whose cause may have been mended.
    pub(super) fn games(&self, key: &Key) -> Option<Vec<GameRecord>> {
        let mut copies = self.0.iter().filter_map(|run| run.batch(key).ok().flatten());
        copies.find(|batch| !batch.has_a_forfeit()).map(|batch| batch.games)
    }
}
