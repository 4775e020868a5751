use super::{Direction, FEWEST_HENS, FOX, HENS, MOST_HENS, Move, PLY_CAP, Point, Points};
use crate::{Outcome, PositionFault, RuleError, Seat};

/// A rule that ends the game. They are checked in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Eight hens or fewer are left.
    TooFewHens,
    /// The hens hold the whole coop.
    FullCoop,
    /// The fox has no move on his turn.
    FoxTrapped,
    /// The hens have no move on their turn.
    HensStuck,
    /// A position stands for the third time.
    Repetition,
    /// Each side has made 150 moves.
    MoveCap,
}

impl Ending {
    /// Who wins by this rule.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::TooFewHens => Outcome::win(FOX, "too few hens"),
            Self::FullCoop => Outcome::win(HENS, "full coop"),
            Self::FoxTrapped => Outcome::win(HENS, "fox trapped"),
            Self::HensStuck => Outcome::win(FOX, "hens stuck"),
            Self::Repetition => Outcome::win(FOX, "repetition"),
            Self::MoveCap => Outcome::draw("move cap"),
        }
    }
}

/// The board, the side to move and the number of plies played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    hens: Points,
    fox: Point,
    to_move: Seat,
    plies: u16,
}

impl Position {
    /// The start of the real game.
    pub const START: Self = Self {
        hens: Points::drawn(
            "- - . . . - -
             - - . . . - -
             . . . . . . .
             . . . . . . .
             X X X X X X X
             - - X X X - -
             - - X X X - -",
        ),
        fox: Point::new(3, 3).unwrap(),
        to_move: HENS,
        plies: 0,
    };

    /// A position with no plies played, unless the pieces cannot stand so.
    pub fn new(hens: Points, fox: Point, to_move: Seat) -> Result<Self, RuleError> {
        if hens.contains(fox) {
            return Err(RuleError::new(format!("the fox and a hen both stand on {fox}")));
        }
        if hens.len() > MOST_HENS {
            let error = RuleError::new(format!("there are {} hens, and the game has at most {MOST_HENS}", hens.len()));
            return Err(error.with_fault(PositionFault::TooManyHens { found: hens.len(), most: MOST_HENS }));
        }
        Ok(Self { hens, fox, to_move, plies: 0 })
    }

    /// The same board with another count of plies played, which stops at the cap.
    #[inline]
    #[must_use]
    pub fn with_plies(self, plies: u16) -> Self {
        Self { plies: plies.min(PLY_CAP), ..self }
    }

    /// Where the hens stand.
    #[inline]
    pub const fn hens(&self) -> Points {
        self.hens
    }

    /// Where the fox stands.
    #[inline]
    pub const fn fox(&self) -> Point {
        self.fox
    }

    /// The points with no piece.
    #[inline]
    pub fn free(&self) -> Points {
        !(self.hens | self.fox.into())
    }

    /// Whose turn it is.
    #[inline]
    pub const fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The plies played so far.
    #[inline]
    pub const fn plies(&self) -> u16 {
        self.plies
    }

    /// A number that is equal for two positions exactly when one repeats the other.
    #[inline]
    pub const fn identity(&self) -> u64 {
        self.hens.bits() | (self.fox.index() as u64) << 56 | (self.to_move.index() as u64) << 63
    }

    /// The position across the d file.
    #[inline]
    #[must_use]
    pub const fn mirrored(&self) -> Self {
        Self { hens: self.hens.mirrored(), fox: self.fox.mirrored(), ..*self }
    }

    /// The position after a legal move.
    #[inline]
    #[must_use]
    pub fn after(&self, chosen: Move) -> Self {
        let (hens, fox) = match self.to_move {
            HENS => (self.hens ^ chosen.from().into() ^ chosen.to().into(), self.fox),
            FOX => (self.hens - chosen.captures(), chosen.to()),
        };
        Self { hens, fox, to_move: self.to_move.other(), plies: self.plies.saturating_add(1) }
    }

    /// The hens that the fox could take with a first jump, if it were his turn.
    #[inline]
    pub fn threatened(&self) -> Points {
        let fox = Points::from(self.fox);
        let open = !self.hens;
        let over = |direction: Direction| fox.step(direction) & open.step(direction.opposite());
        self.hens & (over(Direction::Up) | over(Direction::Left) | over(Direction::Right) | over(Direction::Down))
    }

    /// Whether the side to move has a move, were the game to go on.
    #[inline]
    pub fn can_move(&self) -> bool {
        let reached = match self.to_move {
            HENS => self.hens.step(Direction::Up) | self.hens.step(Direction::Left) | self.hens.step(Direction::Right),
            FOX => Points::from(self.fox).neighbours(),
        };
        !(reached & self.free()).is_empty() || (self.to_move == FOX && !self.threatened().is_empty())
    }

    /// The ending that the board shows by itself: never repetition or the cap, for which see
    /// [`History::ending`](super::History::ending).
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        if self.hens.len() < FEWEST_HENS {
            Some(Ending::TooFewHens)
        } else if (Points::COOP - self.hens).is_empty() {
            Some(Ending::FullCoop)
        } else if self.can_move() {
            None
        } else if self.to_move == FOX {
            Some(Ending::FoxTrapped)
        } else {
            Some(Ending::HensStuck)
        }
    }
}
