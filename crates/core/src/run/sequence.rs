//! Taking an experiment's stages in turn, and what passes from one to the next.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use rayon::ThreadPool;
use renard_store::Result;
use renard_store::findings::Findings;
use renard_store::run::{StageGames, StoredRun, StoredStage};

use super::Run;
use super::scheduler::Scheduler;
use super::source::BatchSource;
use super::stage_log::StageLog;
use crate::{Experiment, Monitor, Options, Plan, Settings};

pub(super) struct StageSequence {
    /// `None` for a puzzle.
    pub(super) scheduler: Option<Scheduler>,
    pub(super) threads: Arc<ThreadPool>,
    pub(super) monitor: Monitor,
    /// The players that earlier stages made.
    pub(super) made: HashMap<String, Settings>,
    /// The other files that they made, by name.
    pub(super) files: BTreeMap<String, String>,
    /// How many games this process has had played.
    pub(super) played: u64,
}

impl StageSequence {
    pub(super) fn new(experiment: &Experiment, options: &Options) -> Result<Self> {
        let plans = || experiment.stages.iter().map(|stage| &stage.plan);
        let heaviest = plans().map(Plan::effort).fold(1.0, f64::max);
        let cost = |plan: &Plan| if plan.games() > 0 { plan.effort() } else { heaviest / 4.0 };
        Ok(Self {
            scheduler: Scheduler::of(experiment),
            threads: Arc::new(options.thread_pool()?),
            monitor: Monitor::new(options, plans().map(|plan| (plan.title.clone(), cost(plan))).collect()),
            made: HashMap::new(),
            files: BTreeMap::new(),
            played: 0,
        })
    }

    /// Runs a stage on games from `source`.
    pub(super) fn run(
        &mut self,
        experiment: &Experiment,
        index: usize,
        source: &mut dyn BatchSource,
    ) -> Result<(StageGames, Findings)> {
        let stage = &experiment.stages[index];
        self.monitor.check()?;
        self.monitor.begin(index);
        let planned = stage.plan.games();
        let mut run =
            Run { experiment, stage, sequence: self, source, log: StageLog::default(), planned, submitted: 0 };
        let found = stage.stage.run(&mut run);
        run.clear();
        let log = run.log;
        let mut findings = found?;
        if let Some(title) = &stage.title {
            findings.title.clone_from(title);
        }
        findings.warnings.extend_from_slice(&stage.warnings);
        log.annotate(&mut findings, self.scheduler.as_ref().map(|scheduler| &scheduler.book));
        findings.provenance.version = stage.kind.version;
        findings.provenance.sources = experiment.sources_hash();
        self.take_players(&findings)?;
        Ok((log.games, findings))
    }

    /// Goes past a stage that has ended, as if it had been run.
    pub(super) fn skip(&mut self, run: &StoredRun, stage: StoredStage<'_>) -> Result<()> {
        self.scheduler.iter_mut().try_for_each(|scheduler| scheduler.count_stored(run, stage))?;
        self.take_players(&stage.findings()?)
    }

    fn take_players(&mut self, findings: &Findings) -> Result<()> {
        self.files.extend(findings.files.clone());
        for player in &findings.players {
            self.made.insert(player.name.clone(), Settings::of_saved(player)?);
        }
        Ok(())
    }
}
