//! One whole run, timed in a process of its own, so that it pays for all that a user's run does and
//! its peak memory is its own.

use std::io;
use std::panic::resume_unwind;
use std::process::{Command, Stdio};
use std::time::Duration;

use renard_harness::{Options, Workbench};
use renard_store::{Error, Result};
use serde_json::{Value, json};

use crate::Bench;
use crate::machine::{self, Stopwatch, Times};

/// How often the waiting process looks for Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Runs an experiment in this process, and gives its cost as the one line that a [`Bench`] waits for.
pub fn time_trial(workbench: &Workbench, experiment: &str, options: &Options) -> Result<Value> {
    Ok(Trial::in_this_process(workbench, experiment, options)?.to_json())
}

pub(crate) struct Trial {
    games: f64,
    pub(crate) times: Times,
    /// The seconds that players took to choose their moves.
    searching: f64,
    /// The most bytes resident, where the system tells.
    pub(crate) memory: Option<f64>,
}

impl Trial {
    fn in_this_process(workbench: &Workbench, experiment: &str, options: &Options) -> Result<Self> {
        let stopwatch = Stopwatch::start();
        let run = workbench.experiment_from_text("trial", experiment, None)?.run(options)?.run;
        let times = stopwatch.read();
        let mut micros = 0;
        run.each_game(|game, _| {
            micros += game.micros.iter().sum::<u64>();
            Ok(())
        })?;
        Ok(Self { games: run.games() as f64, times, searching: micros as f64 / 1e6, memory: machine::peak_resident() })
    }

    /// Runs an experiment in a new process, from an empty store.
    pub(crate) fn apart(bench: &Bench<'_>, experiment: &str, threads: usize) -> Result<Self> {
        let failed = |error: io::Error| Error::failed(format!("cannot time a run in a process of its own: {error}"));
        let scratch = bench.scratch()?;
        let (program, words) =
            bench.trial_command.split_first().ok_or_else(|| failed(io::ErrorKind::NotFound.into()))?;
        let mut command = Command::new(program);
        command.args(words).arg(format!("--threads={threads}"));
        // Joined to its flag, a path may begin with a dash.
        let mut data = std::ffi::OsString::from("--data=");
        data.push(scratch.path());
        command.arg(data).arg(experiment).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(failed)?;
        while child.try_wait().map_err(failed)?.is_none() {
            if bench.check_interrupt().is_err() {
                _ = child.kill();
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        bench.check_interrupt()?;
        let output = child.wait_with_output().map_err(failed)?;
        serde_json::from_slice(&output.stdout).ok().as_ref().and_then(Self::from_json).ok_or_else(|| {
            let complaint = String::from_utf8_lossy(&output.stderr);
            Error::failed(format!("a timed run failed ({}): {}", output.status, complaint.trim()))
        })
    }

    /// Runs an experiment in so many one-thread processes at once.
    pub(crate) fn side_by_side(bench: &Bench<'_>, experiment: &str, count: usize) -> Result<Vec<Self>> {
        std::thread::scope(|scope| {
            let waiters: Vec<_> = (0..count).map(|_| scope.spawn(|| Self::apart(bench, experiment, 1))).collect();
            waiters.into_iter().map(|waiter| waiter.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
        })
    }

    pub(crate) fn games_a_second(&self) -> f64 {
        self.games / self.times.clock
    }

    /// The clock misses the work of the thread that schedules, and processor time misses waits for the disk.
    pub(crate) fn share_outside_search(&self) -> f64 {
        1.0 - self.searching / self.times.clock.max(self.times.processor.unwrap_or(0.0))
    }

    fn to_json(&self) -> Value {
        json!([self.games, self.times.clock, self.times.processor, self.searching, self.memory])
    }

    fn from_json(numbers: &Value) -> Option<Self> {
        let [games, clock, processor, searching, memory] = std::array::from_fn(|index| numbers[index].as_f64());
        Some(Self { games: games?, times: Times { clock: clock?, processor }, searching: searching?, memory })
    }
}
