//! The single passes over a sheet that come before and after solving it.

use renard_rules::fox::{Direction, FEWEST_HENS, HENS, Points, Position};

use super::cpu::Work;
use super::{Cell, Cpu, Sheet};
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

/// Fills a sheet with what is known before any other slice is consulted.
pub(super) struct Start<'a, C>(pub(super) &'a mut Sheet<C>);

impl<C: Cell> Work for Start<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, _cpu: Cpu) {
        let Sheet { slice, hens_to_move, jumps, arrivals } = self.0;
        let any_jump_wins = slice.hens() == FEWEST_HENS;
        jumps.resize(slice.len(), C::ZERO);
        hens_to_move.resize(slice.len() + 2, C::ZERO);
        hens_to_move[slice.len() + 1] = C::ZERO;
        arrivals.clear();
        arrivals.resize(slice.len(), C::NEVER);
        let (values, jumps) = (&mut hens_to_move[1..], &mut jumps[..]);
        each_layout(
            *slice,
            #[inline(always)]
            |index, hens| {
                let open = if fills_coop(hens) { Points::NONE } else { !hens };
                let fatal = if any_jump_wins { jump_starts(hens, open) } else { Points::NONE };
                values[index] = C::never_at(open);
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
pub(super) struct CloseCoop<'a, C>(pub(super) &'a mut Sheet<C>);

impl<C: Cell> Work for CloseCoop<'_, C> {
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

/// Fills a sheet's values from the records of a table, and lets the fox answer them.
pub(super) struct Decode<'a, C>(pub(super) &'a mut Sheet<C>, pub(super) &'a [u8]);

impl<C: Cell> Work for Decode<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: Cpu) {
        let Self(Sheet { slice, hens_to_move, jumps, arrivals }, records) = self;
        let len = C::KIND.record_len(slice.hens());
        each_layout(
            *slice,
            #[inline(always)]
            |index, hens| hens_to_move[index + 1] = C::decode(&records[index * len..][..len], !hens, cpu),
        );
        for ((arrival, &jump), around) in arrivals.iter_mut().zip(&*jumps).zip(hens_to_move.array_windows()) {
            *arrival = C::most_nearby(around).most(jump).later();
        }
    }
}

/// Writes a solved sheet as the records of a table.
pub(super) struct Encode<'a, C>(pub(super) &'a Sheet<C>, pub(super) &'a mut Vec<u8>);

impl<C: Cell> Work for Encode<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: Cpu) {
        let Self(sheet, records) = self;
        let len = C::KIND.record_len(sheet.slice.hens());
        records.resize(sheet.slice.len() * len, 0);
        let (values, records) = (&sheet.hens_to_move[1..], &mut records[..]);
        each_layout(
            sheet.slice,
            #[inline(always)]
            |index, hens| values[index].encode(!hens, &mut records[index * len..][..len], cpu),
        );
    }
}

/// Counts the wins of a solved sheet.
pub(super) struct Count<'a, C>(pub(super) &'a Sheet<C>);

impl<C: Cell> Work for Count<'_, C> {
    type Output = Totals;

    #[inline(always)]
    fn run(self, _cpu: Cpu) -> Totals {
        let Sheet { slice, hens_to_move, arrivals, .. } = self.0;
        let arms = slice.arms();
        let walls: Vec<C> = arms.iter().map(|&arm| C::never_at(!arm).xor(C::NEVER)).collect();
        let rows = hens_to_move[1..].chunks_exact(arms.len()).zip(arrivals.chunks_exact(arms.len()));
        let (mut totals, mut longest) = (Totals::new(slice.hens()), 0);
        for ((values, arrivals), &middle) in rows.zip(slice.middles().rows()) {
            let (mut wins, in_middle) = ([0; 2], C::never_at(middle));
            for (column, ((value, arrival), &wall)) in values.iter().zip(arrivals).zip(&walls).enumerate() {
                let value = value.most(wall.most(in_middle));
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

/// Packs [`Sheet::arrivals`].
pub(super) struct PackArrivals<'a, C>(pub(super) &'a Sheet<C>);

impl<C: Cell> Work for PackArrivals<'_, C> {
    type Output = Vec<C::Packed>;

    #[inline(always)]
    fn run(self, _cpu: Cpu) -> Self::Output {
        let mut packed = Vec::with_capacity(self.0.arrivals.len());
        for arrival in &self.0.arrivals {
            packed.push(arrival.pack());
        }
        packed
    }
}

/// Packs the values for a fox who has just landed from a jump, and may stop or jump again.
pub(super) struct PackLandings<'a, C>(pub(super) &'a Sheet<C>);

impl<C: Cell> Work for PackLandings<'_, C> {
    type Output = Vec<C::Packed>;

    #[inline(always)]
    fn run(self, _cpu: Cpu) -> Self::Output {
        let Sheet { slice, hens_to_move, jumps, .. } = self.0;
        let mut packed = Vec::with_capacity(jumps.len());
        each_layout(
            *slice,
            #[inline(always)]
            |index, hens| packed.push(hens_to_move[index + 1].most(jumps[index]).least(C::never_at(!hens)).pack()),
        );
        packed
    }
}
