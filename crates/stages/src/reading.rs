//! Keys that several stages read alike.

use renard_store::Result;
use renard_store::findings::Cell;

use renard_core::{MOST_GAMES, Openings, Pool, StageReader};

/// Shares the stage's `games` evenly among so many pairings, in pairs. A few may be left over.
pub(super) fn pairs_each(stage: &mut StageReader<'_, '_>, pairings: usize) -> Result<u64> {
    let (games, count) = (stage.games("games")?, pairings as u64);
    if games < 2 * count {
        return Err(stage.refuse("games", format!("{count} pairings need at least {} games", 2 * count)));
    }
    Ok(games / 2 / count)
}

/// The stage's `games`, which each of `count` things gets in full.
pub(super) fn games_for_each(stage: &mut StageReader<'_, '_>, count: usize, things: &str) -> Result<u64> {
    let (games, most) = (stage.games("games")?, Cell::Count(MOST_GAMES));
    if games * count as u64 > MOST_GAMES {
        let cause = format!("`games` is for each of {count} {things}, and a stage plays at most {most}");
        return Err(stage.refuse("games", cause));
    }
    Ok(games)
}

/// The stage's own `openings`, or else the real start, whatever the experiment's are.
pub(super) fn own_or_start(stage: &mut StageReader<'_, '_>, pool: Pool) -> Result<Openings> {
    if stage.has("openings") { stage.openings(pool) } else { stage.openings_named("start", pool) }
}
