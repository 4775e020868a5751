use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::{Hole, Jump, Position};
use crate::RuleError;

const MOST_PERFT_POSITIONS: usize = 2_000_000;

/// How the holes of a board are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// Along rows and columns.
    Square,
    /// In six directions: each row lies half a hole to the right of the row below.
    Triangle,
}

impl Grid {
    /// The steps to a hole's neighbours, as columns and rows.
    fn steps(self) -> &'static [Cell] {
        match self {
            Self::Square => &[[0, 1], [-1, 0], [1, 0], [0, -1]],
            Self::Triangle => &[[-1, 1], [0, 1], [-1, 0], [1, 0], [0, -1], [1, -1]],
        }
    }
}

/// A column and a row, both from 0 at the bottom left.
pub(super) type Cell = [i8; 2];

/// For each value of one byte of a position, which of 64 jumps that byte does not forbid.
type JumpMasks = [u64; 256];

/// The holes and the jumps between them. It is cheap to clone.
#[derive(Clone)]
pub struct Board {
    grid: Grid,
    cells: Arc<[Cell]>,
    jumps: Arc<[Jump]>,
    /// Boards of any shape rule out shifts, so legal jumps are looked up, 64 at a time.
    allowed: Arc<[[JumpMasks; 8]]>,
}

impl Board {
    /// `cells` holds from 1 to 64 cells, in reading order.
    pub(super) fn new(grid: Grid, cells: Vec<Cell>) -> Self {
        let mut board = Self { grid, cells: cells.into(), jumps: [].into(), allowed: [].into() };
        let steps = board.holes().flat_map(|from| grid.steps().iter().map(move |&step| (from, step)));
        let jumps: Vec<Jump> = steps.filter_map(|(from, step)| board.jump_along(from, step)).collect();
        board.allowed = jumps.chunks(64).map(|jumps| std::array::from_fn(|byte| allowed_by(byte, jumps))).collect();
        board.jumps = jumps.into();
        board
    }

    fn jump_along(&self, from: Hole, [right, up]: Cell) -> Option<Jump> {
        let [column, row] = self.cell(from);
        let away = |steps: i8| self.hole_at([column + steps * right, row + steps * up]);
        Some(Jump { from, over: away(1)?, to: away(2)? })
    }

    pub(super) fn cell(&self, hole: Hole) -> Cell {
        self.cells[hole.index()]
    }

    pub(super) fn hole_at(&self, cell: Cell) -> Option<Hole> {
        self.holes().find(|&hole| self.cell(hole) == cell)
    }

    /// How its holes are joined.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Its holes, in reading order.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Hole> + Clone + use<> {
        (0..self.cells.len() as u8).map(Hole)
    }

    /// A peg in every hole.
    #[inline]
    pub fn full(&self) -> Position {
        Position::from_bits(u64::MAX >> (64 - self.cells.len()))
    }

    /// Where to draw a hole: x to the right and y upwards, with neighbours 1 apart.
    pub fn place(&self, hole: Hole) -> [f32; 2] {
        let [column, row] = self.cell(hole).map(f32::from);
        match self.grid {
            Grid::Square => [column, row],
            Grid::Triangle => [column + row / 2.0, row * 0.75_f32.sqrt()],
        }
    }

    /// Every jump that some position allows.
    #[inline]
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The legal jumps, in the order of [`jumps`](Self::jumps).
    #[inline]
    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.legal_indices(position).map(|index| self.jumps[index])
    }

    /// The places in [`jumps`](Self::jumps) of the legal ones, for solvers that keep data on each.
    #[inline]
    pub fn legal_indices(&self, position: Position) -> impl Iterator<Item = usize> {
        let (mut groups, mut left) = (0, 0_u64);
        std::iter::from_fn(move || {
            while left == 0 {
                left = legal_among(self.allowed.get(groups)?, position);
                groups += 1;
            }
            let index = 64 * (groups - 1) + left.trailing_zeros() as usize;
            left &= left - 1;
            Some(index)
        })
    }

    /// How many jumps are legal.
    #[inline]
    pub fn mobility(&self, position: Position) -> u32 {
        self.allowed.iter().map(|group| legal_among(group, position).count_ones()).sum()
    }

    /// The number of ways to make `depth` jumps in a row. Ways that meet are counted together, and
    /// a depth that needs more than two million positions at once is refused.
    pub fn perft(&self, position: Position, depth: u32) -> Result<u64, RuleError> {
        if depth == 0 || depth >= position.peg_count() {
            return Ok((depth == 0).into());
        }
        let too_deep = |most| RuleError::new(format!("from this position, perft goes to a depth of {most} at most"));
        let mut ways = HashMap::from([(position, 1_u64)]);
        for done in 1..depth {
            let mut next = HashMap::new();
            for (position, ways) in ways {
                for jump in self.legal_jumps(position) {
                    let sum: &mut u64 = next.entry(position.after(jump)).or_default();
                    *sum = sum.checked_add(ways).ok_or_else(|| too_deep(done - 1))?;
                }
                if next.len() > MOST_PERFT_POSITIONS {
                    return Err(too_deep(done));
                }
            }
            ways = next;
        }
        let total: u128 = ways.iter().map(|(&last, &ways)| u128::from(ways) * u128::from(self.mobility(last))).sum();
        total.try_into().map_err(|_| too_deep(depth - 1))
    }
}

#[inline]
fn legal_among(group: &[JumpMasks; 8], position: Position) -> u64 {
    group
        .iter()
        .zip(position.bits().to_le_bytes())
        .fold(!0, |legal, (allowed, byte)| legal & allowed[usize::from(byte)])
}

fn allowed_by(byte: usize, jumps: &[Jump]) -> JumpMasks {
    let mut allowed = [0; 256];
    for (index, jump) in jumps.iter().enumerate() {
        let part = |holes: u64| usize::from(holes.to_le_bytes()[byte]);
        let (pegs, empty) = (part(jump.from.bit() | jump.over.bit()), part(jump.to.bit()));
        for (value, allowed) in allowed.iter_mut().enumerate() {
            *allowed |= u64::from(value & (pegs | empty) == pegs) << index;
        }
    }
    allowed
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.cells == other.cells
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?}, {})", self.grid, self.write_position(self.full()))
    }
}
