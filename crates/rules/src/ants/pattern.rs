use super::DARK;
use crate::Seat;

/// The colours of a tile's six triangles, clockwise from the one just below its east corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(u8);

const ALL: u8 = 0b11_1111;

impl Pattern {
    /// Bit `k` of `dark` makes triangle `k` dark.
    pub(super) const fn new(dark: u8) -> Self {
        Self(dark & ALL)
    }

    /// The triangles of a colour, triangle `k` in bit `k`.
    #[inline]
    pub const fn triangles(self, colour: Seat) -> u8 {
        match colour {
            DARK => self.0,
            _ => !self.0 & ALL,
        }
    }

    /// The colour of a triangle, counted round again after the sixth.
    #[inline]
    pub const fn colour(self, triangle: usize) -> Seat {
        Seat::BOTH[(self.0 >> (triangle % 6) & 1) as usize]
    }

    /// The tile turned clockwise by 60°.
    #[inline]
    #[must_use]
    pub const fn turned(self) -> Self {
        Self::new(self.0 << 1 | self.0 >> 5)
    }

    /// The ways to lay the tile that look different, starting with this one.
    #[inline]
    pub fn turns(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |last| Some(last.turned()).filter(|&next| next != self))
    }

    /// The turn that stands for the tile however it lies: the one whose notation sorts last.
    #[inline]
    #[must_use]
    pub const fn upright(self) -> Self {
        const UPRIGHT: [Pattern; 64] = {
            let mut upright = [Pattern(0); 64];
            let mut at = 0;
            while at < 64 * 6 {
                let (dark, steps) = (at / 6, at % 6);
                let turn = Pattern::new(((dark << 6 | dark) >> steps) as u8);
                if turn.0.reverse_bits() > upright[dark].0.reverse_bits() {
                    upright[dark] = turn;
                }
                at += 1;
            }
            upright
        };
        UPRIGHT[(self.0 & ALL) as usize]
    }
}
