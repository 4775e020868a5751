use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A stream of random numbers that is the same on every machine.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream with this seed.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A whole number below `bound`. Each is as likely as the next, to within one part in 2³² / `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The index of an item, drawn in proportion to its weight. `None` if no weight is above zero.
    pub fn weighted<T>(&mut self, items: &[T], weight: impl Fn(&T) -> f64) -> Option<usize> {
        let mut left = self.fraction() * items.iter().map(&weight).sum::<f64>();
        let drawn = items.iter().position(|item| {
            left -= weight(item);
            left < 0.0
        });
        // Rounding can leave a little over.
        drawn.or_else(|| items.iter().rposition(|item| weight(item) > 0.0))
    }
}
