/// What is wrong with the text of a position, for a program that words it in another language.
///
/// Rows are counted from 1 at the bottom, as in the names of points and holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionFault {
    /// It has too few rows, or too many.
    RowCount {
        /// The rows in the text.
        found: usize,
        /// The rows of the board.
        expected: usize,
    },
    /// A row is too short, or too long.
    RowLength {
        /// Which row.
        row: usize,
        /// Its length on the board.
        expected: usize,
    },
    /// This character stands for nothing.
    UnknownMark(char),
    /// The side to move is missing, or is not one of the two.
    SideToMove,
    /// The plies played are not a number from 0 to this.
    Plies(u16),
    /// Something follows a whole position.
    TrailingText,
    /// It has this many foxes, and not one.
    FoxCount(u32),
    /// It has more hens than the game allows.
    TooManyHens {
        /// The hens in the text.
        found: u32,
        /// The most allowed.
        most: u32,
    },
    /// It has no pegs.
    NoPegs,
}
