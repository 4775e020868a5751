//! One fully connected layer, in whole numbers.

use super::kernel::{Block, Kernel, LANES};

/// What stands for 1 in a weight or a bias.
pub const WEIGHT_UNIT: i32 = 256;
/// No sum overflows while weights stay within this, and activations within [`LARGEST_ACTIVATION`].
pub const LARGEST_WEIGHT: i32 = 8 * WEIGHT_UNIT;
/// What stands for 1 between layers.
pub(super) const ACTIVATION_UNIT: i32 = 64;
const LARGEST_ACTIVATION: i16 = 4_095;

/// A layer of `2 × PAIRS` inputs and `LANES × BLOCKS` outputs.
#[derive(PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Layer<const PAIRS: usize, const BLOCKS: usize> {
    weights: [[Block; BLOCKS]; PAIRS],
    biases: [[i16; LANES]; BLOCKS],
}

impl<const PAIRS: usize, const BLOCKS: usize> Layer<PAIRS, BLOCKS> {
    /// Takes the weights and then the biases off the front of the bytes, as little-endian `i16`.
    pub(super) const fn read(bytes: &mut &[u8]) -> Self {
        const fn fill(numbers: &mut [i16], bytes: &mut &[u8]) {
            let mut at = 0;
            while at < numbers.len() {
                numbers[at] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
                at += 1;
            }
            *bytes = bytes.split_at(2 * at).1;
        }
        let mut layer = Self { weights: [[[0; 2 * LANES]; BLOCKS]; PAIRS], biases: [[0; LANES]; BLOCKS] };
        fill(layer.weights.as_flattened_mut().as_flattened_mut(), bytes);
        fill(layer.biases.as_flattened_mut(), bytes);
        layer
    }

    /// The outputs before activation, with `WEIGHT_UNIT × ACTIVATION_UNIT` standing for 1.
    #[inline(always)]
    pub(super) fn sums(&self, kernel: impl Kernel, inputs: &[i16]) -> [[i32; LANES]; BLOCKS] {
        let mut sums = kernel.multiply(&self.weights, inputs.as_chunks().0);
        for (sum, &bias) in sums.as_flattened_mut().iter_mut().zip(self.biases.as_flattened()) {
            *sum = sum.wrapping_add(i32::from(bias) * ACTIVATION_UNIT);
        }
        sums
    }

    /// The outputs as the next layer takes them.
    #[inline(always)]
    pub(super) fn activations(&self, kernel: impl Kernel, inputs: &[i16]) -> [[i16; LANES]; BLOCKS] {
        let sums = self.sums(kernel, inputs);
        let mut activations = [[0; LANES]; BLOCKS];
        for (activation, &sum) in activations.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            let rounded = sum.wrapping_add(WEIGHT_UNIT / 2) >> WEIGHT_UNIT.ilog2();
            *activation = clipped_relu(rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        }
        activations
    }
}

#[inline(always)]
pub(super) fn clipped_relu(sum: i16) -> i16 {
    sum.clamp(0, LARGEST_ACTIVATION)
}
