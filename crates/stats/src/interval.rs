//! Estimates with their 95% intervals.

use crate::elo::elo_of_score;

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

    pub(crate) fn around(value: f64, margin: f64) -> Self {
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

    /// Turns an interval of scores into one of Elo.
    pub(crate) fn to_elo(self) -> Self {
        let elo = |score: Option<f64>| score.and_then(elo_of_score);
        Self { value: elo(self.value), low: elo(self.low), high: elo(self.high) }
    }
}

/// The share of trials that succeeded, with Wilson's interval. Unknown without trials, or with too many successes.
#[doc(alias = "proportion")]
pub fn share(successes: u64, trials: u64) -> Interval {
    if trials == 0 || successes > trials {
        return Interval::UNKNOWN;
    }
    wilson(successes as f64 / trials as f64, trials as f64)
}

pub(crate) fn wilson(share: f64, trials: f64) -> Interval {
    let pull = (Z_95 * Z_95 / trials).max(FINEST_SHARE);
    // Written as a quotient, the end is exactly 0 for a share of 0 and loses no digits near it.
    let lower_end =
        |share: f64| share * share / (share + pull / 2.0 + libm::sqrt(pull * (share * (1.0 - share) + pull / 4.0)));
    Interval::new(share, lower_end(share), 1.0 - lower_end(1.0 - share))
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
pub(crate) fn student_95(freedom: u64) -> f64 {
    const FEW: [f64; 8] = [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582, 2.446_912, 2.364_624, 2.306_004];
    if freedom <= FEW.len() as u64 {
        return FEW[freedom.saturating_sub(1) as usize];
    }
    // The Cornish-Fisher series, right to four decimals from here on.
    let x = 1.0 / freedom as f64;
    Z_95 + x * (2.372_271 + x * (2.822_499 + x * (2.555_850 + x * 1.589_534)))
}

/// How common something may be, at one end of a 95% interval, when `trials` tries never showed it.
pub(crate) fn unseen_share(trials: f64) -> f64 {
    (-libm::expm1(libm::log(0.025) / trials)).max(FINEST_SHARE)
}
