use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Block, Kernel, LANES, LARGEST_ACTIVATION, Sums, WEIGHT_UNIT, joined};

/// Vectors of 256 bits, which this processor is known to have.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

/// Evaluates an expression on vectors, given a value of [`Avx2`] and arrays of 32 bytes or of 16.
macro_rules! vectors {
    ($avx2:ident, |$($array:ident),*| $result:expr) => {{
        let Avx2(()) = $avx2;
        // SAFETY: only `detect` makes that value, and it has found AVX2. Any bytes are a vector, or numbers.
        #[expect(clippy::missing_transmute_annotations, reason = "the instructions give the types")]
        unsafe {
            $(let $array = transmute($array);)*
            transmute($result)
        }
    }};
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn add(self, sums: Block, &bytes: &[u8; 2 * LANES]) -> Block {
        vectors!(self, |sums, bytes| _mm256_add_epi16(sums, _mm256_cvtepi8_epi16(bytes)))
    }

    #[inline(always)]
    fn subtract(self, sums: Block, &bytes: &[u8; 2 * LANES]) -> Block {
        vectors!(self, |sums, bytes| _mm256_sub_epi16(sums, _mm256_cvtepi8_epi16(bytes)))
    }

    #[inline(always)]
    fn rectify(self, sums: Block, scale: i16) -> Block {
        vectors!(self, |sums| _mm256_min_epi16(
            _mm256_max_epi16(_mm256_mullo_epi16(sums, _mm256_set1_epi16(scale)), _mm256_setzero_si256()),
            _mm256_set1_epi16(LARGEST_ACTIVATION)
        ))
    }

    #[inline(always)]
    fn active_pairs(self, pairs: Block) -> u8 {
        let [bits, _]: [u16; 2] = vectors!(self, |pairs| {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(pairs, _mm256_setzero_si256())))
        });
        bits as u8
    }

    #[inline(always)]
    fn multiply_add(self, sums: Sums, &weights: &Block, pair: [i16; 2]) -> Sums {
        vectors!(self, |sums, weights| _mm256_add_epi32(
            sums,
            _mm256_madd_epi16(weights, _mm256_set1_epi32(joined(pair)))
        ))
    }

    #[inline(always)]
    fn narrow(self, [low, high]: [Sums; 2]) -> Block {
        const SHIFT: i32 = WEIGHT_UNIT.ilog2() as i32;
        // Packing works on each half of a vector apart, which leaves the middle quarters swapped.
        vectors!(self, |low, high| _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(
            _mm256_srai_epi32::<SHIFT>(low),
            _mm256_srai_epi32::<SHIFT>(high)
        )))
    }
}
