//! How many games each level plays against each reference player.
//!
//! Games go where they tell most about the mean win rate: to each reference player in proportion to the deviation of
//! its results (Neyman's allocation). One who always wins, or never does, gets few.

use crate::calibrate::ladder::{DialPosition, Ladder};
use crate::calibrate::request::SideRequest;

/// The dial positions that the survey plays at first, and those that wait until a level needs them, as they cost most.
pub(super) const WEAK_HALF: [f64; 3] = [0.0, 0.25, 0.5];
pub(super) const STRONG_HALF: [f64; 2] = [0.75, 1.0];
/// The most games of each round, as a share of those that measure a level well enough. Levels that are known well
/// enough sit out, so the last rounds are seldom played.
pub(super) const ROUNDS: [f64; 8] = [0.03, 0.06, 0.12, 0.25, 0.35, 0.35, 0.35, 0.35];
/// The tolerance in standard errors: of the search, which decides how right the levels are, and of the check.
pub(super) const SEARCH_ERRORS: f64 = 5.0;
pub(super) const CHECK_ERRORS: f64 = 4.0;

/// The openings of a match of about so many games.
pub(super) fn openings(side: &SideRequest, games: f64) -> u64 {
    ((games / side.seats.each().count() as f64).ceil() as u64).min(side.most_openings)
}

/// The openings of a first look at a setting, for each reference player.
pub(super) fn first_look(side: &SideRequest) -> u64 {
    openings(side, (32.0 / side.references.len() as f64).max(8.0))
}

/// The fewest openings of a match of the check. After a clean sweep of n games an interval is about 3.7 / n wide, and
/// the sweeps of all the reference players together should take up no more than half of the tolerance.
pub(super) fn shortest_check(side: &SideRequest) -> u64 {
    let sweeps = (side.references.len() * side.seats.each().count()) as f64;
    ((2.0 * 3.7 / side.tolerance / sweeps.sqrt()).ceil() as u64).min(side.most_openings)
}

/// The distinct settings among some positions of a dial.
pub(in crate::calibrate) fn settings(ladder: &Ladder, dial: usize, positions: &[f64]) -> Vec<DialPosition> {
    let mut settings: Vec<DialPosition> = positions.iter().map(|&at| ladder.position(dial, at)).collect();
    settings.dedup();
    settings
}

/// The games against each reference player that measure the mean win rate to a standard `error`, and also the win rate
/// of the one who pins the level, if any. `variances` are those of one game.
pub(super) fn games_needed(variances: &[f64], pinned_by: Option<usize>, error: f64) -> Vec<f64> {
    let count = variances.len() as f64;
    let mean_deviation = variances.iter().map(|variance| variance.sqrt()).sum::<f64>() / count;
    let games = |(reference, variance): (usize, &f64)| {
        let for_the_mean = variance.sqrt() * mean_deviation / count;
        for_the_mean.max(if pinned_by == Some(reference) { *variance } else { 0.0 }) / (error * error)
    };
    variances.iter().enumerate().map(games).collect()
}

/// The fewest and the most openings that a level can play against one reference player, from survey to check.
pub(super) fn bounds(side: &SideRequest, ladder: &Ladder, level: usize, reference: usize) -> [u64; 2] {
    let dial = ladder.levels[level].dial;
    let surveyed = match ladder.levels_on(dial).start == level {
        true => [settings(ladder, dial, &WEAK_HALF).len(), WEAK_HALF.len() + STRONG_HALF.len()],
        false => [0; 2],
    };
    // The first round takes at least a first look.
    let [fewest, most] = surveyed.map(|settings| (settings as u64 + 1) * first_look(side));

    let is_pinned = side.pins.iter().any(|pin| (pin.level, pin.reference) == (level, reference));
    let even_chances = vec![0.25; side.references.len()];
    let most_games =
        |errors: f64| games_needed(&even_chances, is_pinned.then_some(reference), side.tolerance / errors)[reference];
    let rounds: u64 = ROUNDS.iter().map(|share| openings(side, share * most_games(SEARCH_ERRORS))).sum();
    [fewest + shortest_check(side), most + rounds + openings(side, most_games(CHECK_ERRORS)).max(shortest_check(side))]
}

#[cfg(test)]
mod tests {
    use super::games_needed;

    #[test]
    fn games_go_to_the_reference_whose_result_is_in_doubt_and_give_the_error_asked_for() {
        let variances = [0.25, 0.01];
        let games = games_needed(&variances, None, 0.01);
        let variance_of_the_mean: f64 =
            variances.iter().zip(&games).map(|(variance, games)| variance / games / 4.0).sum();
        assert!((games[0] / games[1] - 5.0).abs() < 1e-9 && (variance_of_the_mean.sqrt() - 0.01).abs() < 1e-9);
    }
}
