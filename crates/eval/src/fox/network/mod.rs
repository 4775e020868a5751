//! A small integer network that has learnt from the solved table who wins, and how soon.
//!
//! Its first layer has a row of weights for each pair of the fox's point and a piece's, as in Nasu's
//! NNUE. Three small layers follow, with weights for each side to move. The constants here give
//! that layout to a trainer, such as `renard-learn`.

// No sum can overflow. They are written as wrapping so that builds with overflow checks use vectors too.

mod inputs;
mod kernel;
mod layer;

use std::fmt;

use renard_rules::RuleError;
use renard_rules::fox::Position;

pub use self::inputs::{FOX_POINTS, ROWS, each_row};
#[cfg(target_arch = "x86_64")]
use self::kernel::Avx2;
pub use self::kernel::LANES;
use self::kernel::{Kernel, Portable};
use self::layer::{ACTIVATION_UNIT, Layer, clipped_relu};
pub use self::layer::{LARGEST_WEIGHT, WEIGHT_UNIT};

/// The width of the first layer.
pub const WIDE: usize = 128;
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
pub fn hunting_log_odds(position: &Position) -> i32 {
    SHIPPED.predict_by(&HUNTING_HEAD, position).log_odds
}

/// The activations of the shipped network's first layer, on which the hunting head is trained.
pub fn hunting_inputs(position: &Position) -> [f32; WIDE] {
    SHIPPED.first_layer(Portable, position).map(|activation| f32::from(activation) / ACTIVATION_UNIT as f32)
}

/// A network's weights.
#[derive(PartialEq, Eq)]
pub struct Network {
    rows: [[u8; WIDE]; ROWS],
    /// By side to move.
    heads: [Head; 2],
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
        Self { second: Layer::read(bytes), third: Layer::read(bytes), last: Layer::read(bytes) }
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
        self.predict_by(&self.heads[position.to_move().index()], position)
    }

    #[inline(never)]
    fn predict_by(&self, head: &Head, position: &Position) -> Prediction {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            #[target_feature(enable = "avx2")]
            fn compiled(network: &Network, avx2: Avx2, head: &Head, position: &Position) -> Prediction {
                network.forward(avx2, head, position)
            }
            // SAFETY: `detect` has found AVX2.
            return unsafe { compiled(self, avx2, head, position) };
        }
        self.forward_portably(head, position)
    }

    #[inline(never)]
    fn forward_portably(&self, head: &Head, position: &Position) -> Prediction {
        self.forward(Portable, head, position)
    }

    #[cfg(test)]
    pub(super) fn predict_portably(&self, position: &Position) -> Prediction {
        self.forward_portably(&self.heads[position.to_move().index()], position)
    }

    #[inline(always)]
    fn first_layer(&self, kernel: impl Kernel, position: &Position) -> [i16; WIDE] {
        let mut first = [0_i16; WIDE];
        each_row(
            position,
            #[inline(always)]
            |row| kernel.add_row(&mut first, &self.rows[row]),
        );
        for sum in &mut first {
            *sum = clipped_relu(sum.wrapping_mul((ACTIVATION_UNIT / ROW_UNIT) as i16));
        }
        first
    }

    #[inline(always)]
    fn forward(&self, kernel: impl Kernel, head: &Head, position: &Position) -> Prediction {
        let first = self.first_layer(kernel, position);
        let second = head.second.activations(kernel, &first);
        let third = head.third.activations(kernel, second.as_flattened());
        let [[log_odds, moves, ..]] = head.last.sums(kernel, third.as_flattened());
        let hundredths = |sum: i32| sum / WEIGHT_UNIT * 100 / ACTIVATION_UNIT;
        Prediction { log_odds: hundredths(log_odds), moves: 100 * USUAL_MOVES + hundredths(moves) * MOVES_UNIT }
    }
}
