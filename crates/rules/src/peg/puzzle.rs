use super::{Board, Hole, Jump, Position};

/// Where the last peg must stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// In this hole.
    Hole(Hole),
    /// In any hole.
    Anywhere,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// One peg is left, on the target.
    Solved,
    /// One peg is left, somewhere else.
    WrongHole,
    /// Several pegs are left, and none can jump.
    Stuck,
}

/// A board, a start and a target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) start: Position,
    pub(super) target: Target,
}

const SQUARE6: &str = "
    o o o o o o
    o o o o o o
    o o o o o o
    o o . o o o
    o o o o o o
    o o o o o o";

const ENGLISH: &str = "
    - - o o o - -
    - - o o o - -
    o o o o o o o
    o o o . o o o
    o o o o o o o
    - - o o o - -
    - - o o o - -";

const FRENCH: &str = "
    - - o o o - -
    - o o o o o -
    o o o o o o o
    o o o . o o o
    o o o o o o o
    - o o o o o -
    - - o o o - -";

const TRIANGLE5: &str = "
    grid = triangle
        . - - - -
       o o - - -
      o o o - -
     o o o o -
    o o o o o";

impl Puzzle {
    /// The names of the built-in boards, the main one first.
    pub const NAMES: &[&str] = &["square6", "english", "french", "triangle5"];

    /// The traditional puzzle of a built-in board: one hole is empty, and is the target. That of
    /// the French board has no solution; emptying c7 and ending in e7 has.
    pub fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
        Self::read([SQUARE6, ENGLISH, FRENCH, TRIANGLE5][index]).ok()
    }

    /// Its board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The name of the built-in board that it is on, if it is on one.
    pub fn board_name(&self) -> Option<&'static str> {
        Self::NAMES.iter().copied().find(|name| Self::named(name).is_some_and(|named| named.board == self.board))
    }

    /// Its pegs before the first jump.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Its target.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The same puzzle from another position of its board.
    #[must_use]
    pub fn with_start(self, start: Position) -> Self {
        Self { start: Position::from_bits(start.bits() & self.board.full().bits()), ..self }
    }

    /// The same puzzle with another target on its board.
    #[must_use]
    pub fn with_target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// The holes where the last peg may stand.
    pub fn target_holes(&self) -> Position {
        match self.target {
            Target::Hole(hole) => hole.into(),
            Target::Anywhere => self.board.full(),
        }
    }

    /// Whether `position` is one peg on the target.
    #[inline]
    pub fn is_solved(&self, position: Position) -> bool {
        position.bits().is_power_of_two() && position.bits() & self.target_holes().bits() != 0
    }

    /// How the game has ended, if no jump is left.
    pub fn ending(&self, position: Position) -> Option<Ending> {
        match position.peg_count() {
            _ if self.is_solved(position) => Some(Ending::Solved),
            1 => Some(Ending::WrongHole),
            _ => (self.board.mobility(position) == 0).then_some(Ending::Stuck),
        }
    }

    /// Whether every jump of `path` is legal in its turn, and the last one solves the puzzle.
    pub fn is_solution(&self, from: Position, path: &[Jump]) -> bool {
        let play = |position: Position, jump: &Jump| {
            (self.board.jumps().contains(jump) && position.allows(*jump)).then(|| position.after(*jump))
        };
        path.iter().try_fold(from, play).is_some_and(|end| self.is_solved(end))
    }
}
