//! The one way in which both engines are weakened: a softmax over what each move loses, with a cut-off.
//!
//! A move's *worth* is the score that it is expected to bring, from 0 for a loss to 1 for a win. Each move gets a
//! random bonus, and the best sum is played. With bonuses from a Gumbel distribution that is a softmax (the Gumbel-max
//! trick), and since they are known before the search, alpha-beta keeps its narrow windows. The distribution's tails are
//! cut off, so no move is played that loses more than five times the temperature.

use super::Random;

const GUMBEL_RANGE: [f64; 2] = [-1.5, 3.5];

/// What luck adds to one move's worth.
pub(super) fn bonus(temperature: f64, random: &mut Random) -> f64 {
    if temperature == 0.0 {
        return 0.0;
    }
    let [low, high] = GUMBEL_RANGE.map(|end| libm::exp(-libm::exp(-end)));
    -temperature * libm::log(-libm::log(low + (high - low) * random.fraction()))
}

/// The worth of a proved win lies above 1. The nearer it is, the harder it is to overlook.
pub(super) fn worth_of_win(plies: u32) -> f64 {
    1.0 + 0.5 / f64::from(plies.max(1))
}

/// That of a proved loss lies below 0 in the same way.
pub(super) fn worth_of_loss(plies: u32) -> f64 {
    1.0 - worth_of_win(plies)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often, in 100,000 draws, a move that loses so many temperatures is preferred to the best.
    fn preferred(loss: f64) -> f64 {
        let mut random = Random::new(1);
        (0..100_000).filter(|_| bonus(1.0, &mut random) - loss > bonus(1.0, &mut random)).count() as f64 / 1e5
    }

    #[test]
    fn small_losses_follow_a_softmax_and_large_ones_are_cut_off() {
        for loss in [0.0, 0.5, 1.0, 2.0] {
            assert!((preferred(loss) - 1.0 / (1.0 + libm::exp(loss))).abs() < 0.04, "{loss}");
        }
        assert!(preferred(4.0) > 0.0);
        assert_eq!(preferred(5.0), 0.0);
    }
}
