//! Fox and Hens for the generic engines, with the features and default weights of its own engine.

use renard_eval::fox::FEATURES;
use renard_rules::Seat;
use renard_rules::fox::{FoxAndHens, History, Move};

use super::{Feature, Random, Searchable};

impl Searchable for FoxAndHens {
    fn sample(&self, view: &History, _random: &mut Random) -> Option<History> {
        Some(view.clone())
    }

    #[inline]
    fn legal_moves(&self, state: &History, _seat: Seat, out: &mut Vec<Move>) {
        state.position().moves(out);
    }

    fn features(&self) -> Vec<Feature> {
        FEATURES.iter().map(|own| Feature { step: own.step, ..Feature::new(own.name, own.default_weight) }).collect()
    }

    fn measure(&self, state: &History, values: &mut [f64]) {
        for (value, feature) in values.iter_mut().zip(FEATURES) {
            *value = feature.value(state.position()).into();
        }
    }

    /// The board, and how near a repetition of it and the move cap are. It leaves out which other positions could
    /// repeat, or no two lines would ever transpose.
    fn key(&self, state: &History) -> Option<u64> {
        let position = state.position();
        let repeats = state.repeatable().iter().filter(|earlier| earlier.identity() == position.identity()).count();
        let history = u64::from(position.plies()) << 2 | repeats as u64;
        Some(position.identity() ^ history.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
