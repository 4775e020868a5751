//! The logistic Elo scale.

use std::f64::consts::LN_10;

use crate::interval::Z_95;

/// The Elo in one unit of log-odds.
pub const ELO_PER_LOGIT: f64 = 400.0 / LN_10;

pub(crate) fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-logit))
}

pub(crate) fn logit(score: f64) -> f64 {
    libm::log(score / (1.0 - score))
}

/// The share of the points that a player takes from one `elo` weaker. NaN counts as no difference.
pub fn expected_score(elo: f64) -> f64 {
    if elo.is_nan() { 0.5 } else { logistic(elo / ELO_PER_LOGIT) }
}

/// The Elo difference that gives this share of the points, if the share is strictly between 0 and 1.
pub fn elo_of_score(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| ELO_PER_LOGIT * logit(score))
}

/// The least Elo difference that a match of this many pairs shows, four times in five, with a 95% interval that
/// excludes zero. `None` when the match is too short to show any.
///
/// It assumes independent games without draws. Draws and lopsided openings both make a match more precise.
pub fn detectable_elo(pairs: u64) -> Option<f64> {
    const Z_80: f64 = 0.841_621_233_572_914_3;
    let standard_error = 0.5 / libm::sqrt(2.0 * pairs as f64);
    elo_of_score(0.5 + (Z_95 + Z_80) * standard_error)
}
