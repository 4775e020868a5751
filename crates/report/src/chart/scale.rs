//! From values to places along an axis.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use renard_store::findings::{Axis, Estimate};

use super::numbers;

/// Past these sizes, sums and ticks lose their meaning, and plotters may hang.
const LARGEST: f64 = 1e100;
const NARROWEST: f64 = 1e-10;

pub(super) fn is_drawable(number: f64) -> bool {
    number.abs() <= LARGEST
}

/// Findings read from a file have not been through `Estimate::new`.
pub(super) fn drawable(estimate: Estimate) -> Estimate {
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|part| part.filter(|n| is_drawable(*n)));
    Estimate::new(value, low, high)
}

pub(super) fn extremes(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// The sorted values, each once.
pub(super) fn distinct(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.map(|value| value + 0.0).collect();
    values.sort_by(f64::total_cmp);
    values.dedup();
    values
}

/// Whether the axis has a place for a value.
pub(super) fn admits(axis: &Axis, value: f64) -> bool {
    match axis.categories.len() {
        0 => is_drawable(value) && (!axis.logarithmic || value >= 1.0 / LARGEST),
        count => (-0.5..=count as f64 - 0.5).contains(&value),
    }
}

pub(super) struct Tick {
    /// From 0 at the start of the axis to 1 at its end.
    pub(super) at: f64,
    pub(super) text: String,
}

pub(super) struct Scale<'a> {
    pub(super) axis: &'a Axis,
    /// The ends, as powers of ten on a logarithmic axis.
    start: f64,
    end: f64,
    /// Whether the values are counts, between which a tick means nothing.
    whole: bool,
    /// Whether some values are negative.
    signed: bool,
    /// Where the ticks go, if not at round values.
    stops: Vec<f64>,
}

impl<'a> Scale<'a> {
    /// An axis that holds `values`, with a share of its length to spare before and after them.
    pub(super) fn new(axis: &'a Axis, values: &[f64], spare: [f64; 2]) -> Self {
        let mut scale = Self {
            axis,
            start: -0.5,
            end: axis.categories.len() as f64 - 0.5,
            whole: false,
            signed: false,
            stops: Vec::new(),
        };
        if scale.has_names() {
            return scale;
        }
        let admitted = || values.iter().copied().filter(|&value| admits(axis, value));
        let (mut start, mut end) = extremes(admitted().map(|value| scale.straighten(value))).unwrap_or((0.0, 1.0));
        let within_shares = axis.shares && !axis.logarithmic && start >= 0.0 && end <= 1.0 + 1e-9;
        if end - start <= NARROWEST * start.abs().max(end.abs()).max(1e-40) || (axis.logarithmic && end - start < 1e-6)
        {
            let unit = if axis.logarithmic || start.abs() < 1e-40 { 1.0 } else { start.abs() / 10.0 };
            start = if spare[0] == 0.0 { start } else { start - unit };
            end += unit;
        }
        scale.start = start - spare[0] * (end - start);
        scale.end = end + spare[1] * (end - start);
        scale.signed = start < 0.0 && !axis.logarithmic;
        if start > 0.0 && !axis.logarithmic {
            scale.start = scale.start.max(0.0);
        }
        if within_shares {
            scale.start = scale.start.max(0.0);
            scale.end = scale.end.min(1.0);
        }
        scale.whole = !axis.shares && admitted().all(|value| value.fract() == 0.0);
        scale
    }

    /// Puts the ticks at the sorted `places`, if they are few and well apart, as under a row of bars.
    pub(super) fn ticked_at(mut self, places: &[f64]) -> Self {
        let are_apart = |pair: &[f64]| {
            self.place(pair[1]) - self.place(pair[0]) > 0.07 && numbers::brief(pair[0]) != numbers::brief(pair[1])
        };
        if places.windows(2).all(are_apart) {
            self.stops = places.to_vec();
        }
        self
    }

    pub(super) fn has_names(&self) -> bool {
        !self.axis.categories.is_empty()
    }

