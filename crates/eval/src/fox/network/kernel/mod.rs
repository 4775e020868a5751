//! The network's arithmetic, sixteen numbers at a time, for each kind of processor. All give the same results.
//!
//! Compilers do not find every instruction by themselves, and a library of vectors would take longer to build than
//! the whole engine.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::array::from_fn;

#[cfg(target_arch = "x86_64")]
pub(super) use self::avx2::Avx2;
use super::layer::WEIGHT_UNIT;

/// Outputs are worked out so many at a time.
pub const LANES: usize = 8;
pub(super) const LARGEST_ACTIVATION: i16 = 4_095;

/// Inputs, two by two; or for each of some outputs in turn, the weights of two inputs.
pub(super) type Block = [i16; 2 * LANES];
/// Some outputs before activation.
pub(super) type Sums = [i32; LANES];

pub(super) trait Kernel: Copy {
    /// Adds signed bytes.
    #[inline(always)]
    fn add(self, sums: Block, bytes: &[u8; 2 * LANES]) -> Block {
        from_fn(|at| sums[at].wrapping_add(bytes[at].cast_signed().into()))
    }

    /// Subtracts signed bytes.
    #[inline(always)]
    fn subtract(self, sums: Block, bytes: &[u8; 2 * LANES]) -> Block {
        from_fn(|at| sums[at].wrapping_sub(bytes[at].cast_signed().into()))
    }

    /// The clipped ReLU of each number times `scale`.
    #[inline(always)]
    fn rectify(self, sums: Block, scale: i16) -> Block {
        from_fn(|at| sums[at].wrapping_mul(scale).clamp(0, LARGEST_ACTIVATION))
    }

    /// A bit for each pair of activations that are not both zero.
    #[inline(always)]
    fn active_pairs(self, activations: Block) -> u8 {
        (0..LANES).fold(0, |bits, pair| bits | u8::from(activations[2 * pair] | activations[2 * pair + 1] != 0) << pair)
    }

    /// Adds to each sum two inputs times their weights.
    #[inline(always)]
    fn multiply_add(self, sums: Sums, weights: &Block, pair: [i16; 2]) -> Sums {
        let product = |at: usize| i32::from(weights[at]) * i32::from(pair[at % 2]);
        from_fn(|at| sums[at].wrapping_add(product(2 * at)).wrapping_add(product(2 * at + 1)))
    }

    /// Sums divided by the unit of the weights, rounding down, and stopping at the ends of their new type.
    #[inline(always)]
    fn narrow(self, sums: [Sums; 2]) -> Block {
        from_fn(|at| (sums.as_flattened()[at] >> WEIGHT_UNIT.ilog2()).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }
}

/// What the build may assume of every processor that it runs on.
#[derive(Clone, Copy)]
pub(super) struct Portable;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl Kernel for Portable {}

/// Both numbers in one, to fill a vector with.
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn joined(pair: [i16; 2]) -> i32 {
    // SAFETY: any four bytes are a number. Shifts would say the same, but hide that this is one load.
    unsafe { std::mem::transmute::<[i16; 2], i32>(pair) }
}
