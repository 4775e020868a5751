//! The stages that every game has.

mod ablate;
mod calibrate;
mod census;
mod curve;
mod knobs;
mod levels;
mod matches;
mod measure;
mod rate;
mod reading;
mod solved;
mod sweep;
mod tournament;
mod tune;
mod words;

use crate::StageKind;

pub(crate) fn standard() -> Vec<StageKind> {
    let kinds = [matches::kind(), rate::kind(), curve::kind(), tune::kind(), sweep::kind(), ablate::kind()];
    kinds.into_iter().chain([calibrate::kind()]).chain(levels::kinds()).map(solved::minding_perfect_players).collect()
}
