//! The versions of the methods that choose a run's games.

use std::collections::{BTreeMap, HashMap, HashSet};

use renard_store::Hash;
use renard_store::run::Manifest;

use super::{TitledStage, Uses, every_player};
use crate::Contender;

/// The version of the way that requests become games: which openings, which seeds, and which batches, whose ends are
/// where a sequential test may stop. Runs record it.
const SCHEDULE: u32 = 2;

/// Where a run records the [edition](crate::Kit::players_edition) of the shipped players that its experiment names.
const PLAYERS: &str = "players";

pub(super) fn players_edition(run: &Manifest) -> u32 {
    run.methods.get(PLAYERS).copied().unwrap_or(1)
}

pub(super) fn versions(stages: &[TitledStage], players_edition: u32) -> BTreeMap<String, u32> {
    let players = (players_edition > 1).then(|| (PLAYERS.to_owned(), players_edition));
    let kinds = stages.iter().map(|stage| (stage.kind.key.to_owned(), stage.kind.method));
    kinds.chain([("schedule".to_owned(), SCHEDULE)]).chain(players).collect()
}

/// The hash behind a run's id. A method's version goes in only where it may choose other games than the first did,
/// so that other runs keep their ids, and resume, from one release to the next.
pub(super) fn plan_hash(uses: &Uses, stages: &[TitledStage], trained_on: &HashSet<String>) -> Hash {
    let mut hash = uses.identity.clone();
    for stage in stages {
        if stage.kind.method > 1 {
            hash = hash.and(stage.kind.key).and_number(stage.kind.method.into());
        }
        hash = stage.warnings.iter().fold(hash, |hash, _| hash.and("warning"));
    }
    let differs_from_schedule_1 = every_player(uses, stages).any(Contender::has_a_time_cap)
        || uses.openings.iter().any(|openings| openings.is_shipped() && !trained_on.contains(openings.identity()))
        || has_unequal_rematches(stages);
    if differs_from_schedule_1 { hash.and("schedule").and_number(SCHEDULE.into()) } else { hash }
}

/// Whether two players meet twice on the same openings, for different numbers of games.
fn has_unequal_rematches(stages: &[TitledStage]) -> bool {
    let mut first_lengths = HashMap::new();
    stages.iter().flat_map(|stage| &stage.plan.pairings).any(|pairing| {
        let players = pairing.players.each_ref().map(Contender::identity);
        let meeting = (players, pairing.openings.identity(), pairing.openings.pool());
        *first_lengths.entry(meeting).or_insert(pairing.games) != pairing.games
    })
}
