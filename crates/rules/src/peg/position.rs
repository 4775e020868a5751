/// One hole of a [`Board`](super::Board), which knows its name and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(super) u8);

impl Hole {
    /// Its number in reading order, from 0 at the top left, and its bit in [`Position::bits`].
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    #[inline]
    pub(super) const fn bit(self) -> u64 {
        1 << self.index()
    }
}

/// A peg's jump over a neighbour into the hole behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    pub(super) from: Hole,
    pub(super) over: Hole,
    pub(super) to: Hole,
}

impl Jump {
    /// Where the peg starts.
    #[inline]
    pub const fn from(self) -> Hole {
        self.from
    }

    /// The hole of the peg that is removed.
    #[inline]
    pub const fn over(self) -> Hole {
        self.over
    }

    /// Where the peg lands.
    #[inline]
    pub const fn to(self) -> Hole {
        self.to
    }
}

/// The holes that hold a peg. It means something only beside its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u64);

impl Position {
    /// The position with a peg in each hole whose [index](Hole::index) is a set bit.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// A set bit for each peg.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many pegs there are.
    #[inline]
    pub const fn peg_count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `hole` holds a peg.
    #[inline]
    pub const fn has_peg(self, hole: Hole) -> bool {
        self.0 & hole.bit() != 0
    }

    /// The holes that hold a peg, in reading order.
    #[inline]
    pub fn pegs(self) -> impl Iterator<Item = Hole> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = (left != 0).then(|| Hole(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            first
        })
    }

    /// The position with a peg put in `hole`, or taken out of it.
    #[inline]
    #[must_use]
    pub const fn toggled(self, hole: Hole) -> Self {
        Self(self.0 ^ hole.bit())
    }

    /// Whether `jump` is legal here.
    #[inline]
    pub const fn allows(self, jump: Jump) -> bool {
        self.has_peg(jump.from) && self.has_peg(jump.over) && !self.has_peg(jump.to)
    }

    /// The position after a legal jump. Given the jump that led here, it takes that jump back.
    #[inline]
    #[must_use]
    pub const fn after(self, jump: Jump) -> Self {
        self.toggled(jump.from).toggled(jump.over).toggled(jump.to)
    }
}

impl From<Hole> for Position {
    /// One peg, in that hole.
    fn from(hole: Hole) -> Self {
        Self(hole.bit())
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        Self(holes.into_iter().fold(0, |bits, hole| bits | hole.bit()))
    }
}
