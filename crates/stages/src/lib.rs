//! The stages that every game has. They use only the public API of `renard-core`, as a user's own stage would.
//! `renard-harness` adds them to every workbench.

mod ablate;
mod adapt;
mod balance;
mod calibrate;
mod curve;
mod dial;
mod fit;
mod game_stats;
mod knobs;
mod levels;
mod matches;
mod measure;
mod opposition;
mod rate;
mod rated_games;
mod reading;
mod spending;
mod sweep;
mod tournament;
mod tune;
mod verdict;
mod words;

use renard_core::StageKind;

pub use self::adapt::read_ladder;

/// Every kind, for [`Workbench::with_stages`](renard_core::Workbench::with_stages).
pub fn standard() -> Vec<StageKind> {
    let kinds = [matches::kind(), rate::kind(), curve::kind(), tune::kind(), sweep::kind(), ablate::kind()];
    let kinds = kinds
        .into_iter()
        .chain([calibrate::kind(), balance::kind(), fit::kind(), adapt::kind()])
        .chain(levels::kinds());
    kinds.collect()
}
