//! The moves that leave a slice, whose values are known already: forward steps and captures.

use renard_rules::fox::{Direction, FEWEST_HENS, Point, Points};

use super::cpu::Kernel;
use super::{Cell, Cpu, by_width};
use crate::fox::middles::{MIDDLE, RowIndex};
use crate::fox::slice::Slice;

/// A way out of a slice, for the hens on one rank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fox) enum Exit {
    Advance,
    Capture,
}

impl Exit {
    /// The slice that this exit from `rank` leads to, unless there is none or the game ends.
    pub(in crate::fox) fn target(self, slice: Slice, rank: u8) -> Option<Slice> {
        match self {
            Self::Advance => slice.after_advance(rank),
            Self::Capture => slice.after_capture(rank).filter(|after| after.hens() >= FEWEST_HENS),
        }
    }
}

/// One hen's exit, in every layout that allows it.
struct Transition<C: Cell> {
    /// The points that change.
    change: Points,
    /// The hen, if she is in the middle.
    in_middle: Points,
    /// Each column that allows the exit, and the column it leads to.
    columns: Vec<(u8, u8)>,
    jumps: [C::Jumps; 2],
}

/// Folds the values of one finished slice into `cells`.
pub(super) struct Gather<'a, C: Cell> {
    pub(super) exit: Exit,
    pub(super) rank: u8,
    pub(super) slice: Slice,
    pub(super) cells: &'a mut [C],
    pub(super) target: Slice,
    pub(super) known: &'a [C::Packed],
}

impl<C: Cell> Kernel for Gather<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, _cpu: Cpu) {
        by_width!(self.slice.width(), self.rows())
    }
}

impl<C: Cell> Gather<'_, C> {
    #[inline(always)]
    fn rows<const N: usize>(self) {
        let transitions = self.transitions();
        let middles = self.target.middles();
        let width = self.target.width();
        let within_middle = transitions.iter().all(|transition| (transition.change - MIDDLE).is_empty());
        for (row, &middle) in self.cells.as_chunks_mut::<N>().0.iter_mut().zip(self.slice.middles().rows()) {
            // A set of transitions costs one unpredictable branch a row, where a test costs one a transition.
            let allows = |transition: &Transition<C>| u32::from(middle & transition.change == transition.in_middle);
            let mut allowed = transitions.iter().rev().fold(0, |set, transition| set << 1 | allows(transition));
            while allowed != 0 {
                let transition = &transitions[allowed.trailing_zeros() as usize];
                allowed &= allowed - 1;
                let RowIndex { row: after, mirrored } = middles.place(middle ^ transition.change);
                let known = &self.known[after * width..][..width];
                match (self.exit, mirrored) {
                    (Exit::Advance, false) => transition.follow::<N, false, false>(row, known, within_middle),
                    (Exit::Advance, true) => transition.follow::<N, false, true>(row, known, within_middle),
                    (Exit::Capture, false) => transition.follow::<N, true, false>(row, known, within_middle),
                    (Exit::Capture, true) => transition.follow::<N, true, true>(row, known, within_middle),
                }
            }
        }
    }

    fn transitions(&self) -> Vec<Transition<C>> {
        let arms = self.slice.arms();
        let transition = |hen: Point| {
            let change = self.change(hen)?;
            let allowed = arms.iter().zip(0..).filter(|(arm, _)| **arm & change == Points::from(hen) - MIDDLE);
            Some(Transition {
                change,
                in_middle: MIDDLE & hen.into(),
                columns: allowed.map(|(&arm, column)| (column, self.target.column(arm ^ change) as u8)).collect(),
                jumps: [false, true].map(|mirrored| C::jumps_over(hen, mirrored)),
            })
        };
        Points::rank(self.rank).filter_map(transition).collect()
    }

    /// The points that change when this hen takes the exit, if the board's edge lets her.
    fn change(&self, hen: Point) -> Option<Points> {
        let hen = Points::from(hen);
        let open = |direction| !hen.step(direction).is_empty();
        match self.exit {
            Exit::Advance => open(Direction::Up).then(|| hen | hen.step(Direction::Up)),
            Exit::Capture => Direction::ALL.into_iter().any(|way| open(way) && open(way.opposite())).then_some(hen),
        }
    }
}

impl<C: Cell> Transition<C> {
    #[inline(always)]
    fn follow<const N: usize, const CAPTURE: bool, const MIRRORED: bool>(
        &self,
        row: &mut [C; N],
        known: &[C::Packed],
        same_columns: bool,
    ) {
        let jumps = self.jumps[usize::from(MIRRORED)];
        if same_columns {
            let known = &known[..N];
            for (column, cell) in row.iter_mut().enumerate() {
                fold::<C, CAPTURE, MIRRORED>(cell, &known[if MIRRORED { N - 1 - column } else { column }], jumps);
            }
        } else {
            for &(column, after) in &self.columns {
                let after = if MIRRORED { known.len() - 1 - usize::from(after) } else { after.into() };
                fold::<C, CAPTURE, MIRRORED>(&mut row[usize::from(column)], &known[after], jumps);
            }
        }
    }
}

#[inline(always)]
fn fold<C: Cell, const CAPTURE: bool, const MIRRORED: bool>(cell: &mut C, known: &C::Packed, jumps: C::Jumps) {
    if CAPTURE {
        cell.add_jumps(known, jumps, MIRRORED);
    } else {
        *cell = cell.pointwise_min(if MIRRORED { C::unpack(known).mirrored() } else { C::unpack(known) });
    }
}
