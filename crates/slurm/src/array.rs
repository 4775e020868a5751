//! One job array: its files, and what its tasks have yet to deliver.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use renard_core::Contender;
use renard_core::PendingBatch;
use renard_store::run::{Batch, Manifest};
use renard_store::{Error, Key, Result};

use crate::controller::{Controller, Job};
use crate::queue::TaskState;
use crate::spool::{self, ArrayDirectory, TaskFile};

/// The least and the most time between polls. The interval grows with the age of the array.
const POLL_INTERVALS: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(60)];
/// How long Slurm may go without answering, as when its controller restarts.
pub(super) const LONGEST_OUTAGE: Duration = Duration::from_secs(900);
const LOG_LINES: usize = 8;

/// A batch, with the number of tasks that had it and delivered nothing.
pub(super) struct Attempt {
    pub(super) batch: PendingBatch,
    pub(super) failures: usize,
}

#[derive(Default)]
pub(super) struct Task {
    /// The batches that it has yet to deliver, each with its index in the task.
    pub(super) pending: HashMap<Key, (usize, Attempt)>,
    pub(super) has_delivered: bool,
    /// How it ended, once Slurm has said so.
    pub(super) end_state: Option<String>,
    /// Whether two polls have seen it ended, which gives its last files time to show on a network file system.
    is_lost: bool,
    /// Whether the last poll found it pending for a reason that never clears.
    was_unschedulable: bool,
}

pub(super) struct JobArray {
    pub(super) files: ArrayDirectory,
    pub(super) job: Job,
    pub(super) tasks: Vec<Task>,
    task_of: HashMap<Key, usize>,
    /// The deliveries that have been read.
    seen: HashSet<OsString>,
    began: Instant,
    last_poll: Instant,
    last_answer: Instant,
}

/// Writes what an array's tasks need.
pub(super) fn write(
    files: &ArrayDirectory,
    tasks: &[&[Attempt]],
    run: &Manifest,
    threads: usize,
    command: &[String],
) -> Result<()> {
    fs::create_dir_all(files.inbox()).map_err(|error| Error::io("make", &files.0, &error))?;
    for (task, attempts) in tasks.iter().enumerate() {
        let mut players = Vec::new();
        let mut indices = HashMap::new();
        let mut index = |player: &Contender| {
            *indices.entry((player.name().to_owned(), player.entrant().settings)).or_insert_with_key(|entry| {
                players.push(entry.clone());
                players.len() - 1
            })
        };
        let batches = attempts.iter().map(|attempt| &attempt.batch);
        let batches = batches.map(|batch| (batch.key, batch.players.each_ref().map(&mut index), batch.games.clone()));
        let work = TaskFile { batches: batches.collect(), run: run.clone(), threads, players };
        files.write_sealed(&files.task_file(task), &serde_json::to_vec(&work).map_err(Error::failed)?)?;
    }
    let directory = files.0.to_str().ok_or_else(|| Error::bad_input("the data directory's name is not UTF-8"))?;
    let directory = shlex::try_quote(directory).map_err(Error::failed)?;
    let command = shlex::try_join(command.iter().map(String::as_str)).map_err(Error::failed)?;
    let task = "\"$SLURM_ARRAY_TASK_ID\"";
    let script = format!("#!/bin/sh\nexec {command} {directory} {task} >{directory}/{task}.log 2>&1\n");
    fs::write(files.script(), script).map_err(|error| Error::io("write", &files.script(), &error))
}

/// The batches in a delivery. A damaged one holds none, so that its batches are sent again.
pub(super) fn batches_in(path: &Path) -> Option<Vec<Batch>> {
    spool::unpack(&spool::read_sealed(path).ok()?)
        .filter(|_| path.extension().is_some_and(|extension| extension == "games"))
}

impl Task {
    /// Takes in what a poll says of it, and gives the reason if it will never start. One sighting of such a reason
    /// is not enough, since it may be left from before the scheduler last looked.
    fn update<'a>(&mut self, state: Option<&'a TaskState>) -> Option<&'a str> {
        let end_state = match state {
            Some(TaskState::Ended(how)) => Some(how.clone()),
            Some(_) => None,
            None => self.end_state.clone().or(Some("gone from the queue".into())),
        };
        self.is_lost = self.end_state.is_some() && end_state.is_some();
        self.end_state = end_state;
        let reason = if let Some(TaskState::Unschedulable(reason)) = state { Some(reason.as_str()) } else { None };
        let was_unschedulable = std::mem::replace(&mut self.was_unschedulable, reason.is_some());
        reason.filter(|_| was_unschedulable)
    }
}

impl JobArray {
    pub(super) fn new(files: ArrayDirectory, job: Job, tasks: impl Iterator<Item = Vec<Attempt>>) -> Self {
        let task = |attempts: Vec<Attempt>| Task {
            pending: attempts
                .into_iter()
                .enumerate()
                .map(|(index, attempt)| (attempt.batch.key, (index, attempt)))
                .collect(),
            ..Task::default()
        };
        let tasks: Vec<Task> = tasks.map(task).collect();
        let now = Instant::now();
        let task_of =
            tasks.iter().enumerate().flat_map(|(number, task)| task.pending.keys().map(move |&key| (key, number)));
        let task_of = task_of.collect();
        Self { files, job, tasks, task_of, seen: HashSet::new(), began: now, last_poll: now, last_answer: now }
    }

