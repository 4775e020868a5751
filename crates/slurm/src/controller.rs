//! Slurm's own commands. Each is a call to its controller, which its manual asks us to spare.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use renard_core::Monitor;
use renard_store::{Error, Result};

use crate::queue::{self, TaskState};
use crate::subprocess::{Exit, run};

/// The size of an array where the configuration cannot be read: Slurm's default.
const DEFAULT_ARRAY_SIZE: usize = 1001;
const TIMEOUT: Duration = Duration::from_secs(120);
/// How long Ctrl-C waits for `scancel`.
const CANCEL_TIMEOUT: Duration = Duration::from_secs(20);

/// Parts of the complaints of `sbatch` about too many queued jobs: a user's, an account's, a group's or everyone's.
const SUBMIT_LIMITS: [&str; 3] = ["MaxSubmit", "GrpSubmit", "queue full"];
/// Parts of the complaints of `sbatch` that say nothing against the request.
const TRANSIENT: [&str; 6] =
    ["timed out", "configuration source", "temporarily", "Unable to contact", "try again", "Zero Bytes"];

/// The jobs of one run. They share a name, so that even those of a dead submitter can be found.
pub(super) struct Controller {
    job_name: String,
    /// Where they may be. `None` is the local cluster.
    clusters: BTreeSet<Option<String>>,
    pub(super) monitor: Monitor,
}

/// What became of a submission.
pub(super) enum Submission {
    Accepted(Job),
    /// The user may not have so many jobs in the queue.
    OverSubmitLimit(Error),
    Unavailable(Error),
}

/// A job array that Slurm has accepted.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Job {
    pub(super) id: String,
    /// Where it went, if that is not the local cluster. An id means nothing on another.
    cluster: Option<String>,
}

impl Job {
    /// From what `sbatch --parsable` prints: `ID` or `ID;CLUSTER`.
    fn read(stdout: &str) -> Option<Self> {
        let mut fields = stdout.trim().lines().last()?.trim().split(';');
        let id = fields.next().filter(|id| id.parse::<u64>().is_ok())?.to_owned();
        Some(Self { id, cluster: fields.next().map(str::to_owned) })
    }
}

/// One of Slurm's commands, for a cluster or else the local one.
fn command(program: &str, cluster: Option<&String>) -> Command {
    let mut command = Command::new(program);
    command.args(cluster.map(|cluster| format!("--clusters={cluster}")));
    command
}

impl Controller {
    pub(super) fn new(job_name: String, monitor: Monitor) -> Self {
        // `sbatch` obeys both variables, and the first wins. Slurm's other commands know only the first.
        let named = ["SLURM_CLUSTERS", "SBATCH_CLUSTERS"].into_iter().find_map(|key| std::env::var(key).ok());
        let named = named.iter().flat_map(|list| list.split(',')).filter(|name| !name.is_empty());
        let mut clusters: BTreeSet<_> = named.map(|name| Some(name.to_owned())).collect();
        if clusters.is_empty() {
            clusters.insert(None);
        }
        Self { job_name, clusters, monitor }
    }

    /// The most tasks in one array, wherever it goes.
    pub(super) fn array_size(&self) -> Result<usize> {
        let size = |cluster: &Option<String>| match self
            .call(command("scontrol", cluster.as_ref()).args(["show", "config"]))
        {
            Ok(Exit::Success(configuration)) => array_size(&configuration),
            _ => DEFAULT_ARRAY_SIZE,
        };
        let size = self.clusters.iter().map(size).min().unwrap_or(DEFAULT_ARRAY_SIZE);
        self.monitor.check()?;
        match size {
            0 => {
                Err(Error::failed("this cluster allows no job arrays")
                    .help("run with `--executor local` inside one job"))
            }
            size => Ok(size),
        }
    }

