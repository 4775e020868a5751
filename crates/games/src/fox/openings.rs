//! Openings on which the better player wins, rather than the hens.
//!
//! From the real start any decent player wins with the hens, so every pair of games is tied.
//! These openings are the start less a few hens, then a few quiet plies. They use no search, so
//! they stay the same when the engine changes.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::fox::{FEWEST_HENS, FOX, HENS, MOST_HENS, Points, Position};

/// How many hens, and in how many openings out of twenty. The game tips between 9 and 11. Without
/// the quarter that has all 13, tuned weights get worse at the game that people play.
const HENS_IN_TWENTY: [(u32, usize); 5] = [(9, 7), (10, 5), (11, 2), (12, 1), (13, 5)];

/// Whether the side to move has no capture.
pub(super) fn is_quiet(position: &Position) -> bool {
    position.to_move() != FOX || position.threatened().is_empty()
}

/// The start less some hens, the fewest missing first. Of two mirror images it gives one.
pub(super) fn handicaps() -> Vec<Position> {
    let kept = |subset: u32| (0..).zip(Position::START.hens()).filter(move |(bit, _)| subset >> bit & 1 == 1);
    let subsets = (0..1 << MOST_HENS).map(|subset| kept(subset).map(|(_, hen)| hen).collect::<Points>());
    let mut starts: Vec<Position> = subsets
        .filter(|hens| (FEWEST_HENS..MOST_HENS).contains(&hens.len()) && hens.bits() <= hens.mirrored().bits())
        .filter_map(|hens| Position::new(hens, Position::START.fox(), HENS).ok())
        .filter(|start| start.ending().is_none())
        .collect();
    starts.sort_by_key(|start| MOST_HENS - start.hens().len());
    starts
}

pub(super) fn balanced(seed: u64) -> Position {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    // Drawn as `u32`, which gives the same numbers on 32-bit and 64-bit machines.
    let mut below = |count: usize| random.random_range(0..count as u32) as usize;
    let mut counts = HENS_IN_TWENTY.into_iter().flat_map(|(hens, share)| std::iter::repeat_n(hens, share));
    let wanted = counts.nth(below(20)).unwrap_or(MOST_HENS);
    let mut hens = Position::START.hens();
    while hens.len() > wanted {
        hens = hens - hens.skip(below(hens.len() as usize)).take(1).collect::<Points>();
    }
    let mut position = Position::new(hens, Position::START.fox(), HENS).unwrap_or(Position::START);
    let mut next = Vec::new();
    for _ in 0..8 + below(10) {
        next.clear();
        position.steps(|step| next.push(position.after(step)));
        next.retain(|after| is_quiet(after) && after.ending().is_none());
        if next.is_empty() {
            break;
        }
        position = next[below(next.len())];
    }
    position
}
