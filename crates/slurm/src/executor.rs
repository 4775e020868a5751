//! The batches that have gathered go out as one job array, which Slurm schedules. Once it is over the next goes out,
//! with whatever was lost.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use renard_store::run::Batch;
use renard_store::{Error, Result};
use renard_store::{Hash, Key};

use renard_core::{Cluster, Executor, Monitor, PendingBatch};
use renard_store::run::Manifest;

use crate::array::{self, Attempt, JobArray, LONGEST_OUTAGE};
use crate::config::Config;
use crate::controller::{Answer, Controller};
use crate::packing::{self, CostModel};
use crate::spool::ArrayDirectory;

/// How often the shared directory is listed.
const LOOK_INTERVAL: Duration = Duration::from_millis(500);
/// How long a submission waits after Slurm could not take it.
const PAUSE: Duration = Duration::from_secs(15);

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
    costs: CostModel,
    unsent: Vec<Attempt>,
    array: Option<JobArray>,
    ready: VecDeque<Batch>,
    /// What was delivered to an earlier submitter, who died before storing it.
    inherited: HashMap<Key, Batch>,
    next_look: Instant,
    has_sent: bool,
    /// Since when Slurm has been unable to take a submission.
    refused_since: Option<Instant>,
    /// Whether Slurm may hold jobs that nobody is waiting for, or will be if we stop.
    may_have_jobs: bool,
    /// Whether the files are worth keeping: for their logs, or for the next submitter.
    is_unfinished: bool,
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
        let place = Hash::of("spool").and(spool.as_os_str().as_encoded_bytes()).hex();
        let controller = Controller { job_name: format!("renard-{}-{}", manifest.id, &place[..8]), monitor };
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
            inherited: delivered_under(&spool).map(|batch| (batch.key, batch)).collect(),
            spool,
            controller,
            most_tasks: None,
            costs: CostModel::default(),
            unsent: Vec::new(),
            array: None,
            ready: VecDeque::new(),
            next_look: Instant::now(),
            has_sent: false,
            refused_since: None,
            may_have_jobs: false,
            is_unfinished: false,
        })
    }

    /// Sends the oldest batches as an array, unless Slurm cannot take one just now.
    fn send(&mut self) -> Result<()> {
        let most_tasks = self.most_tasks.map_or_else(|| self.controller.array_size(), Ok)?;
        self.most_tasks = Some(most_tasks);
        let seconds: Vec<f64> = self.unsent.iter().map(|attempt| self.costs.seconds(&attempt.order)).collect();
        let shares = packing::shares(&seconds, &self.config, most_tasks);
        // All that earlier arrays delivered has been handed over, and their stragglers must find nothing.
        _ = fs::remove_dir_all(&self.spool);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let files = ArrayDirectory(self.spool.join(now.as_micros().to_string()));
        let attempts: Vec<&[Attempt]> = shares.iter().map(|share| &self.unsent[share.clone()]).collect();
        array::write(&files, &attempts, &self.run, self.config.cores, &self.command)?;

        let flags = [self.config.flags.as_slice(), &[format!("--cpus-per-task={}", self.config.cores)]].concat();
        self.may_have_jobs = true;
        match self.controller.submit(&files.script(), shares.len(), self.config.throttle, &flags)? {
            Answer::Job(job) => {
                let shares = shares.iter().map(|share| self.unsent.drain(..share.len()).collect());
                self.array = Some(JobArray::new(files, job, shares));
                (self.has_sent, self.refused_since) = (true, None);
            }
            Answer::TooMany(_) if shares.len() > 1 => self.most_tasks = Some(shares.len() / 2),
            // An outage is worth sitting out, but not a Slurm that has never answered.
            Answer::Busy(error) if !self.has_sent => return Err(error),
            Answer::TooMany(error) | Answer::Busy(error) => {
                if self.refused_since.get_or_insert_with(Instant::now).elapsed() > LONGEST_OUTAGE {
                    return Err(error);
                }
                self.next_look = Instant::now() + PAUSE;
            }
        }
        Ok(())
    }

    /// Takes in what has been delivered, and winds up the array if it is over.
    fn look(&mut self, mut array: JobArray) -> Result<()> {
        array.poll(&self.controller)?;
        for (order, batch) in array.collect()? {
            self.costs.time(&order, &batch);
            self.ready.push_back(batch);
        }
        if !array.is_over() {
            (self.array, self.next_look) = (Some(array), Instant::now() + LOOK_INTERVAL);
            return Ok(());
        }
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
        self.costs.width(&self.config)
    }

    fn submit(&mut self, order: PendingBatch) {
        self.costs.take(&order);
        match self.inherited.remove(&order.key) {
            Some(batch) => self.ready.push_back(batch),
            None => self.unsent.push(Attempt { order, failures: 0 }),
        }
    }

    /// A run waits only when it can order no more, so that is the moment to send an array.
    fn wait(&mut self, timeout: Duration) -> Result<Option<Batch>> {
        if self.ready.is_empty() {
            self.is_unfinished = true;
            match self.next_look.checked_duration_since(Instant::now()) {
                Some(until_then) => thread::sleep(until_then.min(timeout)),
                None => match self.array.take() {
                    Some(array) => self.look(array)?,
                    None if self.unsent.is_empty() => thread::sleep(timeout),
                    None => self.send()?,
                },
            }
        }
        let batch = self.ready.pop_front();
        self.is_unfinished = self.array.is_some() || !self.unsent.is_empty() || !self.ready.is_empty();
        Ok(batch)
    }

    fn cancel(&mut self) {
        self.cancel_jobs();
        (self.array, self.is_unfinished) = (None, false);
        self.unsent.clear();
        self.ready.clear();
    }
}

impl Drop for Slurm {
    fn drop(&mut self) {
        self.cancel_jobs();
        if !self.is_unfinished {
            _ = fs::remove_dir_all(&self.spool);
            // This fails while another run is using it, as it should.
            self.spool.parent().map(fs::remove_dir);
        }
    }
}
