//! Plays Renard's games on a Slurm cluster, over a shared directory. `renard-harness` adds it to every workbench.

mod array;
mod config;
mod controller;
mod executor;
mod packing;
mod queue;
mod spool;
mod subprocess;
mod task;

use renard_core::{Cluster, Section};
use renard_store::Result;

pub use self::task::play_task;

/// Reads an experiment's `[slurm]` table, for [`Workbench::with_cluster`](renard_core::Workbench::with_cluster).
pub fn cluster(table: Option<Section<'_>>) -> Result<Box<dyn Cluster>> {
    Ok(Box::new(config::Config::read(table)?))
}
