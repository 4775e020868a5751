//! One copy of the search for each kind of processor, chosen at run time.
//!
//! A target feature reaches only the code that is inlined into a function, so the recursion goes
//! through a wrapper for each instruction set, and everything that a node does is inlined into it.

use super::context::SearchContext;
use super::node::Node;

/// A set of instructions that this processor is known to have.
pub(super) trait InstructionSet: Copy {
    /// Calls [`SearchContext::negamax`], compiled for these instructions.
    fn negamax<const HENS: bool>(
        self,
        context: &mut SearchContext<'_>,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32;
}

/// Runs anywhere.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl InstructionSet for Portable {
    #[inline(never)]
    fn negamax<const HENS: bool>(
        self,
        context: &mut SearchContext<'_>,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        context.negamax::<HENS>(self, node, depth, alpha, beta)
    }
}

/// Counts, finds, clears and shifts bits in one instruction, and has vectors of 256 bits.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(super) struct Bmi(());

#[cfg(target_arch = "x86_64")]
impl Bmi {
    pub(super) fn detect() -> Option<Self> {
        let has_bmi = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (has_bmi && is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("avx2")).then_some(Self(()))
    }

    #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
    fn compiled<const HENS: bool>(
        self,
        context: &mut SearchContext<'_>,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        context.negamax::<HENS>(self, node, depth, alpha, beta)
    }
}

#[cfg(target_arch = "x86_64")]
impl InstructionSet for Bmi {
    #[inline(always)]
    fn negamax<const HENS: bool>(
        self,
        context: &mut SearchContext<'_>,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        // SAFETY: only `detect` makes this value, and it has found the features.
        unsafe { self.compiled::<HENS>(context, node, depth, alpha, beta) }
    }
}

#[inline(always)]
pub(super) fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program sees.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}
