//! What a search keeps of a network's work.

use renard_rules::fox::Position;

use super::{Accumulator, FOX_POINTS, Inputs, Network};

/// Few enough to stay in the processor's second cache, beside the weights.
const VALUES: usize = 1 << 13;

/// One network's recent values, and its first layer's last sums for each point of the fox (a "Finny table"). It saves
/// time, and changes no score.
#[derive(Clone, Debug, Default)]
pub struct Cache {
    /// Both are empty until the network is first asked. No position has the identity 0.
    values: Vec<Entry>,
    accumulators: Vec<[Accumulator; 2]>,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(4))]
struct Entry {
    identity: u64,
    value: i32,
}

impl Cache {
    /// The value of the `learnt` feature.
    #[inline(always)]
    pub(in crate::fox) fn value(&mut self, network: &Network, position: &Position) -> i32 {
        let identity = position.identity();
        let place = (identity.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - VALUES.ilog2())) as usize;
        match self.values.get(place) {
            Some(&entry) if entry.identity == identity => entry.value,
            _ => self.compute(network, position, place),
        }
    }

    #[inline(never)]
    fn compute(&mut self, network: &Network, position: &Position, place: usize) -> i32 {
        if self.values.is_empty() {
            self.values = vec![Entry::default(); VALUES];
            self.accumulators = vec![[Accumulator::EMPTY; 2]; FOX_POINTS.len() as usize];
        }
        let inputs = Inputs::of(position);
        let accumulator = &mut self.accumulators[inputs.fox][usize::from(inputs.is_mirrored)];
        let value = network.predict_from(accumulator, network.head_for(position), inputs, position.to_move()).value();
        self.values[place] = Entry { identity: position.identity(), value };
        value
    }
}
