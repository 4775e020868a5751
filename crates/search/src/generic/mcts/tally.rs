use renard_rules::Seat;

use super::UNBEATEN;

/// What a result brings a seat: 0, 1 or 2.
#[inline]
pub(super) fn half_points(winner: Option<Seat>, seat: Seat) -> u32 {
    winner.map_or(1, |winner| 2 * u32::from(winner == seat))
}

/// The results of the simulations through one move, for the seat that made it.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) visits: u32,
    half_points: u32,
}

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, winner: Option<Seat>, seat: Seat) {
        self.visits += 1;
        self.half_points += half_points(winner, seat);
    }

    /// From 0 to 1, once it has a visit.
    #[inline]
    pub(super) fn mean(self) -> f32 {
        self.half_points as f32 / (2 * self.visits) as f32
    }

    /// The mean less its standard error, under a flat prior, so that a move with a few lucky playouts is not preferred
    /// to a well-tried one. It lies between 0 and 1.
    pub(super) fn worth(self) -> f64 {
        let visits = f64::from(self.visits);
        let mean = (f64::from(self.half_points) / 2.0 + 1.0) / (visits + 2.0);
        mean - (mean * (1.0 - mean) / (visits + 3.0)).sqrt()
    }

    /// Wins less losses, in a thousand.
    pub(super) fn score(self) -> i32 {
        let lead = i64::from(self.half_points) - i64::from(self.visits);
        (lead * i64::from(UNBEATEN) / i64::from(self.visits.max(1))) as i32
    }
}
