//! The table of every position that can be solved, for one board and target.

mod counts;
mod layout;
mod permutation;
mod set;
mod step;

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use renard_rules::peg::{Jump, Position, Puzzle, Target};
use renard_store::blocks::{Block, Fault, FaultKind, Reader, Writer, ensure_space};
use renard_store::{Error, Result};

use super::bits::{PositionHasher, symmetries_keeping};
use super::{Watch, report, within};
pub(super) use layout::Layout;
pub(super) use set::Set;
pub(super) use step::Direction;

const LABEL: &str = "peg solitaire";
/// Each slot is a block of little-endian words, or of nothing. The metadata is the number of
/// solvable positions (`u64`), then the [`identity`].
const VERSION: u32 = 1;
const COMPRESSION: i32 = 1;
const BLOCKS_AT_ONCE: usize = 1024;

/// A stored table. Only the blocks that a question needs are read, and each is checked.
pub struct Table {
    puzzle: Puzzle,
    layout: Layout,
    reader: Reader,
    path: PathBuf,
    solvable: u64,
}

impl Table {
    /// Builds the table for the puzzle's board and target in `<data>/tables`, in place of any that
    /// is there. It is refused at once if it would not fit in `memory` bytes.
    pub fn build(puzzle: &Puzzle, data: &Path, memory: u64, watch: Watch<'_>) -> Result<Self> {
        let layout = layout_for(puzzle, memory)?;
        if let Some(later) = Self::read(puzzle, data).err().filter(|fault| fault.kind() == FaultKind::Later) {
            return Err(advise(puzzle, &later));
        }
        ensure_space(&data.join("tables"), layout.bytes() / 2)?;
        let mut writer = Writer::create(&path_for(puzzle, data), LABEL, VERSION)?;
        let seeds: Vec<Position> = puzzle.target_holes().pegs().map(Position::from).collect();
        let set = Set::grow(layout, &seeds, Direction::Backwards, &within(watch, 0.0, 0.8))?;
        for (done, batch) in set.blocks.chunks(BLOCKS_AT_ONCE).enumerate() {
            report(watch, 0.8 + 0.2 * (done * BLOCKS_AT_ONCE) as f64 / set.blocks.len() as f64)?;
            let blocks: Vec<Block> = batch.par_iter().map(|words| compress(words)).collect::<Result<_>>()?;
            blocks.iter().try_for_each(|block| writer.push(block))?;
        }
        writer.finish(&[&set.len().to_le_bytes()[..], &identity(puzzle, &set.layout)].concat())?;
        Self::read(puzzle, data).map_err(|fault| advise(puzzle, &fault))
    }

    /// Opens the table for the puzzle's board and target, if it has been built.
    pub fn open(puzzle: &Puzzle, data: &Path) -> Result<Option<Self>> {
        match Self::read(puzzle, data) {
            Err(fault) if fault.kind() == FaultKind::Missing => Ok(None),
            opened => opened.map(Some).map_err(|fault| advise(puzzle, &fault)),
        }
    }

    fn read(puzzle: &Puzzle, data: &Path) -> std::result::Result<Self, Fault> {
        let path = path_for(puzzle, data);
        let reader = Reader::open(&path, LABEL, VERSION)?;
        let foreign = || reader.damaged("it is not of this board and target");
        let layout = layout_for(puzzle, u64::MAX).map_err(|_| foreign())?;
        let (solvable, stored) = reader.metadata().split_first_chunk().ok_or_else(foreign)?;
        if stored != identity(puzzle, &layout) || reader.blocks() != layout.slots.len() {
            return Err(foreign());
        }
        let solvable = u64::from_le_bytes(*solvable);
        Ok(Self { puzzle: puzzle.clone(), layout, reader, path, solvable })
    }

    /// How many positions can be solved, reachable or not, with symmetric ones counted apart.
    pub fn solvable_positions(&self) -> u64 {
        self.solvable
    }

    /// Its file.
    pub fn file(&self) -> &Path {
        &self.path
    }

    /// The size of its file in bytes.
    pub fn size(&self) -> u64 {
        self.reader.size()
    }

    /// Whether `position` can be solved.
    pub fn is_solvable(&self, position: Position) -> Result<bool> {
        let Some((slot, bit)) = self.layout.locate(position) else { return Ok(false) };
        let block = self.reader.read(slot, 8 * self.layout.words()).map_err(|fault| advise(&self.puzzle, &fault))?;
        Ok(block.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 == 1))
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The jumps that solve `position`, if any do.
    pub(super) fn path(&self, mut position: Position) -> Result<Option<Vec<Jump>>> {
        if !self.is_solvable(position)? {
            return Ok(None);
        }
        let mut path = Vec::new();
        while !self.puzzle.is_solved(position) {
            let jump = self.winning_jump(position)?;
            position = position.after(jump);
            path.push(jump);
        }
        Ok(Some(path))
    }

    fn winning_jump(&self, position: Position) -> Result<Jump> {
        for jump in self.puzzle.board().legal_jumps(position) {
            if self.is_solvable(position.after(jump))? {
                return Ok(jump);
            }
        }
        Err(advise(&self.puzzle, &self.reader.damaged("it contradicts itself")))
    }
}

fn layout_for(puzzle: &Puzzle, memory: u64) -> Result<Layout> {
    let ends = puzzle.target_holes();
    let member = (puzzle.target() != Target::Anywhere).then_some(ends);
    Layout::new(puzzle.board(), symmetries_keeping(puzzle.board(), &[ends]), member, memory)
}

fn compress(words: &[u64]) -> Result<Block> {
    let bytes: Vec<[u8; 8]> = words.iter().map(|word| word.to_le_bytes()).collect();
    Block::compress(bytes.as_flattened(), COMPRESSION)
}

/// The names of the board's holes and jumps.
fn shape(puzzle: &Puzzle) -> Vec<u8> {
    let board = puzzle.board();
    let holes = board.holes().map(|hole| board.write_hole(hole));
    holes.chain(board.jumps().iter().map(|&jump| board.write_jump(jump))).collect::<String>().into_bytes()
}

/// All that the meaning of the bits depends on: the shape, the target, the holes in the layout's order.
fn identity(puzzle: &Puzzle, layout: &Layout) -> Vec<u8> {
    let order = [&layout.implied, &layout.inner, &layout.outer].into_iter().flatten().map(|hole| hole.index() as u8);
    shape(puzzle).into_iter().chain(puzzle.target_holes().bits().to_le_bytes()).chain(order).collect()
}

/// Boards from files are named by their shape, so that editing a file never finds a stale table.
fn path_for(puzzle: &Puzzle, data: &Path) -> PathBuf {
    let mut digest = PositionHasher::default();
    digest.write(&shape(puzzle));
    let board = puzzle.board_name().map_or_else(|| format!("{:016x}", digest.finish()), String::from);
    data.join("tables").join(format!("peg-{board}-{}.table", puzzle.board().write_target(puzzle.target())))
}

fn advise(puzzle: &Puzzle, fault: &Fault) -> Error {
    let (board, target) = (puzzle.board_name().unwrap_or("FILE"), puzzle.board().write_target(puzzle.target()));
    fault.advise(&format!("renard solve --game peg --board {board} --target {target}"))
}
