//! Counts of evenly spaced scores from 0 to 1: three for games, five for pairs.

use crate::interval::{FINEST_SHARE, Interval, unseen_share};

/// The scores seen, as a distribution.
#[derive(Clone, Copy)]
pub(crate) struct Sample<const CELLS: usize> {
    pub(crate) size: f64,
    pub(crate) shares: [f64; CELLS],
}

impl<const CELLS: usize> Sample<CELLS> {
    /// `None` when every count is zero. Otherwise empty cells count as `if_empty`.
    pub(crate) fn new(counts: [u64; CELLS], if_empty: f64) -> Option<Self> {
        let padded = counts.map(|count| if count == 0 { if_empty } else { count as f64 });
        let size: f64 = padded.iter().sum();
        (counts != [0; CELLS]).then(|| Self { size, shares: padded.map(|count| count / size) })
    }

    pub(crate) fn score(cell: usize) -> f64 {
        cell as f64 / (CELLS - 1) as f64
    }

    /// The average of a function of the score.
    pub(crate) fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.shares.iter().enumerate().map(|(cell, share)| share * of(Self::score(cell))).sum()
    }

    /// Kept off 0 and 1, which only a sweep may reach.
    pub(crate) fn mean(&self) -> f64 {
        (0.5 + self.lead()).clamp(FINEST_SHARE, 1.0 - FINEST_SHARE)
    }

    /// The mean less a half. Opposite cells are taken together, so that an even match gives exactly zero.
    pub(crate) fn lead(&self) -> f64 {
        let balance = |cell: usize| self.shares[CELLS - 1 - cell] - self.shares[cell];
        (0..CELLS / 2).map(|cell| (0.5 - Self::score(cell)) * balance(cell)).sum()
    }

    pub(crate) fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average(|score| (score - mean) * (score - mean))
    }
}

/// A sample whose scores are all the same. It has no variance to build an interval from.
pub(crate) struct Unanimous {
    pub(crate) score: f64,
    pub(crate) size: f64,
}

impl Unanimous {
    pub(crate) fn of<const CELLS: usize>(counts: [u64; CELLS]) -> Option<Self> {
        let mut filled = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
        let (cell, count) = filled.next()?;
        filled.next().is_none().then(|| Self { score: Sample::<CELLS>::score(cell), size: count as f64 })
    }

    /// The ends suppose that whatever has not been seen yet is all losses, or all wins.
    pub(crate) fn interval(&self) -> Interval {
        let unseen = unseen_share(self.size);
        Interval::new(self.score, self.score - unseen * self.score, self.score + unseen * (1.0 - self.score))
    }
}
