//! One fully connected layer, in whole numbers.

use super::kernel::{Block, Kernel, LANES, Sums};

/// What stands for 1 in a weight or a bias.
pub const WEIGHT_UNIT: i32 = 256;
/// No sum overflows while weights stay within this, since activations are clipped.
pub const LARGEST_WEIGHT: i32 = 8 * WEIGHT_UNIT;
/// What stands for 1 between layers.
pub(super) const ACTIVATION_UNIT: i32 = 64;
/// The bias that makes a division by [`WEIGHT_UNIT`] round to the nearest.
pub(super) const ROUNDING: i32 = WEIGHT_UNIT / 2;

/// A layer of `2 × PAIRS` inputs and `LANES × BLOCKS` outputs. In its sums, `WEIGHT_UNIT × ACTIVATION_UNIT` stands for 1.
#[derive(PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Layer<const PAIRS: usize, const BLOCKS: usize> {
    weights: [[Block; BLOCKS]; PAIRS],
    biases: [Sums; BLOCKS],
}

impl<const PAIRS: usize, const BLOCKS: usize> Layer<PAIRS, BLOCKS> {
    /// Takes the weights and then the biases off the front of the bytes, as little-endian `i16`. Every sum gets `extra`.
    pub(super) const fn read(bytes: &mut &[u8], extra: i32) -> Self {
        const fn take(bytes: &mut &[u8]) -> i16 {
            let (&number, rest) = bytes.split_first_chunk().expect("the size was checked");
            *bytes = rest;
            i16::from_le_bytes(number)
        }
        let mut layer = Self { weights: [[[0; 2 * LANES]; BLOCKS]; PAIRS], biases: [[0; LANES]; BLOCKS] };
        let mut weights = layer.weights.as_flattened_mut().as_flattened_mut();
        while let [weight, rest @ ..] = weights {
            *weight = take(bytes);
            weights = rest;
        }
        let mut biases = layer.biases.as_flattened_mut();
        while let [bias, rest @ ..] = biases {
            *bias = take(bytes) as i32 * ACTIVATION_UNIT + extra;
            biases = rest;
        }
        layer
    }

    /// The outputs before activation.
    #[inline(always)]
    pub(super) fn sums(&self, kernel: impl Kernel, inputs: &[Block]) -> [Sums; BLOCKS] {
        let mut sums = self.biases;
        for pair in 0..PAIRS {
            self.add_pair(kernel, &mut sums, inputs, pair);
        }
        sums
    }

    /// The same for inputs of which most are zero, which it skips.
    #[inline(always)]
    pub(super) fn sparse_sums(&self, kernel: impl Kernel, inputs: &[Block]) -> [Sums; BLOCKS] {
        const { assert!(PAIRS == u64::BITS as usize) };
        let mut active = 0;
        for (at, &block) in inputs.iter().enumerate() {
            active |= u64::from(kernel.active_pairs(block)) << (LANES * at);
        }
        let mut sums = self.biases;
        while active != 0 {
            self.add_pair(kernel, &mut sums, inputs, active.trailing_zeros() as usize);
            active &= active - 1;
        }
        sums
    }

    #[inline(always)]
    fn add_pair(&self, kernel: impl Kernel, sums: &mut [Sums; BLOCKS], inputs: &[Block], pair: usize) {
        let inputs = inputs.as_flattened().as_chunks().0[pair];
        for (sums, weights) in sums.iter_mut().zip(&self.weights[pair]) {
            *sums = kernel.multiply_add(*sums, weights, inputs);
        }
    }
}

/// The outputs of a layer that was read with [`ROUNDING`], as the next layer takes them.
#[inline(always)]
pub(super) fn activations(kernel: impl Kernel, [a, b, c, d]: [Sums; 4]) -> [Block; 2] {
    [kernel.rectify(kernel.narrow([a, b]), 1), kernel.rectify(kernel.narrow([c, d]), 1)]
}
