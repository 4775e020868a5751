//! The three small layers that follow a network's first.

use rand::{Rng, RngExt};
use renard_eval::fox::network::{LANES, NARROW, WIDE};

use crate::dense::{Activations, Dense};

/// Weights, or a number for each weight.
#[derive(Clone)]
pub(crate) struct Head {
    second: Dense<WIDE, NARROW>,
    third: Dense<NARROW, NARROW>,
    last: Dense<NARROW, LANES>,
}

/// What one forward pass leaves for the backward one.
pub(crate) struct Forward {
    first: Activations<WIDE>,
    second: Activations<NARROW>,
    third: Activations<NARROW>,
    pub outputs: [f32; LANES],
}

impl Head {
    pub(crate) const ZERO: Self = Self { second: Dense::ZERO, third: Dense::ZERO, last: Dense::ZERO };

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut head = Self::ZERO;
        randomise(head.second.weights.as_flattened_mut(), 0.2, rng);
        randomise(head.third.weights.as_flattened_mut(), 0.4, rng);
        head.last.weights.iter_mut().for_each(|weights| randomise(&mut weights[..2], 0.2, rng));
        (head.second.biases, head.third.biases) = ([0.1; NARROW], [0.1; NARROW]);
        head
    }

    /// Every number, in a fixed order.
    pub(crate) fn params(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let Self { second, third, last } = self;
        let weights = [second.weights.as_flattened_mut(), third.weights.as_flattened_mut()];
        let rest = [last.weights.as_flattened_mut(), &mut second.biases, &mut third.biases, &mut last.biases];
        weights.into_iter().chain(rest)
    }

    #[inline(always)]
    pub(crate) fn forward(&self, inputs: [f32; WIDE]) -> Forward {
        let first = Activations::of(inputs);
        let second = Activations::of(self.second.forward(&first));
        let third = Activations::of(self.third.forward(&second));
        Forward { outputs: self.last.forward(&third), first, second, third }
    }

    /// Given the loss's derivative at the outputs, adds to `gradient`, and returns the derivative at the inputs.
    #[inline(always)]
    pub(crate) fn backward(&self, forward: &Forward, delta: &[f32; LANES], gradient: &mut Self) -> [f32; WIDE] {
        let delta = self.last.backward(&forward.third, delta, &mut gradient.last);
        let delta = self.third.backward(&forward.second, &delta, &mut gradient.third);
        self.second.backward(&forward.first, &delta, &mut gradient.second)
    }

    /// Appends the layers as the engine reads them.
    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        self.second.write(bytes);
        self.third.write(bytes);
        self.last.write(bytes);
    }
}

/// Draws each weight uniformly from `-reach` to `reach`.
pub(crate) fn randomise(weights: &mut [f32], reach: f32, rng: &mut impl Rng) {
    weights.fill_with(|| reach * (rng.random_range(-1_000..=1_000_i32) as f32 / 1_000.0));
}

/// The chance with these log-odds. The clamp avoids subnormal numbers, which are slow.
#[inline(always)]
pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds.clamp(-16.0, 16.0)))
}
