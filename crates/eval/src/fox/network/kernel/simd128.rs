//! WebAssembly's vectors, two to a block. A module that is linked for size gets none unless it asks.

use std::arch::wasm32::*;
use std::mem::transmute_copy;

use super::{Block, Kernel, LANES, LARGEST_ACTIVATION, Portable, Sums, WEIGHT_UNIT, joined};

/// Arrays of numbers or vectors, for which any bytes will do.
trait Plain: Copy {}
impl Plain for Block {}
impl Plain for Sums {}
impl Plain for [v128; 2] {}
impl Plain for [u8; 2 * LANES] {}
impl Plain for v128 {}

#[inline(always)]
fn cast<A: Plain, B: Plain>(array: A) -> B {
    const { assert!(size_of::<A>() == size_of::<B>()) };
    // SAFETY: the sizes are equal, and any bytes are a `B`.
    unsafe { transmute_copy(&array) }
}

#[inline(always)]
fn halves(array: impl Plain) -> [v128; 2] {
    cast(array)
}

#[inline(always)]
fn widened(bytes: &[u8; 2 * LANES]) -> [v128; 2] {
    [i16x8_extend_low_i8x16(cast(*bytes)), i16x8_extend_high_i8x16(cast(*bytes))]
}

#[inline(always)]
fn each_half<B: Plain>(one: impl Plain, other: [v128; 2], combine: impl Fn(v128, v128) -> v128) -> B {
    cast([combine(halves(one)[0], other[0]), combine(halves(one)[1], other[1])])
}

impl Kernel for Portable {
    #[inline(always)]
    fn add(self, sums: Block, bytes: &[u8; 2 * LANES]) -> Block {
        each_half(sums, widened(bytes), |sum, weight| i16x8_add(sum, weight))
    }

    #[inline(always)]
    fn subtract(self, sums: Block, bytes: &[u8; 2 * LANES]) -> Block {
        each_half(sums, widened(bytes), |sum, weight| i16x8_sub(sum, weight))
    }

    #[inline(always)]
    fn rectify(self, sums: Block, scale: i16) -> Block {
        each_half(sums, [i16x8_splat(scale); 2], |sums, scale| {
            i16x8_min(i16x8_max(i16x8_mul(sums, scale), i16x8_splat(0)), i16x8_splat(LARGEST_ACTIVATION))
        })
    }

    #[inline(always)]
    fn active_pairs(self, activations: Block) -> u8 {
        let [low, high] = halves(activations);
        i16x8_bitmask(i16x8_gt(i16x8_narrow_i32x4(low, high), i16x8_splat(0)))
    }

    #[inline(always)]
    fn multiply_add(self, sums: Sums, weights: &Block, pair: [i16; 2]) -> Sums {
        let pair = i32x4_splat(joined(pair));
        each_half(sums, halves(*weights), |sums, weights| i32x4_add(sums, i32x4_dot_i16x8(weights, pair)))
    }

    #[inline(always)]
    fn narrow(self, [low, high]: [Sums; 2]) -> Block {
        let narrow = |[low, high]: [v128; 2]| {
            i16x8_narrow_i32x4(i32x4_shr(low, WEIGHT_UNIT.ilog2()), i32x4_shr(high, WEIGHT_UNIT.ilog2()))
        };
        cast([narrow(halves(low)), narrow(halves(high))])
    }
}
