//! A fully connected layer in real numbers, with its gradient.
//!
//! Every sum is taken in an order that the code fixes, so wider vectors give the same result.

use renard_eval::fox::network::{LANES, LARGEST_WEIGHT, WEIGHT_UNIT};

/// The largest size of a weight that the engine can take.
pub(crate) const LARGEST: f32 = LARGEST_WEIGHT as f32 / WEIGHT_UNIT as f32;

#[derive(Clone)]
#[repr(C, align(32))]
pub(crate) struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    pub(crate) weights: [[f32; OUTPUTS]; INPUTS],
    pub(crate) biases: [f32; OUTPUTS],
}

/// The outputs of a layer after its ReLU. Most are zero, and cost nothing further.
pub(crate) struct Activations<const COUNT: usize> {
    values: [f32; COUNT],
    /// The indices of those above zero come first.
    indices: [u8; COUNT],
    active: usize,
}

impl<const COUNT: usize> Activations<COUNT> {
    #[inline(always)]
    pub(crate) fn of(values: [f32; COUNT]) -> Self {
        let (mut indices, mut active) = ([0; COUNT], 0);
        for (index, &value) in values.iter().enumerate() {
            indices[active % COUNT] = index as u8;
            active += usize::from(value > 0.0);
        }
        Self { values, indices, active }
    }

    #[inline(always)]
    fn active(&self) -> impl Iterator<Item = (usize, f32)> {
        self.indices[..self.active].iter().map(|&index| usize::from(index) % COUNT).map(|at| (at, self.values[at]))
    }
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    pub(crate) const ZERO: Self = Self { weights: [[0.0; OUTPUTS]; INPUTS], biases: [0.0; OUTPUTS] };

    #[inline(always)]
    pub(crate) fn forward(&self, inputs: &Activations<INPUTS>) -> [f32; OUTPUTS] {
        let mut outputs = self.biases;
        for (at, input) in inputs.active() {
            add_scaled(&mut outputs, input, &self.weights[at]);
        }
        outputs
    }

    /// Given the loss's derivative at the outputs, adds to `gradient`, and returns the derivative before the inputs' ReLU.
    #[inline(always)]
    pub(crate) fn backward(
        &self,
        inputs: &Activations<INPUTS>,
        delta: &[f32; OUTPUTS],
        gradient: &mut Self,
    ) -> [f32; INPUTS] {
        let (mut partial, mut before) = ([[0.0; LANES]; INPUTS], [0.0; INPUTS]);
        add(&mut gradient.biases, delta);
        for (at, input) in inputs.active() {
            partial[at] = lane_products(&self.weights[at], delta);
            add_scaled(&mut gradient.weights[at], input, delta);
        }
        // In a loop of its own, or the one above is not vectorised.
        for (at, _) in inputs.active() {
            before[at] = partial[at].iter().sum();
        }
        before
    }

    /// Appends the layer as the engine reads it: two inputs at a time, then the biases.
    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        let pairs = self.weights.as_chunks::<2>().0.iter();
        let weights = pairs.flat_map(|[one, other]| one.iter().zip(other).flat_map(|(&one, &other)| [one, other]));
        for weight in weights.chain(self.biases) {
            bytes.extend(((weight * WEIGHT_UNIT as f32).round() as i16).to_le_bytes());
        }
    }
}

#[inline(always)]
pub(crate) fn add<const COUNT: usize>(sums: &mut [f32; COUNT], values: &[f32; COUNT]) {
    for at in 0..COUNT {
        sums[at] += values[at];
    }
}

#[inline(always)]
fn add_scaled<const COUNT: usize>(sums: &mut [f32; COUNT], scale: f32, values: &[f32; COUNT]) {
    for at in 0..COUNT {
        sums[at] += scale * values[at];
    }
}

/// A dot product, but for the last additions.
#[inline(always)]
fn lane_products<const COUNT: usize>(one: &[f32; COUNT], other: &[f32; COUNT]) -> [f32; LANES] {
    let mut lanes = [0.0; LANES];
    for first in (0..COUNT).step_by(LANES) {
        for (lane, sum) in lanes.iter_mut().enumerate() {
            *sum += one[first + lane] * other[first + lane];
        }
    }
    lanes
}
