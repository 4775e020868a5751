//! Slurm.

use renard_store::Result;

use crate::experiment::Section;

/// The `[slurm]` table of an experiment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cluster;

impl Cluster {
    pub(crate) fn read(section: Option<Section<'_>>) -> Result<Self> {
        section.map(|section| section.allow(&[])).transpose()?;
        Ok(Self)
    }
}
