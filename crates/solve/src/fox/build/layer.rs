//! One layer, shared out among threads a slice at a time.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use renard_store::Result;
use renard_store::blocks::{Block, Writer};

use super::cache::LayerCache;
use super::locked;
use super::progress::Reporter;
use crate::fox::Totals;
use crate::fox::format::{Stored, transposed};
use crate::fox::kernel::{Cell, Cpu, Exit, SliceValues};
use crate::fox::pages::Pages;
use crate::fox::slice::Slice;

/// Finished layers, by their [lag](Slice::lag).
pub(super) type LayerCaches<'a, C> = BTreeMap<u32, LayerCache<'a, <C as Cell>::Packed>>;

/// Where a layer's values come from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// An earlier run solved it.
    Stored(&'a Stored),
    /// It is to be solved, and written here.
    Solved(&'a Mutex<Output>),
}

/// Writes slices in their order, whichever thread finishes first.
pub(super) struct Output {
    writer: Writer,
    totals: Totals,
    written: usize,
    pending: BTreeMap<usize, Vec<Block>>,
}

impl Output {
    pub(super) fn new(writer: Writer, hens: u32) -> Self {
        Self { writer, totals: Totals::new(hens), written: 0, pending: BTreeMap::new() }
    }

    fn add(&mut self, number: usize, blocks: Vec<Block>, totals: &Totals) -> Result<()> {
        self.totals.add(totals);
        self.pending.insert(number, blocks);
        while let Some(blocks) = self.pending.remove(&self.written) {
            blocks.iter().try_for_each(|block| self.writer.push(block))?;
            self.written += 1;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<()> {
        self.writer.finish(&self.totals.to_bytes()).map(drop)
    }
}

pub(super) struct LayerJob<'a, 'b, C: Cell> {
    pub(super) slices: &'a [Slice],
    /// The layer that forward steps lead to.
    pub(super) ahead: &'a LayerCaches<'a, C>,
    /// The layers that captures lead to.
    pub(super) fewer: &'a LayerCaches<'a, C>,
    /// Where to leave what later layers need, by the exit that brings them here.
    pub(super) wanted: Vec<(Exit, &'a LayerCache<'a, C::Packed>)>,
    pub(super) reporter: &'a Reporter<'b>,
    pub(super) cpu: Cpu,
}

/// The buffers that one thread reuses from slice to slice.
struct WorkerBuffers<C: Cell> {
    slice_values: SliceValues<C>,
    records: Pages<u8>,
    read_back: Pages<C::Packed>,
}

impl<C: Cell> WorkerBuffers<C> {
    fn new(largest: Slice) -> Result<Self> {
        let records = Pages::zeroed(largest.len() * C::KIND.record_len(largest.hens()))?;
        Ok(Self { slice_values: SliceValues::new(largest)?, records, read_back: Pages::zeroed(0)? })
    }
}

impl<C: Cell> LayerJob<'_, '_, C> {
    /// Each worker starts on one of the largest slices, which fixes how much memory it takes.
    pub(super) fn run(&self, source: Source, workers: usize) -> Result<()> {
        let next = AtomicUsize::new(workers);
        (0..workers).into_par_iter().with_max_len(1).try_for_each(|mut number| {
            let mut buffers = WorkerBuffers::new(self.slices[number])?;
            while number < self.slices.len() {
                self.finish_slice(number, source, &mut buffers)
                    .inspect_err(|_| next.store(self.slices.len(), Ordering::Relaxed))?;
                number = next.fetch_add(1, Ordering::Relaxed);
            }
            Ok(())
        })
    }

    fn finish_slice(&self, number: usize, source: Source, buffers: &mut WorkerBuffers<C>) -> Result<()> {
        let slice = self.slices[number];
        buffers.slice_values.start(slice, self.cpu);
        buffers.records.set_len(slice.len() * C::KIND.record_len(slice.hens()));
        self.gather(Exit::Capture, slice, buffers)?;
        match source {
            Source::Stored(stored) => self.read(slice, stored, buffers)?,
            Source::Solved(output) => {
                let blocks = self.solve(slice, buffers)?;
                let totals = buffers.slice_values.totals(self.cpu);
                locked(output).add(number, blocks, &totals)?;
                self.reporter.solved(slice.len() as u64);
            }
        }
        self.wanted.iter().try_for_each(|&(exit, cache)| cache.put(slice, buffers.slice_values.pack(exit, self.cpu)?))
    }

    fn gather(&self, exit: Exit, slice: Slice, buffers: &mut WorkerBuffers<C>) -> Result<()> {
        let caches = if exit == Exit::Advance { self.ahead } else { self.fewer };
        for rank in 0..7 {
            self.reporter.go_on()?;
            if let Some(target) = exit.target(slice, rank) {
                let known = caches[&target.lag()].get(target, &mut buffers.read_back)?;
                buffers.slice_values.gather(exit, rank, target, known, self.cpu);
            }
        }
        Ok(())
    }

    fn solve(&self, slice: Slice, buffers: &mut WorkerBuffers<C>) -> Result<Vec<Block>> {
        self.gather(Exit::Advance, slice, buffers)?;
        buffers.slice_values.relax(&|| self.reporter.go_on(), self.cpu)?;
        buffers.slice_values.encode(&mut buffers.records, self.cpu);
        C::KIND.compress(slice.hens(), &buffers.records)
    }

    fn read(&self, slice: Slice, stored: &Stored, buffers: &mut WorkerBuffers<C>) -> Result<()> {
        let len = C::KIND.record_len(slice.hens());
        for (block, records) in buffers.records.chunks_mut(C::KIND.block_layouts() * len).enumerate() {
            records.copy_from_slice(&transposed(&stored.block(slice, block)?, records.len() / len));
        }
        buffers.slice_values.decode(&buffers.records, self.cpu);
        Ok(())
    }
}
