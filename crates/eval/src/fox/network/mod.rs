//! A small integer network that has learnt from the solved table who wins, and how soon.
//!
//! Its first layer has a row of weights for each pair of the fox's point and a piece's, as in Nasu's
//! NNUE. Three small layers follow, with weights for each side to move. The constants here give
//! that layout to a trainer, such as `renard-learn`.

// No sum can overflow. They are written as wrapping so that builds with overflow checks use vectors too.

mod cache;
mod inputs;
mod kernel;
mod layer;

use std::fmt;

use renard_rules::fox::{FOX, Points, Position};
use renard_rules::{RuleError, Seat};

#[doc(hidden)]
pub use self::cache::Cache;
pub use self::inputs::{FOX_POINTS, ROWS, each_row};
use self::inputs::{FOX_TO_MOVE_ROW, Inputs};
#[cfg(target_arch = "x86_64")]
use self::kernel::Avx2;
#[doc(hidden)]
pub use self::kernel::LANES;
use self::kernel::{Block, Kernel, Portable};
use self::layer::{ACTIVATION_UNIT, Layer, ROUNDING, activations};
pub use self::layer::{LARGEST_WEIGHT, WEIGHT_UNIT};

/// The width of the first layer.
pub const WIDE: usize = 128;
const BLOCKS: usize = WIDE / (2 * LANES);
/// The width of the second and the third.
pub const NARROW: usize = 32;
/// What stands for 1 in the first layer's weights, which are signed bytes.
pub const ROW_UNIT: i32 = 16;
/// The moves to the hens' win for which the second output is 0.
pub const USUAL_MOVES: i32 = 24;
/// The moves that 1 stands for in the second output.
pub const MOVES_UNIT: i32 = 8;

/// The network of the `learnt` feature, unless an evaluator is given another.
pub(super) static SHIPPED: Network = Network::read(include_bytes!("network.bin"));

/// A further head on the shipped first layer, for [`hunting_log_odds`].
static HUNTING_HEAD: Head = {
    let mut bytes = include_bytes!("hunt.bin").as_slice();
    let head = Head::read(&mut bytes);
    assert!(bytes.is_empty(), "these weights are for another shape of head");
    head
};

/// The log-odds, in hundredths, that a simulated person wins with the hens against a hunting fox. The hens must be
/// to move. It has been learnt from games, by `renard-learn`'s example `hunt`.
#[doc(hidden)]
pub fn hunting_log_odds(position: &Position) -> i32 {
    SHIPPED.predict_by(&HUNTING_HEAD, position).log_odds
}

/// The activations of the shipped network's first layer, on which the hunting head is trained.
#[doc(hidden)]
pub fn hunting_inputs(position: &Position) -> [f32; WIDE] {
    let first = SHIPPED.first_layer(Portable, &mut { Accumulator::EMPTY }, Inputs::of(position), position.to_move());
    std::array::from_fn(|at| f32::from(first.as_flattened()[at]) / ACTIVATION_UNIT as f32)
}

/// A network's weights.
#[derive(PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Network {
    rows: [[u8; WIDE]; ROWS],
    /// By side to move.
    heads: [Head; 2],
}

/// The first layer's sums for some pieces, with the fox on one point.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
struct Accumulator {
    sums: [Block; BLOCKS],
    pieces: Points,
}

impl Accumulator {
    const EMPTY: Self = Self { sums: [[0; 2 * LANES]; BLOCKS], pieces: Points::NONE };
}

#[derive(PartialEq, Eq)]
struct Head {
    second: Layer<{ WIDE / 2 }, { NARROW / LANES }>,
    third: Layer<{ NARROW / 2 }, { NARROW / LANES }>,
    /// Two outputs, and zeros to fill a vector.
    last: Layer<{ NARROW / 2 }, 1>,
}

impl Head {
    const fn read(bytes: &mut &[u8]) -> Self {
        Self { second: Layer::read(bytes, ROUNDING), third: Layer::read(bytes, ROUNDING), last: Layer::read(bytes, 0) }
    }

    #[inline(always)]
    fn forward(&self, kernel: impl Kernel, first: &[Block; BLOCKS]) -> Prediction {
        // About four in five of the first layer's activations are zero.
        let second = activations(kernel, self.second.sparse_sums(kernel, first));
        let third = activations(kernel, self.third.sums(kernel, &second));
        let [[log_odds, moves, ..]] = self.last.sums(kernel, &third);
        let hundredths = |sum: i32| sum / WEIGHT_UNIT * 100 / ACTIVATION_UNIT;
        Prediction { log_odds: hundredths(log_odds), moves: 100 * USUAL_MOVES + hundredths(moves) * MOVES_UNIT }
    }
}

/// A network's outputs for a position, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prediction {
    /// The natural logarithm of the odds that the hens can force a win.
    pub log_odds: i32,
    /// The moves that they need, if they can.
    pub moves: i32,
}

