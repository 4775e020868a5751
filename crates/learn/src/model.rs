//! The network in real numbers, and the gradient of its loss.

use rand::Rng;
use renard_eval::fox::network::{FOX_POINTS, LANES, MOVES_UNIT, ROW_UNIT, ROWS, USUAL_MOVES, WIDE, each_row};
use renard_rules::fox::Points;

use crate::Example;
use crate::dense::add;
use crate::head::{Head, randomise, sigmoid};

/// How much an error in the moves to a win counts, beside one in who wins.
const MOVES_LOSS_WEIGHT: f32 = 0.8;
/// An error in the moves pulls no harder beyond this, in the output's units (Huber's loss).
const HUBER_DELTA: f32 = 0.5;

const POINTS: usize = Points::BOARD.len() as usize;
/// Where a piece can stand from the fox: up to 3 files left or 6 right, and 6 ranks either way.
const OFFSETS: usize = 10 * 13;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Row([f32; WIDE]);

const NO_ROW: Row = Row([0.0; WIDE]);

/// Weights, or a number for each weight.
#[derive(Clone)]
pub(crate) struct Model {
    rows: Vec<Row>,
    /// Feature factorisation: a row for each point, then one for each offset from the fox, so that what is
    /// learnt carries over between the fox's points. The engine gets only their sums with `rows`.
    shared: Vec<Row>,
    heads: Vec<Head>,
}

/// The two shared rows of each row but the last.
fn sharing() -> impl Iterator<Item = [usize; 2]> {
    FOX_POINTS.flat_map(|fox| {
        Points::BOARD.enumerate().map(move |(number, piece)| {
            let offset = 13 * (piece.file() + 3 - fox.file()) + (piece.rank() + 6 - fox.rank());
            [number, POINTS + usize::from(offset)]
        })
    })
}

impl Model {
    pub(crate) fn zero() -> Self {
        Self { rows: vec![NO_ROW; ROWS], shared: vec![NO_ROW; POINTS + OFFSETS], heads: vec![Head::ZERO; 2] }
    }

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut model = Self::zero();
        model.rows.iter_mut().for_each(|row| randomise(&mut row.0, 0.05, rng));
        model.shared.iter_mut().for_each(|row| randomise(&mut row.0, 0.25, rng));
        model.heads.fill_with(|| Head::random(rng));
        model
    }

    /// Every number, in a fixed order.
    pub(crate) fn params(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads = self.heads.iter_mut().flat_map(Head::params);
        self.rows.iter_mut().chain(&mut self.shared).map(|row| &mut row.0[..]).chain(heads)
    }

    /// Sums and rounds the rows as the engine will have them (quantisation-aware training).
    #[inline(always)]
    pub(crate) fn fold(&self, folded: &mut Vec<Row>) {
        const UNIT: f32 = ROW_UNIT as f32;
        folded.clone_from(&self.rows);
        for (row, shared) in folded.iter_mut().zip(sharing()) {
            shared.into_iter().for_each(|at| add(&mut row.0, &self.shared[at].0));
        }
        for row in folded {
            row.0
                .iter_mut()
                .for_each(|weight| *weight = (*weight * UNIT).round_ties_even().clamp(-127.0, 127.0) / UNIT);
        }
    }

    /// In a gradient, gives the shared rows their part.
    #[inline(always)]
    pub(crate) fn accumulate_shared(&mut self) {
        for (row, shared) in self.rows.iter().zip(sharing()) {
            shared.into_iter().for_each(|at| add(&mut self.shared[at].0, &row.0));
        }
    }

    /// Adds one example's gradient: of the cross-entropy of who wins and, in a win, of the error in moves.
    #[inline(always)]
    pub(crate) fn backpropagate(&self, folded: &[Row], example: &Example, gradient: &mut Self) {
        let position = example.position();
        let mut sums = [0.0; WIDE];
        each_row(
            &position,
            #[inline(always)]
            |row| add(&mut sums, &folded[row].0),
        );
        let side = position.to_move().index();
        let forward = self.heads[side].forward(sums);
        let [log_odds, moves, ..] = forward.outputs;

        let mut delta = [0.0; LANES];
        delta[0] = sigmoid(log_odds);
        if let Some(truth) = example.moves_to_win() {
            let error = moves - (i32::from(truth) - USUAL_MOVES) as f32 / MOVES_UNIT as f32;
            delta[0] -= 1.0;
            delta[1] = MOVES_LOSS_WEIGHT * error.clamp(-HUBER_DELTA, HUBER_DELTA);
        }
        let delta = self.heads[side].backward(&forward, &delta, &mut gradient.heads[side]);
        each_row(
            &position,
            #[inline(always)]
            |row| add(&mut gradient.rows[row].0, &delta),
        );
    }

    /// The file that the engine reads.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut folded = Vec::new();
        self.fold(&mut folded);
        let byte = |weight: f32| ((weight * ROW_UNIT as f32) as i8).cast_unsigned();
        let mut bytes: Vec<u8> = folded.iter().flat_map(|row| row.0).map(byte).collect();
        self.heads.iter().for_each(|head| head.write(&mut bytes));
        bytes
    }
}
