//! Estimates with their 95% intervals.

use crate::elo::elo_of_score;
use crate::likelihood::Histogram;

/// The half-width of a 95% interval, in standard errors.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// No share is claimed to be known more finely, so that rounding never closes an interval.
pub(crate) const FINEST_SHARE: f64 = 1e-12;

/// An estimate and its 95% interval.
///
/// Every part is finite, and `low` is below `high`. A part that the data do not give is `None`: after a clean sweep
/// the Elo has only a `low`, and before any game it has nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The best estimate.
    pub value: Option<f64>,
    /// The lower end.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
}

impl Interval {
    /// What no data give.
    pub const UNKNOWN: Self = Self { value: None, low: None, high: None };

    /// Parts that are not finite are left out, and so are ends that leave no room between them.
    pub fn new(value: f64, low: f64, high: f64) -> Self {
        let finite = |part: f64| part.is_finite().then_some(part);
        if low >= high {
            return Self { value: finite(value), ..Self::UNKNOWN };
        }
        Self { value: finite(value), low: finite(low), high: finite(high) }
    }

    fn around(value: f64, margin: f64) -> Self {
        Self::new(value, value - margin, value + margin)
    }

    /// Half the interval's width: the figure after "±".
    pub fn error_95(&self) -> Option<f64> {
        Some(self.high? / 2.0 - self.low? / 2.0)
    }

    /// Whether the data allow `truth`. A missing end excludes nothing.
    pub fn contains(&self, truth: f64) -> bool {
        self.low.is_none_or(|low| low <= truth) && self.high.is_none_or(|high| truth <= high)
    }

    /// The sum of two independent estimates. The margins add in squares, each end apart, so lopsided intervals stay
    /// lopsided (the method of variance estimates recovery). Where one is only a bound, the ends themselves add.
    #[must_use]
    #[doc(alias = "MOVER", alias = "Newcombe")]
    pub fn plus(self, other: Self) -> Self {
        self.plus_correlated(other, 0.0)
    }

    fn plus_correlated(self, other: Self, correlation: f64) -> Self {
        let margin = |ours: f64, theirs: f64| {
            libm::hypot(ours + correlation * theirs, theirs * libm::sqrt(1.0 - correlation * correlation))
        };
        let end = |ours: Option<f64>, theirs: Option<f64>, sign: f64| match (self.value, other.value) {
            (Some(a), Some(b)) => Some(a + b + sign * margin(ours? - a, theirs? - b)),
            _ => Some(ours? + theirs?),
        };
        let value = self.value.zip(other.value).map(|(a, b)| a + b);
        let parts = [value, end(self.low, other.low, -1.0), end(self.high, other.high, 1.0)];
        let [value, low, high] = parts.map(|part| part.unwrap_or(f64::NAN));
        Self::new(value, low, high)
    }

    /// The difference of two independent estimates, by the method of [`plus`](Self::plus).
    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        self.minus_correlated(other, 0.0)
    }

    /// The difference of two estimates whose errors have this correlation, such as those from the same openings.
    #[must_use]
    pub fn minus_correlated(self, other: Self, correlation: f64) -> Self {
        let [value, low, high] = [other.value, other.high, other.low].map(|part| part.map(|part| -part));
        self.plus_correlated(Self { value, low, high }, -correlation.clamp(-1.0, 1.0))
    }

    /// Turns an interval of scores into one of Elo.
    pub(crate) fn to_elo(self) -> Self {
        let elo = |score: Option<f64>| score.and_then(elo_of_score);
        Self { value: elo(self.value), low: elo(self.low), high: elo(self.high) }
    }
}

/// The share of trials that succeeded, with its empirical-likelihood interval. Unknown without trials, or with too
/// many successes.
#[doc(alias = "proportion")]
pub fn share(successes: u64, trials: u64) -> Interval {
    let counts = trials.checked_sub(successes).and_then(|failures| Histogram::new([failures, successes]));
    counts.map_or(Interval::UNKNOWN, Histogram::interval)
}

/// The mean of a few independent measurements, such as one for each seed, with Student's interval.
///
/// One value, or several that are all equal, show no spread and give no ends.
pub fn mean(values: &[f64]) -> Interval {
    let count = values.len() as f64;
    match values {
        [] => Interval::UNKNOWN,
        [first, rest @ ..] if rest.iter().all(|value| value == first) => Interval::around(*first, 0.0),
        _ => {
            let mean = values.iter().map(|value| value / count).sum::<f64>();
            let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0);
            Interval::around(mean, student_95(values.len() as u64 - 1) * libm::sqrt(variance / count))
        }
    }
}

/// The half-width of a 95% interval, in standard errors estimated with this many degrees of freedom.
fn student_95(freedom: u64) -> f64 {
    const FEW: [f64; 8] = [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582, 2.446_912, 2.364_624, 2.306_004];
    if freedom <= FEW.len() as u64 {
        return FEW[freedom.saturating_sub(1) as usize];
    }
    // The Cornish-Fisher series, right to four decimals from here on.
    let x = 1.0 / freedom as f64;
    Z_95 + x * (2.372_271 + x * (2.822_499 + x * (2.555_850 + x * 1.589_534)))
}
