//! Pearson's correlation, from running sums.

/// Chance alone seldom takes a correlation so many standard errors from zero.
const CLEAR: f64 = 5.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Correlation {
    count: f64,
    sums: [f64; 2],
    squares: [f64; 2],
    products: f64,
}

impl Correlation {
    pub(crate) fn add(&mut self, one: f64, other: f64) {
        self.count += 1.0;
        self.sums = [self.sums[0] + one, self.sums[1] + other];
        self.squares = [self.squares[0] + one * one, self.squares[1] + other * other];
        self.products += one * other;
    }

    pub(crate) fn is_clearly_negative(&self) -> bool {
        let covariance = self.count * self.products - self.sums[0] * self.sums[1];
        let [one, other] = [0, 1].map(|at| self.count * self.squares[at] - self.sums[at] * self.sums[at]);
        covariance < 0.0 && one * other > 0.0 && self.count * covariance * covariance > CLEAR * CLEAR * one * other
    }
}
