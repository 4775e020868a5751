use bytemuck::{Pod, Zeroable, must_cast, must_cast_ref};
use renard_rules::fox::{Direction, Point, Points};

use super::{Cell, Cpu};
use crate::fox::{Kind, NEVER};

/// The hens' moves to a win: one byte for each point, at its index. The eighth rank and file are
/// off the board, and keep neighbours from wrapping.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(in crate::fox) struct Distances([u8; 64]);

/// For each rank: its first point's index, the points before it, and its points.
const RANKS: [(usize, usize, usize); 7] =
    [(2, 0, 3), (10, 3, 3), (16, 6, 7), (24, 13, 7), (32, 20, 7), (42, 27, 3), (50, 30, 3)];

/// A byte of ones for each set bit.
static SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        spread[bits] = spread[bits >> 1] << 8 | if bits & 1 == 1 { 0xff } else { 0 };
        bits += 1;
    }
    spread
};

impl Distances {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        for point in 0..64 {
            self.0[point] = combine(self.0[point], other.0[point]);
        }
        self
    }
}

impl Cell for Distances {
    const KIND: Kind = Kind::Distances;
    const ZERO: Self = Self([0; 64]);
    const NEVER: Self = Self([NEVER; 64]);

    type Packed = [u8; 33];
    /// For each jump, its start in a cell and its landing in a packed cell.
    type Jumps = [(u8, u8); 4];

    #[inline(always)]
    fn never_at(points: Points) -> Self {
        let mut ranks = [0_u64; 8];
        for (rank, bits) in ranks.iter_mut().zip(points.bits().to_le_bytes()) {
            *rank = SPREAD[usize::from(bits)].to_le();
        }
        must_cast(ranks)
    }

    #[inline(always)]
    fn pointwise_min(self, other: Self) -> Self {
        self.zip(other, u8::min)
    }

    #[inline(always)]
    fn pointwise_max(self, other: Self) -> Self {
        self.zip(other, u8::max)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn later(self) -> Self {
        self.zip(Self([1; 64]), u8::saturating_add)
    }

    #[inline(always)]
    fn mirrored(self) -> Self {
        let mut mirrored = self;
        for point in 0..64 {
            mirrored.0[point] = self.0[point / 8 * 8 + (14 - point % 8) % 8];
        }
        mirrored
    }

    #[inline(always)]
    fn max_of_neighbours(cells: &[Self; 3]) -> Self {
        let bytes: &[u8; 192] = must_cast_ref(cells);
        let mut most = Self::ZERO;
        for point in 0..64 {
            let at = 64 + point;
            most.0[point] = bytes[at - 1].max(bytes[at + 1]).max(bytes[at - 8].max(bytes[at + 8]));
        }
        most
    }

    fn jumps_over(hen: Point, mirrored: bool) -> Self::Jumps {
        /// A jump that does not exist starts off the board, where it does no harm.
        const NO_JUMP: (u8, u8) = (63, 0);
        Direction::ALL.map(|direction| {
            let [start, landing] = [direction.opposite(), direction].map(|way| Points::from(hen).step(way).next());
            start.zip(landing).map_or(NO_JUMP, |(start, landing)| {
                let landing = if mirrored { landing.mirrored() } else { landing };
                (start.index() as u8, Points::from_bits((1 << landing.index()) - 1).len() as u8)
            })
        })
    }

    #[inline(always)]
    fn add_jumps(&mut self, landed: &[u8; 33], jumps: Self::Jumps, _mirrored: bool) {
        for (start, landing) in jumps {
            let value = &mut self.0[usize::from(start % 64)];
            *value = landed[usize::from(landing.min(32))].max(*value);
        }
    }

    #[inline(always)]
    fn pack(self) -> [u8; 33] {
        let mut packed = [0; 33];
        for (index, before, width) in RANKS {
            packed[before..before + width].copy_from_slice(&self.0[index..index + width]);
        }
        packed
    }

    #[inline(always)]
    fn unpack(packed: &[u8; 33]) -> Self {
        // Whole words are much quicker than ranks of 3 or 7 bytes, and what spills lands off the board.
        let word = |at: usize| u64::from_le_bytes(bytemuck::pod_read_unaligned(&packed[at..at + 8]));
        let ranks = [word(0) << 16, word(1), word(6), word(13), word(20), word(25), word(25) >> 24, 0];
        must_cast(ranks.map(u64::to_le))
    }

    #[inline(always)]
    fn wins(self) -> u32 {
        self.0.iter().map(|&value| u8::from(value != NEVER)).sum::<u8>().into()
    }

    #[inline(always)]
    fn longest(self) -> u8 {
        self.0.iter().fold(0, |longest, value| value.wrapping_add(1).max(longest)).saturating_sub(1)
    }

    fn find(self, value: u8) -> Option<Point> {
        let mut points = Points::BOARD;
        points.find(|point| self.0[point.index()] == value)
    }

    #[inline(always)]
    fn encode(&self, free: Points, record: &mut [u8], _cpu: Cpu) {
        let mut left = free.bits();
        for byte in record {
            *byte = self.0[left.trailing_zeros() as usize % 64];
            left &= left.wrapping_sub(1);
        }
    }

    #[inline(always)]
    fn decode(record: &[u8], free: Points, _cpu: Cpu) -> Self {
        let mut cell = Self::ZERO;
        for (&byte, point) in record.iter().zip(free) {
            cell.0[point.index()] = byte;
        }
        cell
    }
}
