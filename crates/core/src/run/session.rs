//! One call's work on a run: opening it, and taking its stages in turn.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::ThreadPool;
use renard_store::findings::Findings;
use renard_store::run::{self, RunWriter, StoredRun};
use renard_store::{Error, Result};

use super::Run;
use super::cache::Cache;
use super::scheduler::Scheduler;
use super::stage_log::StageLog;
use crate::openings::Book;
use crate::{Executor, Experiment, LocalExecutor, Monitor, Options, Plan, Settings};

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
        let with_title =
            |plan: Plan, title: &Option<String>| Plan { title: title.clone().unwrap_or(plan.title), ..plan };
        self.stages.iter().map(|titled| with_title(titled.stage.plan(), &titled.title)).collect()
    }

    /// Plays whatever the stored run is missing, which is everything the first time.
    pub fn run(&self, options: &Options) -> Result<Finished> {
        let path = run::path_of(self.game_entry.setup.data(), &self.manifest.id);
        let writer = self.open(&path)?;
        let mut notes: Vec<String> =
            writer.mended().iter().map(|problem| format!("{}: {problem}", path.display())).collect();
        let listed = run::list(self.game_entry.setup.data()).unwrap_or_default().into_iter();
        let others: Vec<_> = listed.filter_map(|(path, manifest)| Some((path, manifest.ok()?))).collect();
        notes.extend(self.other_engines(&others));
        notes.extend(self.other_names(writer.run().manifest()));
        let plans = self.plans();
        let monitor = Monitor::new(options, costs(&plans));
        let threads = Arc::new(options.thread_pool()?);
        let scheduler =
            if writer.run().is_complete() { None } else { self.scheduler(options, &threads, &monitor, &others)? };
        let mut run = Run {
            experiment: self,
            writer,
            scheduler,
            threads,
            monitor,
            made: HashMap::new(),
            log: StageLog::default(),
            planned: 0,
            played: 0,
            submitted: 0,
        };
        let outcome = plans.iter().enumerate().try_for_each(|(index, plan)| run.take_stage(index, plan));
        drop(run.scheduler);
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
        let mut distinct = self.players.iter().filter(|player| seen.insert(player.identity()));
        distinct.try_for_each(|player| self.game_entry.arena()?.activate(player)?.try_out())
    }

    fn scheduler(
        &self,
        options: &Options,
        threads: &Arc<ThreadPool>,
        monitor: &Monitor,
        stored: &[(PathBuf, run::Manifest)],
    ) -> Result<Option<Scheduler>> {
        let (Some(arena), seed) = (self.game_entry.arena.clone(), self.manifest.seed) else { return Ok(None) };
        let executor: Box<dyn Executor> = match &options.task_command {
            Some(command) => {
                let cluster = self.cluster.as_ref().ok_or_else(|| Error::failed("this workbench has no cluster"))?;
                cluster.executor(&self.manifest, self.game_entry.setup.data(), command, monitor.clone())?
            }
            None => Box::new(LocalExecutor::on(threads.clone(), arena.clone(), options)),
        };
        let cache = Cache::find(stored, &self.manifest);
        let rules = self.game_entry.identity().and(&self.game_entry.engine);
        Ok(Some(Scheduler::new(Book::new(arena, seed, self.trained_on.clone()), executor, cache, rules, seed)))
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

/// Each stage's title and guessed cost, for the progress bar.
fn costs(plans: &[Plan]) -> Vec<(String, f64)> {
    let heaviest = plans.iter().map(Plan::effort).fold(1.0, f64::max);
    let cost = |plan: &Plan| if plan.games() > 0 { plan.effort() } else { heaviest / 4.0 };
    plans.iter().map(|plan| (plan.title.clone(), cost(plan))).collect()
}

impl Run<'_> {
    fn take_stage(&mut self, index: usize, plan: &Plan) -> Result<()> {
        let stored = self.writer.run();
        let findings = match stored.stage(index as u32) {
            Some(stage) => {
                self.scheduler.iter_mut().for_each(|scheduler| scheduler.taken.extend(stage.batch_keys()));
                stage.findings()?
            }
            None => self.work_on(index, plan)?,
        };
        for player in findings.players {
            self.made.insert(player.name.clone(), Settings::of_saved(&player)?);
        }
        Ok(())
    }

    fn work_on(&mut self, index: usize, plan: &Plan) -> Result<Findings> {
        let titled = &self.experiment.stages[index];
        self.monitor.check()?;
        self.monitor.begin(index);
        self.planned = plan.games();
        let mut findings = titled.stage.run(self)?;
        self.scheduler.iter_mut().for_each(Scheduler::clear);
        if let Some(title) = &titled.title {
            findings.title.clone_from(title);
        }
        let log = std::mem::take(&mut self.log);
        log.annotate(&mut findings, self.scheduler.as_ref().map(|scheduler| &scheduler.book));
        self.writer.close_stage(index as u32, log.games, &findings)?;
        Ok(findings)
    }
}
