use serde::{Deserialize, Serialize};

use super::Estimate;

/// How a chart draws its series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChartKind {
    /// Joined samples, with their intervals.
    #[default]
    Lines,
    /// Separate samples with their intervals, the series side by side.
    Dots,
    /// Bars from zero with their intervals, the series side by side.
    Bars,
    /// Bars with the series piled up.
    StackedBars,
    /// A grid of colours. Each series is a row, bottom first, and its values give the colours.
    /// Rows take their names from the vertical axis if it has categories, else from the series. If
    /// that axis is of shares, so are the values. A mark's `y` counts rows from 0.
    HeatMap,
}

/// Series against two axes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Chart {
    /// Its heading.
    pub title: String,
    /// How to read it.
    pub note: String,
    /// How it is drawn.
    pub kind: ChartKind,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// What the colours of a heat map measure.
    pub colour_label: String,
    /// The data.
    pub series: Vec<Series>,
    /// Named places on it.
    pub marks: Vec<Mark>,
}

impl Chart {
    /// A chart with no series yet.
    pub fn new(title: impl Into<String>, kind: ChartKind, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), kind, x, y, ..Self::default() }
    }
}

/// One axis of a chart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Axis {
    /// What it measures, with the unit.
    pub label: String,
    /// Whether equal distances are equal ratios.
    pub logarithmic: bool,
    /// Whether its values are shares from 0 to 1, shown as percentages.
    pub shares: bool,
    /// Names for the places 0, 1, 2…, if it holds no numbers.
    pub categories: Vec<String>,
}

impl Axis {
    /// An ordinary axis.
    pub fn linear(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// An axis of ratios.
    pub fn logarithmic(label: impl Into<String>) -> Self {
        Self { logarithmic: true, ..Self::linear(label) }
    }

    /// An axis of shares from 0 to 1.
    pub fn shares(label: impl Into<String>) -> Self {
        Self { shares: true, ..Self::linear(label) }
    }

    /// An axis of names.
    pub fn categories(label: impl Into<String>, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { categories: names.into_iter().map(Into::into).collect(), ..Self::linear(label) }
    }
}

/// One named run of samples.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its samples, from left to right.
    pub samples: Vec<Sample>,
}

impl Series {
    /// A series of `(x, y)` samples. Those whose `x` is not finite are dropped.
    pub fn new(name: impl Into<String>, samples: impl IntoIterator<Item = (f64, Estimate)>) -> Self {
        let samples = samples.into_iter().filter(|(x, _)| x.is_finite()).map(|(x, y)| Sample { x, y }).collect();
        Self { name: name.into(), samples }
    }
}

/// One measurement on a chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sample {
    /// Its place on the horizontal axis.
    pub x: f64,
    /// What was measured there.
    pub y: Estimate,
}

/// A named place: a point, or a line across the chart when it has one coordinate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Mark {
    /// Its name.
    pub label: String,
    /// Its place on the horizontal axis.
    pub x: Option<f64>,
    /// Its place on the vertical axis.
    pub y: Option<f64>,
}

impl Mark {
    /// A named point or line.
    pub fn new(label: impl Into<String>, x: Option<f64>, y: Option<f64>) -> Self {
        Self { label: label.into(), x, y }
    }
}
