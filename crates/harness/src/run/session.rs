//! One call's work on a run: opening it, and taking its stages in turn.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::ThreadPool;
use renard_store::Result;
use renard_store::findings::Findings;
use renard_store::run::internal::RunWriter;
use renard_store::run::{self, StoredRun};

use super::account::Account;
use super::donors::Donors;
use super::supply::Supply;
use super::{Monitor, Options, Run};
use crate::executor::{Executor, Local, Slurm};
use crate::openings::Book;
use crate::{Experiment, Plan, Settings};

/// A run that has ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finished {
    /// All that it stored.
    pub run: StoredRun,
    /// How many of its games this call had to play.
    pub played: u64,
    /// What this call has to say about the data directory, in sentences.
    pub notes: Vec<String>,
}

impl Experiment {
    pub(crate) fn plans(&self) -> Vec<Plan> {
        let titled = |plan: Plan, title: &Option<String>| Plan { title: title.clone().unwrap_or(plan.title), ..plan };
        self.stages.iter().map(|listed| titled(listed.stage.plan(), &listed.title)).collect()
    }

    /// Plays whatever the stored run is missing, which is everything the first time.
    pub fn run(&self, options: &Options) -> Result<Finished> {
        let path = run::path_of(self.subject.setup.data(), &self.manifest.id);
        let writer = self.open(&path)?;
        let mut notes: Vec<String> =
            writer.mended().iter().map(|problem| format!("{}: {problem}", path.display())).collect();
        let listed = run::list(self.subject.setup.data()).unwrap_or_default().into_iter();
        let others: Vec<_> = listed.filter_map(|(path, manifest)| Some((path, manifest.ok()?))).collect();
        notes.extend(self.other_engines(&others));
        notes.extend(self.other_names(writer.run().manifest()));
        let plans = self.plans();
        let monitor = Monitor::new(options.interrupt.clone(), options.listener.clone(), &plans);
        let threads = Arc::new(options.thread_pool()?);
        let supply = if writer.run().is_complete() { None } else { self.supply(options, &threads, &monitor, &others)? };
        let (made, account) = (HashMap::new(), Account::default());
        let mut run = Run {
            experiment: self,
            writer,
            supply,
            threads,
            monitor,
            made,
            account,
            planned: 0,
            played: 0,
            submitted: 0,
        };
        let outcome = plans.iter().enumerate().try_for_each(|(index, plan)| run.take_stage(index, plan));
        drop(run.supply);
        let stored = run.writer.finish();
        outcome.and(stored).map(|stored| Finished { run: stored, played: run.played, notes })
    }

    /// A run that cannot begin leaves no file, and a finished one needs no players.
    fn open(&self, path: &Path) -> Result<RunWriter> {
        let resumed = path.is_file().then(|| RunWriter::open(path, &self.manifest)).transpose()?;
        if !resumed.as_ref().is_some_and(|writer| writer.run().is_complete()) {
            self.try_out_players()?;
        }
        resumed.map_or_else(|| RunWriter::open(path, &self.manifest), Ok)
    }

    pub(crate) fn try_out_players(&self) -> Result<()> {
        let mut seen = HashSet::new();
        let mut distinct = self.players.iter().filter(|player| seen.insert(player.json()));
        distinct.try_for_each(|player| self.subject.arena()?.kit().try_out(player.settings()))
    }

    fn supply(
        &self,
        options: &Options,
        threads: &Arc<ThreadPool>,
        monitor: &Monitor,
        stored: &[(PathBuf, run::Manifest)],
    ) -> Result<Option<Supply>> {
        let (Some(arena), seed) = (self.subject.arena.clone(), self.manifest.seed) else { return Ok(None) };
        let executor: Box<dyn Executor> = match &options.task_command {
            Some(command) => Box::new(Slurm::new(self, command.clone(), monitor.clone())?),
            None => Box::new(Local::new(arena.clone(), threads.clone(), monitor.clone())),
        };
        let donors = Donors::find(stored, &self.manifest);
        let rules = self.subject.identity().and(&self.subject.engine);
        Ok(Some(Supply::new(Book::new(arena, seed, self.trained_on.clone()), executor, donors, rules, seed)))
    }

    /// Names are no part of a run's id, so a renamed experiment finds its run under the old ones.
    fn other_names(&self, stored: &run::Manifest) -> Option<String> {
        let names = |of: &run::Manifest| {
            (of.name.clone(), of.sources.iter().skip(1).map(|file| file.name.clone()).collect::<Vec<_>>())
        };
        (names(stored) != names(&self.manifest)).then(|| {
            format!(
                "These games are stored as run {}, “{}”, which keeps the names that it was first given.",
                stored.id, stored.name
            )
        })
    }

    /// A sentence for each stored run of this very experiment by another engine.
    fn other_engines(&self, stored: &[(PathBuf, run::Manifest)]) -> Vec<String> {
        let ours = &self.manifest;
        let stored = stored.iter().map(|(_, manifest)| manifest);
        let sentence = |theirs: &run::Manifest| {
            format!(
                "Run {} of this experiment was made by the engine {}, which plays differently from this one, {}. It is left as it is, and none of its games are used.",
                theirs.id, theirs.engine, ours.engine
            )
        };
        stored.filter(|theirs| theirs.plan == ours.plan && theirs.engine != ours.engine).map(sentence).collect()
    }
}

impl Run<'_> {
    fn take_stage(&mut self, index: usize, plan: &Plan) -> Result<()> {
        let stored = self.writer.run();
        let findings = match stored.sound_closing(index as u32) {
            Some(closing) => {
                self.supply.iter_mut().for_each(|supply| supply.taken.extend(&closing.counted));
                stored.findings_of(closing)?
            }
            None => self.work_on(index, plan)?,
        };
        for player in findings.players {
            let mut settings = Settings::from_json(&player.settings)?;
            ["name", "game", "calibrated_on"].iter().for_each(|key| settings.remove(key));
            self.made.insert(player.name, settings);
        }
        Ok(())
    }

    fn work_on(&mut self, index: usize, plan: &Plan) -> Result<Findings> {
        let listed = &self.experiment.stages[index];
        self.monitor.check()?;
        self.monitor.begin(index);
        self.planned = plan.games();
        let mut findings = listed.stage.run(self)?;
        self.supply.iter_mut().for_each(Supply::clear);
        if let Some(title) = &listed.title {
            findings.title.clone_from(title);
        }
        let account = std::mem::take(&mut self.account);
        account.annotate(&mut findings, self.supply.as_ref().map(|supply| &supply.book));
        self.writer.close_stage(&account.close(index as u32, &findings)?)?;
        Ok(findings)
    }
}
