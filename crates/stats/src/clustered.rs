//! Rates over moves, with intervals that allow for the moves of one game not being independent.

use crate::{Interval, mean, share};

/// The share of some turns on which something happened, from each game's count and turns. Its interval is that of
/// independent turns, or the one from the spread between games, whichever reaches further.
pub fn share_of_turns(games: impl Iterator<Item = (u64, u64)> + Clone) -> Interval {
    let (count, turns) = games.clone().fold((0, 0), |totals, game| (totals.0 + game.0, totals.1 + game.1));
    let by_move = share(count, turns);
    let by_game = ratio_of_totals(games);
    let low = by_move.low.map(|low| by_game.low.unwrap_or(low).min(low).max(0.0));
    let high = by_move.high.map(|high| by_game.high.unwrap_or(high).max(high).min(1.0));
    Interval { value: by_move.value, low, high }
}

/// One total over another, from each game's two counts, with an interval from their residuals (the delta method).
pub fn ratio_of_totals(games: impl Iterator<Item = (u64, u64)>) -> Interval {
    let games: Vec<(f64, f64)> = games.filter(|&(_, of)| of > 0).map(|(count, of)| (count as f64, of as f64)).collect();
    let (count, of) = games.iter().fold((0.0, 0.0), |totals, game| (totals.0 + game.0, totals.1 + game.1));
    let (ratio, usual) = (count / of, of / games.len() as f64);
    let linearised: Vec<f64> = games.iter().map(|(count, of)| ratio + (count - ratio * of) / usual).collect();
    let spread = mean(&linearised);
    Interval { value: ratio.is_finite().then_some(ratio), low: spread.low.map(|low| low.max(0.0)), high: spread.high }
}
