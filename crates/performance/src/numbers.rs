//! From timings to estimates, cells and named figures.

use renard_harness::estimate;
use renard_stats::mean;
use renard_store::findings::{Cell, Estimate, Figure, Findings, Unit};

/// The bytes in a KiB.
pub(crate) const KIB: f64 = 1024.0;
/// The bytes in a MiB.
pub const MIB: f64 = KIB * KIB;

/// The mean, with its 95% interval.
pub fn average(values: impl IntoIterator<Item = f64>) -> Estimate {
    estimate(mean(&values.into_iter().collect::<Vec<_>>()))
}

/// The geometric mean, with its 95% interval. Noise multiplies a time, and so the interval never
/// reaches below zero.
pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> Estimate {
    mapped(average(values.into_iter().map(f64::ln)), f64::exp)
}

/// An estimate through a function that rises.
pub fn mapped(of: Estimate, function: fn(f64) -> f64) -> Estimate {
    Estimate::new(of.value.map(function), of.low.map(function), of.high.map(function))
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// From each repeat's seconds for the same questions, the median and the worst of those at these
/// places, in milliseconds. The worst is the question that is usually slowest, since the longest
/// time of a repeat is often only a pause of the system's.
pub fn median_and_worst(repeats: &[Vec<f64>], places: impl Iterator<Item = usize> + Clone) -> [Estimate; 2] {
    let times = |place: usize| repeats.iter().map(move |each| 1e3 * each[place]);
    let slowest = places.clone().max_by(|&one, &other| median(times(one)).total_cmp(&median(times(other))));
    let medians = repeats.iter().map(|each| median(places.clone().map(|place| 1e3 * each[place])));
    [geometric_mean(medians), geometric_mean(slowest.into_iter().flat_map(times))]
}

/// What a step of `x` multiplies `y` by, from a least-squares line through its logarithms.
pub fn growth(points: &[(f64, f64)]) -> Estimate {
    let centre = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let spread: f64 = points.iter().map(|(x, _)| (x - centre).powi(2)).sum();
    let slope = points.iter().map(|(x, y)| (x - centre) * y.ln()).sum::<f64>() / spread;
    Estimate::new((spread > 0.0).then(|| slope.exp()), None, None)
}

/// A cell with three significant digits.
pub fn three_digits(estimate: Estimate) -> Cell {
    let size = estimate.value.filter(|&value| value != 0.0).map_or(2.0, |value| value.abs().log10().floor());
    Cell::Number(estimate, (2.0 - size).clamp(0.0, 6.0) as u8)
}

/// Adds a figure to the findings, for scripts and later comparisons, and gives its cell.
pub fn keep(findings: &mut Findings, figure: Figure) -> Cell {
    let cell = if figure.unit == Unit::Share { Cell::Share(figure.estimate, 1) } else { three_digits(figure.estimate) };
    findings.figures.push(figure);
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wild_timings_keep_their_interval_above_zero() {
        let time = geometric_mean([1.0, 100.0]);
        assert!((time.value.unwrap() - 10.0).abs() < 1e-9);
        assert!(time.low > Some(0.0) && time.low < Some(1.0) && time.high > Some(100.0), "{time:?}");
    }

    #[test]
    fn one_pause_does_not_make_a_question_the_worst() {
        let repeats = [vec![0.001, 0.002, 0.004], vec![9.0, 0.002, 0.004], vec![0.001, 0.002, 0.004]];
        let [middle, longest] = median_and_worst(&repeats, 0..3).map(|time| time.value.unwrap());
        assert!((longest - 4.0).abs() < 1e-9 && (2.0..4.0).contains(&middle), "{middle} {longest}");
    }

    #[test]
    fn growth_is_the_factor_of_one_step_and_needs_two_depths() {
        assert!((growth(&[(1.0, 6.0), (2.0, 18.0), (4.0, 162.0)]).value.unwrap() - 3.0).abs() < 1e-9);
        assert_eq!(growth(&[(1.0, 6.0), (1.0, 7.0)]).value, None);
    }

    #[test]
    fn cells_show_three_digits() {
        let texts =
            [0.012_345, 1.234_5, 123.45, 12_345.0, 0.0].map(|value| three_digits(Estimate::exact(value)).to_string());
        assert_eq!(texts, ["0.0123", "1.23", "123", "12,345", "0"]);
    }
}
