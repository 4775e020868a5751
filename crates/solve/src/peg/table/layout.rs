//! Where each position's bit lies.
//!
//! The holes fall into three groups, each of which the symmetries keep together. Up to four are
//! *implied*: the class says whether they hold pegs, so they are not stored. Up to 16 *inner* holes
//! number a bit within a block. The *outer* holes choose the block, and of the blocks that
//! symmetries exchange only one is kept.

use renard_rules::peg::{Board, Hole, Position, Symmetry};
use renard_store::{Error, Result};

use crate::peg::bits::{Classes, LinearMap};

const MOST_IMPLIED: usize = 4;
/// Blocks of 8 KiB: a block, its source and a scratch copy fit in the L1 cache.
const MOST_INNER: usize = 16;
const MOST_OUTER: usize = 24;
/// The inner holes that number a bit within a word.
pub(super) const WORD_HOLES: usize = 6;
/// The ways that the implied holes can be filled.
pub(super) const FILLINGS: usize = 1 << MOST_IMPLIED;

/// Where a block is kept, and the symmetry that turns it into the block kept there.
#[derive(Clone, Copy)]
pub(super) struct BlockLocation {
    pub(super) slot: u32,
    pub(super) symmetry: u8,
}

/// A block that is kept.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Which outer holes hold pegs.
    pub(super) outer: u32,
    /// How many blocks it stands for.
    pub(super) copies: u8,
}

pub(in crate::peg) struct Layout {
    pub(super) board: Board,
    pub(super) symmetries: Vec<Symmetry>,
    pub(super) implied: Vec<Hole>,
    pub(super) inner: Vec<Hole>,
    pub(super) outer: Vec<Hole>,
    pub(super) slots: Vec<Slot>,
    pub(super) locations: Vec<BlockLocation>,
    /// For each symmetry, the image's inner holes in the low 32 bits and its outer ones above.
    packings: Vec<LinearMap>,
    /// How each hole's peg changes the implied holes.
    implications: LinearMap,
    /// The implied holes' pegs when all the others are empty.
    base_filling: usize,
}

impl Layout {
    /// Room for the positions of the class of `member`, or of all classes, in `memory` bytes.
    pub(in crate::peg) fn new(
        board: &Board,
        symmetries: Vec<Symmetry>,
        member: Option<Position>,
        memory: u64,
    ) -> Result<Self> {
        let (implied, inner, outer) = split_holes(board, &symmetries, member.is_some());
        if outer.len() > MOST_OUTER {
            let cause = format!("a board of {} holes has too many positions for a table", board.holes().len());
            return Err(Error::bad_input(cause).help("hints work without a table"));
        }
        // Laying out a huge table takes long, so it is refused on a lower bound; others on their true size.
        let least = (1 << (inner.len() + outer.len())) / 8 / symmetries.len() as u64;
        if least > 1 << 30 {
            check_memory(least, memory)?;
        }
        let classes = Classes::new(board, implied.iter().copied().collect());
        let implications = LinearMap::new(board, |hole| gather(&implied, Position::from_bits(classes.of(hole.into()))));
        let pack = |position: Position| gather(&inner, position) | gather(&outer, position) << 32;
        let packings =
            symmetries.iter().map(|symmetry| LinearMap::new(board, |hole| pack(symmetry.hole(hole).into()))).collect();
        let base_filling = member.map_or(0, |member| implications.of(member) as usize);
        let board = board.clone();
        let (slots, locations) = (Vec::new(), Vec::new());
        let mut layout =
            Self { board, symmetries, implied, inner, outer, slots, locations, packings, implications, base_filling };
        layout.assign_slots();
        check_memory(layout.bytes(), memory)?;
        Ok(layout)
    }

    fn assign_slots(&mut self) {
        for outer in 0..1_u32 << self.outer.len() {
            let pegs = scatter(&self.outer, outer as usize);
            let images = self.packings.iter().map(|packing| (packing.of(pegs) >> 32) as u32);
            let (least, symmetry) = images.zip(0..).min().unwrap_or_default();
            if least == outer {
                self.slots.push(Slot { outer, copies: 0 });
            }
            let slot = self.locations.get(least as usize).map_or(self.slots.len() as u32 - 1, |location| location.slot);
            self.slots[slot as usize].copies += 1;
            self.locations.push(BlockLocation { slot, symmetry });
        }
    }

