//! Tools for positions as bare bits.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

use renard_rules::peg::{Board, Hole, Jump, Position, Symmetry};

/// A function of positions that is linear over GF(2), tabulated byte by byte: a symmetry, a
/// class, a renumbering of the holes.
pub(super) struct LinearMap(Vec<[u64; 256]>);

impl LinearMap {
    pub(super) fn new(board: &Board, image: impl Fn(Hole) -> u64) -> Self {
        let images: Vec<u64> = board.holes().map(image).collect();
        let tabulate = |images: &[u64]| {
            let mut table = [0; 256];
            for value in 1..256_usize {
                table[value] = table[value & (value - 1)] ^ images.get(value.trailing_zeros() as usize).unwrap_or(&0);
            }
            table
        };
        Self(images.chunks(8).map(tabulate).collect())
    }

    #[inline]
    pub(super) fn of(&self, position: Position) -> u64 {
        self.0.iter().zip(position.bits().to_le_bytes()).fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

/// The three holes that a jump changes.
pub(super) fn changed_by(jump: Jump) -> Position {
    Position::default().after(jump)
}

/// The symmetries of `board` that leave each of `kept` as it is.
pub(super) fn symmetries_keeping(board: &Board, kept: &[Position]) -> Vec<Symmetry> {
    let mut symmetries = board.symmetries();
    symmetries.retain(|symmetry| kept.iter().all(|&position| symmetry.position(position) == position));
    symmetries
}

/// Picks the canonical position of each orbit: the least of the positions that symmetries map to each other.
pub(super) struct Orbits(Vec<LinearMap>);

impl Orbits {
    pub(super) fn new(board: &Board, kept: &[Position]) -> Self {
        let symmetries = symmetries_keeping(board, kept);
        let map = |index: usize| LinearMap::new(board, |hole| 1 << symmetries[index].hole(hole).index());
        Self((1..symmetries.len()).map(map).collect())
    }

    #[inline]
    pub(super) fn canonical(&self, position: Position) -> Position {
        Position::from_bits(self.0.iter().fold(position.bits(), |least, map| least.min(map.of(position))))
    }

    pub(super) fn orbit_size(&self, position: Position) -> u64 {
        let stabilisers = self.0.iter().filter(|map| map.of(position) == position.bits()).count();
        ((self.0.len() + 1) / (stabilisers + 1)) as u64
    }
}

/// The positions from which one jump leads to `position`.
#[inline]
pub(super) fn earlier_positions(board: &Board, position: Position) -> impl Iterator<Item = Position> {
    // Taking a jump back is a jump of the empty holes.
    let empty = Position::from_bits(board.full().bits() ^ position.bits());
    board.legal_jumps(empty).map(move |jump| position.after(jump))
}

/// Position classes: what is left of a position when whole jumps are cancelled from it, modulo 2.
/// On ordinary boards this is the rule of three; narrow or broken boards have more classes.
pub(super) struct Classes {
    /// The jumps' span in echelon form, each vector with its pivot.
    span: Vec<(u64, u64)>,
}

impl Classes {
    /// A class is written as a position, in the holes of `preferred` as far as possible.
    pub(super) fn new(board: &Board, preferred: Position) -> Self {
        let mut classes = Self { span: Vec::new() };
        for &jump in board.jumps() {
            let rest = classes.of(changed_by(jump));
            let pivots = Some(rest & !preferred.bits()).filter(|&others| others != 0).unwrap_or(rest);
            if pivots != 0 {
                classes.span.push((1 << pivots.trailing_zeros(), rest));
            }
        }
        classes
    }

    pub(super) fn of(&self, position: Position) -> u64 {
        self.span
            .iter()
            .fold(position.bits(), |rest, &(pivot, vector)| if rest & pivot == 0 { rest } else { rest ^ vector })
    }

    /// Those of `holes` where the last peg of `position` might end.
    pub(super) fn ends(&self, position: Position, holes: Position) -> Position {
        let class = self.of(position);
        holes.pegs().filter(|&hole| self.of(hole.into()) == class).collect()
    }
}

/// Hashes a position with one multiplication.
#[derive(Clone, Copy, Default)]
pub(super) struct PositionHasher(u64);

impl Hasher for PositionHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, bits: u64) {
        let product = u128::from(self.0 ^ bits) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) type PositionSet = HashSet<Position, BuildHasherDefault<PositionHasher>>;
pub(super) type PositionMap<T> = HashMap<Position, T, BuildHasherDefault<PositionHasher>>;
