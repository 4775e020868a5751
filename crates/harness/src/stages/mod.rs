//! The stages that every game has.

mod calibrate;
mod census;
mod curve;
mod matches;
mod rate;
mod sweep;
mod tournament;
mod tune;

use crate::StageKind;

pub(crate) fn standard() -> Vec<StageKind> {
    [vec![matches::kind(), rate::kind(), curve::kind()], tune::kinds(), sweep::kinds(), calibrate::kinds()].concat()
}
