use clap::{Args, ValueEnum};
use renard_stats::{Model, Sprt};
use renard_store::{Error, Result};

use super::list;

#[derive(Clone, Copy, Default, ValueEnum)]
enum ModelName {
    #[default]
    Logistic,
    #[value(alias = "normalised")]
    Normalized,
}

#[derive(Args)]
pub(crate) struct TestFlags {
    /// A sequential test between two Elo bounds, such as 0,10 or -3,1
    #[arg(long, value_name = "LO,HI", allow_hyphen_values = true, value_parser = list::<f64, 2>)]
    sprt: Option<[f64; 2]>,
    /// The unit of those bounds
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    model: ModelName,
}

impl TestFlags {
    pub(crate) fn test(&self) -> Result<Option<Sprt>> {
        let model = match self.model {
            ModelName::Logistic => Model::Logistic,
            ModelName::Normalized => Model::Normalized,
        };
        self.sprt.map(|[low, high]| Sprt::new(low, high, model).map_err(Error::bad_input)).transpose()
    }

    /// The same test as keys of a stage.
    pub(crate) fn keys(&self) -> Vec<(String, toml::Value)> {
        let (Some(bounds), Some(model)) = (self.sprt, self.model.to_possible_value()) else { return Vec::new() };
        vec![("sprt".into(), bounds.to_vec().into()), ("model".into(), model.get_name().into())]
    }
}
