//! Plays on a Slurm cluster, over a shared directory. The orders that have gathered go out as one
//! job array, which Slurm schedules. Once it is over the next goes out, with whatever was lost.

mod cluster;
mod controller;
mod mail;
mod packing;
mod task;
mod wave;

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use renard_store::run::internal::{Batch, Hash, Key};
use renard_store::{Error, Result};

pub(crate) use self::cluster::Cluster;
use self::controller::{Answer, Controller};
use self::mail::{Brief, Mailbox};
use self::packing::Pace;
use self::wave::{Debt, LONGEST_OUTAGE, Wave};
use super::{Executor, Order};
use crate::{Experiment, Monitor};

/// How often the shared directory is listed.
const LOOK_INTERVAL: Duration = Duration::from_millis(500);
/// How long a submission waits after Slurm could not take it.
const PAUSE: Duration = Duration::from_secs(15);

pub(crate) struct Slurm {
    cluster: Cluster,
    brief: Brief,
    /// What a task runs, before its directory and its number.
    command: Vec<String>,
    /// Holds a directory for each array of this run.
    spool: PathBuf,
    controller: Controller,
    /// The most tasks in an array, once Slurm has been asked.
    most_tasks: Option<usize>,
    pace: Pace,
    unsent: Vec<Debt>,
    wave: Option<Wave>,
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

impl Slurm {
    /// Only the holder of the run's lock may call this, since it takes over the run's jobs.
    pub(crate) fn new(experiment: &Experiment, command: Vec<String>, monitor: Monitor) -> Result<Self> {
        let (manifest, data) = (&experiment.manifest, experiment.subject.setup.data());
        let spool =
            data.canonicalize().map_err(|error| Error::io("find", data, &error))?.join("slurm").join(&manifest.id);
        let place = Hash::of("spool").and(spool.as_os_str().as_encoded_bytes()).hex();
        let controller = Controller { job_name: format!("renard-{}-{}", manifest.id, &place[..8]), monitor };
        if spool.exists() {
            controller.cancel();
        }
        let (game, variants, rules) = (manifest.game.clone(), manifest.variants.clone(), manifest.rules.clone());
        Ok(Self {
            cluster: experiment.cluster.clone(),
            brief: Brief { game, variants, rules, engine: manifest.engine.clone() },
            command,
            inherited: delivered_under(&spool).map(|batch| (batch.key, batch)).collect(),
            spool,
            controller,
            most_tasks: None,
            pace: Pace::default(),
            unsent: Vec::new(),
            wave: None,
            ready: VecDeque::new(),
            next_look: Instant::now(),
            has_sent: false,
            refused_since: None,
            may_have_jobs: false,
            is_unfinished: false,
        })
    }

    /// Sends the oldest orders as an array, unless Slurm cannot take one just now.
    fn send(&mut self) -> Result<()> {
        let most_tasks = self.most_tasks.map_or_else(|| self.controller.array_size(), Ok)?;
        self.most_tasks = Some(most_tasks);
        let costs: Vec<f64> = self.unsent.iter().map(|debt| self.pace.seconds(&debt.order)).collect();
        let shares = packing::shares(&costs, &self.cluster, most_tasks);
        // All that earlier arrays delivered has been handed over, and their stragglers must find nothing.
        _ = fs::remove_dir_all(&self.spool);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let mailbox = Mailbox(self.spool.join(now.as_micros().to_string()));
        let debts: Vec<&[Debt]> = shares.iter().map(|share| &self.unsent[share.clone()]).collect();
        wave::write(&mailbox, &debts, &self.brief, self.cluster.cores, &self.command)?;

        let flags = [self.cluster.flags.as_slice(), &[format!("--cpus-per-task={}", self.cluster.cores)]].concat();
        self.may_have_jobs = true;
        match self.controller.submit(&mailbox.script(), shares.len(), self.cluster.throttle, &flags)? {
            Answer::Job(job) => {
                let shares = shares.iter().map(|share| self.unsent.drain(..share.len()).collect());
                self.wave = Some(Wave::new(mailbox, job, shares));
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
    fn look(&mut self, mut wave: Wave) -> Result<()> {
        wave.poll(&self.controller)?;
        for (order, batch) in wave.harvest()? {
            self.pace.time(&order, &batch);
            self.ready.push_back(batch);
        }
        if !wave.is_over() {
            (self.wave, self.next_look) = (Some(wave), Instant::now() + LOOK_INTERVAL);
            return Ok(());
        }
        let lost = wave.into_debts(self.cluster.retries)?;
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
    let deliveries = list(spool.to_owned()).flat_map(move |array| list(Mailbox(array).inbox()));
    deliveries.filter_map(|path| wave::batches_in(&path)).flatten()
}

impl Executor for Slurm {
    fn width(&self) -> usize {
        self.pace.width(&self.cluster)
    }

    fn submit(&mut self, order: Order) {
        self.pace.take(&order);
        match self.inherited.remove(&order.key) {
            Some(batch) => self.ready.push_back(batch),
            None => self.unsent.push(Debt { order, failures: 0 }),
        }
    }

    /// A run waits only when it can order no more, so that is the moment to send an array.
    fn wait(&mut self, patience: Duration) -> Result<Option<Batch>> {
        if self.ready.is_empty() {
            self.is_unfinished = true;
            match self.next_look.checked_duration_since(Instant::now()) {
                Some(until_then) => thread::sleep(until_then.min(patience)),
                None => match self.wave.take() {
                    Some(wave) => self.look(wave)?,
                    None if self.unsent.is_empty() => thread::sleep(patience),
                    None => self.send()?,
                },
            }
        }
        let batch = self.ready.pop_front();
        self.is_unfinished = self.wave.is_some() || !self.unsent.is_empty() || !self.ready.is_empty();
        Ok(batch)
    }

    fn cancel(&mut self) {
        self.cancel_jobs();
        (self.wave, self.is_unfinished) = (None, false);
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
