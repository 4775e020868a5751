//! Holes, targets and positions as text.

use super::board::Cell;
use super::drawing::Legend;
use super::{Board, Grid, Hole, Position, Target};
use crate::{PositionFault, RuleError};

impl Board {
    /// A hole's column, from `a`, then its row, from 1 at the bottom: `c3`.
    pub fn write_hole(&self, hole: Hole) -> String {
        write_cell(self.cell(hole))
    }

    /// The hole that `text` names. On a triangular grid it may also be its number, from 1 in reading order.
    pub fn read_hole(&self, text: &str) -> Result<Hole, RuleError> {
        let quoted = RuleError::quote(text);
        match self.numbered_hole(text) {
            Some(hole) if self.grid() == Grid::Triangle => Ok(hole),
            // On square grids, `33` is the 33rd hole to some authors and c3 to others.
            Some(hole) => Err(RuleError::new(format!(
                "books number holes in several ways, so give a name: counted from 1 in reading order, {quoted} is `{}`",
                self.write_hole(hole)
            ))),
            None => (self.holes().find(|&hole| self.write_hole(hole).eq_ignore_ascii_case(text.trim())))
                .ok_or_else(|| RuleError::new(format!("{quoted} is not a hole of this board ({})", self.list_holes()))),
        }
    }

    pub(super) fn numbered_hole(&self, text: &str) -> Option<Hole> {
        self.holes().nth(text.trim().parse::<usize>().ok()?.checked_sub(1)?)
    }

    fn list_holes(&self) -> String {
        let name = |hole: &Hole| self.write_hole(*hole);
        let describe = |row: &Vec<Hole>| match &row[..] {
            [first, .., last] => format!("{} to {}", name(first), name(last)),
            alone => alone.iter().map(name).collect(),
        };
        self.rows().iter().rev().map(describe).collect::<Vec<String>>().join(", ")
    }

    /// A hole's name, or `anywhere`.
    pub fn write_target(&self, target: Target) -> String {
        match target {
            Target::Hole(hole) => self.write_hole(hole),
            Target::Anywhere => "anywhere".into(),
        }
    }

    /// The target that `text` names.
    pub fn read_target(&self, text: &str) -> Result<Target, RuleError> {
        if text.trim().eq_ignore_ascii_case("anywhere") {
            return Ok(Target::Anywhere);
        }
        let refusal = |error| RuleError::new(format!("the target must be a hole or `anywhere`, and {error}"));
        self.read_hole(text).map(Target::Hole).map_err(refusal)
    }

    /// The rows from the top between slashes, with `o` for a peg and `.` for an empty hole.
    pub fn write_position(&self, position: Position) -> String {
        let mark = |&hole: &Hole| if position.has_peg(hole) { 'o' } else { '.' };
        let rows: Vec<String> = self.rows().iter().map(|row| row.iter().map(mark).collect()).collect();
        rows.join("/")
    }

    /// Reads what [`write_position`](Self::write_position) wrote, the same with nothing between the rows, or a
    /// drawing with one row a line as in a [board file](super::Puzzle::read). It must have a peg.
    pub fn read_position(&self, text: &str) -> Result<Position, RuleError> {
        let one_line =
            text.trim().lines().map(str::trim).collect::<Vec<_>>().join(if text.contains('/') { "" } else { "/" });
        let refusal = |why: String, fault| {
            RuleError::new(format!("the position {} {why}", RuleError::quote(&one_line))).with_fault(fault)
        };
        let mut marks = Legend::of([text].into_iter()).translate(&one_line);
        marks.retain(|mark| !mark.is_whitespace() && mark != '-');
        if let Some(stray) = marks.chars().find(|mark| !"o./".contains(*mark)) {
            let quoted = RuleError::quote(&stray.to_string());
            let why = format!("holds {quoted}, where `o` is a peg, `.` an empty hole and `/` ends a row");
            return Err(refusal(why, PositionFault::UnknownMark(stray)));
        }
        let written: Vec<usize> = marks.split('/').map(str::len).filter(|&holes| holes > 0).collect();
        if written != [self.holes().len()] {
            self.check_row_lengths(&written).map_err(|(why, fault)| refusal(why, fault))?;
        }
        let marked = self.holes().zip(marks.chars().filter(|&mark| mark != '/'));
        let position: Position = marked.filter(|&(_, mark)| mark == 'o').map(|(hole, _)| hole).collect();
        if position.peg_count() == 0 { Err(refusal("has no pegs".into(), PositionFault::NoPegs)) } else { Ok(position) }
    }

    fn check_row_lengths(&self, written: &[usize]) -> Result<(), (String, PositionFault)> {
        let rows = self.rows();
        if written.len() != rows.len() {
            let full = self.write_position(self.full());
            let why = format!("has {} of the board's {} rows, which go `{full}`", written.len(), rows.len());
            return Err((why, PositionFault::RowCount { found: written.len(), expected: rows.len() }));
        }
        let Some((row, given)) = rows.iter().zip(written).find(|(row, given)| row.len() != **given) else {
            return Ok(());
        };
        let number = self.cell(row[0])[1] + 1;
        let why = format!("has a row of the wrong length: row {number} has {} holes, not {given}", row.len());
        Err((why, PositionFault::RowLength { row: number as usize, expected: row.len() }))
    }

    /// The rows that have holes, from the top.
    fn rows(&self) -> Vec<Vec<Hole>> {
        let holes: Vec<Hole> = self.holes().collect();
        holes.chunk_by(|&a, &b| self.cell(a)[1] == self.cell(b)[1]).map(<[Hole]>::to_vec).collect()
    }
}

pub(super) fn write_cell([column, row]: Cell) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}
