//! Long work that Ctrl-C can stop, and that leaves Python's other threads running.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use renard_harness::{Options, Progress};

use crate::error::exception;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Does the work on a thread of its own, since Python hears of a signal only when the calling thread asks. That thread
/// also calls `on_progress`, with the step at work and the share that is done.
pub(crate) fn wait_for<T: Send>(
    py: Python<'_>,
    on_progress: Option<&Bound<'_, PyAny>>,
    work: impl FnOnce(Options) -> renard_store::Result<T> + Send,
) -> PyResult<T> {
    let interrupt = Arc::new(AtomicBool::new(false));
    let latest = Arc::new(Mutex::new(None::<Progress>));
    let told = latest.clone();
    let options = Options::default()
        .interrupted_by(interrupt.clone())
        .on_progress(move |progress| *told.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress.clone()));
    let show = || {
        let progress = latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        let Some((listener, progress)) = on_progress.zip(progress) else { return Ok(()) };
        let standing = progress.standing.as_ref().map(|words| format!(": {words}")).unwrap_or_default();
        listener.call1((format!("{progress}{standing}"), progress.done)).map(drop)
    };
    let caller = thread::current();
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let outcome = work(options);
            is_done.store(true, Ordering::Release);
            caller.unpark();
            outcome
        });
        let mut waited = Ok(());
        while waited.is_ok() && !is_done.load(Ordering::Acquire) && !worker.is_finished() {
            py.detach(|| thread::park_timeout(POLL_INTERVAL));
            waited = py.check_signals().and_then(|()| show());
        }
        interrupt.store(waited.is_err(), Ordering::Relaxed);
        let outcome = py.detach(|| worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        waited.and_then(|()| outcome.map_err(exception))
    })
}
