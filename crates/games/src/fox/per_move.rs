//! Rates over moves, with intervals that allow for the moves of one game not being independent.

use renard_stats::{mean, share};
use renard_store::findings::Estimate;

/// The share of some turns on which something happened, from each game's count and turns. Its interval is that of
/// independent turns, or the one from the spread between games, whichever reaches further.
pub(super) fn share_of_turns(games: impl Iterator<Item = (u64, u64)> + Clone) -> Estimate {
    let (count, turns) = games.clone().fold((0, 0), |totals, game| (totals.0 + game.0, totals.1 + game.1));
    let by_move = share(count, turns);
    let by_game = ratio(games);
    let low = by_move.low.map(|low| by_game.low.unwrap_or(low).min(low).max(0.0));
    let high = by_move.high.map(|high| by_game.high.unwrap_or(high).max(high).min(1.0));
    Estimate::new(by_move.value, low, high)
}

/// One total over another, with an interval from the games' residuals (the delta method).
pub(super) fn ratio(games: impl Iterator<Item = (u64, u64)>) -> Estimate {
    let games: Vec<(f64, f64)> = games.filter(|&(_, of)| of > 0).map(|(count, of)| (count as f64, of as f64)).collect();
    let (count, of) = games.iter().fold((0.0, 0.0), |totals, game| (totals.0 + game.0, totals.1 + game.1));
    let (ratio, usual) = (count / of, of / games.len() as f64);
    let linearised: Vec<f64> = games.iter().map(|(count, of)| ratio + (count - ratio * of) / usual).collect();
    let spread = mean(&linearised);
    Estimate::new(Some(ratio), spread.low.map(|low| low.max(0.0)), spread.high)
}
