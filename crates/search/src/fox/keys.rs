//! Zobrist keys: a random number for each piece on each point, combined by exclusive or.

use renard_rules::fox::{FOX, HENS, Move, Points, Position};

/// Scrambles a number, as the SplitMix64 generator does.
#[inline(always)]
pub(super) const fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

const fn point_keys(first: u64) -> [u64; 64] {
    let mut keys = [0; 64];
    let mut at = 0;
    while at < keys.len() {
        keys[at] = mix(first + at as u64);
        at += 1;
    }
    keys
}

static HEN_ON: [u64; 64] = point_keys(0);
static FOX_ON: [u64; 64] = point_keys(64);
const FOX_TO_MOVE: u64 = mix(128);
/// Multiplied by the plies played, where they matter.
pub(super) const PLY: u64 = mix(129) | 1;

#[inline(always)]
fn of_hens(hens: Points) -> u64 {
    hens.fold(0, |key, hen| key ^ HEN_ON[hen.index()])
}

pub(super) fn of(position: &Position) -> u64 {
    of_hens(position.hens()) ^ FOX_ON[position.fox().index()] ^ if position.to_move() == FOX { FOX_TO_MOVE } else { 0 }
}

/// What a move changes in the key.
#[inline(always)]
pub(super) fn change(position: &Position, chosen: Move) -> u64 {
    let (from, to) = (chosen.from().index(), chosen.to().index());
    FOX_TO_MOVE
        ^ match position.to_move() {
            HENS => HEN_ON[from] ^ HEN_ON[to],
            FOX => FOX_ON[from] ^ FOX_ON[to] ^ of_hens(chosen.captures()),
        }
}
