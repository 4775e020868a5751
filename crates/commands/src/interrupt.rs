//! Ctrl-C, `kill` and a hang-up. Each ends the program at once, unless a command has work to put away first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// The exit status of an interrupted command.
pub(crate) const STATUS: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(crate) fn install() {
    let on_signal = || {
        let watched = Arc::strong_count(&REQUESTED) > 1;
        // A second Ctrl-C does not wait. Runs and tables survive being killed, too.
        if REQUESTED.swap(true, Ordering::Relaxed) || !watched {
            std::process::exit(STATUS.into());
        }
    };
    #[cfg(unix)]
    let is_under_nohup = ignore(libc::SIGHUP);
    // Without a handler the signal still ends the program, so a failure here loses nothing.
    _ = ctrlc::set_handler(on_signal);
    #[cfg(unix)]
    {
        // The handler took over a hang-up too.
        if is_under_nohup {
            ignore(libc::SIGHUP);
        }
        // A limit on file size should be an error from `write`, as a full disk is, not a signal.
        ignore(libc::SIGXFSZ);
    }
}

/// Ignores a signal from now on, and says whether it was ignored already.
#[cfg(unix)]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: ignoring a signal runs none of our code in a signal handler.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}

/// The flag that Ctrl-C sets. While anyone holds it, stopping is their job.
pub(crate) fn watch() -> Arc<AtomicBool> {
    REQUESTED.clone()
}
