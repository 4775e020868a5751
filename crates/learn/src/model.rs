//! The network in real numbers, and the gradient of its loss.

use rand::{Rng, RngExt};
use renard_eval::fox::network::{FOX_POINTS, LANES, MOVES_UNIT, NARROW, ROW_UNIT, ROWS, USUAL_MOVES, WIDE, each_row};
use renard_rules::fox::Points;

use crate::Example;
use crate::dense::{Activations, Dense, add};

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

#[derive(Clone)]
struct Head {
    second: Dense<WIDE, NARROW>,
    third: Dense<NARROW, NARROW>,
    last: Dense<NARROW, LANES>,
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
        let head = Head { second: Dense::ZERO, third: Dense::ZERO, last: Dense::ZERO };
        Self { rows: vec![NO_ROW; ROWS], shared: vec![NO_ROW; POINTS + OFFSETS], heads: vec![head; 2] }
    }

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut model = Self::zero();
        let mut randomise = |weights: &mut [f32], reach: f32| {
            weights.fill_with(|| reach * (rng.random_range(-1_000..=1_000_i32) as f32 / 1_000.0));
        };
        model.rows.iter_mut().for_each(|row| randomise(&mut row.0, 0.05));
        model.shared.iter_mut().for_each(|row| randomise(&mut row.0, 0.25));
        for Head { second, third, last } in &mut model.heads {
            randomise(second.weights.as_flattened_mut(), 0.2);
            randomise(third.weights.as_flattened_mut(), 0.4);
            last.weights.iter_mut().for_each(|weights| randomise(&mut weights[..2], 0.2));
            (second.biases, third.biases) = ([0.1; NARROW], [0.1; NARROW]);
        }
        model
    }

    /// Every number, in a fixed order.
    pub(crate) fn params(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads = self.heads.iter_mut().flat_map(|Head { second, third, last }| {
            let weights = [second.weights.as_flattened_mut(), third.weights.as_flattened_mut()];
            let rest = [last.weights.as_flattened_mut(), &mut second.biases, &mut third.biases, &mut last.biases];
            weights.into_iter().chain(rest)
        });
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
        let (head, head_gradient) = (&self.heads[side], &mut gradient.heads[side]);
        let first = Activations::of(sums);
        let second = Activations::of(head.second.forward(&first));
        let third = Activations::of(head.third.forward(&second));
        let [log_odds, moves, ..] = head.last.forward(&third);

        let mut delta = [0.0; LANES];
        // The clamp avoids subnormal numbers, which are slow.
        delta[0] = 1.0 / (1.0 + libm::expf(-log_odds.clamp(-16.0, 16.0)));
        if let Some(truth) = example.moves_to_win() {
            let error = moves - (i32::from(truth) - USUAL_MOVES) as f32 / MOVES_UNIT as f32;
            delta[0] -= 1.0;
            delta[1] = MOVES_LOSS_WEIGHT * error.clamp(-HUBER_DELTA, HUBER_DELTA);
        }
        let delta = head.last.backward(&third, &delta, &mut head_gradient.last);
        let delta = head.third.backward(&second, &delta, &mut head_gradient.third);
        let delta = head.second.backward(&first, &delta, &mut head_gradient.second);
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
        for head in &self.heads {
            head.second.write(&mut bytes);
            head.third.write(&mut bytes);
            head.last.write(&mut bytes);
        }
        bytes
    }
}