    /// What has been delivered since the last call: each batch once, as it was sent and as it was played.
    pub(super) fn collect(&mut self) -> Result<Vec<(PendingBatch, Batch)>> {
        let inbox = self.files.inbox();
        let mut found = Vec::new();
        for entry in fs::read_dir(&inbox).map_err(|error| Error::io("list", &inbox, &error))?.flatten() {
            if self.seen.contains(&entry.file_name()) {
                continue;
            }
            if entry.path().extension().is_some_and(|extension| extension == "refusal") {
                let why = String::from_utf8_lossy(&spool::read_sealed(&entry.path())?).into_owned();
                return Err(Error::failed(format!("a task of Slurm job {} cannot play: {why}", self.job.id)));
            }
            let Some(batches) = batches_in(&entry.path()) else { continue };
            self.seen.insert(entry.file_name());
            for batch in batches {
                let Some(task) = self.task_of.remove(&batch.key).map(|task| &mut self.tasks[task]) else { continue };
                task.has_delivered = true;
                found.extend(task.pending.remove(&batch.key).map(|(_, attempt)| (attempt.batch, batch)));
            }
        }
        Ok(found)
    }

    /// Asks Slurm about the tasks, if that is due. Only tasks that fail make it necessary: the
    /// others are known by what they deliver.
    pub(super) fn poll(&mut self, controller: &Controller) -> Result<()> {
        let [least, most] = POLL_INTERVALS;
        if self.last_poll.elapsed() < (self.began.elapsed() / 8).clamp(least, most) {
            return Ok(());
        }
        let states = controller.states(&self.job);
        self.last_poll = Instant::now();
        let states = match states {
            Ok(states) => states,
            Err(_) if self.last_answer.elapsed() < LONGEST_OUTAGE => {
                controller.monitor.set_waiting(Some("Slurm is not answering".into()));
                return controller.monitor.check();
            }
            Err(error) => return Err(Error::failed(error)),
        };
        self.last_answer = self.last_poll;
        let reason = (0..self.tasks.len()).find_map(|number| states.get(&number)?.pending_reason());
        controller.monitor.set_waiting(reason.map(|reason| format!("pending: {reason}")));
        for (number, task) in self.tasks.iter_mut().enumerate() {
            if let Some(reason) = task.update(states.get(&number)) {
                let error = Error::bad_input(format!("Slurm will never start job {}: {reason}", self.job.id));
                return Err(error.help("ask for less in the experiment's `[slurm]` table, or name another partition"));
            }
        }
        Ok(())
    }

    /// Whether nothing more is to be expected.
    pub(super) fn is_over(&self) -> bool {
        self.tasks.iter().all(|task| task.pending.is_empty() || task.is_lost)
    }

    /// The batches that were not delivered, as they were sent. A task that delivered anything
    /// uses up no retry, so a time limit that is too short only slows a run.
    pub(super) fn into_undelivered(self, retries: usize) -> Result<Vec<Attempt>> {
        let mut attempts = Vec::new();
        for (number, task) in self.tasks.into_iter().enumerate() {
            let mut pending: Vec<_> = task.pending.into_values().collect();
            pending.sort_by_key(|(index, _)| *index);
            for (_, Attempt { batch, failures }) in pending {
                let failures = failures + usize::from(!task.has_delivered);
                if failures > retries {
                    let (job, end_state) = (&self.job.id, task.end_state.unwrap_or_default());
                    let cause = format!(
                        "Slurm task {job}_{number} delivered nothing ({end_state}), and its games have been sent {failures} times"
                    );
                    return Err(Error::failed(cause).help(help_from_log(&self.files.log(number))));
                }
                attempts.push(Attempt { batch, failures });
            }
        }
        Ok(attempts)
    }
}

fn help_from_log(log: &Path) -> String {
    let Ok(bytes) = fs::read(log) else {
        return "it wrote no log: if it started at all, check that the nodes share the data directory".into();
    };
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> = text.lines().collect();
    let last = lines[lines.len().saturating_sub(LOG_LINES)..].iter().map(|line| format!("\n    {line}"));
    format!("the same command resumes the run; the task's log is {}{}", log.display(), last.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_is_given_up_only_when_two_polls_in_a_row_find_it_unschedulable() {
        let limit = TaskState::Unschedulable("PartitionTimeLimit".into());
        let waiting = TaskState::Pending("Priority".into());
        let mut task = Task::default();
        let verdicts = [&limit, &waiting, &limit, &limit].map(|state| task.update(Some(state)));
        assert_eq!(verdicts, [None, None, None, Some("PartitionTimeLimit")]);
    }
}
