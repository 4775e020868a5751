//! How much of a result the deal decides.
//!
//! Equal players play each deal several times. If the deal decided everything, the replays would
//! all agree; if it decided nothing, they would differ as much as games on different deals do. The
//! share of the variance that lies between deals is the intraclass correlation.

use renard_stats::{Interval, mean};

/// Light's scores in the replays of one deal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Replays {
    mean: f64,
    mean_square: f64,
    count: f64,
}

impl Replays {
    /// From two scores or more.
    pub(super) fn of(scores: impl ExactSizeIterator<Item = f64>) -> Self {
        let count = scores.len() as f64;
        let (sum, squares) = scores.fold((0.0, 0.0), |(sum, squares), score| (sum + score, squares + score * score));
        Self { mean: sum / count, mean_square: squares / count, count }
    }

    /// An unbiased estimate of the variance within this deal.
    fn within(&self) -> f64 {
        (self.mean_square - self.mean * self.mean) * self.count / (self.count - 1.0)
    }

    /// The mean squared distance from the score over all deals.
    fn around(&self, overall: f64) -> f64 {
        self.mean_square - 2.0 * overall * self.mean + overall * overall
    }
}

/// Light's score. Replays of a deal are alike, so the interval counts deals and not games.
pub(super) fn light_score(deals: &[Replays]) -> Interval {
    mean(&deals.iter().map(|deal| deal.mean).collect::<Vec<_>>())
}

/// The share of the variance that the deal explains, with its interval by the delta method.
pub(super) fn luck(deals: &[Replays]) -> Interval {
    let average = |part: &dyn Fn(&Replays) -> f64| deals.iter().map(part).sum::<f64>() / deals.len() as f64;
    let overall = average(&|deal| deal.mean);
    let total = average(&|deal| deal.around(overall));
    if deals.len() < 2 || total < 1e-9 {
        return Interval::UNKNOWN;
    }
    let rest = average(&Replays::within) / total;
    let pull = |deal: &Replays| (deal.within() - rest * deal.around(overall)) / total;
    mean(&deals.iter().map(|deal| 1.0 - rest - pull(deal)).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Deals that give light one of two chances, equally often.
    fn simulated(random: &mut ChaCha8Rng, chances: [f64; 2]) -> Vec<Replays> {
        let mut deal = || {
            let chance = chances[random.random_range(0..2u32) as usize];
            Replays::of((0..4).map(|_| f64::from(random.random_bool(chance))))
        };
        (0..300).map(|_| deal()).collect()
    }

    #[test]
    fn the_intervals_hold_the_truth_nineteen_times_in_twenty() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for (chances, score, share) in [([0.3, 0.3], 0.3, 0.0), ([0.1, 0.7], 0.4, 0.09 / 0.24)] {
            let trials: Vec<_> = (0..1000).map(|_| simulated(&mut random, chances)).collect();
            let hits = |hit: &dyn Fn(&[Replays]) -> bool| trials.iter().filter(|deals| hit(deals)).count();
            assert!((925..=975).contains(&hits(&|deals| luck(deals).contains(share))), "{chances:?}");
            assert!((925..=975).contains(&hits(&|deals| light_score(deals).contains(score))), "{chances:?}");
            let differences = trials.chunks(2).filter(|two| luck(&two[0]).minus(luck(&two[1])).contains(0.0));
            assert!((455..=492).contains(&differences.count()), "{chances:?}");
        }
    }

    #[test]
    fn deals_that_decide_everything_are_all_luck_and_one_result_says_nothing() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        assert_eq!(luck(&simulated(&mut random, [0.0, 1.0])).value, Some(1.0));
        assert_eq!(luck(&simulated(&mut random, [1.0, 1.0])), Interval::UNKNOWN);
    }
}
