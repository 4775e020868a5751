use std::fmt;

use super::{Direction, FOX, HENS, Point, Points, Position};

/// A step, or a whole chain of jumps. Chains with the same landing point and the same captures
/// are one move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    /// The two points take the low twelve bits. No hen below d1, which is bit 3, or above d7
    /// can be jumped, so the captures fit above them.
    const CAPTURES_SHIFT: u32 = 9;
    const POINTS: u64 = 0xfff;

    #[inline]
    pub(super) const fn new(from: Point, to: Point, captures: Points) -> Self {
        Self(from.0 as u64 | (to.0 as u64) << 6 | captures.0 << Self::CAPTURES_SHIFT)
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Point {
        Point((self.0 & 63) as u8)
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Point {
        Point((self.0 >> 6 & 63) as u8)
    }

    /// The hens jumped.
    #[inline]
    pub const fn captures(self) -> Points {
        Points((self.0 & !Self::POINTS) >> Self::CAPTURES_SHIFT)
    }

    /// Whether any hen is taken.
    #[inline]
    pub const fn is_jump(self) -> bool {
        self.0 > Self::POINTS
    }

    /// The two points in twelve bits, for an engine's tables. [`Position::step`] reads it back.
    #[inline]
    pub const fn code(self) -> u16 {
        (self.0 & Self::POINTS) as u16
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The hen taken and the landing point of a jump from `at`, if there is one that way.
#[inline]
pub(super) fn single_jump(at: Point, direction: Direction, hens: Points) -> Option<(Points, Point)> {
    let taken = Points::from(at).step(direction) & hens;
    (taken.step(direction) - hens).next().map(|landing| (taken, landing))
}

impl Position {
    /// Appends the moves of the side to move, jumps first. It does not look for an ending.
    #[inline]
    pub fn moves(&self, out: &mut Vec<Move>) {
        self.jumps(out);
        self.steps(|step| out.push(step));
    }

    /// Hands each step of the side to move to `found`.
    #[inline(always)]
    pub fn steps(&self, mut found: impl FnMut(Move)) {
        let free = self.free();
        match self.to_move() {
            HENS => {
                for direction in [Direction::Up, Direction::Left, Direction::Right] {
                    for to in self.hens().step(direction) & free {
                        let from = Point(to.0.wrapping_add_signed(-direction.offset()));
                        found(Move::new(from, to, Points::NONE));
                    }
                }
            }
            FOX => {
                for to in Points::from(self.fox()).neighbours() & free {
                    found(Move::new(self.fox(), to, Points::NONE));
                }
            }
        }
    }

    /// The step with this [`Move::code`], if the side to move has it.
    #[inline]
    pub fn step(&self, code: u16) -> Option<Move> {
        let step = Move(u64::from(code) & Move::POINTS);
        let from = Points::from(step.from());
        let reached = match self.to_move() {
            HENS => (from & self.hens()).neighbours() - from.step(Direction::Down),
            FOX => (from & self.fox().into()).neighbours(),
        };
        (reached & self.free()).contains(step.to()).then_some(step)
    }

    /// Appends the fox's chains of jumps, of every length, if it is his turn.
    #[inline]
    pub fn jumps(&self, out: &mut Vec<Move>) {
        if self.to_move() == FOX && !self.threatened().is_empty() {
            self.extend_chain(self.fox(), Points::NONE, out.len(), out);
        }
    }

    fn extend_chain(&self, at: Point, captures: Points, first: usize, out: &mut Vec<Move>) {
        for direction in Direction::ALL {
            let Some((taken, landing)) = single_jump(at, direction, self.hens() - captures) else { continue };
            let captures = captures | taken;
            let chain = Move::new(self.fox(), landing, captures);
            // Two paths meet only by going round a loop in both senses, which takes four jumps.
            if captures.len() < 4 || !out[first..].contains(&chain) {
                out.push(chain);
                self.extend_chain(landing, captures, first, out);
            }
        }
    }

    /// The number of move sequences of a length, ignoring repetition and the cap.
    pub fn perft(&self, depth: u32) -> u64 {
        self.count_sequences(depth, &mut Vec::new())
    }

    fn count_sequences(&self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        if depth == 0 {
            return 1;
        }
        if self.ending().is_some() {
            return 0;
        }
        let first = stack.len();
        self.moves(stack);
        let count = match depth {
            1 => (stack.len() - first) as u64,
            _ => (first..stack.len()).map(|at| self.after(stack[at]).count_sequences(depth - 1, stack)).sum(),
        };
        stack.truncate(first);
        count
    }
}
