//! Checking that a run's findings follow from its games.

use renard_store::Result;
use renard_store::findings::Findings;
use renard_store::run::StoredRun;

use super::{Replay, Verification};
use crate::run::{Reworked, agree_in_words, in_one_line};
use crate::{Experiment, Options, StageKind, Workbench};

impl Workbench {
    pub(super) fn check_findings(
        &self,
        run: &StoredRun,
        replay: Replay,
        options: &Options,
        found: &mut Verification,
    ) -> Result<()> {
        let sections = run.findings()?;
        let experiment = match self.experiment_to_rework(run) {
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
