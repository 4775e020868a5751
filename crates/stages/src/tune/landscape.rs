//! What a tuner's games say of the values around its result.

use renard_core::estimate;
use renard_search::Knob;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Mark, Series, Unit};

use super::space::{Point, Space, decimals};
use super::surface::{Comparisons, Surface};
use crate::knobs::label;

const SAMPLES: usize = 41;
const MAP_SIDE: usize = 7;
const MOST_MAPS: usize = 3;
/// Near the result both a difference and its error bar vanish, so one this small counts as none.
const NEGLIGIBLE_ELO: f64 = 2.0;

pub(super) struct Landscape<'a> {
    surface: Surface,
    comparisons: &'a Comparisons,
    space: &'a Space,
    result: &'a Point,
}

impl<'a> Landscape<'a> {
    pub(super) fn of(
        comparisons: &'a Comparisons,
        elo_a_point: f64,
        space: &'a Space,
        result: &'a Point,
    ) -> Option<Self> {
        Some(Self { surface: Surface::fit(comparisons, result, elo_a_point)?, comparisons, space, result })
    }

    fn knob(&self, knob: usize) -> &Knob {
        &self.space.knobs()[knob]
    }

    /// Evenly spaced coordinates over all that was tried.
    fn along(&self, knob: usize, count: usize) -> Vec<f64> {
        let [least, most] = self.comparisons.tried(knob);
        let [least, most] = [least.min(self.result[knob]), most.max(self.result[knob])];
        (0..count).map(|index| least + (most - least) * index as f64 / (count - 1) as f64).collect()
    }

    /// The values around the result, among those tried, that the games cannot tell from it.
    pub(super) fn flat_range(&self, knob: usize) -> Estimate {
        let is_alike = |at: &f64| {
            let elo = self.surface.elo(&[(knob, *at)]);
            elo.contains(0.0) || elo.value.is_some_and(|elo| elo.abs() < NEGLIGIBLE_ELO)
        };
        let (below, above): (Vec<f64>, Vec<f64>) =
            self.along(knob, SAMPLES).into_iter().partition(|&at| at < self.result[knob]);
        let ends = [below.into_iter().rev().take_while(is_alike).last(), above.into_iter().take_while(is_alike).last()];
        let [low, high] = ends.map(|end| Some(end.unwrap_or(self.result[knob]) * self.knob(knob).step));
        Estimate::new(None, low, high)
    }

    pub(super) fn present(&self, findings: &mut Findings) {
        for knob in 0..self.result.len() {
            findings.show(self.profile(knob));
            let figure =
                Figure::new(format!("no measurable difference in {}", label(self.knob(knob))), self.flat_range(knob));
            findings.figures.push(figure.measuring("flat_range", Unit::Number));
        }
        let interactions = self.surface.interactions();
        interactions.iter().take(MOST_MAPS).for_each(|&pair| findings.show(self.map(pair)));
        match interactions.len() {
            0 if self.result.len() > 1 => {
                findings.show("These games show no two settings whose best values depend on each other.".to_owned());
            }
            count if count > MOST_MAPS => {
                findings.show(format!("{count} pairs of settings interact. The maps show the clearest {MOST_MAPS}."));
            }
            _ => {}
        }
    }

    fn profile(&self, knob: usize) -> Chart {
        let (name, step) = (label(self.knob(knob)), self.knob(knob).step);
        let title = format!("Elo along {name}");
        let mut chart = Chart::new(title, ChartKind::Lines, Axis::linear(name), Axis::linear("Elo over the result"));
        chart.note =
            "A curve fitted to the tuner's games, with its 95% band. The other settings are at the result.".into();
        let sample = |at: f64| (at * step, estimate(self.surface.elo(&[(knob, at)])));
        chart.series.push(Series::new("", self.along(knob, SAMPLES).into_iter().map(sample)));
        let places = [("start", self.space.start()[knob]), ("result", self.result[knob])];
        chart.marks.extend(places.map(|(name, at)| Mark::new(name, Some(at * step), None)));
        chart
    }

    fn map(&self, pair @ [across, up]: [usize; 2]) -> Chart {
        let [columns, rows] = pair.map(|knob| self.along(knob, MAP_SIDE));
        let axis = |knob: &Knob, places: &[f64]| {
            let name = |at: &f64| Cell::Number(Estimate::exact(at * knob.step), decimals(knob).saturating_sub(1));
            Axis::categories(label(knob), places.iter().map(|at| name(at).to_string()))
        };
        let (x, y) = (axis(self.knob(across), &columns), axis(self.knob(up), &rows));
        let mut chart = Chart::new(format!("Elo over {} and {}", x.label, y.label), ChartKind::HeatMap, x, y);
        chart.colour_label = "Elo over the result".into();
        chart.note = "The best value of each depends on the other. It is fitted to the tuner's games, with 95% \
                      intervals; its corners may lie beyond anything that was tried."
            .into();
        for (name, &height) in chart.y.categories.iter().zip(&rows) {
            let elos = columns.iter().map(|&at| estimate(self.surface.elo(&[(across, at), (up, height)])));
            chart.series.push(Series::new(name, (0..).map(f64::from).zip(elos)));
        }
        let cell = |places: &[f64], at: f64| {
            Some(((at - places[0]) / (places[1] - places[0])).round().clamp(0.0, (MAP_SIDE - 1) as f64))
        };
        let places = [("start", &self.space.start()), ("result", self.result)];
        chart.marks.extend(places.map(|(name, at)| Mark::new(name, cell(&columns, at[across]), cell(&rows, at[up]))));
        chart
    }
}
