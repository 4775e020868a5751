//! Slurm's own commands. Each is a call to its controller, which its manual asks us to spare.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use renard_core::Monitor;
use renard_store::{Error, Result};

use crate::subprocess::{Exit, run};

/// The size of an array where the configuration cannot be read: Slurm's default.
const DEFAULT_ARRAY_SIZE: usize = 1001;
const TIMEOUT: Duration = Duration::from_secs(120);
/// How long Ctrl-C waits for `scancel`.
const CANCEL_TIMEOUT: Duration = Duration::from_secs(20);

/// The states that a job never leaves, and those that it leaves only if someone releases it. Any
/// other, even one that a later Slurm adds, is a job to wait for.
const ENDED: [&str; 12] = [
    "BOOT_FAIL",
    "CANCELLED",
    "COMPLETED",
    "DEADLINE",
    "FAILED",
    "NODE_FAIL",
    "OUT_OF_MEMORY",
    "PREEMPTED",
    "TIMEOUT",
    "REQUEUE_HOLD",
    "RESV_DEL_HOLD",
    "SPECIAL_EXIT",
];
/// Parts of the reasons for which a pending job would be pending for ever.
const UNSCHEDULABLE: [&str; 6] =
    ["PartitionTimeLimit", "PartitionConfig", "PerJobLimit", "BadConstraints", "InvalidAccount", "InvalidQOS"];
/// Parts of the complaints of `sbatch` that say nothing against the request.
const TRANSIENT: [&str; 6] =
    ["timed out", "configuration source", "temporarily", "Unable to contact", "try again", "Zero Bytes"];

/// The jobs of one run. They share a name, so that even those of a dead submitter can be found.
pub(super) struct Controller {
    pub(super) job_name: String,
    pub(super) monitor: Monitor,
}

