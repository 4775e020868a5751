use super::board::Cell;
use super::{Board, Grid, Hole, Position};

/// A turn or a reflection that lays a board on itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry(Vec<Hole>);

impl Symmetry {
    /// Where it sends a hole.
    pub fn hole(&self, hole: Hole) -> Hole {
        self.0[hole.index()]
    }

    /// Where it sends every peg.
    pub fn position(&self, position: Position) -> Position {
        position.pegs().map(|hole| self.hole(hole)).collect()
    }
}

impl Board {
    /// All its symmetries, the one that moves nothing first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let (turns, turn): (_, fn(Cell) -> Cell) = match self.grid() {
            Grid::Square => (4, |[column, row]| [-row, column]),
            Grid::Triangle => (6, |[column, row]| [-row, column + row]),
        };
        let mut found = Vec::new();
        let mut cells: Vec<Cell> = self.holes().map(|hole| self.cell(hole)).collect();
        for _side in 0..2 {
            for _ in 0..turns {
                found.extend(self.laid_on_itself(&cells).filter(|symmetry| !found.contains(symmetry)));
                cells.iter_mut().for_each(|cell| *cell = turn(*cell));
            }
            cells.iter_mut().for_each(|cell| cell.reverse());
        }
        found
    }

    /// Slides the moved `cells` back over the board, and sees whether each lands on a hole.
    fn laid_on_itself(&self, cells: &[Cell]) -> Option<Symmetry> {
        let home = self.holes().map(|hole| self.cell(hole)).min()?;
        let moved = cells.iter().min()?;
        let slid = |cell: &Cell| [0, 1].map(|axis| cell[axis] - moved[axis] + home[axis]);
        cells.iter().map(|cell| self.hole_at(slid(cell))).collect::<Option<_>>().map(Symmetry)
    }
}
