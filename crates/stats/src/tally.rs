//! Wins, draws and losses.

use std::ops::{Add, AddAssign};

use crate::interval::{Interval, share};
use crate::likelihood::Histogram;

/// A player's results in games that are independent of each other, such as those played from one seat.
///
/// Two games from one opening are not independent: count those in a [`Pentanomial`](crate::Pentanomial).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "WDL", alias = "trinomial")]
pub struct Tally {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
}

impl Tally {
    /// Counts one more game.
    ///
    /// # Panics
    /// If `half_points` is over 2.
    pub fn record(&mut self, half_points: u8) {
        let cells = [&mut self.losses, &mut self.draws, &mut self.wins];
        let cell = usize::from(half_points);
        *cells[cell] = cells[cell].saturating_add(1);
    }

    /// The same games, as the opponent sees them.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// The share of games won.
    pub fn win_rate(&self) -> Interval {
        share(self.wins, self.games())
    }

    /// The share of the points, a draw counting half.
    pub fn score(&self) -> Interval {
        Histogram::new([self.losses, self.draws, self.wins]).map_or(Interval::UNKNOWN, Histogram::interval)
    }

    /// The player's lead in logistic Elo.
    pub fn elo(&self) -> Interval {
        self.score().to_elo()
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            draws: self.draws.saturating_add(other.draws),
            losses: self.losses.saturating_add(other.losses),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
