//! Training a whole network on a fixed set of examples.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use renard_eval::fox::network::Network;

use crate::model::{Model, Row};
use crate::{Example, adam};

const BATCH_SIZE: u64 = 4_096;
/// The rate climbs to this in the first steps, then falls evenly to nothing.
const PEAK_LEARNING_RATE: f32 = 0.006;
const WARM_UP_STEPS: f32 = 200.0;

/// A network in training.
pub struct Trainer<'a> {
    examples: &'a [Example],
    model: Model,
    folded: Vec<Row>,
    gradient: Model,
    /// Running means of the gradient, and of its square.
    moments: [Model; 2],
    step: u64,
    steps: u64,
}

impl<'a> Trainer<'a> {
    /// One that will go through shuffled examples so many times.
    pub fn new(examples: &'a [Example], epochs: u64, seed: u64) -> Self {
        Self {
            examples,
            model: Model::random(&mut ChaCha8Rng::seed_from_u64(seed)),
            folded: Vec::new(),
            gradient: Model::zero(),
            moments: [Model::zero(), Model::zero()],
            step: 0,
            steps: (examples.len() as u64 * epochs).div_ceil(BATCH_SIZE),
        }
    }

    /// The share of the steps that are made.
    pub fn done(&self) -> f64 {
        if self.step < self.steps { self.step as f64 / self.steps as f64 } else { 1.0 }
    }

    /// Makes one step, which takes a few milliseconds, if any is left.
    pub fn step(&mut self) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn compiled(trainer: &mut Trainer<'_>) {
                trainer.portable_step();
            }
            // SAFETY: AVX2 has been found.
            return unsafe { compiled(self) };
        }
        self.portable_step();
    }

    #[inline(always)]
    pub(crate) fn portable_step(&mut self) {
        if self.step == self.steps {
            return;
        }
        self.model.fold(&mut self.folded);
        let first = (self.step * BATCH_SIZE % self.examples.len() as u64) as usize;
        for example in self.examples[first..].iter().chain(self.examples.iter().cycle()).take(BATCH_SIZE as usize) {
            self.model.backpropagate(&self.folded, example, &mut self.gradient);
        }
        self.gradient.accumulate_shared();
        let rate = PEAK_LEARNING_RATE * (1.0 - self.done() as f32) * ((self.step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let [means, squares] = &mut self.moments;
        let moments = means.params().zip(squares.params());
        for ((weights, grads), moments) in self.model.params().zip(self.gradient.params()).zip(moments) {
            adam::step(weights, grads, moments, rate);
        }
        self.step += 1;
    }

    /// The network as it stands.
    pub fn network(&self) -> Network {
        Network::from_bytes(&self.bytes()).expect("training keeps the weights in range")
    }

    /// The network as a file, which [`Network::from_bytes`] reads.
    pub fn bytes(&self) -> Vec<u8> {
        self.model.bytes()
    }
}
