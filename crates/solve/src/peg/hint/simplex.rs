//! Finds pagoda functions by linear programming.
//!
//! If a position can be solved, some number of each jump adds up to its pegs less the last one.
//! When not even fractions of jumps do, Farkas's lemma gives weights for the holes that say why.
//! Only the right-hand side changes from one position to the next, so the dual simplex method
//! starts from the last basis and needs few pivots.

use renard_rules::peg::{Board, Position};

const TOLERANCE: f32 = 1e-3;
/// Rounding errors pile up, so the tableau is restored after this many pivots.
const PIVOTS_BETWEEN_RESETS: u32 = 400;
const MOST_PIVOTS_A_POSITION: u32 = 100;

/// One equation for each hole, and a last one that shares the last peg among the `ends`.
#[derive(Clone)]
struct Tableau {
    /// Row after row: the unknowns' coefficients, the basis's inverse, the right-hand side.
    cells: Vec<f32>,
    /// Reduced costs. Any costs will do, and unequal ones keep the method from cycling.
    costs: Vec<f32>,
    /// Whether a row has an unknown in the basis. The others must come to zero by themselves.
    has_unknown: Vec<bool>,
    width: usize,
}

pub(super) struct Simplex {
    first: Tableau,
    current: Tableau,
    pivots: u32,
}

impl Simplex {
    pub(super) fn new(board: &Board, ends: Position) -> Self {
        let first = Tableau::new(board, ends);
        Self { current: first.clone(), first, pivots: 0 }
    }

    /// Weights for the holes that seem to rule `position` out. They are rounded, so the caller
    /// must check them.
    pub(super) fn refute(&mut self, position: Position) -> Option<Vec<f32>> {
        if self.pivots > PIVOTS_BETWEEN_RESETS {
            self.current.clone_from(&self.first);
            self.pivots = 0;
        }
        let tableau = &mut self.current;
        tableau.load(position);
        for _ in 0..MOST_PIVOTS_A_POSITION {
            let row = tableau.most_violated_row()?;
            let Some(column) = tableau.entering_column(row) else { return Some(tableau.weights(row)) };
            tableau.pivot(row, column);
            self.pivots += 1;
        }
        None
    }
}

impl Tableau {
    fn new(board: &Board, ends: Position) -> Self {
        let rows = board.holes().len() + 1;
        let jumps = (board.jumps().iter())
            .map(|jump| vec![(jump.from().index(), 1.0), (jump.over().index(), 1.0), (jump.to().index(), -1.0)]);
        let columns: Vec<_> = jumps.chain(ends.pegs().map(|end| vec![(end.index(), 1.0), (rows - 1, 1.0)])).collect();
        let width = columns.len() + rows + 1;
        let mut cells = vec![0.0; rows * width];
        for (column, entries) in columns.iter().enumerate() {
            entries.iter().for_each(|&(row, value)| cells[row * width + column] = value);
        }
        (0..rows).for_each(|row| cells[row * width + columns.len() + row] = 1.0);
        let mut tableau = Self { cells, costs: vec![0.0; columns.len()], has_unknown: vec![false; rows], width };
        tableau.choose_basis();
        tableau
    }

    fn choose_basis(&mut self) {
        let mut basis = Vec::new();
        for row in 0..self.has_unknown.len() {
            if let Some(column) = self.unknowns(row).iter().position(|value| value.abs() > TOLERANCE) {
                self.pivot(row, column);
                self.has_unknown[row] = true;
                basis.push(column);
            }
        }
        for (column, cost) in self.costs.iter_mut().enumerate().filter(|(column, _)| !basis.contains(column)) {
            *cost = 1.0 + (column * 37 % 101) as f32 / 101.0;
        }
    }

    fn unknowns(&self, row: usize) -> &[f32] {
        &self.cells[row * self.width..][..self.costs.len()]
    }

    fn right_side(&self, row: usize) -> f32 {
        self.cells[(row + 1) * self.width - 1]
    }

    fn load(&mut self, position: Position) {
        for row in self.cells.chunks_exact_mut(self.width) {
            let [inverse @ .., last_peg, right_side] = &mut row[self.costs.len()..] else { continue };
            *right_side = position.pegs().fold(*last_peg, |sum, hole| sum + inverse[hole.index()]);
        }
    }

    fn most_violated_row(&self) -> Option<usize> {
        let violation =
            |row: usize| if self.has_unknown[row] { -self.right_side(row) } else { self.right_side(row).abs() };
        let rows = (0..self.has_unknown.len()).filter(|&row| violation(row) > TOLERANCE);
        rows.max_by(|&a, &b| violation(a).total_cmp(&violation(b)))
    }

    fn entering_column(&self, row: usize) -> Option<usize> {
        let candidates = self.unknowns(row).iter().enumerate().filter(|&(_, &value)| value < -TOLERANCE);
        let ratios = candidates.map(|(column, value)| (column, self.costs[column] / -value));
        ratios.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(column, _)| column)
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let (above, rest) = self.cells.split_at_mut(row * self.width);
        let (pivot_row, below) = rest.split_at_mut(self.width);
        let scale = pivot_row[column].recip();
        pivot_row.iter_mut().for_each(|value| *value *= scale);
        let others = above.chunks_exact_mut(self.width).chain(below.chunks_exact_mut(self.width));
        for other in others.chain([&mut self.costs[..]]) {
            let factor = other[column];
            if factor.abs() > TOLERANCE / 16.0 {
                other.iter_mut().zip(&*pivot_row).for_each(|(value, pivot)| *value -= factor * pivot);
            }
        }
    }

    fn weights(&self, row: usize) -> Vec<f32> {
        let sign = -self.right_side(row).signum();
        let inverse = &self.cells[row * self.width + self.costs.len()..][..self.has_unknown.len() - 1];
        inverse.iter().map(|weight| sign * weight).collect()
    }
}
