//! A layer's inputs times its weights, for each kind of processor. All give the same sums.
//!
//! Compilers do not find the instruction for this by themselves, and a library of vectors would take
//! longer to build than the whole engine.

/// Outputs are worked out so many at a time.
pub const LANES: usize = 8;

/// For each of some outputs in turn, the weights of two inputs. Processors multiply and add a pair at once.
pub(super) type Block = [i16; 2 * LANES];

/// A way to multiply inputs by their weights, and add them up for each output.
pub(super) trait Kernel: Copy {
    fn multiply<const BLOCKS: usize>(self, weights: &[[Block; BLOCKS]], pairs: &[[i16; 2]]) -> [[i32; LANES]; BLOCKS];

    /// Adds a row of signed bytes, for an input that is 1.
    #[inline(always)]
    fn add_row<const COUNT: usize>(self, sums: &mut [i16; COUNT], row: &[u8; COUNT]) {
        for (sum, &weight) in sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(weight.cast_signed().into());
        }
    }
}

/// What the build may assume of every processor that it runs on.
#[derive(Clone, Copy)]
pub(super) struct Portable;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl Kernel for Portable {
    #[inline(always)]
    fn multiply<const BLOCKS: usize>(self, weights: &[[Block; BLOCKS]], pairs: &[[i16; 2]]) -> [[i32; LANES]; BLOCKS] {
        let mut sums = [[0_i32; LANES]; BLOCKS];
        for (blocks, &[one, other]) in weights.iter().zip(pairs).filter(|&(_, &pair)| pair != [0, 0]) {
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(blocks.as_flattened().as_chunks::<2>().0) {
                let products = [i32::from(weights[0]) * i32::from(one), i32::from(weights[1]) * i32::from(other)];
                *sum = sum.wrapping_add(products[0]).wrapping_add(products[1]);
            }
        }
        sums
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Kernel for Portable {
    #[inline(always)]
    fn multiply<const BLOCKS: usize>(self, weights: &[[Block; BLOCKS]], pairs: &[[i16; 2]]) -> [[i32; LANES]; BLOCKS] {
        use std::arch::wasm32::{i32x4_add, i32x4_dot_i16x8, i32x4_splat, v128};
        use std::mem::transmute;

        let mut sums = [[i32x4_splat(0); 2]; BLOCKS];
        for (blocks, &pair) in weights.iter().zip(pairs) {
            let pair = i32x4_splat(joined(pair));
            for (sum, &half) in sums.as_flattened_mut().iter_mut().zip(blocks.as_flattened().as_chunks().0) {
                // SAFETY: any sixteen bytes are a vector.
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(unsafe { transmute::<[i16; LANES], v128>(half) }, pair));
            }
        }
        // SAFETY: any bytes are numbers.
        sums.map(|sums| unsafe { transmute::<[v128; 2], [i32; LANES]>(sums) })
    }

    /// A module that is linked for size gets no vectors unless it asks.
    #[inline(always)]
    fn add_row<const COUNT: usize>(self, sums: &mut [i16; COUNT], row: &[u8; COUNT]) {
        use std::arch::wasm32::{i16x8_add, i16x8_extend_high_i8x16, i16x8_extend_low_i8x16, v128};
        use std::mem::transmute;

        for (sums, &bytes) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
            // SAFETY: any sixteen bytes are a vector, or numbers.
            unsafe {
                let (bytes, [low, high]) = (transmute::<[u8; 16], v128>(bytes), transmute::<Block, [v128; 2]>(*sums));
                let (more_low, more_high) = (i16x8_extend_low_i8x16(bytes), i16x8_extend_high_i8x16(bytes));
                *sums = transmute::<[v128; 2], Block>([i16x8_add(low, more_low), i16x8_add(high, more_high)]);
            }
        }
    }
}

/// Vectors of 256 bits, which this processor is known to have.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    #[inline(always)]
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Kernel for Avx2 {
    #[inline(always)]
    fn multiply<const BLOCKS: usize>(self, weights: &[[Block; BLOCKS]], pairs: &[[i16; 2]]) -> [[i32; LANES]; BLOCKS] {
        use std::arch::x86_64::{__m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32};
        use std::mem::transmute;

        // SAFETY: only `detect` makes this value, and it has found AVX2. Any bytes are a vector, or numbers.
        unsafe {
            let mut sums = [_mm256_set1_epi32(0); BLOCKS];
            for (blocks, &pair) in weights.iter().zip(pairs) {
                let pair = _mm256_set1_epi32(joined(pair));
                for (sum, &block) in sums.iter_mut().zip(blocks) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(transmute::<Block, __m256i>(block), pair));
                }
            }
            sums.map(|sums| transmute::<__m256i, [i32; LANES]>(sums))
        }
    }
}

/// Both numbers in one, to fill a vector with.
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn joined([low, high]: [i16; 2]) -> i32 {
    i32::from(low.cast_unsigned()) | i32::from(high) << 16
}
