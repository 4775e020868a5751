//! The statistics, against reference values and seeded simulations.

mod coverage;
mod matches;
mod monotonicity;
mod ratings;
mod simulations;

use renard_stats::Interval;

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64, tolerance: f64) {
    assert!(found.is_some_and(|found| (found - expected).abs() <= tolerance), "{found:?} is not {expected}");
}

/// Every part is finite and in order, and the ends are apart.
#[track_caller]
fn assert_sound(interval: Interval) {
    let parts: Vec<f64> = [interval.low, interval.value, interval.high].into_iter().flatten().collect();
    assert!(parts.iter().all(|part| part.is_finite()) && parts.is_sorted(), "{interval:?}");
    assert!(interval.error_95().is_none_or(|error| error > 0.0), "{interval:?}");
}
