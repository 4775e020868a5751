//! How memory is shared out, and how much disk a build needs.

use renard_store::{Error, Result};

use super::Part;
use crate::fox::Kind;
use crate::fox::kernel::{Cell, Exit};
use crate::fox::slice::Slice;

const MIB: u64 = 1 << 20;
/// The program, the lists of middles, and the index of the table being written.
const FIXED: u64 = 40 * MIB;

pub(super) struct Budget {
    /// For the slices being solved.
    worker_memory: u64,
    /// For the finished slices that others depend on.
    pub(super) caches: u64,
}

impl Budget {
    pub(super) fn new<C: Cell>(memory: u64, parts: &[Part], threads: usize) -> Result<Self> {
        let layers = || parts.iter().flat_map(|part| &part.layers);
        let need =
            |threads| layers().map(|layer| layer.iter().take(threads).map(worker_bytes::<C>).sum()).max().unwrap_or(0);
        // An eighth is left for compressed blocks that wait their turn, and for the allocator's waste.
        let usable = memory.saturating_sub(FIXED) / 8 * 7;
        if usable < need(1) {
            let least = (need(1).div_ceil(7) * 8 + FIXED).div_ceil(MIB);
            return Err(Error::bad_input(format!("this table cannot be solved in {} MiB", memory / MIB))
                .help(format!("allow at least `--memory {least}MiB`")));
        }
        let worker_memory = need(threads).min(usable / 4 * 3).max(need(1));
        Ok(Self { worker_memory, caches: usable - worker_memory })
    }

    /// How many of a layer's largest slices can be solved at once.
    pub(super) fn workers<C: Cell>(&self, layer: &[Slice], threads: usize) -> usize {
        let running_total = layer.iter().take(threads).scan(0, |total, slice| {
            *total += worker_bytes::<C>(slice);
            Some(*total)
        });
        running_total.take_while(|&total| total <= self.worker_memory).count().max(1)
    }

    /// A generous guess at the most disk that building `parts` takes at any time.
    pub(super) fn disk<C: Cell>(&self, parts: &[Part]) -> u64 {
        let unbuilt = || parts.iter().filter(|part| part.whole.is_none());
        let tables: u64 = unbuilt().map(|part| table_size(C::KIND, part.hens).saturating_sub(part.layers_size())).sum();
        // A table stands beside its layers while they are joined.
        let joining = unbuilt().map(|part| table_size(C::KIND, part.hens)).max().unwrap_or(0);
        let cells = |part: &Part| part.layers.iter().map(|layer| super::layouts(layer)).collect::<Vec<u64>>();
        let widest = parts.iter().flat_map(cells).max().unwrap_or(0);
        let landings = parts.iter().rev().nth(1).map_or(0, |part| cells(part).iter().sum());
        let cached = (landings / 4 * 5 + 2 * widest) * size_of::<C::Packed>() as u64;
        tables + joining.max(cached.saturating_sub(self.caches))
    }
}

/// The bytes that a thread needs to solve a slice: its values, the records before and after
/// compression, one slice read back from a scratch file, and one on its way to a cache.
fn worker_bytes<C: Cell>(slice: &Slice) -> u64 {
    let exits = (0..7).flat_map(|rank| [Exit::Advance, Exit::Capture].map(|exit| exit.target(*slice, rank)));
    let read_back = exits.flatten().map(Slice::len).max().unwrap_or(0);
    let own = 3 * size_of::<C>() + 2 * C::KIND.record_len(slice.hens()) + size_of::<C::Packed>();
    (slice.len() * own + read_back * size_of::<C::Packed>()) as u64
}

/// The size of a finished table, rounded up.
fn table_size(kind: Kind, hens: u32) -> u64 {
    let megabytes = match kind {
        Kind::Wins => [25, 45, 10, 3, 3],
        Kind::Distances => [90, 480, 850, 1_250, 1_750],
    };
    megabytes[(hens - renard_rules::fox::FEWEST_HENS) as usize] * 1_000_000
}
