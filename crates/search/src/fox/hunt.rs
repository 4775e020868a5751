//! A fox that plays on his opponent's likely mistakes (opponent modelling), but only while he is lost.
//!
//! Against best play a lost fox can only make the game last, and routine beats that. The hunting network has
//! learnt instead where simulated people go wrong.

use rand::{Rng, RngExt};
use renard_eval::fox::UNIT;
use renard_eval::fox::network::{Network, hunting_log_odds};
use renard_rules::fox::{Move, PLY_CAP, Position};

use super::score;

/// A deeper search would refuse the risks that people seldom punish. This one still sees a trap that shuts at once.
pub(super) const HUNT_DEPTH: u32 = 3;
/// The fox counts as lost where the hens' log-odds of a forced win pass this, in hundredths.
const LOST_LOG_ODDS: i32 = 600;
/// The opening, in which a fox who always set the same trap could be beaten by one line learnt by heart.
const OPENING_PLIES: u16 = 60;
/// The most log-odds that chance adds to a move of the opening.
const OPENING_SPREAD: f64 = 0.3;

/// The bias towards a move that leads to `after`. `weight` is the worth of one unit of log-odds.
pub(super) fn bias(weight: f64, after: &Position, rng: &mut impl Rng) -> f64 {
    let luck = if after.plies() <= OPENING_PLIES { OPENING_SPREAD * rng.random::<f64>() } else { 0.0 };
    weight * f64::from(UNIT) * (luck - f64::from(hunting_log_odds(after)) / 100.0)
}

/// Whether a search with this score and principal variation, last move first, leaves the fox no result to keep.
pub(super) fn is_lost(network: &Network, root: &Position, score: i32, line: &[Move]) -> bool {
    if score::is_decided(score) {
        return score < 0;
    }
    let end = line.iter().rev().fold(*root, |position, &chosen| position.after(chosen));
    let prediction = network.predict(&end);
    let plies_to_win = 2 * prediction.moves.max(0) / 100;
    prediction.log_odds > LOST_LOG_ODDS && i32::from(end.plies()) + plies_to_win < PLY_CAP.into()
}