    fn is_logarithmic(&self) -> bool {
        self.axis.logarithmic && !self.has_names()
    }

    fn straighten(&self, value: f64) -> f64 {
        if self.is_logarithmic() { libm::log10(value.max(f64::MIN_POSITIVE)) } else { value }
    }

    /// From 0 to 1. What is off the axis, such as a bound of zero on a logarithmic one, stops at its end.
    pub(super) fn place(&self, value: f64) -> f64 {
        ((self.straighten(value) - self.start) / (self.end - self.start)).clamp(0.0, 1.0)
    }

    /// The place of zero, on an axis that goes both ways.
    pub(super) fn zero(&self) -> Option<f64> {
        (self.signed && self.end > 0.0).then(|| self.place(0.0))
    }

    /// About `most` round values, or every name.
    pub(super) fn ticks(&self, most: usize) -> Vec<Tick> {
        let unit = if self.axis.shares { 100.0 } else { 1.0 };
        let tick = |value: f64, text: String| Tick {
            at: self.place(value),
            text: if self.axis.shares { text + "%" } else { text },
        };
        if self.has_names() {
            let named = |(place, name): (usize, &String)| Tick { at: self.place(place as f64), text: name.clone() };
            return self.axis.categories.iter().enumerate().map(named).collect();
        }
        let stops = if self.is_logarithmic() && self.stops.is_empty() {
            self.round_ratios(&[&[1.0, 2.0, 5.0], &[1.0, 3.0], &[1.0]], most)
        } else {
            self.stops.clone()
        };
        if stops.len() >= 2 {
            return stops.into_iter().map(|value| tick(value, numbers::brief(value * unit))).collect();
        }
        let [start, end] = [self.start, self.end].map(|end| if self.is_logarithmic() { libm::exp10(end) } else { end });
        let mut values = round_values(start * unit, end * unit, most);
        let step = values.get(1).map_or((end - start) * unit, |second| second - values[0]);
        if self.whole && values.iter().any(|value| (value - value.round()).abs() < step / 100.0) {
            values.retain(|value| (value - value.round()).abs() < step / 100.0);
        }
        let decimals = numbers::decimals(&values, step / 100.0);
        let text = |value: f64| if step >= 5e5 { numbers::brief(value) } else { numbers::fixed(value, decimals) };
        values.into_iter().map(|value| tick(value / unit, text(value))).collect()
    }

    /// The places of the faint lines that show an axis to be logarithmic.
    pub(super) fn minor_ticks(&self, most: usize) -> Vec<f64> {
        if !self.is_logarithmic() || !self.stops.is_empty() || 9.0 * (self.end - self.start) > most as f64 {
            return Vec::new();
        }
        let every = self.round_ratios(&[&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]], usize::MAX);
        every.into_iter().map(|value| self.place(value)).collect()
    }

    /// Powers of ten times the first of `choices` that gives at most `most`; the last is thinned.
    fn round_ratios(&self, choices: &[&[f64]], most: usize) -> Vec<f64> {
        let mut values = Vec::new();
        for factors in choices {
            let powers = (self.start.floor() as i32..=self.end.ceil() as i32).map(|power| libm::exp10(power.into()));
            values = powers.flat_map(|power| factors.iter().map(move |factor| factor * power)).collect();
            values.retain(|&value| (self.start - 1e-9..=self.end + 1e-9).contains(&libm::log10(value)));
            if values.len() <= most {
                return values;
            }
        }
        values.iter().copied().step_by(values.len().div_ceil(most)).collect()
    }
}

fn round_values(start: f64, end: f64, most: usize) -> Vec<f64> {
    // plotters is asked about a range of ordinary size, the only kind that it is sure to finish.
    let magnitude = libm::exp10(libm::log10(end - start).floor() - 2.0);
    let origin = (start / magnitude / 1e4).trunc() * 1e4;
    let range = RangedCoordf64::from(start / magnitude - origin - 1e-6..end / magnitude - origin + 1e-6);
    range.key_points(most.max(4)).into_iter().map(|point| (point.round() + origin) * magnitude).collect()
}
