//! Scores, for the side to move. A win is worth less the later it comes.

use renard_eval::fox::UNIT;
use renard_rules::Seat;
use renard_rules::fox::{Ending, HENS, PLY_CAP};

const REPORTED_WIN: i32 = 1_000_000;
const LONGEST_WIN: i32 = 1_000;

/// Far enough below a win that no bias makes a score look like one.
const LARGEST_BIAS: i32 = 100_000 * UNIT;

pub(super) const WIN: i32 = REPORTED_WIN * UNIT;
pub(super) const INFINITE: i32 = WIN + 1;

/// The plies to the end of the game, if an [`Analysis`](crate::Analysis) score is a forced result:
/// positive if the side to move wins, negative if it loses.
#[doc(alias = "mate_distance")]
pub fn plies_to_win(score: i32) -> Option<i32> {
    let plies = REPORTED_WIN - score.saturating_abs();
    (0..LONGEST_WIN).contains(&plies).then(|| plies * score.signum())
}

/// The plies to the end, if the score is a win or a loss.
#[inline(always)]
pub(super) fn distance(score: i32) -> Option<i32> {
    Some(WIN - score.abs()).filter(|&plies| plies < LONGEST_WIN)
}

#[inline(always)]
pub(super) fn is_decided(score: i32) -> bool {
    distance(score).is_some()
}

/// A fixed-point number as a bias for [`with_bias`].
pub(super) fn bias(exact: f64) -> i32 {
    (exact as i32).clamp(-LARGEST_BIAS, LARGEST_BIAS)
}

/// Shifts a score or a bound. A forced result stays as it is, so the quickest win is still the best.
pub(super) fn with_bias(score: i32, bias: i32) -> i32 {
    if is_decided(score) { score } else { (score + bias).clamp(LONGEST_WIN - WIN, WIN - LONGEST_WIN) }
}

/// Turns a score for the hens into one for `seat`.
#[inline(always)]
pub(super) fn for_seat(seat: Seat, for_hens: i32) -> i32 {
    if seat == HENS { for_hens } else { -for_hens }
}

/// The score of a game that ends `ply` plies from the root.
#[inline(always)]
pub(super) fn of_ending(ending: Ending, to_move: Seat, ply: usize) -> i32 {
    match ending.outcome().winner {
        Some(winner) if winner == to_move => WIN - ply as i32,
        Some(_) => ply as i32 - WIN,
        None => 0,
    }
}

/// The table counts a win from its own node, since it may be met at another ply.
#[inline(always)]
pub(super) fn to_table(score: i32, ply: usize) -> i32 {
    if is_decided(score) { score + score.signum() * ply as i32 } else { score }
}

/// Undoes [`to_table`], unless the move cap would now come before the win.
#[inline(always)]
pub(super) fn from_table(score: i32, ply: usize, plies_played: u16) -> Option<i32> {
    match distance(score) {
        None => Some(score),
        Some(plies) => (plies + i32::from(plies_played) <= PLY_CAP.into()).then(|| score - score.signum() * ply as i32),
    }
}

/// The score in the units of the weights, with a win in `n` plies as a million less `n`.
pub(super) fn reported(score: i32) -> i32 {
    score.signum() * distance(score).map_or((score.abs() + UNIT / 2) / UNIT, |plies| REPORTED_WIN - plies)
}
