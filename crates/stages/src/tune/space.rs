//! The knobs being tuned, as a space in which one unit is one step of each knob.

use ndarray::Array1;
use renard_search::Knob;

/// A point of the space: each knob's value divided by its step.
pub(super) type Point = Array1<f64>;

#[derive(Clone, Debug)]
pub(super) struct Space {
    knobs: Vec<Knob>,
    start: Point,
    /// Sets of knobs that can all be scaled alike without changing a move.
    scale_free: Vec<Vec<usize>>,
}

impl Space {
    pub(super) fn new(knobs: Vec<Knob>, start: &[f64]) -> Self {
        let start = knobs.iter().zip(start).map(|(knob, value)| value.clamp(knob.min, knob.max) / knob.step).collect();
        Self { knobs, start, scale_free: Vec::new() }
    }

    /// Keeps these knobs at the overall size that they start with. Nothing else would stop it from drifting, and
    /// search margins are in the same units.
    pub(super) fn fix_scale(&mut self, knobs: Vec<usize>) {
        self.scale_free.push(knobs);
    }

    pub(super) fn has_fixed_scale(&self) -> bool {
        !self.scale_free.is_empty()
    }

    pub(super) fn knobs(&self) -> &[Knob] {
        &self.knobs
    }

    pub(super) fn start(&self) -> Point {
        self.start.clone()
    }

    /// The point at which the knobs have these values.
    pub(super) fn point(&self, values: &[f64]) -> Point {
        values.iter().zip(&self.knobs).map(|(value, knob)| value / knob.step).collect()
    }

    /// The nearest point within the bounds, at the fixed scale.
    pub(super) fn project(&self, mut point: Point) -> Point {
        for knobs in &self.scale_free {
            let norm = |point: &Point| libm::sqrt(knobs.iter().map(|&knob| point[knob] * point[knob]).sum());
            let ratio = norm(&self.start) / norm(&point);
            if ratio.is_normal() {
                knobs.iter().for_each(|&knob| point[knob] *= ratio);
            }
        }
        self.clamp(point)
    }

    /// The nearest point within the bounds.
    pub(super) fn clamp(&self, mut point: Point) -> Point {
        for (coordinate, knob) in point.iter_mut().zip(&self.knobs) {
            *coordinate = coordinate.clamp(knob.min / knob.step, knob.max / knob.step);
        }
        point
    }

    /// The knobs' values at a point, to a hundredth of a step or so, which keeps player files readable.
    pub(super) fn values(&self, point: &Point) -> Vec<f64> {
        self.dithered_values(point, || 0.5)
    }

    /// The same, rounding whole knobs down after adding a `dither` from 0 to 1. A random one makes them right on
    /// average, so that a tuner feels a slope between two whole numbers.
    pub(super) fn dithered_values(&self, point: &Point, mut dither: impl FnMut() -> f64) -> Vec<f64> {
        let value = |(coordinate, knob): (&f64, &Knob)| {
            let exact = coordinate * knob.step;
            let rounded = if knob.whole {
                libm::floor(exact + dither())
            } else {
                let unit = (0..decimals(knob)).fold(1.0, |unit, _| unit * 10.0);
                libm::round(exact * unit) / unit
            };
            // Adding zero turns −0 into 0.
            rounded.clamp(knob.min, knob.max) + 0.0
        };
        point.iter().zip(&self.knobs).map(value).collect()
    }
}

/// The decimals that a knob's value is kept to.
pub(super) fn decimals(knob: &Knob) -> u8 {
    if knob.whole { 0 } else { (2.0 - libm::floor(libm::log10(knob.step) + 1e-9)).clamp(0.0, 15.0) as u8 }
}
