/// A number in a player's settings that a tuner may turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "parameter")]
pub struct Knob {
    /// Its key in a player file, with dots between tables: `nodes`, `weights.fox_area`.
    pub name: String,
    /// The least value allowed.
    pub min: f64,
    /// The greatest value allowed.
    pub max: f64,
    /// The smallest change that is likely to show in play. Tuners scale their steps by it.
    pub step: f64,
    /// Whether only whole numbers are allowed.
    pub whole: bool,
    /// The value that holds while the settings give none, if it is known.
    pub default: Option<f64>,
}

impl Knob {
    /// A knob that takes any number in a range.
    pub fn real(name: impl Into<String>, min: f64, max: f64, step: f64) -> Self {
        Self { name: name.into(), min, max, step, whole: false, default: None }
    }

    /// A knob that takes the whole numbers in a range.
    pub fn whole(name: impl Into<String>, min: f64, max: f64, step: f64) -> Self {
        Self { whole: true, ..Self::real(name, min, max, step) }
    }
}
