//! A child process that cannot outlive us, and whose own children cannot outlive it.

use std::io;
use std::process::{Child, Command};

/// Dropping it kills the child and everything that the child started.
pub(super) struct OwnedChild {
    child: Child,
    /// Kills them if we are killed first, when no code of ours can run.
    watchdog: Option<Child>,
}

impl OwnedChild {
    /// The child leads a process group of its own, which also keeps Ctrl-C from reaching it and
    /// passing for a crash.
    #[cfg(unix)]
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        // Its input ends when we do, however that comes about. It never sees the engine's command.
        const WATCHDOG: &str = r#"trap '' HUP INT TERM; read -r group || exit; read -r _; kill -s KILL -- "-$group""#;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        let mut watchdog = shell.spawn().ok();
        let child = command.process_group(0).spawn().inspect_err(|_| watchdog.iter_mut().for_each(kill))?;
        if let Some(input) = watchdog.as_mut().and_then(|watchdog| watchdog.stdin.as_mut()) {
            _ = io::Write::write_all(input, format!("{}\n", child.id()).as_bytes());
        }
        Ok(Self { child, watchdog })
    }

    /// Starts the child.
    #[cfg(not(unix))]
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.spawn()?, watchdog: None })
    }

    /// The child itself, for its pipes and its status.
    pub(super) fn child(&mut self) -> &mut Child {
        &mut self.child
    }
}

fn kill(child: &mut Child) {
    // Either fails only if the child is gone already.
    _ = child.kill();
    _ = child.wait();
}

impl Drop for OwnedChild {
    fn drop(&mut self) {
        #[cfg(unix)]
        // SAFETY: `killpg` takes no pointers. The group is the one that `spawn` made.
        unsafe {
            libc::killpg(self.child.id() as libc::pid_t, libc::SIGKILL);
        }
        self.watchdog.iter_mut().for_each(kill);
        kill(&mut self.child);
    }
}
