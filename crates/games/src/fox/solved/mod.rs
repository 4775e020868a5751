//! What the solved table adds to the workbench.

use std::path::Path;

use renard_harness::{BadSetting, Settings, StageKind};
use renard_rules::fox::{FoxAndHens, Position};
use renard_search::Player;
use renard_store::{Error, Result};

pub(super) struct Solved;

impl Solved {
    pub(super) fn new(_data: &Path) -> Self {
        Self
    }

    /// Checks a player that has a `kind`.
    pub(super) fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        Err(BadSetting::new(
            "kind",
            Error::unknown("kind of player", settings.text("kind").unwrap_or_default(), ["random"]),
        ))
    }

    pub(super) fn player(&self, _settings: &Settings) -> Result<Box<dyn Player<FoxAndHens>>> {
        Err(Error::bad_input("there is no solved table"))
    }

    pub(super) fn exact_score(&self, _position: &Position) -> Result<f64> {
        Err(Error::bad_input("there is no solved table"))
    }

    pub(super) fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        Vec::new()
    }

    pub(super) fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    pub(super) fn stages(&self) -> Vec<StageKind> {
        Vec::new()
    }
}