/// What became of a submission.
pub(super) enum Submission {
    Accepted(String),
    /// The user may not have so many jobs in the queue.
    OverSubmitLimit(Error),
    Unavailable(Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TaskState {
    Active,
    Ended(String),
    /// It will never start, for this reason.
    Unschedulable(String),
}

impl Controller {
    /// The most tasks in one array.
    pub(super) fn array_size(&self) -> Result<usize> {
        let configuration =
            self.call(Command::new("scontrol").args(["show", "config"])).and_then(|exit| exit.stdout("scontrol"));
        self.monitor.check()?;
        match configuration.map_or(DEFAULT_ARRAY_SIZE, |text| array_size(&text)) {
            0 => {
                Err(Error::failed("this cluster allows no job arrays")
                    .help("run with `--executor local` inside one job"))
            }
            size => Ok(size),
        }
    }

    pub(super) fn submit(&self, script: &Path, tasks: usize, throttle: usize, flags: &[String]) -> Result<Submission> {
        let mut sbatch = Command::new("sbatch");
        // A pre-empted task is ours to send again, without what it has delivered. It keeps its own log.
        sbatch.args(["--parsable", "--no-requeue", "--nodes=1", "--ntasks=1", "--output=/dev/null"]);
        sbatch.arg(format!("--job-name={}", self.job_name)).arg(format!("--array=0-{}%{throttle}", tasks - 1));
        match self.call(sbatch.args(flags).arg(script).env_remove("SBATCH_WAIT"))? {
            Exit::Success(answer) => {
                let job = answer.lines().last().and_then(|line| line.trim().split(';').next());
                let job = job.filter(|job| job.parse::<u64>().is_ok()).map(|job| Submission::Accepted(job.into()));
                job.ok_or_else(|| Error::failed(format!("sbatch gave no job id, but {answer:?}")))
            }
            Exit::TimedOut => Ok(Submission::Unavailable(Error::failed("sbatch timed out"))),
            Exit::Failure(stderr) => refusal(&stderr),
        }
    }

    /// The state of each task of an array that Slurm still remembers. `sacct` would know of older
    /// ones, but many clusters keep no accounts.
    pub(super) fn states(&self, job: &str) -> Result<HashMap<usize, TaskState>> {
        let mut squeue = Command::new("squeue");
        squeue.args(["--me", "--all", "--array", "--noheader", "--states=all", "--format=%F|%K|%T|%r"]);
        Ok(states(&self.call(squeue.arg(format!("--name={}", self.job_name)))?.stdout("squeue")?, job))
    }

    /// Cancels every job of the run, even after Ctrl-C.
    pub(super) fn cancel(&self) {
        // Jobs that this misses end by themselves, and what they deliver is never counted twice.
        _ = run(Command::new("scancel").arg(format!("--name={}", self.job_name)), CANCEL_TIMEOUT, &|| Ok(()));
    }

    fn call(&self, command: &mut Command) -> Result<Exit> {
        run(command, TIMEOUT, &|| self.monitor.check())
    }
}

/// What a failed `sbatch` means by its standard error.
fn refusal(stderr: &str) -> Result<Submission> {
    let cause = format!("sbatch refused: {stderr}");
    if stderr.contains("MaxSubmit") {
        Ok(Submission::OverSubmitLimit(Error::failed(cause)))
    } else if TRANSIENT.iter().any(|part| stderr.contains(part)) {
        Ok(Submission::Unavailable(Error::failed(cause)))
    } else {
        Err(Error::bad_input(cause).help("check the experiment's `[slurm]` table"))
    }
}

/// Indices stay below `MaxArraySize`, and a scheduler parameter may allow fewer tasks still.
fn array_size(configuration: &str) -> usize {
    let words: Vec<&str> = configuration.split([' ', '\n', ',', '=']).filter(|word| !word.is_empty()).collect();
    let value = |key: &str| words.windows(2).find(|pair| pair[0].eq_ignore_ascii_case(key))?[1].parse().ok();
    value("MaxArraySize").unwrap_or(DEFAULT_ARRAY_SIZE).min(value("max_array_tasks").unwrap_or(usize::MAX))
}

fn states(listing: &str, job: &str) -> HashMap<usize, TaskState> {
    let mut found = HashMap::new();
    for line in listing.lines() {
        let [array, tasks, state, reason] = line.trim().splitn(4, '|').collect::<Vec<_>>()[..] else { continue };
        let state = match state {
            "PENDING" if UNSCHEDULABLE.iter().any(|sign| reason.contains(sign)) => {
                TaskState::Unschedulable(reason.into())
            }
            "PENDING" if reason.contains("launch failed") => TaskState::Ended(reason.into()),
            state if ENDED.contains(&state) => TaskState::Ended(state.into()),
            _ => TaskState::Active,
        };
        found.extend(tasks.parse().ok().filter(|_| array == job).map(|task: usize| (task, state)));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lower_of_both_array_limits_holds() {
        assert_eq!(array_size("MaxArraySize            = 40001\nSchedulerParameters     = (null)\n"), 40_001);
        assert_eq!(array_size("MaxArraySize = 40001\nSchedulerParameters = defer,max_array_tasks=500,x\n"), 500);
    }

    #[test]
    fn only_jobs_that_will_not_run_again_have_ended() {
        let listing = "7|0|COMPLETING|None\n7|1|PREEMPTED|None\n7|2|SUSPENDED|None\n7|3|PENDING|JobArrayTaskLimit\n\
                       7|4|PENDING|QOSMaxWallDurationPerJobLimit\n7|5|TIMEOUT|TimeLimit\n6|0|FAILED|None\nwarning";
        let found = states(listing, "7");
        let kind = |task| match found[&task] {
            TaskState::Active => 'a',
            TaskState::Ended(_) => 'e',
            TaskState::Unschedulable(_) => 'h',
        };
        assert_eq!((0..6).map(kind).collect::<String>(), "aeaahe");
    }
}
