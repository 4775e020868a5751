//! Work off the connections' thread, with a bound on how much of it searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Semaphore;

use crate::Cancelled;
use crate::error::{ApiError, ApiResult, Code};

/// How many searches may wait for their turn. One more is refused.
const MAX_WAITING: usize = 8;

pub(super) struct Searches {
    at_once: usize,
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

/// A request is dropped when its connection closes, and this tells its search.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub(super) fn new(at_once: usize) -> Self {
        Self { at_once, running: Arc::new(Semaphore::new(at_once)), admitted: Semaphore::new(at_once + MAX_WAITING) }
    }

    pub(super) fn at_once(&self) -> usize {
        self.at_once
    }

    /// Does some work on another thread, after those before it if it `searches`.
    pub(super) async fn run(
        &self,
        searches: bool,
        work: impl FnOnce(Cancelled<'_>) -> ApiResult + Send + 'static,
    ) -> ApiResult {
        let busy = || ApiError::new(Code::Busy, "too many searches at once; try again in a moment");
        let _place = searches.then(|| self.admitted.try_acquire()).transpose().map_err(|_| busy())?;
        let turn = if searches { Some(self.running.clone().acquire_owned().await.map_err(|_| busy())?) } else { None };
        let guard = CancelOnDrop(Arc::default());
        let cancelled = guard.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            // The turn lasts as long as the work, which may outlive the request.
            let _turn = turn;
            work(&|| cancelled.load(Ordering::Relaxed))
        });
        task.await.map_err(|error| ApiError::new(Code::Failed, error))?
    }
}