impl Prediction {
    /// Both in one number, on the scale of the log-odds.
    #[inline]
    pub(super) fn value(self) -> i32 {
        // The log-odds are capped, or the hens would seek ever safer positions instead of winning.
        const SURE: i32 = 500;
        // The moves mean nothing where the fox holds, so they fade in over these log-odds either side of even.
        const FADE: i32 = 200;
        const LONG_WIN: i32 = 6_000;
        const MOVE_PERCENT: i32 = 40;
        let speed_bonus = (LONG_WIN - self.moves).clamp(0, LONG_WIN) * MOVE_PERCENT / 100;
        self.log_odds.min(SURE) + speed_bonus * (self.log_odds + FADE).clamp(0, 2 * FADE) / (2 * FADE)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

impl Network {
    /// The size of a network's file: the first layer's rows, then each side's three layers.
    pub const BYTES: usize = ROWS * WIDE + 2 * 2 * ((WIDE + 1) * NARROW + (NARROW + 1) * (NARROW + LANES));

    /// Reads a file that the `learn` stage wrote. Refuses any other size, and weights that could overflow a sum.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RuleError> {
        let refuse = |why| Err(RuleError::new(format!("this is not a network that the `learn` stage wrote: {why}")));
        if bytes.len() != Self::BYTES {
            return refuse(format!("it has {} bytes, and a network has {}", bytes.len(), Self::BYTES));
        }
        let mut weights = bytes[ROWS * WIDE..].as_chunks().0.iter().map(|&pair| i32::from(i16::from_le_bytes(pair)));
        match weights.find(|weight| weight.abs() > LARGEST_WEIGHT) {
            Some(weight) => refuse(format!("it holds a weight of {weight}, and none may pass ±{LARGEST_WEIGHT}")),
            None => Ok(Self::read(bytes)),
        }
    }

    const fn read(bytes: &[u8]) -> Self {
        let (rows, mut rest) = bytes.split_at(ROWS * WIDE);
        let heads = [Head::read(&mut rest), Head::read(&mut rest)];
        assert!(rest.is_empty(), "these weights are for another shape of network");
        Self { rows: *rows.as_chunks().0.first_chunk().expect("so many were split off"), heads }
    }

    /// The same on every processor, and for a position's mirror image.
    #[inline]
    pub fn predict(&self, position: &Position) -> Prediction {
        self.predict_by(self.head_for(position), position)
    }

    #[inline(always)]
    fn head_for(&self, position: &Position) -> &Head {
        &self.heads[position.to_move().index()]
    }

    fn predict_by(&self, head: &Head, position: &Position) -> Prediction {
        self.predict_from(&mut { Accumulator::EMPTY }, head, Inputs::of(position), position.to_move())
    }

    /// `last` is empty, or holds sums with the fox on the same point. It is brought up to date.
    #[inline(always)]
    fn predict_from(&self, last: &mut Accumulator, head: &Head, inputs: Inputs, to_move: Seat) -> Prediction {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            // SAFETY: `detect` has found AVX2.
            return unsafe { self.forward_avx2(avx2, last, head, inputs, to_move) };
        }
        self.forward_portably(last, head, inputs, to_move)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn forward_avx2(
        &self,
        avx2: Avx2,
        last: &mut Accumulator,
        head: &Head,
        inputs: Inputs,
        to_move: Seat,
    ) -> Prediction {
        head.forward(avx2, &self.first_layer(avx2, last, inputs, to_move))
    }

    #[inline(never)]
    fn forward_portably(&self, last: &mut Accumulator, head: &Head, inputs: Inputs, to_move: Seat) -> Prediction {
        head.forward(Portable, &self.first_layer(Portable, last, inputs, to_move))
    }

    #[cfg(test)]
    pub(super) fn predict_portably(&self, position: &Position) -> Prediction {
        let head = self.head_for(position);
        self.forward_portably(&mut { Accumulator::EMPTY }, head, Inputs::of(position), position.to_move())
    }

    #[inline(always)]
    fn first_layer(
        &self,
        kernel: impl Kernel,
        last: &mut Accumulator,
        inputs: Inputs,
        to_move: Seat,
    ) -> [Block; BLOCKS] {
        let row = |row: usize| self.rows[row].as_chunks().0;
        let mut sums = last.sums;
        for piece in last.pieces - inputs.pieces {
            for (sums, bytes) in sums.iter_mut().zip(row(inputs.row_of(piece))) {
                *sums = kernel.subtract(*sums, bytes);
            }
        }
        for piece in inputs.pieces - last.pieces {
            for (sums, bytes) in sums.iter_mut().zip(row(inputs.row_of(piece))) {
                *sums = kernel.add(*sums, bytes);
            }
        }
        *last = Accumulator { sums, pieces: inputs.pieces };
        let turn = if to_move == FOX { row(FOX_TO_MOVE_ROW) } else { &[[0; 2 * LANES]; BLOCKS] };
        for (sums, bytes) in sums.iter_mut().zip(turn) {
            *sums = kernel.rectify(kernel.add(*sums, bytes), (ACTIVATION_UNIT / ROW_UNIT) as i16);
        }
        sums
    }
}
