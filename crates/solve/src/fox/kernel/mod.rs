//! Retrograde analysis of one slice, for every point of the fox at once.

mod cell;
mod cpu;
mod distances;
mod exits;
mod passes;
mod relax;
mod wins;

use renard_rules::fox::Points;
use renard_store::Result;

pub(super) use cell::Cell;
pub(super) use cpu::Cpu;
pub(super) use distances::Distances;
pub(super) use exits::Exit;
pub(super) use wins::Wins;

use super::Totals;
use super::pages::Pages;
use super::slice::Slice;

/// Calls a method with a row's width as a constant, so that its loops unroll into vector code.
macro_rules! by_width {
    ($width:expr, $receiver:ident.$method:ident()) => {
        match $width {
            1 => $receiver.$method::<1>(),
            3 => $receiver.$method::<3>(),
            9 => $receiver.$method::<9>(),
            27 => $receiver.$method::<27>(),
            _ => $receiver.$method::<81>(),
        }
    };
}
use by_width;

/// A slice being solved: three cells for each layout. Its memory serves one slice after another.
pub(super) struct SliceValues<C> {
    slice: Slice,
    /// The values with the hens to move, and zero at the hens' points. There is a spare cell at
    /// each end, for [`Cell::max_of_neighbours`].
    hens_to_move: Pages<C>,
    /// The most that the fox gets by jumping, and "never" at the hens' points.
    jumps: Pages<C>,
    /// What a move into this layout is worth to the hens: one more than the value with the fox to move.
    arrivals: Pages<C>,
}

impl<C: Cell> SliceValues<C> {
    /// Buffers for slices up to the size of this one.
    pub(super) fn new(largest: Slice) -> Result<Self> {
        let cells = || Pages::zeroed(largest.len() + 2);
        Ok(Self { slice: largest, hens_to_move: cells()?, jumps: cells()?, arrivals: cells()? })
    }

    /// The cells of [`SliceValues::hens_to_move`], [`SliceValues::jumps`] and [`SliceValues::arrivals`].
    #[inline(always)]
    fn cells(&self) -> [&[C]; 3] {
        [&self.hens_to_move, &self.jumps, &self.arrivals]
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> [&mut [C]; 3] {
        [&mut self.hens_to_move, &mut self.jumps, &mut self.arrivals]
    }

    pub(super) fn start(&mut self, slice: Slice, cpu: Cpu) {
        self.slice = slice;
        self.hens_to_move.set_len(slice.len() + 2);
        self.jumps.set_len(slice.len());
        self.arrivals.set_len(slice.len());
        cpu.run(passes::Start(self));
    }

    /// Takes in the exits from `rank` to `target`, given its arrivals (for a forward step) or its
    /// landings (for a capture).
    pub(super) fn gather(&mut self, exit: Exit, rank: u8, target: Slice, known: &[C::Packed], cpu: Cpu) {
        let cells = match exit {
            Exit::Advance => &mut self.hens_to_move[1..=self.slice.len()],
            Exit::Capture => &mut self.jumps[..],
        };
        cpu.run(exits::Gather { exit, rank, slice: self.slice, cells, target, known });
        if exit == Exit::Capture && self.slice.includes(Slice::of(Points::COOP)) {
            cpu.run(passes::CloseCoop(self));
        }
    }

    /// Solves the slice, once every exit is gathered.
    pub(super) fn relax(&mut self, go_on: &dyn Fn() -> Result<()>, cpu: Cpu) -> Result<()> {
        cpu.run(relax::Relax { slice_values: self, go_on })
    }

    /// Takes the solution from a table's records instead, once the captures are gathered.
    pub(super) fn decode(&mut self, records: &[u8], cpu: Cpu) {
        cpu.run(passes::Decode(self, records));
    }

    pub(super) fn encode(&self, records: &mut [u8], cpu: Cpu) {
        cpu.run(passes::Encode(self, records));
    }

    pub(super) fn totals(&self, cpu: Cpu) -> Totals {
        cpu.run(passes::Count(self))
    }

    /// What the slices that reach this one by an `exit` need from it.
    pub(super) fn pack(&self, exit: Exit, cpu: Cpu) -> Result<Pages<C::Packed>> {
        let mut packed = Pages::zeroed(self.slice.len())?;
        match exit {
            Exit::Advance => cpu.run(passes::PackArrivals(self, &mut packed)),
            Exit::Capture => cpu.run(passes::PackLandings(self, &mut packed)),
        }
        Ok(packed)
    }
}
