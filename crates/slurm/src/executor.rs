//! The batches that have gathered go out as one job array, which Slurm schedules. Once it is over the next goes out,
//! with whatever was lost.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use renard_core::{Cluster, Executor, Monitor, PendingBatch};
use renard_store::run::Batch;
use renard_store::run::Manifest;
use renard_store::{Error, Hash, Key, Result};

use crate::array::{self, Attempt, JobArray, LONGEST_OUTAGE};
use crate::config::Config;
use crate::controller::{Controller, Submission};
use crate::packing::{self, CostModel};
use crate::spool::ArrayDirectory;

/// How often the shared directory is listed.
const LIST_INTERVAL: Duration = Duration::from_millis(500);
/// How long a submission waits after Slurm could not take it.
const RETRY_DELAY: Duration = Duration::from_secs(15);

struct Slurm {
    config: Config,
    run: Manifest,
    /// What a task runs, before its directory and its number.
    command: Vec<String>,
    /// Holds a directory for each array of this run.
    spool: PathBuf,
    controller: Controller,
    /// The most tasks in an array, once Slurm has been asked.
    most_tasks: Option<usize>,
    cost_model: CostModel,
    unsent: Vec<Attempt>,
    array: Option<JobArray>,
    delivered: VecDeque<Batch>,
    /// What was delivered to an earlier submitter, who died before storing it.
    recovered: HashMap<Key, Batch>,
    /// When next to list the deliveries, or to try a submission.
    next_step: Instant,
    has_sent: bool,
    /// Since when Slurm has been unable to take a submission.
    refused_since: Option<Instant>,
    /// Whether Slurm may hold jobs of this run, which must be cancelled if we stop.
    may_have_jobs: bool,
    /// Whether the files are worth keeping: for their logs, or for the next submitter.
    keeps_files: bool,
}

impl Cluster for Config {
    fn executor(&self, run: &Manifest, data: &Path, command: &[String], monitor: Monitor) -> Result<Box<dyn Executor>> {
        Ok(Box::new(Slurm::new(self.clone(), run, data, command.to_vec(), monitor)?))
    }
}

impl Slurm {
    /// Only the holder of the run's lock may call this, since it takes over the run's jobs.
    fn new(config: Config, manifest: &Manifest, data: &Path, command: Vec<String>, monitor: Monitor) -> Result<Self> {
        let spool =
            data.canonicalize().map_err(|error| Error::io("find", data, &error))?.join("slurm").join(&manifest.id);
        let path_hash = Hash::of("spool").and(spool.as_os_str().as_encoded_bytes()).hex();
        let controller = Controller::new(format!("renard-{}-{}", manifest.id, &path_hash[..8]), monitor);
        if spool.exists() {
            controller.cancel();
        }
        let mut run = manifest.clone();
        // A task needs only the files that players name.
        run.sources.retain(|source| source.binary);
        Ok(Self {
            config,
            run,
            command,
            recovered: delivered_under(&spool).map(|batch| (batch.key, batch)).collect(),
            spool,
            controller,
            most_tasks: None,
            cost_model: CostModel::default(),
            unsent: Vec::new(),
            array: None,
            delivered: VecDeque::new(),
            next_step: Instant::now(),
            has_sent: false,
            refused_since: None,
            may_have_jobs: false,
            keeps_files: false,
        })
    }

    /// Sends the oldest batches as an array, unless Slurm cannot take one just now.
    fn send(&mut self) -> Result<()> {
        let most_tasks = self.most_tasks.map_or_else(|| self.controller.array_size(), Ok)?;
        self.most_tasks = Some(most_tasks);
        let seconds: Vec<f64> = self.unsent.iter().map(|attempt| self.cost_model.seconds(&attempt.batch)).collect();
        let task_ranges = packing::task_ranges(&seconds, &self.config, most_tasks);
        // All that earlier arrays delivered has been handed over, and their stragglers must find nothing.
        _ = fs::remove_dir_all(&self.spool);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let files = ArrayDirectory(self.spool.join(now.as_micros().to_string()));
        let attempts: Vec<&[Attempt]> = task_ranges.iter().map(|range| &self.unsent[range.clone()]).collect();
        array::write(&files, &attempts, &self.run, self.config.cores, &self.command)?;

        let flags = [self.config.flags.as_slice(), &[format!("--cpus-per-task={}", self.config.cores)]].concat();
        self.may_have_jobs = true;
        match self.controller.submit(&files.script(), task_ranges.len(), self.config.throttle, &flags)? {
            Submission::Accepted(job) => {
                let tasks = task_ranges.iter().map(|range| self.unsent.drain(..range.len()).collect());
                self.array = Some(JobArray::new(files, job, tasks));
                (self.has_sent, self.refused_since) = (true, None);
                self.controller.monitor.set_waiting(None);
            }
            Submission::OverSubmitLimit(_) if task_ranges.len() > 1 => self.most_tasks = Some(task_ranges.len() / 2),
            // An outage is worth sitting out, but not a Slurm that has never answered.
            Submission::Unavailable(error) if !self.has_sent => return Err(error),
            Submission::OverSubmitLimit(error) => self.retry_later("too many jobs are queued", error)?,
            Submission::Unavailable(error) => self.retry_later("Slurm is not answering", error)?,
        }
        Ok(())
    }

