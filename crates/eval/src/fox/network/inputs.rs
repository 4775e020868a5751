//! Which rows of the first layer a position adds up.

use renard_rules::fox::{FOX, Points, Position};

/// Files a to d, onto which the fox is mirrored.
pub const FOX_POINTS: Points = Points::from_bits(0x0f0f_0f0f_0f0f_0f0f);
const POINTS: usize = Points::BOARD.len() as usize;
/// For each of [`FOX_POINTS`] a row for each point of the board, and last a row for the fox's turn.
pub const ROWS: usize = FOX_POINTS.len() as usize * POINTS + 1;

static POINT_NUMBERS: [u8; 64] = numbered(Points::BOARD);
static FOX_NUMBERS: [u8; 64] = numbered(FOX_POINTS);

/// By a point's index, how many of a set come before it.
const fn numbered(points: Points) -> [u8; 64] {
    let (mut numbers, mut index) = ([0; 64], 0);
    while index < numbers.len() {
        numbers[index] = (points.bits() & ((1 << index) - 1)).count_ones() as u8;
        index += 1;
    }
    numbers
}

/// Hands over a row for each piece, the fox included, and one more if it is his turn.
#[inline(always)]
pub fn each_row(position: &Position, mut found: impl FnMut(usize)) {
    let mirrored = position.mirrored();
    // The fox's point is in an identity's high bits, so the smaller has him on the left.
    let position = if mirrored.identity() < position.identity() { &mirrored } else { position };
    let first = usize::from(FOX_NUMBERS[position.fox().index()]) * POINTS;
    for piece in position.hens() | position.fox().into() {
        found(first + usize::from(POINT_NUMBERS[piece.index()]));
    }
    if position.to_move() == FOX {
        found(ROWS - 1);
    }
}
