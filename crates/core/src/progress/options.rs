use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::{ThreadPool, ThreadPoolBuilder};
use renard_store::{Error, Result};

use super::Progress;
use super::monitor::Listener;

/// How to run an experiment. Nothing here changes its games.
#[derive(Clone, Default)]
pub struct Options {
    threads: usize,
    pub(super) interrupt: Arc<AtomicBool>,
    pub(super) listener: Option<Listener>,
    /// What a task on a cluster runs. `None` to play here.
    pub(crate) task_command: Option<Vec<String>>,
}

impl Options {
    /// Plays on so many threads. The default, or 0, is one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Stops within a moment of this flag being set, with every finished game stored.
    #[must_use]
    pub fn interrupted_by(self, interrupt: Arc<AtomicBool>) -> Self {
        Self { interrupt, ..self }
    }

    /// Tells `listener` how far the run is, often.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Plays on a Slurm cluster that shares the data directory. Each task runs these words, then a
    /// directory and a number, which that program must hand to `Workbench::play_slurm_task`.
    #[must_use]
    pub fn on_slurm(self, task_command: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { task_command: Some(task_command.into_iter().map(Into::into).collect()), ..self }
    }

    /// Whether the user has asked for a stop.
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    pub(crate) fn thread_pool(&self) -> Result<ThreadPool> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|error| Error::failed(format!("cannot start threads: {error}")).help("ask for fewer"))
    }
}