    pub(super) fn submit(
        &mut self,
        script: &Path,
        tasks: usize,
        throttle: usize,
        flags: &[String],
    ) -> Result<Submission> {
        let mut sbatch = Command::new("sbatch");
        // A pre-empted task is ours to send again, without what it has delivered. It keeps its own log.
        sbatch.args(["--parsable", "--no-requeue", "--nodes=1", "--ntasks=1", "--output=/dev/null"]);
        sbatch.arg(format!("--job-name={}", self.job_name)).arg(format!("--array=0-{}%{throttle}", tasks - 1));
        match self.call(sbatch.args(flags).arg(script).env_remove("SBATCH_WAIT"))? {
            Exit::Success(answer) => {
                let job = Job::read(&answer)
                    .ok_or_else(|| Error::failed(format!("sbatch gave no job id, but {answer:?}")))?;
                self.clusters.insert(job.cluster.clone());
                Ok(Submission::Accepted(job))
            }
            Exit::TimedOut => Ok(Submission::Unavailable(Error::failed("sbatch timed out"))),
            Exit::Failure(stderr) => refusal(&stderr),
        }
    }

    /// The state of each task of an array that Slurm still remembers. `sacct` would know of older
    /// ones, but many clusters keep no accounts.
    pub(super) fn states(&self, job: &Job) -> Result<HashMap<usize, TaskState>> {
        let mut squeue = command("squeue", job.cluster.as_ref());
        squeue.args(["--me", "--all", "--array", "--noheader", "--states=all", queue::FORMAT]);
        Ok(queue::states(&self.call(squeue.arg(format!("--name={}", self.job_name)))?.stdout("squeue")?, &job.id))
    }

    /// Cancels every job of the run, even after Ctrl-C.
    pub(super) fn cancel(&self) {
        // Jobs that this misses end by themselves, and what they deliver is never counted twice.
        for cluster in &self.clusters {
            let mut scancel = command("scancel", cluster.as_ref());
            _ = run(scancel.arg(format!("--name={}", self.job_name)), CANCEL_TIMEOUT, &|| Ok(()));
        }
    }

    fn call(&self, command: &mut Command) -> Result<Exit> {
        run(command, TIMEOUT, &|| self.monitor.check())
    }
}

/// What a failed `sbatch` means by its standard error.
fn refusal(stderr: &str) -> Result<Submission> {
    let cause = format!("sbatch refused: {stderr}");
    if SUBMIT_LIMITS.iter().any(|part| stderr.contains(part)) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lower_of_both_array_limits_holds() {
        assert_eq!(array_size("MaxArraySize            = 40001\nSchedulerParameters     = (null)\n"), 40_001);
        assert_eq!(array_size("MaxArraySize = 40001\nSchedulerParameters = defer,max_array_tasks=500,x\n"), 500);
    }

    #[test]
    fn a_job_keeps_its_cluster() {
        assert_eq!(Job::read("a banner\n12;far\n"), Some(Job { id: "12".into(), cluster: Some("far".into()) }));
        assert_eq!(Job::read("12\n"), Some(Job { id: "12".into(), cluster: None }));
        assert_eq!(Job::read("Submitted"), None);
    }

    #[test]
    fn every_limit_on_queued_jobs_is_waited_out_and_no_other() {
        let refused = |reason: &str| {
            refusal(&format!(
                "sbatch: error: {reason}\nsbatch: error: Batch job submission failed: Job violates accounting/QOS \
                 policy (job submit limit, user's size and/or time limits)"
            ))
        };
        let limits = [
            "QOSGrpSubmitJobsLimit",
            "AssocGrpSubmitJobsLimit",
            "QOSMaxSubmitJobPerUserLimit",
            "AssocMaxSubmitJobLimit",
            "MaxSubmitJobsPerAccount",
        ];
        for reason in limits {
            assert!(matches!(refused(reason), Ok(Submission::OverSubmitLimit(_))), "{reason}");
        }
        assert!(refused("QOSMaxMemoryPerJob").is_err());
    }
}
