//! The moves that stay inside a slice: the fox's steps and the hens' sideways steps.
//!
//! Values start from the exits and only fall. Whatever never falls from "never" is a position in
//! which the fox can make play go on for ever.

use renard_store::Result;

use super::cpu::Kernel;
use super::{Cell, Cpu, SliceValues, by_width};

/// Relaxation: lowers a slice's values until each follows from those of its successors.
pub(super) struct Relax<'a, C> {
    pub(super) slice_values: &'a mut SliceValues<C>,
    pub(super) go_on: &'a dyn Fn() -> Result<()>,
}

impl<C: Cell> Kernel for Relax<'_, C> {
    type Output = Result<()>;

    #[inline(always)]
    fn run(self, _cpu: Cpu) -> Result<()> {
        by_width!(self.slice_values.slice.width(), self.sweep())
    }
}

impl<C: Cell> Relax<'_, C> {
    /// Sweeps up and down in turn, so that a change travels far in either direction.
    #[inline(always)]
    fn sweep<const N: usize>(self) -> Result<()> {
        let slice = self.slice_values.slice;
        let [hens_to_move, jumps, arrivals] = self.slice_values.cells_mut();
        let jumps = jumps.as_chunks::<N>().0;
        let arrivals = arrivals.as_chunks_mut::<N>().0;
        let sideways = slice.middles().sideways();
        let mut stale = StaleRows::all(jumps.len());
        let mut mirrored = [C::ZERO; N];
        while stale.start_sweep() {
            (self.go_on)()?;
            while let Some(row) = stale.take_next() {
                let arrivals = &mut arrivals[row];
                if !update_fox_replies(arrivals, &jumps[row], &hens_to_move[row * N..][..N + 2]) {
                    continue;
                }
                let rows = hens_to_move[1..].as_chunks_mut::<N>().0;
                stale.mark(row, step_on_arms(&mut rows[row], arrivals));
                let (neighbours, mirror_neighbours) = sideways.of(row);
                for &neighbour in neighbours {
                    stale.mark(neighbour.into(), lower(&mut rows[usize::from(neighbour)], arrivals));
                }
                if !mirror_neighbours.is_empty() {
                    for column in 0..N {
                        mirrored[column] = arrivals[N - 1 - column].mirrored();
                    }
                    for &mirror in mirror_neighbours {
                        stale.mark(mirror.into(), lower(&mut rows[usize::from(mirror)], &mirrored));
                    }
                }
            }
        }
        Ok(())
    }
}

/// Works out the fox's best reply in each layout of a row, and says whether anything changed.
#[inline(always)]
fn update_fox_replies<C: Cell, const N: usize>(arrivals: &mut [C; N], jumps: &[C; N], padded_row: &[C]) -> bool {
    let mut changes = C::ZERO;
    for ((arrival, &jump), around) in arrivals.iter_mut().zip(jumps).zip(padded_row.array_windows()) {
        let value = C::max_of_neighbours(around).pointwise_max(jump).later();
        changes = changes.pointwise_max(value.xor(*arrival));
        *arrival = value;
    }
    changes != C::ZERO
}

/// Offers the hens one more move from each layout of a row, and says whether it helps them.
#[inline(always)]
fn lower<C: Cell, const N: usize>(row: &mut [C; N], arrivals: &[C; N]) -> bool {
    let mut changes = C::ZERO;
    for (cell, &arrival) in row.iter_mut().zip(arrivals) {
        let value = cell.pointwise_min(arrival);
        changes = changes.pointwise_max(value.xor(*cell));
        *cell = value;
    }
    changes != C::ZERO
}

/// Offers the sideways steps on the arms, which join the columns of one row.
#[inline(always)]
fn step_on_arms<C: Cell, const N: usize>(row: &mut [C; N], arrivals: &[C; N]) -> bool {
    let mut best = *row;
    step_on_arm::<C, 1>(&mut best, arrivals);
    step_on_arm::<C, 3>(&mut best, arrivals);
    step_on_arm::<C, 9>(&mut best, arrivals);
    step_on_arm::<C, 27>(&mut best, arrivals);
    lower(row, &best)
}

#[inline(always)]
fn step_on_arm<C: Cell, const STRIDE: usize>(row: &mut [C], arrivals: &[C]) {
    let triples = row.as_chunks_mut::<STRIDE>().0.as_chunks_mut::<3>().0;
    for ([left, centre, right], after) in triples.iter_mut().zip(arrivals.as_chunks::<STRIDE>().0.as_chunks::<3>().0) {
        for at in 0..STRIDE {
            left[at] = left[at].pointwise_min(after[1][at]);
            centre[at] = centre[at].pointwise_min(after[0][at].pointwise_min(after[2][at]));
            right[at] = right[at].pointwise_min(after[1][at]);
        }
    }
}

/// The rows whose values fell since the fox's replies were last worked out.
struct StaleRows {
    words: Vec<u64>,
    upwards: bool,
    word: usize,
}

impl StaleRows {
    fn all(rows: usize) -> Self {
        let words = (0..rows).step_by(64).map(|first| u64::MAX >> (64 - (rows - first).min(64))).collect();
        Self { words, upwards: false, word: 0 }
    }

    #[inline(always)]
    fn mark(&mut self, row: usize, stale: bool) {
        self.words[row / 64] |= u64::from(stale) << (row % 64);
    }

    /// Reverses direction, and says whether there is anything left to do.
    fn start_sweep(&mut self) -> bool {
        self.upwards = !self.upwards;
        self.word = if self.upwards { 0 } else { self.words.len() - 1 };
        self.words.iter().any(|&word| word != 0)
    }

    #[inline(always)]
    fn take_next(&mut self) -> Option<usize> {
        loop {
            let word = self.words.get_mut(self.word)?;
            if *word != 0 {
                let bit = if self.upwards { word.trailing_zeros() } else { word.ilog2() };
                *word ^= 1 << bit;
                return Some(64 * self.word + bit as usize);
            }
            self.word = self.word.wrapping_add_signed(if self.upwards { 1 } else { -1 });
        }
    }
}