    /// The words in a block.
    pub(super) fn words(&self) -> usize {
        1 << self.inner.len().saturating_sub(WORD_HOLES)
    }

    /// The bytes in all the blocks.
    pub(super) fn bytes(&self) -> u64 {
        8 * self.words() as u64 * self.slots.len() as u64
    }

    /// The slot and the bit of a position, unless its class has no place here.
    #[inline]
    pub(super) fn locate(&self, position: Position) -> Option<(usize, usize)> {
        let location = self.locations[(self.packings[0].of(position) >> 32) as usize];
        let bit = self.packings[usize::from(location.symmetry)].of(position) as u32;
        (self.implication(position) == self.base_filling).then_some((location.slot as usize, bit as usize))
    }

    #[inline]
    fn implication(&self, pegs: Position) -> usize {
        self.implications.of(pegs) as usize
    }

    /// The implied holes that change between a block's first position and that of this bit.
    pub(super) fn implied_by(&self, bit: usize) -> usize {
        self.implication(scatter(&self.inner, bit))
    }

    pub(super) fn outer_pegs(&self, slot: Slot) -> Position {
        scatter(&self.outer, slot.outer as usize)
    }

    /// The implied holes' pegs in the first position of a block.
    pub(super) fn first_filling(&self, slot: Slot) -> usize {
        self.base_filling ^ self.implication(self.outer_pegs(slot))
    }
}

/// The pegs in `holes`, as the bits of a number.
pub(super) fn gather(holes: &[Hole], position: Position) -> u64 {
    holes.iter().rev().fold(0, |bits, &hole| bits << 1 | u64::from(position.has_peg(hole)))
}

fn scatter(holes: &[Hole], bits: usize) -> Position {
    holes.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1).map(|(_, &hole)| hole).collect()
}

fn check_memory(bytes: u64, memory: u64) -> Result<()> {
    if bytes <= memory {
        return Ok(());
    }
    let (needed, limit) = (bytes.div_ceil(1 << 20), memory >> 20);
    Err(Error::bad_input(format!("the table needs at least {needed} MiB of memory, and the limit is {limit} MiB"))
        .help("raise `--memory`, or do without: hints work without a table"))
}

/// A hole's squared distance from the middle of the board, in eighths of a step.
pub(super) fn remoteness(board: &Board, hole: Hole) -> u32 {
    let middle =
        |axis: usize| board.holes().map(|hole| board.place(hole)[axis]).sum::<f32>() / board.holes().len() as f32;
    let [x, y] = [0, 1].map(|axis| board.place(hole)[axis] - middle(axis));
    (8.0 * (x * x + y * y)).round() as u32
}

/// The implied, inner and outer holes. The rim goes to the first two: jumps from there lead
/// inwards, so the blocks can be filled in one order, with little going back.
fn split_holes(board: &Board, symmetries: &[Symmetry], one_class: bool) -> (Vec<Hole>, Vec<Hole>, Vec<Hole>) {
    let mut holes: Vec<Hole> = board.holes().collect();
    holes.sort_by_key(|&hole| std::cmp::Reverse(remoteness(board, hole)));
    let (mut implied, mut inner, mut outer) = (Vec::new(), Vec::new(), Vec::new());
    for hole in holes {
        if [&implied, &inner, &outer].iter().any(|group| group.contains(&hole)) {
            continue;
        }
        let orbit: Position = symmetries.iter().map(|symmetry| symmetry.hole(hole)).collect();
        let widened = |group: &[Hole]| group.iter().copied().chain(orbit.pegs()).collect::<Vec<_>>();
        if one_class && can_be_implied(board, &widened(&implied)) {
            implied.extend(orbit.pegs());
        } else if widened(&inner).len() <= MOST_INNER {
            inner.extend(orbit.pegs());
        } else {
            outer.extend(orbit.pegs());
        }
    }
    (implied, inner, outer)
}

/// Whether every filling of `holes` has a class of its own.
fn can_be_implied(board: &Board, holes: &[Hole]) -> bool {
    holes.len() <= MOST_IMPLIED && {
        let classes = Classes::new(board, holes.iter().copied().collect());
        holes.iter().all(|&hole| classes.of(hole.into()) == Position::from(hole).bits())
    }
}
