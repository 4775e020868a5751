//! Building a table: from the fewest hens up, and from the most advanced layer back.
//!
//! The table is the only thing saved. What later layers need from a finished one is worked out
//! from it again after a kill, which is much quicker than solving it.

mod budget;
mod cache;
mod layer;
mod part;
mod progress;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use renard_rules::fox::{FEWEST_HENS, MOST_HENS};
use renard_store::blocks::{Lock, ensure_space};
use renard_store::{Error, Result};

pub use progress::{Activity, Progress};

use super::Totals;
use super::format::{self, TableFile};
use super::kernel::{Cell, Cpu, Distances, Exit, Wins};
use super::slice::Slice;
use budget::Budget;
use cache::{CacheSpace, LayerCache};
use layer::{LayerCaches, LayerJob, Output, Source};
use part::Part;
use progress::Reporter;

/// Builds the tables, on the threads of rayon's current pool.
#[derive(Clone, Debug)]
pub struct Solver {
    data: PathBuf,
    hens: u32,
    distance: bool,
    memory: u64,
    /// Tests solve only the most advanced layers, which play never leaves.
    pub(super) max_lag: u32,
    pub(super) cpu: Cpu,
}

impl Solver {
    /// A solver of the win table for all 13 hens, in 4 GiB, which keeps it under `data/tables`.
    pub fn new(data: &Path) -> Self {
        let data = data.to_owned();
        Self { data, hens: MOST_HENS, distance: false, memory: 4 << 30, max_lag: u32::MAX, cpu: Cpu::best() }
    }

    /// Stops at this many hens, from 9 to 13.
    #[must_use]
    pub fn hens(self, hens: u32) -> Self {
        Self { hens, ..self }
    }

    /// Builds the distance table, which also answers all that the win table does.
    #[must_use]
    pub fn distance(self, distance: bool) -> Self {
        Self { distance, ..self }
    }

    /// Keeps within this many bytes of memory, with scratch files for the rest.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Solves whatever is missing or damaged, and returns the totals for each number of hens.
    ///
    /// `go_on` hears of progress several times a second. If it returns `false`, the result is
    /// [`Error::interrupted`], and the next run goes on from the last finished layer.
    pub fn solve(&self, mut go_on: impl FnMut(Progress) -> bool + Send) -> Result<Vec<Totals>> {
        if !(FEWEST_HENS..=MOST_HENS).contains(&self.hens) {
            return Err(Error::bad_input(format!("there is no table for {} hens", self.hens))
                .help(format!("choose from {FEWEST_HENS} to {MOST_HENS}")));
        }
        self.solve_reporting(&Reporter::new(&mut go_on))
    }

    fn solve_reporting(&self, reporter: &Reporter) -> Result<Vec<Totals>> {
        let _lock = self.wait_for_lock(reporter)?;
        if self.distance { self.solve_with::<Distances>(reporter) } else { self.solve_with::<Wins>(reporter) }
    }

    fn wait_for_lock(&self, reporter: &Reporter) -> Result<Lock> {
        loop {
            if let Some(lock) = Lock::try_take(&format::folder(&self.data).join("fox.lock"))? {
                return Ok(lock);
            }
            reporter.begin(Activity::Waiting, self.hens)?;
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    fn solve_with<C: Cell>(&self, reporter: &Reporter) -> Result<Vec<Totals>> {
        let survey = |hens| {
            reporter.begin(Activity::Checking, hens)?;
            Part::survey(TableFile::new(&self.data, C::KIND, hens), Slice::layers(hens, self.max_lag), reporter)
        };
        let parts = (FEWEST_HENS..=self.hens).map(survey).collect::<Result<Vec<Part>>>()?;
        let (unfinished, finished) =
            parts.split_at(parts.iter().rposition(|part| part.whole.is_none()).map_or(0, |last| last + 1));
        let mut totals = if unfinished.is_empty() { Vec::new() } else { self.build::<C>(unfinished, reporter)? };
        totals.extend(finished.iter().filter_map(|part| part.whole.as_ref().map(|whole| whole.totals())));
        Ok(totals)
    }

    fn build<C: Cell>(&self, parts: &[Part], reporter: &Reporter) -> Result<Vec<Totals>> {
        let folder = format::folder(&self.data);
        let budget = Budget::new::<C>(self.memory, parts, rayon::current_num_threads())?;
        ensure_space(&folder, budget.disk::<C>(parts))?;
        reporter.expect(parts.iter().map(Part::layouts_to_solve).sum());
        let space = CacheSpace::new(budget.caches, &folder);
        let build = Build { budget, space: &space, reporter, cpu: self.cpu };
        let mut totals = Vec::new();
        let mut fewer = LayerCaches::<C>::new();
        for (number, part) in parts.iter().enumerate() {
            fewer = build.part::<C>(part, fewer, number + 1 < parts.len())?;
            totals.push(match &part.whole {
                Some(whole) => whole.totals(),
                None => reporter.begin(Activity::Joining, part.hens).and_then(|()| part.join(reporter))?,
            });
        }
        Ok(totals)
    }
}

struct Build<'a, 'b> {
    budget: Budget,
    space: &'a CacheSpace<'a>,
    reporter: &'a Reporter<'b>,
    cpu: Cpu,
}

impl<'a> Build<'a, '_> {
    /// Finishes every layer of a part. If `more` hens are to come, returns the values that their captures lead to.
    fn part<C: Cell>(&self, part: &Part, mut fewer: LayerCaches<'a, C>, more: bool) -> Result<LayerCaches<'a, C>> {
        let (mut ahead, mut landings) = (LayerCaches::<C>::new(), LayerCaches::<C>::new());
        for (layer, slices) in part.layers.iter().enumerate() {
            let lag = slices[0].lag();
            // A capture lowers the lag by six at most.
            fewer.retain(|&kept, _| kept + 6 >= lag);
            let [for_advances, for_captures] =
                [!part.has(layer + 1), more].map(|wanted| wanted.then(|| LayerCache::new(self.space, slices)));
            let wanted = [(Exit::Advance, &for_advances), (Exit::Capture, &for_captures)];
            let wanted = wanted.iter().filter_map(|&(exit, cache)| Some((exit, cache.as_ref()?))).collect();
            let Self { reporter, cpu, .. } = *self;
            self.layer(part, layer, &LayerJob::<C> { slices, ahead: &ahead, fewer: &fewer, wanted, reporter, cpu })?;
            ahead = for_advances.map(|cache| (lag, cache)).into_iter().collect();
            landings.extend(for_captures.map(|cache| (lag, cache)));
        }
        Ok(landings)
    }

    fn layer<C: Cell>(&self, part: &Part, layer: usize, job: &LayerJob<C>) -> Result<()> {
        let workers = self.budget.workers::<C>(job.slices, rayon::current_num_threads());
        if !part.has(layer) {
            self.reporter.begin(Activity::Solving, part.hens)?;
            let output = Mutex::new(Output::new(part.layer_file(layer).create()?, part.hens));
            job.run(Source::Solved(&output), workers)?;
            return output.into_inner().unwrap_or_else(PoisonError::into_inner).finish();
        }
        if job.wanted.is_empty() {
            return Ok(());
        }
        self.reporter.begin(Activity::Reading, part.hens)?;
        match &part.whole {
            Some(whole) => job.run(Source::Stored(whole), workers),
            None => job.run(Source::Stored(&part.open_layer(layer)?), workers),
        }
    }
}

fn layouts(slices: &[Slice]) -> u64 {
    slices.iter().map(|slice| slice.len() as u64).sum()
}

/// A thread that panicked takes the whole build with it, so a poisoned lock can be ignored.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
