//! Checking that a run's findings follow from its games.

use renard_store::Result;
use renard_store::findings::Findings;
use renard_store::run::StoredRun;
use serde_json::{Value, json};

use super::{Replay, Verification};
use crate::run::{Reworked, in_one_line};
use crate::{Experiment, Options, StageKind, Workbench};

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

fn agree_in_words(stored: &Findings, found: &Findings) -> bool {
    let mut found = found.clone();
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

impl Workbench {
    pub(super) fn check_findings(
        &self,
        run: &StoredRun,
        replay: Replay,
        options: &Options,
        found: &mut Verification,
    ) -> Result<()> {
        let sections = run.findings()?;
        let experiment = match self.experiment_of(run.manifest(), None) {
            Ok(experiment) => experiment,
            Err(error) => {
                found.notes.push(format!("The findings were not checked: {}.", in_one_line(&error)));
                return Ok(());
            }
        };
        let wanted = |kind: &StageKind, stored: &Findings| {
            experiment.can_vouch_for(run, kind, stored) && (replay == Replay::All || !kind.is_slow)
        };
        for (index, answer) in experiment.rework(run, options, wanted)?.into_iter().enumerate() {
            let stored = &sections[index];
            let kind = &experiment.stages[index].kind;
            let findings = format!("The findings of stage {}", index + 1);
            let why = match answer {
                Reworked::Found(again) if !experiment.agree(stored, &again) => {
                    found.problems.push(format!("{findings} do not follow from its games."));
                    continue;
                }
                Reworked::OtherGames => {
                    found
                        .problems
                        .push(format!("The games of stage {} are not those that its experiment asks for.", index + 1));
                    continue;
                }
                Reworked::Found(again) if agree_in_words(stored, &again) => {
                    found.findings_confirmed += 1;
                    continue;
                }
                Reworked::Found(_) => "were stored under other names, so only their figures were checked".into(),
                Reworked::Failed(error) => format!("were not checked: {}", in_one_line(&error)),
                Reworked::Skipped => why_skipped(&experiment, run, kind, stored).into(),
            };
            found.notes.push(format!("{findings} {why}."));
        }
        Ok(())
    }
}

fn why_skipped(experiment: &Experiment, run: &StoredRun, kind: &StageKind, stored: &Findings) -> &'static str {
    if kind.version == 0 {
        "were not checked, since that kind of stage has no version"
    } else if stored.provenance.version < kind.version {
        "are of an older version, and were not checked; a report works them out again where it can"
    } else if stored.provenance.version > kind.version {
        "are of a later version of Renard, and were not checked"
    } else if !experiment.is_that_of(run) {
        "were not checked, since the engine, a player or a method has changed"
    } else {
        "take long to work out, and are checked only when every game is"
    }
}
