use std::path::Path;

use super::{Batch, Manifest, RunWriter, StageGames, StoredRun, path_of};
use crate::Result;
use crate::findings::Findings;

/// Stores as a run what no experiment scheduled, such as a person's games or a measurement of speed.
#[derive(Debug)]
pub struct Recorder(RunWriter);

impl Recorder {
    /// Makes the run in the data directory, or opens it to add games.
    pub fn open(data: &Path, manifest: &Manifest) -> Result<Self> {
        RunWriter::open(&path_of(data, &manifest.id), manifest).map(Self)
    }

    /// Every batch so far, oldest first.
    pub fn batches(&self) -> Result<Vec<Batch>> {
        let run = self.0.run();
        run.keys_in_file_order().iter().filter_map(|key| run.batch(key).transpose()).collect()
    }

    /// Stores a batch, unless its key is there already.
    pub fn add(&mut self, batch: &Batch) -> Result<()> {
        self.0.reopen_only_stage()?;
        self.0.add(batch)
    }

    /// Ends the run with these findings, one for each of its stages, in place of any earlier ones. Every game
    /// counts for the first stage.
    pub fn finish(mut self, sections: &[Findings]) -> Result<StoredRun> {
        self.0.reopen_only_stage()?;
        let mut games = StageGames::default();
        self.batches()?.iter().for_each(|batch| games.add(batch.key, &batch.games));
        for (stage, findings) in (0..).zip(sections) {
            self.0.close_stage(stage, std::mem::take(&mut games), findings)?;
        }
        self.0.finish()
    }
}
