//! Training the head behind [`hunting_log_odds`](renard_eval::fox::network::hunting_log_odds).

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use renard_eval::fox::network::{LANES, hunting_inputs};
use renard_rules::fox::Position;

use crate::adam;
use crate::head::{Head, sigmoid};

/// A hunting head in training. The example `hunt` plays the games that it learns from.
pub struct HuntTrainer {
    head: Head,
    gradient: Head,
    /// Running means of the gradient, and of its square.
    moments: [Head; 2],
}

impl HuntTrainer {
    /// One with random weights.
    pub fn new(seed: u64) -> Self {
        let head = Head::random(&mut ChaCha8Rng::seed_from_u64(seed));
        Self { head, gradient: Head::ZERO, moments: [Head::ZERO, Head::ZERO] }
    }

    /// The chance that the hens win, as it now judges. They must be to move.
    pub fn predict(&self, position: &Position) -> f32 {
        sigmoid(self.head.forward(hunting_inputs(position)).outputs[0])
    }

    /// One step of gradient descent on the cross-entropy of some positions, each with the hens' chance.
    pub fn step(&mut self, batch: impl IntoIterator<Item = (Position, f32)>, learning_rate: f32) {
        for (position, chance) in batch {
            let forward = self.head.forward(hunting_inputs(&position));
            let mut delta = [0.0; LANES];
            delta[0] = sigmoid(forward.outputs[0]) - chance;
            self.head.backward(&forward, &delta, &mut self.gradient);
        }
        let [means, squares] = &mut self.moments;
        let moments = means.params().zip(squares.params());
        for ((weights, grads), moments) in self.head.params().zip(self.gradient.params()).zip(moments) {
            adam::step(weights, grads, moments, learning_rate);
        }
    }

    /// The head as the file `hunt.bin` of `renard-eval`.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.head.write(&mut bytes);
        bytes
    }
}
