//! What is measured, and what every measurement works with.

use std::ffi::OsString;
use std::path::PathBuf;

use renard_harness::{Options, Workbench};
use renard_store::findings::Findings;
use renard_store::{Error, Result};
use tempfile::TempDir;

use crate::machine::{self, Stopwatch, Times};
use crate::stored::{self, Measurement};

/// One thing that is measured about each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// Nodes a second, depth against time, branching factor, table hits.
    Search,
    /// Each level's time for a move, and its memory.
    Levels,
    /// What more thinking time buys.
    Strength,
    /// Scaling with threads, and time outside search.
    Threads,
    /// Time and memory at ten times the games.
    Scale,
}

impl Part {
    fn title(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Levels => "levels",
            Self::Strength => "strength against time",
            Self::Threads => "threads",
            Self::Scale => "ten times the games",
        }
    }
}

/// A game or a puzzle that can be measured.
pub trait Subject {
    /// Its key in the workbench.
    fn game(&self) -> &str;

    /// Measures one part into `findings`, or says there that the part does not apply.
    fn measure(&self, bench: &Bench<'_>, part: Part, findings: &mut Findings) -> Result<()>;
}

/// How much work a measurement does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Workload {
    /// How often each thing is timed.
    pub repeats: u64,
    /// The games of each run, in place of the recipe's.
    pub games: Option<u64>,
    /// The seed of the positions and games.
    pub seed: u64,
    /// Whether it takes seconds, for rough figures.
    pub quick: bool,
}

impl Workload {
    /// Minutes of work.
    pub const FULL: Self = Self { repeats: 5, games: None, seed: 1, quick: false };
    /// Seconds of work.
    pub const QUICK: Self = Self { repeats: 3, games: None, seed: 1, quick: true };

    /// The size that suits this workload.
    pub fn choose<T>(self, full: T, quick: T) -> T {
        if self.quick { quick } else { full }
    }
}

/// Takes measurements, on as many threads as rayon's current pool has.
pub struct Bench<'a> {
    /// How much work it does.
    pub workload: Workload,
    data: PathBuf,
    pub(crate) workbench: &'a (dyn Fn(PathBuf) -> Workbench + Sync),
    pub(crate) options: Options,
    pub(crate) trial_command: Vec<OsString>,
}

impl<'a> Bench<'a> {
    /// A bench that works in scratch directories under `data`, each with its own `workbench`.
    ///
    /// Whole runs are timed in processes of their own. Each is started with the words of `trial_command`, then
    /// `--threads=N`, `--data=DIR` and the text of an experiment, and must print what [`time_trial`](crate::time_trial)
    /// gives.
    pub fn new(
        workbench: &'a (dyn Fn(PathBuf) -> Workbench + Sync),
        data: PathBuf,
        trial_command: Vec<OsString>,
        workload: Workload,
        options: Options,
    ) -> Result<Self> {
        let bench = Self { workload, data, workbench, options, trial_command };
        // Minutes of measuring should not end in a directory that cannot be written.
        bench.scratch().map(|_| bench)
    }

    /// Measures these parts of these games. Before each, `progress` gets its title and the share that is done.
    pub fn measure(
        &self,
        subjects: &[&dyn Subject],
        parts: &[Part],
        progress: impl Fn(&str, f64),
    ) -> Result<Measurement> {
        let workbench = self.workbench();
        let games = subjects.iter().map(|subject| stored::manifest(&workbench, subject.game(), self.workload.seed));
        let games = games.collect::<Result<Vec<_>>>()?;
        let steps = subjects.len() * parts.len();
        let mut sections = vec![machine::section(self.workload, &games)];
        let mut busy_spells = Vec::new();
        for (subject, game) in subjects.iter().zip(&games) {
            for &part in parts {
                let mut findings = Findings::new(format!("{}: {}", game.game_title, part.title()));
                let done = sections.len() - 1;
                progress(&format!("[{}/{steps}] {}", done + 1, findings.title), done as f64 / steps as f64);
                let stopwatch = Stopwatch::start();
                subject.measure(self, part, &mut findings)?;
                // These two compute without a pause, so they can tell whether they had a core.
                busy_spells.extend(matches!(part, Part::Search | Part::Levels).then(|| stopwatch.read()));
                sections.push(findings);
            }
        }
        let notices = [
            self.workload.quick.then_some("This is a quick measurement, so its figures are rough."),
            cfg!(debug_assertions).then_some("This is a debug build, which is slower than the one that users get."),
        ];
        let notices = notices.into_iter().flatten().map(String::from).chain(Times::warning(busy_spells)).collect();
        Ok(Measurement { games, notices, sections })
    }

    /// The results of some work, done once for each repeat.
    pub fn repeat<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<Vec<T>> {
        (0..self.workload.repeats).map(|_| work()).collect()
    }

    /// 1, 2, 4 and so on, up to the threads that the user allows.
    pub fn thread_counts(&self) -> Vec<usize> {
        let most = rayon::current_num_threads();
        (0..).map(|power| 1 << power).take_while(|&count| count < most).chain([most]).collect()
    }

    /// An empty directory on the disk that real runs use. Stored games would never be timed again.
    pub fn scratch(&self) -> Result<TempDir> {
        let made = std::fs::create_dir_all(&self.data).and_then(|()| TempDir::with_prefix_in("bench-", &self.data));
        made.map_err(|error| Error::io("write", &self.data, &error))
    }

    /// An error once the user has asked for a stop.
    pub fn check_interrupt(&self) -> Result<()> {
        if self.options.is_interrupted() { Err(Error::interrupted()) } else { Ok(()) }
    }

    pub(crate) fn workbench(&self) -> Workbench {
        (self.workbench)(self.data.clone())
    }
}
