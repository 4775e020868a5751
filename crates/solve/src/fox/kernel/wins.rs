use bytemuck::{Pod, Zeroable};
use renard_rules::fox::{Point, Points};

use super::{Cell, Cpu};
use crate::fox::Kind;

/// One bit for each point, set where the hens never win.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub(in crate::fox) struct Wins(u64);

impl Cell for Wins {
    const KIND: Kind = Kind::Wins;
    const ZERO: Self = Self(0);
    const NEVER: Self = Self(u64::MAX);

    type Packed = Self;
    type Jumps = u64;

    #[inline(always)]
    fn never_at(points: Points) -> Self {
        Self(points.bits())
    }

    #[inline(always)]
    fn pointwise_min(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    fn pointwise_max(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    #[inline(always)]
    fn later(self) -> Self {
        self
    }

    /// The eighth file is off the board, so the rotation may carry anything into it.
    #[inline(always)]
    fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes().rotate_right(1))
    }

    #[inline(always)]
    fn max_of_neighbours(&[_, Self(bits), _]: &[Self; 3]) -> Self {
        Self(bits << 1 | bits >> 1 | bits << 8 | bits >> 8)
    }

    fn jumps_over(hen: Point, _mirrored: bool) -> u64 {
        Points::from(hen).bits()
    }

    #[inline(always)]
    fn add_jumps(&mut self, landed: &Self, hen: u64, mirrored: bool) {
        let Self(holds) = if mirrored { landed.mirrored() } else { *landed };
        let across = (holds & hen << 1) >> 2 | (holds & hen >> 1) << 2;
        let along = (holds & hen << 8) >> 16 | (holds & hen >> 8) << 16;
        self.0 |= across | along;
    }

    #[inline(always)]
    fn pack(self) -> Self {
        self
    }

    #[inline(always)]
    fn unpack(packed: &Self) -> Self {
        *packed
    }

    #[inline(always)]
    fn wins(self) -> u32 {
        self.0.count_zeros()
    }

    #[inline(always)]
    fn longest(self) -> u8 {
        0
    }

    fn find(self, value: u8) -> Option<Point> {
        { Points::from_bits(!self.0) }.find(|_| value == 0)
    }

    #[inline(always)]
    fn encode(&self, free: Points, record: &mut [u8], cpu: Cpu) {
        record[..3].copy_from_slice(&cpu.extract_bits(self.0, free).to_le_bytes()[..3]);
    }

    #[inline(always)]
    fn decode(record: &[u8], free: Points, cpu: Cpu) -> Self {
        Self(cpu.deposit_bits(u32::from_le_bytes([record[0], record[1], record[2], 0]).into(), free))
    }
}
