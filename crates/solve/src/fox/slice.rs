//! Slices: the layouts with given numbers of hens on each rank.
//!
//! Captures and forward steps cannot be undone, so play only ever loops inside a slice. A slice is
//! laid out in rows. A row fixes the *middle* (the three wide ranks) and runs through the *arms*
//! (the four narrow ranks). Of a middle and its mirror image, only one has a row.

use std::cmp::Reverse;

use renard_rules::fox::Points;

use super::middles::{self, Middles, RowIndex};

const WIDTHS: [u8; 7] = [3, 3, 7, 7, 7, 3, 3];
/// The narrow ranks, from the one that varies fastest along a row.
const ARM_RANKS: [usize; 4] = [0, 1, 5, 6];

/// The hens on each rank, from rank 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slice([u8; 7]);

impl Slice {
    /// Every [`Slice::key`] is below this.
    const KEYS: usize = 1 << 17;

    pub(super) fn of(hens: Points) -> Self {
        let ranks = hens.bits().to_le_bytes();
        Self(std::array::from_fn(|rank| ranks[rank].count_ones() as u8))
    }

    /// The slices of a number of hens, in layers. A layer depends only on the one before it and on
    /// fewer hens. Within one, the largest slices come first, so that threads finish together.
    pub(super) fn layers(hens: u32, max_lag: u32) -> Vec<Vec<Self>> {
        let wanted = |slice: &Self| slice.hens() == hens && slice.lag() <= max_lag;
        let mut slices: Vec<Self> = (0..Self::KEYS).map(Self::from_key).filter(wanted).collect();
        slices.sort_by_cached_key(|slice| (slice.lag(), Reverse(slice.len()), *slice));
        slices.chunk_by(|a, b| a.lag() == b.lag()).map(<[Self]>::to_vec).collect()
    }

    pub(super) fn key(self) -> usize {
        self.0.iter().zip(WIDTHS).fold(0, |key, (&count, width)| key * usize::from(width + 1) + usize::from(count))
    }

    fn from_key(mut key: usize) -> Self {
        let mut counts = [0; 7];
        for (count, width) in counts.iter_mut().zip(WIDTHS).rev() {
            *count = (key % usize::from(width + 1)) as u8;
            key /= usize::from(width + 1);
        }
        Self(counts)
    }

    pub(super) fn hens(self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    /// How many ranks the hens stand short of rank 7, in all. No move raises it.
    pub(super) fn lag(self) -> u32 {
        self.0.iter().zip((0..7).rev()).map(|(&count, short)| u32::from(count) * short).sum()
    }

    /// Whether every rank has at least as many hens as in `other`.
    pub(super) fn includes(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| own >= other)
    }

    /// The slice after a hen on `rank` is taken.
    pub(super) fn after_capture(mut self, rank: u8) -> Option<Self> {
        let count = &mut self.0[usize::from(rank)];
        *count = count.checked_sub(1)?;
        Some(self)
    }

    /// The slice after a hen on `rank` steps forward.
    pub(super) fn after_advance(self, rank: u8) -> Option<Self> {
        let mut after = self.after_capture(rank)?;
        let above = usize::from(rank) + 1;
        *after.0.get_mut(above)? += 1;
        (after.0[above] <= WIDTHS[above]).then_some(after)
    }

    fn middle_counts(self) -> [u8; 3] {
        [self.0[2], self.0[3], self.0[4]]
    }

    pub(super) fn middles(self) -> &'static Middles {
        Middles::with(self.middle_counts())
    }

    /// The narrow ranks whose hens can stand in three ways. The others are empty or full.
    fn loose_arms(self) -> impl Iterator<Item = usize> {
        ARM_RANKS.into_iter().filter(move |&rank| matches!(self.0[rank], 1 | 2))
    }

    /// The layouts in a row: 1, 3, 9, 27 or 81.
    pub(super) fn width(self) -> usize {
        self.loose_arms().fold(1, |width, _| width * 3)
    }

    /// The layouts stored.
    pub(super) fn len(self) -> usize {
        Middles::count(self.middle_counts()) * self.width()
    }

    /// The hens on the arms, for each column. A column is a number in base 3 with a digit for each
    /// loose arm, so a sideways step changes one digit by one, and the mirror reverses the row.
    pub(super) fn arms(self) -> Vec<Points> {
        ARM_RANKS.into_iter().fold(vec![Points::NONE], |faster, rank| {
            let patterns = (0..8_u64).filter(|pattern| pattern.count_ones() == u32::from(self.0[rank]));
            let placed = patterns.map(|pattern| Points::from_bits(pattern << (8 * rank + 2)));
            placed.flat_map(|here| faster.iter().map(move |&rest| here | rest)).collect()
        })
    }

    /// Where in a row the arms of `hens` are.
    pub(super) fn column(self, hens: Points) -> usize {
        let ranks = hens.bits().to_le_bytes();
        let (column, _) = self
            .loose_arms()
            .fold((0, 1), |(column, stride), rank| (column + stride * middles::ordinal(ranks[rank] >> 2), stride * 3));
        column
    }

    /// Where a layout of this slice is stored, and whether it is its mirror image that is there.
    pub(super) fn locate(self, hens: Points) -> (usize, bool) {
        let RowIndex { row, mirrored } = self.middles().place(hens);
        let (width, column) = (self.width(), self.column(hens));
        (row * width + if mirrored { width - 1 - column } else { column }, mirrored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts_are_found_where_they_are_stored() {
        for slice in Slice::layers(10, u32::MAX).concat().into_iter().step_by(97) {
            let arms = slice.arms();
            let layouts = slice.middles().rows().iter().flat_map(|&middle| arms.iter().map(move |&arm| middle | arm));
            assert_eq!(layouts.clone().count(), slice.len());
            for (index, hens) in layouts.enumerate() {
                assert_eq!((Slice::of(hens), slice.locate(hens)), (slice, (index, false)));
                let middle = hens & middles::MIDDLE;
                assert!(middle == middle.mirrored() || slice.locate(hens.mirrored()) == (index, true));
            }
        }
    }
}
