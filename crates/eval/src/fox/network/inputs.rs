//! Which rows of the first layer a position adds up.

use renard_rules::fox::{FOX, Point, Points, Position};

/// Files a to d, onto which the fox is mirrored.
pub const FOX_POINTS: Points = Points::from_bits(0x0f0f_0f0f_0f0f_0f0f);
const POINTS: usize = Points::BOARD.len() as usize;
/// For each of [`FOX_POINTS`] a row for each point of the board, and last a row for the fox's turn.
pub const ROWS: usize = FOX_POINTS.len() as usize * POINTS + 1;
pub(super) const FOX_TO_MOVE_ROW: usize = ROWS - 1;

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

/// A position, or its mirror image, with the fox on one of [`FOX_POINTS`].
#[derive(Clone, Copy)]
pub(super) struct Inputs {
    /// The number of the fox's point.
    pub fox: usize,
    pub pieces: Points,
    pub is_mirrored: bool,
}

impl Inputs {
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let mirrored = position.mirrored();
        // The fox's point is in an identity's high bits, so the smaller has him on the left.
        let is_mirrored = mirrored.identity() < position.identity();
        let position = std::hint::select_unpredictable(is_mirrored, mirrored, *position);
        let pieces = position.hens() | position.fox().into();
        Self { fox: FOX_NUMBERS[position.fox().index()].into(), pieces, is_mirrored }
    }

    #[inline(always)]
    pub(super) fn row_of(&self, piece: Point) -> usize {
        self.fox * POINTS + usize::from(POINT_NUMBERS[piece.index()])
    }
}

/// Hands over a row for each piece, the fox included, and one more if it is his turn.
#[inline(always)]
pub fn each_row(position: &Position, mut found: impl FnMut(usize)) {
    let inputs = Inputs::of(position);
    inputs.pieces.for_each(|piece| found(inputs.row_of(piece)));
    if position.to_move() == FOX {
        found(FOX_TO_MOVE_ROW);
    }
}
