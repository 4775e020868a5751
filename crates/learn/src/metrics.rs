//! How often a network is right.

use renard_eval::fox::network::Network;

use crate::Example;

/// A network's answers to some examples, in the engine's own arithmetic.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Metrics {
    /// The examples.
    pub positions: u64,
    /// Those in which it named the wrong side.
    pub wrong: u64,
    /// Those that the hens win.
    pub wins: u64,
    /// Its errors in the moves to those wins, summed.
    pub moves_off: f64,
}

impl Metrics {
    /// Asks about the examples that have this many hens, or about all.
    pub fn of(network: &Network, examples: &[Example], hens: Option<u32>) -> Self {
        let mut metrics = Self::default();
        for example in examples {
            let position = example.position();
            if hens.is_some_and(|hens| hens != position.hens().len()) {
                continue;
            }
            let prediction = network.predict(&position);
            metrics.positions += 1;
            metrics.wrong += u64::from((prediction.log_odds > 0) != example.moves_to_win().is_some());
            if let Some(moves) = example.moves_to_win() {
                metrics.wins += 1;
                metrics.moves_off += (f64::from(prediction.moves) / 100.0 - f64::from(moves)).abs();
            }
        }
        metrics
    }
}
