//! Slurm's own commands. Each is a call to its controller, which its manual asks us to spare.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use renard_store::{Error, ErrorKind, Result};

use renard_core::Monitor;

/// The size of an array where the configuration cannot be read: Slurm's default.
const USUAL_ARRAY_SIZE: usize = 1001;
const PATIENCE: Duration = Duration::from_secs(120);
/// How long Ctrl-C waits for `scancel`.
const PATIENCE_TO_CANCEL: Duration = Duration::from_secs(20);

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
const HOPELESS: [&str; 6] =
    ["PartitionTimeLimit", "PartitionConfig", "PerJobLimit", "BadConstraints", "InvalidAccount", "InvalidQOS"];
/// Parts of the complaints of `sbatch` that say nothing against the request.
const PASSING: [&str; 6] =
    ["timed out", "configuration source", "temporarily", "Unable to contact", "try again", "Zero Bytes"];

/// The jobs of one run. They share a name, so that even those of a dead submitter can be found.
pub(super) struct Controller {
    pub(super) job_name: String,
    pub(super) monitor: Monitor,
}

/// What became of a submission.
pub(super) enum Answer {
    Job(String),
    /// The user may not have so many jobs in the queue.
    TooMany(Error),
    Busy(Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    Alive,
    Ended(String),
    /// It will never start, for this reason.
    Hopeless(String),
}

impl Controller {
    /// The most tasks in one array.
    pub(super) fn array_size(&self) -> Result<usize> {
        let configuration = self.call(Command::new("scontrol").args(["show", "config"]));
        self.monitor.check()?;
        match configuration.map_or(USUAL_ARRAY_SIZE, |text| array_size(&text)) {
            0 => {
                Err(Error::failed("this cluster allows no job arrays")
                    .help("run with `--executor local` inside one job"))
            }
            size => Ok(size),
        }
    }

    pub(super) fn submit(&self, script: &Path, tasks: usize, throttle: usize, flags: &[String]) -> Result<Answer> {
        let mut sbatch = Command::new("sbatch");
        // A pre-empted task is ours to send again, without what it has delivered. It keeps its own log.
        sbatch.args(["--parsable", "--no-requeue", "--nodes=1", "--ntasks=1", "--output=/dev/null"]);
        sbatch.arg(format!("--job-name={}", self.job_name)).arg(format!("--array=0-{}%{throttle}", tasks - 1));
        match self.call(sbatch.args(flags).arg(script).env_remove("SBATCH_WAIT")) {
            Ok(answer) => {
                let job = answer.lines().last().and_then(|line| line.trim().split(';').next());
                let job = job.filter(|job| job.parse::<u64>().is_ok()).map(|job| Answer::Job(job.into()));
                job.ok_or_else(|| Error::failed(format!("sbatch gave no job id, but {answer:?}")))
            }
            Err(error) if error.kind() != ErrorKind::BadInput => Err(error),
            Err(error) if error.to_string().contains("MaxSubmit") => Ok(Answer::TooMany(Error::failed(error))),
            Err(error) if PASSING.iter().any(|sign| error.to_string().contains(sign)) => {
                Ok(Answer::Busy(Error::failed(error)))
            }
            Err(error) => Err(error.help("check the experiment's `[slurm]` table")),
        }
    }

    /// The state of each task of an array that Slurm still remembers. `sacct` would know of older
    /// ones, but many clusters keep no accounts.
    pub(super) fn states(&self, job: &str) -> Result<HashMap<usize, State>> {
        let mut squeue = Command::new("squeue");
        squeue.args(["--me", "--all", "--array", "--noheader", "--states=all", "--format=%F|%K|%T|%r"]);
        Ok(states(&self.call(squeue.arg(format!("--name={}", self.job_name)))?, job))
    }

    /// Cancels every job of the run, even after Ctrl-C.
    pub(super) fn cancel(&self) {
        // Jobs that this misses end by themselves, and what they deliver is never counted twice.
        _ = output_of(Command::new("scancel").arg(format!("--name={}", self.job_name)), PATIENCE_TO_CANCEL, &|| Ok(()));
    }

    fn call(&self, command: &mut Command) -> Result<String> {
        output_of(command, PATIENCE, &|| self.monitor.check())
    }
}

/// What a command prints. Its own refusal comes back as bad input.
fn output_of(command: &mut Command, patience: Duration, check: &dyn Fn() -> Result<()>) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    // A user's habitual filters would hide our jobs.
    for (key, _) in std::env::vars_os() {
        if [&b"SQUEUE_"[..], b"SCANCEL_"].iter().any(|prefix| key.as_encoded_bytes().starts_with(prefix)) {
            command.env_remove(key);
        }
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let cannot_run = |error: io::Error| {
        Error::failed(format!("cannot run {name}: {error}"))
            .help("`--executor slurm` needs Slurm's commands: run it on the cluster's login node")
    };
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(cannot_run)?;
    let (output, errors, began) = (collect(child.stdout.take()), collect(child.stderr.take()), Instant::now());
    let status = loop {
        if let Some(status) = child.try_wait().map_err(cannot_run)? {
            break status;
        }
        let late = || Error::bad_input(format!("{name} timed out"));
        if let Err(error) = check().and_then(|()| if began.elapsed() < patience { Ok(()) } else { Err(late()) }) {
            _ = child.kill().and_then(|()| child.wait());
            return Err(error);
        }
        thread::sleep(Duration::from_millis(10));
    };
    let [output, errors] = [output, errors].map(|text| text.join().unwrap_or_default());
    if status.success() { Ok(output) } else { Err(Error::bad_input(format!("{name} refused: {}", errors.trim()))) }
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        pipe.map(|mut pipe| pipe.read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

/// Indices stay below `MaxArraySize`, and a scheduler parameter may allow fewer tasks still.
fn array_size(configuration: &str) -> usize {
    let words: Vec<&str> = configuration.split([' ', '\n', ',', '=']).filter(|word| !word.is_empty()).collect();
    let value = |key: &str| words.windows(2).find(|pair| pair[0].eq_ignore_ascii_case(key))?[1].parse().ok();
    value("MaxArraySize").unwrap_or(USUAL_ARRAY_SIZE).min(value("max_array_tasks").unwrap_or(usize::MAX))
}

fn states(listing: &str, job: &str) -> HashMap<usize, State> {
    let mut found = HashMap::new();
    for line in listing.lines() {
        let [array, tasks, state, reason] = line.trim().splitn(4, '|').collect::<Vec<_>>()[..] else { continue };
        let state = match state {
            "PENDING" if HOPELESS.iter().any(|sign| reason.contains(sign)) => State::Hopeless(reason.into()),
            "PENDING" if reason.contains("launch failed") => State::Ended(reason.into()),
            state if ENDED.contains(&state) => State::Ended(state.into()),
            _ => State::Alive,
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
            State::Alive => 'a',
            State::Ended(_) => 'e',
            State::Hopeless(_) => 'h',
        };
        assert_eq!((0..6).map(kind).collect::<String>(), "aeaahe");
    }
}
