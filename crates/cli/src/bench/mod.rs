//! The measurements of `renard bench`. Each part gives one section of findings for one game.

mod compare;
mod heap;
mod hints;
mod levels;
mod machine;
mod numbers;
mod peg;
mod scale;
mod search;
mod speed_up;
mod stored;
mod strength;
mod subject;
mod threads;
mod trial;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;
use renard_store::findings::Findings;
use renard_store::{Error, Result};
use tempfile::TempDir;

pub(crate) use self::compare::Earlier;
use self::machine::{Stopwatch, Times};
pub(crate) use self::stored::Measurement;
pub(crate) use self::subject::Subject;
pub(crate) use self::trial::Trial;
use crate::console::Console;
use crate::interrupt;
use crate::progress::Bar;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    /// Nodes a second, depth against time, branching factor, table hits
    Search,
    /// Each level's time for a move, and its memory
    Levels,
    /// Elo against thinking time, or the share of hints given within a time
    Strength,
    /// Scaling with threads, and time outside search
    Threads,
    /// Time and memory at ten times the games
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

/// How much work a measurement does.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub(crate) repeats: u64,
    /// The games of each run, if the user chose them.
    pub(crate) games: Option<u64>,
    quick: bool,
}

impl Sizes {
    pub(crate) const FULL: Self = Self { repeats: 5, games: None, quick: false };
    pub(crate) const QUICK: Self = Self { repeats: 3, games: None, quick: true };

    fn choose<T>(self, full: T, quick: T) -> T {
        if self.quick { quick } else { full }
    }
}

/// What every part works with.
pub(crate) struct Bench<'a> {
    console: &'a Console,
    sizes: Sizes,
    seed: u64,
    interrupt: Arc<AtomicBool>,
}

impl<'a> Bench<'a> {
    pub(crate) fn new(console: &'a Console, sizes: Sizes, seed: u64) -> Result<Self> {
        let bench = Self { console, sizes, seed, interrupt: interrupt::watch() };
        // Minutes of measuring should not end in a directory that cannot be written.
        bench.scratch().map(|_| bench)
    }

    /// Measures these parts of these games. An empty list stands for all.
    pub(crate) fn measure(&self, subjects: &[Subject], parts: &[Part]) -> Result<Measurement> {
        let (subjects, parts, bar) = (chosen(subjects), chosen(parts), Bar::new());
        let games = subjects.iter().map(|subject| subject.describe(self)).collect::<Result<Vec<_>>>()?;
        let (mut sections, mut computing) = (vec![machine::section(self, &games)], Vec::new());
        for (subject, game) in subjects.iter().zip(&games) {
            for &part in &parts {
                let mut findings = Findings::new(format!("{}: {}", game.game_title, part.title()));
                let (done, all) = (sections.len() - 1, subjects.len() * parts.len());
                bar.show(&format!("[{}/{all}] {}", done + 1, findings.title), done as f64 / all as f64, None);
                let stopwatch = Stopwatch::start();
                subject.measure(self, part, &mut findings)?;
                // These two compute without a pause, so they can tell whether they had a core.
                computing.extend(matches!(part, Part::Search | Part::Levels).then(|| stopwatch.read()));
                sections.push(findings);
            }
        }
        let notices = [
            self.sizes.quick.then_some("This is a quick measurement, so its figures are rough."),
            cfg!(debug_assertions).then_some("This is a debug build, which is slower than the one that users get."),
        ];
        let notices = notices.into_iter().flatten().map(String::from).chain(Times::warning(computing)).collect();
        Ok(Measurement { games, notices, sections })
    }

    /// The results of some work, done once for each repeat.
    fn repeat<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<Vec<T>> {
        (0..self.sizes.repeats).map(|_| work()).collect()
    }

    /// 1, 2, 4 and so on, up to the threads that the user allows.
    fn thread_counts(&self) -> Vec<usize> {
        let most = rayon::current_num_threads();
        (0..).map(|power| 1 << power).take_while(|&count| count < most).chain([most]).collect()
    }

    /// An empty directory on the disk that real runs use. Stored games would never be timed again.
    fn scratch(&self) -> Result<TempDir> {
        let data = &self.console.data;
        let made = std::fs::create_dir_all(data).and_then(|()| TempDir::with_prefix_in("bench-", data));
        made.map_err(|error| Error::io("write", data, &error))
    }

    /// An error once the user has pressed Ctrl-C.
    fn check(&self) -> Result<()> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Error::interrupted()) } else { Ok(()) }
    }
}

/// Those that are asked for, each once and in their own order; or all of them.
fn chosen<T: ValueEnum + Copy + PartialEq>(asked: &[T]) -> Vec<T> {
    T::value_variants().iter().copied().filter(|value| asked.is_empty() || asked.contains(value)).collect()
}
