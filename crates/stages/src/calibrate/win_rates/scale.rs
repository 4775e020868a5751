//! One scale for the levels and the reference players of a side, on which equal distances are felt alike.
//!
//! Each player has a rating, as in Rasch's model. A level's *difficulty* grows as fast as the win rate falls for the
//! visitor who feels it most, of any skill from the weakest reference player's to the strongest's. Between those two it
//! is proportional to Elo. Beyond them it flattens, since nobody feels the step from hopeless to more hopeless.

use renard_stats::{ELO_PER_LOGIT, expected_score};

use crate::calibrate::ladder::bisect;

/// So far beyond the reference players, in Elo, no win rate moves any more.
const MARGIN: f64 = 2_000.0;
/// Steps of difficulty between these leave some room on either side: 0.55 makes a wall, and 0.15 is flat.
const GOOD_STEPS: [f64; 2] = [0.2, 0.45];

pub(super) struct Scale {
    /// The reference players' ratings, in Elo.
    ratings: Vec<f64>,
    weakest: f64,
    strongest: f64,
}

impl Scale {
    pub(super) fn new(ratings: Vec<f64>) -> Self {
        let weakest = ratings.iter().copied().fold(f64::INFINITY, f64::min);
        let strongest = ratings.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        Self { ratings, weakest, strongest }
    }

    fn win_rate_at(&self, rating: f64) -> f64 {
        self.ratings.iter().map(|own| expected_score(own - rating)).sum::<f64>() / self.ratings.len() as f64
    }

    fn difficulty_at(&self, rating: f64) -> f64 {
        let best_matched = rating.clamp(self.weakest, self.strongest);
        // A quarter is the slope of the logistic curve at its middle.
        (best_matched - self.weakest) / ELO_PER_LOGIT / 4.0 + expected_score(rating - best_matched)
    }

    fn rating_where(&self, too_low: impl FnMut(f64) -> bool) -> f64 {
        bisect([self.weakest - MARGIN, self.strongest + MARGIN], too_low)
    }

    /// The difficulty of a level against which the reference players have this mean win rate.
    pub(super) fn difficulty(&self, win_rate: f64) -> f64 {
        self.difficulty_at(self.rating_where(|rating| self.win_rate_at(rating) > win_rate))
    }

    /// The inverse of [`Self::difficulty`].
    pub(super) fn win_rate(&self, difficulty: f64) -> f64 {
        self.win_rate_at(self.rating_where(|rating| self.difficulty_at(rating) < difficulty))
    }
}

/// The fewest and the most levels that cut a stretch of difficulty into steps that are felt, and are no walls.
pub(super) fn suitable_counts(stretch: f64) -> [usize; 2] {
    let [shortest, longest] = GOOD_STEPS;
    [(stretch / longest).ceil() as usize + 1, (stretch / shortest).floor() as usize + 1]
}

#[cfg(test)]
mod tests {
    use super::Scale;

    #[test]
    fn for_one_reference_equal_steps_are_equal_falls_in_its_win_rate() {
        let scale = Scale::new(vec![300.0]);
        for win_rate in [0.02, 0.3, 0.5, 0.9] {
            assert!((scale.difficulty(win_rate) - (1.0 - win_rate)).abs() < 1e-3);
        }
    }

    #[test]
    fn between_two_distant_references_equal_steps_are_equal_in_elo() {
        let scale = Scale::new(vec![0.0, 1_200.0]);
        let [low, middle, high] = [100.0, 400.0, 700.0].map(|rating| scale.difficulty(scale.win_rate_at(rating)));
        assert!(((high - middle) - (middle - low)).abs() < 1e-3 && (middle - low - 0.432).abs() < 1e-3);
        assert!((scale.win_rate(middle) - scale.win_rate_at(400.0)).abs() < 1e-3);
    }
}
