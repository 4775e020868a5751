//! The distribution of a pair's score, as fishtest estimates it.

use crate::interval::FINEST_SHARE;

/// The shares of pairs that scored 0, ¼, ½, ¾ and all of their points.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) size: f64,
    pub(crate) shares: [f64; 5],
}

impl Sample {
    /// `None` when every count is zero. Otherwise empty cells count as `if_empty`.
    pub(crate) fn new(counts: [u64; 5], if_empty: f64) -> Option<Self> {
        let padded = counts.map(|count| if count == 0 { if_empty } else { count as f64 });
        let size: f64 = padded.iter().sum();
        (counts != [0; 5]).then(|| Self { size, shares: padded.map(|count| count / size) })
    }

    pub(crate) fn score(cell: usize) -> f64 {
        cell as f64 / 4.0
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
        let balance = |cell: usize| self.shares[4 - cell] - self.shares[cell];
        (0..2).map(|cell| (0.5 - Self::score(cell)) * balance(cell)).sum()
    }

    pub(crate) fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average(|score| (score - mean) * (score - mean))
    }

    /// The lead in standard deviations. Without a spread, any lead is infinite.
    pub(crate) fn standardised_lead(&self) -> f64 {
        let lead = self.lead();
        let variance = self.average(|score| (score - 0.5 - lead) * (score - 0.5 - lead));
        if lead == 0.0 { 0.0 } else { lead / libm::sqrt(variance) }
    }

    /// The same distribution with one cell's share changed, and the others scaled to fit. `None` if that takes others
    /// and there are none.
    pub(crate) fn with_share(mut self, cell: usize, share: f64) -> Option<Self> {
        let scale = if share < 1.0 { (1.0 - share) / (1.0 - self.shares[cell]) } else { 0.0 };
        self.shares = self.shares.map(|other| other * scale);
        self.shares[cell] = share;
        scale.is_finite().then_some(self)
    }
}
