//! One whole run, timed in a process of its own, so that it pays for all that a user's run does and
//! its peak memory is its own.

use std::io;
use std::panic::resume_unwind;
use std::process::{Command, Stdio};
use std::time::Duration;

use renard_store::{Error, Result};
use serde_json::{Value, json};

use super::Bench;
use super::machine::{self, Stopwatch, Times};
use crate::console::Console;

/// How often the waiting process looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(20);

pub(crate) struct Trial {
    games: f64,
    pub(super) times: Times,
    /// The seconds that players took to choose their moves.
    searching: f64,
    /// The most bytes resident, where the system tells.
    pub(super) memory: Option<f64>,
}

impl Trial {
    /// Runs an experiment in this process.
    pub(crate) fn here(console: &Console, experiment: &str) -> Result<Self> {
        let stopwatch = Stopwatch::start();
        let run = console.workbench().experiment_from_text("trial", experiment, None)?.run(&console.options())?.run;
        let (times, mut micros) = (stopwatch.read(), 0);
        run.each_game(|game, _| {
            micros += game.micros.iter().sum::<u64>();
            Ok(())
        })?;
        Ok(Self { games: run.games() as f64, times, searching: micros as f64 / 1e6, memory: machine::peak_resident() })
    }

    /// Runs an experiment in a new process, from an empty store.
    pub(super) fn apart(bench: &Bench<'_>, experiment: &str, threads: usize) -> Result<Self> {
        let failed = |error: io::Error| Error::failed(format!("cannot time a run in a process of its own: {error}"));
        let (scratch, mut command) = (bench.scratch()?, Command::new(std::env::current_exe().map_err(failed)?));
        command.args(["bench-trial", experiment, "--json", "--threads", &threads.to_string()]);
        // Joined to its flag, a path may begin with a dash.
        let mut data = std::ffi::OsString::from("--data=");
        data.push(scratch.path());
        command.arg(data).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(failed)?;
        while child.try_wait().map_err(failed)?.is_none() {
            if bench.check().is_err() {
                _ = child.kill();
            }
            std::thread::sleep(PATIENCE);
        }
        bench.check()?;
        let output = child.wait_with_output().map_err(failed)?;
        serde_json::from_slice(&output.stdout).ok().as_ref().and_then(Self::from_json).ok_or_else(|| {
            let complaint = String::from_utf8_lossy(&output.stderr);
            Error::failed(format!("a timed run failed ({}): {}", output.status, complaint.trim()))
        })
    }

    /// Runs an experiment in so many one-thread processes at once.
    pub(super) fn side_by_side(bench: &Bench<'_>, experiment: &str, count: usize) -> Result<Vec<Self>> {
        std::thread::scope(|scope| {
            let waiters: Vec<_> = (0..count).map(|_| scope.spawn(|| Self::apart(bench, experiment, 1))).collect();
            waiters.into_iter().map(|waiter| waiter.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
        })
    }

    pub(super) fn games_a_second(&self) -> f64 {
        self.games / self.times.clock
    }

    /// The clock misses the work of the thread that schedules, and processor time misses waits for the disk.
    pub(super) fn share_outside_search(&self) -> f64 {
        1.0 - self.searching / self.times.clock.max(self.times.processor.unwrap_or(0.0))
    }

    pub(crate) fn to_json(&self) -> Value {
        json!([self.games, self.times.clock, self.times.processor, self.searching, self.memory])
    }

    fn from_json(numbers: &Value) -> Option<Self> {
        let [games, clock, processor, searching, memory] = std::array::from_fn(|index| numbers[index].as_f64());
        Some(Self { games: games?, times: Times { clock: clock?, processor }, searching: searching?, memory })
    }
}
