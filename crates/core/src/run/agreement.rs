//! Whether stored findings are those that were worked out again.

use renard_store::findings::Findings;
use renard_store::run::StoredRun;
use serde_json::{Value, json};

use crate::contender::portable;
use crate::{Experiment, Settings, StageKind};

/// Equal, but for the last digits of their numbers, which may differ between machines.
fn nearly_equal(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => {
            let [one, other] = [one, other].map(|number| number.as_f64().unwrap_or_default());
            (one - other).abs() <= 1e-9 * one.abs().max(1.0)
        }
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| nearly_equal(one, other))
        }
        (Value::Object(one), Value::Object(other)) => {
            one.keys().eq(other.keys()) && one.values().zip(other.values()).all(|(one, other)| nearly_equal(one, other))
        }
        _ => one == other,
    }
}

/// Only an outside engine has a `program`.
fn without_its_place(settings: &Settings) -> Settings {
    portable(settings, settings.has("program"))
}

/// Whether two stages make the same players, wherever their programs are kept.
pub(super) fn make_the_same_players(one: &Findings, other: &Findings) -> bool {
    let players = |findings: &Findings| {
        findings
            .players
            .iter()
            .map(|player| Settings::of_saved(player).map(|settings| without_its_place(&settings)))
            .collect::<Vec<_>>()
    };
    players(one) == players(other)
}

pub(crate) fn agree_in_words(stored: &Findings, found: &Findings) -> bool {
    let anywhere = |findings: &Findings| {
        let mut findings = findings.clone();
        for player in &mut findings.players {
            if let Ok(settings) = Settings::from_json(&player.settings) {
                player.settings = without_its_place(&settings).to_json();
            }
        }
        findings
    };
    let (stored, mut found) = (anywhere(stored), anywhere(found));
    found.provenance = stored.provenance.clone();
    nearly_equal(&json!(stored), &json!(found))
}

impl Experiment {
    /// Whether this program should get the very findings that a stage has stored.
    pub(crate) fn can_vouch_for(&self, run: &StoredRun, kind: &StageKind, stored: &Findings) -> bool {
        self.is_that_of(run) && stored.provenance.version == kind.version
    }

    /// Whether stored findings are those that were found again. If they were stored from a copy of the experiment
    /// with other names in it, only their figures can be.
    pub(crate) fn agree(&self, stored: &Findings, found: &Findings) -> bool {
        let figures = |findings: &Findings| findings.figures.iter().map(|figure| json!(figure.estimate)).collect();
        let is_renamed = stored.provenance.sources != self.sources_hash();
        agree_in_words(stored, found) || (is_renamed && nearly_equal(&figures(stored), &figures(found)))
    }
}
