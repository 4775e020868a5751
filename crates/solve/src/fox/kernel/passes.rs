//! The single passes over a slice that come before and after solving it.

use renard_rules::fox::{Direction, FEWEST_HENS, HENS, Points, Position};

use super::cpu::Kernel;
use super::{Cell, Cpu, SliceValues};
use crate::fox::Totals;
use crate::fox::slice::Slice;

/// Visits each layout's index and hens, in the order stored.
#[inline(always)]
fn each_layout(slice: Slice, mut visit: impl FnMut(usize, Points)) {
    let arms = slice.arms();
    for (row, &middle) in slice.middles().rows().iter().enumerate() {
        for (column, &arm) in arms.iter().enumerate() {
            visit(row * arms.len() + column, middle | arm);
        }
    }
}

#[inline(always)]
fn fills_coop(hens: Points) -> bool {
    (Points::COOP - hens).is_empty()
}

/// Fills a slice's values with what is known before any other slice is consulted.
pub(super) struct Start<'a, C>(pub(super) &'a mut SliceValues<C>);

impl<C: Cell> Kernel for Start<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, _cpu: Cpu) {
        let slice = self.0.slice;
        let [hens_to_move, jumps, arrivals] = self.0.cells_mut();
        let any_jump_wins = slice.hens() == FEWEST_HENS;
        hens_to_move[slice.len() + 1] = C::ZERO;
        arrivals.fill(C::NEVER);
        each_layout(
            slice,
            #[inline(always)]
            |index, hens| {
                let open = if fills_coop(hens) { Points::NONE } else { !hens };
                let fatal = if any_jump_wins { jump_starts(hens, open) } else { Points::NONE };
                hens_to_move[index + 1] = C::never_at(open);
                jumps[index] = C::never_at(!hens - fatal).xor(C::NEVER);
            },
        );
    }
}

#[inline(always)]
fn jump_starts(hens: Points, open: Points) -> Points {
    let from = |way: Direction| (open.step(way) & hens).step(way);
    from(Direction::Up) | from(Direction::Left) | from(Direction::Right) | from(Direction::Down)
}

/// Takes back the jumps from layouts that fill the coop, where the game is over.
pub(super) struct CloseCoop<'a, C>(pub(super) &'a mut SliceValues<C>);

impl<C: Cell> Kernel for CloseCoop<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, _cpu: Cpu) {
        each_layout(self.0.slice, |index, hens| {
            if fills_coop(hens) {
                self.0.jumps[index] = C::never_at(!hens).xor(C::NEVER);
            }
        });
    }
}

/// Fills a slice's values from the records of a table, and lets the fox answer them.
pub(super) struct Decode<'a, C>(pub(super) &'a mut SliceValues<C>, pub(super) &'a [u8]);

impl<C: Cell> Kernel for Decode<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: Cpu) {
        let Self(slice_values, records) = self;
        let slice = slice_values.slice;
        let [hens_to_move, jumps, arrivals] = slice_values.cells_mut();
        let len = C::KIND.record_len(slice.hens());
        each_layout(
            slice,
            #[inline(always)]
            |index, hens| hens_to_move[index + 1] = C::decode(&records[index * len..][..len], !hens, cpu),
        );
        for ((arrival, &jump), around) in arrivals.iter_mut().zip(&*jumps).zip(hens_to_move.array_windows()) {
            *arrival = C::max_of_neighbours(around).pointwise_max(jump).later();
        }
    }
}

/// Writes a solved slice as the records of a table.
pub(super) struct Encode<'a, C>(pub(super) &'a SliceValues<C>, pub(super) &'a mut [u8]);

impl<C: Cell> Kernel for Encode<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: Cpu) {
        let Self(slice_values, records) = self;
        let len = C::KIND.record_len(slice_values.slice.hens());
        let values = &slice_values.hens_to_move[1..];
        each_layout(
            slice_values.slice,
            #[inline(always)]
            |index, hens| values[index].encode(!hens, &mut records[index * len..][..len], cpu),
        );
    }
}

/// Counts the wins of a solved slice.
pub(super) struct Count<'a, C>(pub(super) &'a SliceValues<C>);

impl<C: Cell> Kernel for Count<'_, C> {
    type Output = Totals;

    #[inline(always)]
    fn run(self, _cpu: Cpu) -> Totals {
        let slice = self.0.slice;
        let [hens_to_move, _, arrivals] = self.0.cells();
        let arms = slice.arms();
        let walls: Vec<C> = arms.iter().map(|&arm| C::never_at(!arm).xor(C::NEVER)).collect();
        let rows = hens_to_move[1..].chunks_exact(arms.len()).zip(arrivals.chunks_exact(arms.len()));
        let mut totals = Totals::new(slice.hens());
        let mut longest = 0;
        for ((values, arrivals), &middle) in rows.zip(slice.middles().rows()) {
            let mut wins = [0; 2];
            let in_middle = C::never_at(middle);
            for (column, ((value, arrival), &wall)) in values.iter().zip(arrivals).zip(&walls).enumerate() {
                let value = value.pointwise_max(wall.pointwise_max(in_middle));
                wins = [wins[0] + value.wins(), wins[1] + arrival.wins()];
                if value.longest() > longest {
                    longest = value.longest();
                    let position = value.find(longest).map(|fox| Position::new(middle | arms[column], fox, HENS));
                    totals.note_win(longest, position.and_then(Result::ok));
                }
            }
            let images = if middle == middle.mirrored() { 1 } else { 2 };
            totals.count(images * arms.len() as u64, wins.map(|wins| images * u64::from(wins)));
        }
        totals
    }
}

/// Packs [`SliceValues::arrivals`].
pub(super) struct PackArrivals<'a, C: Cell>(pub(super) &'a SliceValues<C>, pub(super) &'a mut [C::Packed]);

impl<C: Cell> Kernel for PackArrivals<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, _cpu: Cpu) {
        for (packed, arrival) in self.1.iter_mut().zip(self.0.arrivals.iter()) {
            *packed = arrival.pack();
        }
    }
}

/// Packs the values for a fox who has just landed from a jump, and may stop or jump again.
pub(super) struct PackLandings<'a, C: Cell>(pub(super) &'a SliceValues<C>, pub(super) &'a mut [C::Packed]);

impl<C: Cell> Kernel for PackLandings<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, _cpu: Cpu) {
        let Self(slice_values, packed) = self;
        let [hens_to_move, jumps, _] = slice_values.cells();
        each_layout(
            slice_values.slice,
            #[inline(always)]
            |index, hens| {
                packed[index] =
                    hens_to_move[index + 1].pointwise_max(jumps[index]).pointwise_min(C::never_at(!hens)).pack()
            },
        );
    }
}
