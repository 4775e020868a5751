use renard_stats::Interval;
use serde::{Deserialize, Serialize};

/// A number with its 95% interval, as findings store it. A part that does not exist, such as the Elo of a clean
/// sweep or its upper bound, is `None`. All arithmetic is done on an [`Interval`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub value: Option<f64>,
    /// The lower end of the interval.
    pub low: Option<f64>,
    /// The upper end of the interval.
    pub high: Option<f64>,
}

impl Estimate {
    /// A number with no interval: a count, or a setting.
    pub fn exact(value: f64) -> Self {
        Self::new(Some(value), None, None)
    }

    /// A number and its interval. Whatever is not finite is dropped.
    pub fn new(value: Option<f64>, low: Option<f64>, high: Option<f64>) -> Self {
        let finite = |part: Option<f64>| part.filter(|number| number.is_finite());
        Self { value: finite(value), low: finite(low), high: finite(high) }
    }

    /// The same numbers, to compute with.
    pub fn interval(self) -> Interval {
        let mut interval = Interval::UNKNOWN;
        (interval.value, interval.low, interval.high) = (self.value, self.low, self.high);
        interval
    }
}

impl From<Interval> for Estimate {
    fn from(interval: Interval) -> Self {
        Self::new(interval.value, interval.low, interval.high)
    }
}

/// What a figure is counted in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unit {
    /// Logistic Elo. Only differences mean anything.
    Elo,
    /// A share, from 0 to 1.
    Share,
    /// A number of things.
    Count,
    /// A time.
    Milliseconds,
    /// Anything else, such as a setting or a ratio; or a figure that was stored without a unit.
    #[default]
    #[serde(other)]
    Number,
}

/// One of a stage's main numbers. Programs find it by its metric and its labels, and people by its name.
///
/// ```
/// use renard_findings::{Estimate, Figure, Unit};
///
/// let figure = Figure::new("score as fox", Estimate::exact(0.4)).measuring("score", Unit::Share).of("tuned");
/// assert_eq!((figure.metric.as_str(), figure.player.as_deref()), ("score", Some("tuned")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Figure {
    /// What it is in words, unique within the stage. It is also its key in JSON.
    pub name: String,
    /// Its value.
    pub estimate: Estimate,
    /// What was measured, such as `elo` or `win_rate`. Empty if the stage did not say.
    pub metric: String,
    /// What it is counted in.
    pub unit: Unit,
    /// The player that it is about.
    pub player: Option<String>,
    /// Whom that player was measured against.
    pub opponent: Option<String>,
    /// That player's seat, by name. `None` for both seats together.
    pub seat: Option<String>,
    /// Where its games began, in a stage that compares starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
}

impl Figure {
    /// A named number, with no metric or labels yet.
    pub fn new(name: impl Into<String>, estimate: Estimate) -> Self {
        Self { name: name.into(), estimate, ..Self::default() }
    }

    /// Says what was measured.
    #[must_use]
    pub fn measuring(self, metric: impl Into<String>, unit: Unit) -> Self {
        Self { metric: metric.into(), unit, ..self }
    }

    /// Names the player that it is about.
    #[must_use]
    pub fn of(self, player: impl Into<String>) -> Self {
        Self { player: Some(player.into()), ..self }
    }

    /// Names that player's opponent.
    #[must_use]
    pub fn against(self, opponent: impl Into<String>) -> Self {
        Self { opponent: Some(opponent.into()), ..self }
    }

    /// Names that player's seat. `None` stands for both.
    #[must_use]
    pub fn in_seat(self, seat: Option<&str>) -> Self {
        Self { seat: seat.map(String::from), ..self }
    }
}
