//! The stages that every game has.

mod ablate;
mod calibrate;
mod census;
mod curve;
mod knobs;
mod matches;
mod rate;
mod sweep;
mod tournament;
mod tune;
mod words;

use crate::StageKind;

pub(crate) fn standard() -> Vec<StageKind> {
    vec![matches::kind(), rate::kind(), curve::kind(), tune::kind(), sweep::kind(), ablate::kind(), calibrate::kind()]
}