    /// Puts off the next submission, or gives the error once Slurm has refused for too long.
    fn retry_later(&mut self, reason: &str, error: Error) -> Result<()> {
        if self.refused_since.get_or_insert_with(Instant::now).elapsed() > LONGEST_OUTAGE {
            return Err(error);
        }
        self.controller.monitor.set_waiting(Some(reason.into()));
        self.next_step = Instant::now() + RETRY_DELAY;
        Ok(())
    }

    /// Takes in what has been delivered, and winds up the array if it is over.
    fn collect(&mut self, mut array: JobArray) -> Result<()> {
        array.poll(&self.controller)?;
        for (pending, batch) in array.collect()? {
            self.cost_model.add_delivered(&pending, &batch);
            self.delivered.push_back(batch);
        }
        if !array.is_over() {
            (self.array, self.next_step) = (Some(array), Instant::now() + LIST_INTERVAL);
            return Ok(());
        }
        self.controller.monitor.set_waiting(None);
        let lost = array.into_undelivered(self.config.retries)?;
        // A lost task may be held in the queue.
        self.may_have_jobs = !lost.is_empty();
        self.cancel_jobs();
        self.unsent.splice(..0, lost);
        Ok(())
    }

    fn cancel_jobs(&mut self) {
        if std::mem::take(&mut self.may_have_jobs) {
            self.controller.cancel();
        }
    }
}

fn delivered_under(spool: &Path) -> impl Iterator<Item = Batch> + use<> {
    let list = |directory: PathBuf| fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.path());
    let deliveries = list(spool.to_owned()).flat_map(move |array| list(ArrayDirectory(array).inbox()));
    deliveries.filter_map(|path| array::batches_in(&path)).flatten()
}

impl Executor for Slurm {
    fn capacity(&self) -> usize {
        self.cost_model.batches_per_array(&self.config)
    }

    fn submit(&mut self, pending: PendingBatch) {
        self.cost_model.add_submitted(&pending);
        match self.recovered.remove(&pending.key) {
            Some(batch) => self.delivered.push_back(batch),
            None => self.unsent.push(Attempt { batch: pending, failures: 0 }),
        }
    }

    /// A run waits only when it can ask for no more, so that is the moment to send an array.
    fn wait(&mut self, timeout: Duration) -> Result<Option<Batch>> {
        if self.delivered.is_empty() {
            self.keeps_files = true;
            match self.next_step.checked_duration_since(Instant::now()) {
                Some(until_then) => thread::sleep(until_then.min(timeout)),
                None => match self.array.take() {
                    Some(array) => self.collect(array)?,
                    None if self.unsent.is_empty() => thread::sleep(timeout),
                    None => self.send()?,
                },
            }
        }
        let batch = self.delivered.pop_front();
        self.keeps_files = self.array.is_some() || !self.unsent.is_empty() || !self.delivered.is_empty();
        Ok(batch)
    }

    fn cancel(&mut self) {
        self.cancel_jobs();
        (self.array, self.keeps_files) = (None, false);
        self.unsent.clear();
        self.delivered.clear();
    }
}

impl Drop for Slurm {
    fn drop(&mut self) {
        self.cancel_jobs();
        if !self.keeps_files {
            _ = fs::remove_dir_all(&self.spool);
            // This fails while another run is using it, as it should.
            self.spool.parent().map(fs::remove_dir);
        }
    }
}
