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

/// What reports call a player's results overall, and in each seat.
fn role_names(seats: [&str; 2]) -> [String; 3] {
    ["overall".into(), format!("as {}", seats[0]), format!("as {}", seats[1])]
}
