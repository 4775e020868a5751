use arrayvec::ArrayVec;

use super::table::too_many_tiles;
use super::{HAND, MOST_TILES, Move, Pattern, SEAT_NAMES, Table};
use crate::{RuleError, Seat};

pub(super) type Pile = ArrayVec<Pattern, MOST_TILES>;

/// Everything about a game in progress, hidden or not.
///
/// The seats take turns to draw, so a shuffled deck already decides who gets each tile. A position
/// therefore holds one pile for each seat, under every variant.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(super) table: Table,
    pub(super) piles: [Pile; 2],
    pub(super) to_move: Seat,
}

impl Position {
    /// A table, and the tiles that light and dark have yet to lay, in drawing order.
    pub fn new(table: Table, unplayed: [&[Pattern]; 2], to_move: Seat) -> Result<Self, RuleError> {
        let (mover, opponent) = (to_move.index(), to_move.other().index());
        let (ours, theirs) = (unplayed[mover].len(), unplayed[opponent].len());
        if table.tiles().len() + ours + theirs > MOST_TILES {
            return Err(too_many_tiles(table.tiles().len() + ours + theirs));
        }
        if ours != theirs && ours != theirs + 1 {
            return Err(RuleError::new(format!(
                "{} is to move with {ours} to lay against {theirs} for {}: turns alternate, so the side to move \
                 needs as many tiles as the other, or one more",
                SEAT_NAMES[mover], SEAT_NAMES[opponent]
            )));
        }
        Ok(Self { table, piles: unplayed.map(|pile| pile.iter().copied().collect()), to_move })
    }

    /// The tiles that are down.
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The seat whose turn it is, or would be after the last tile.
    #[inline]
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The tiles that a seat has yet to lay: its hand, then those it will draw.
    #[inline]
    pub fn unplayed(&self, seat: Seat) -> &[Pattern] {
        &self.piles[seat.index()]
    }

    /// The tiles that a seat holds.
    #[inline]
    pub fn hand(&self, seat: Seat) -> &[Pattern] {
        let pile = self.unplayed(seat);
        &pile[..pile.len().min(HAND)]
    }

    /// The turns left in the game, for both seats together.
    #[inline]
    pub fn turns_left(&self) -> usize {
        self.piles[0].len() + self.piles[1].len()
    }

    /// Plays a legal move.
    ///
    /// # Panics
    /// It may, if the move is not legal.
    pub fn play(&mut self, chosen: Move) {
        let tile = chosen.pattern().upright();
        let held = self.hand(self.to_move).iter().position(|held| held.upright() == tile);
        self.piles[self.to_move.index()].remove(held.expect("a legal move lays a tile from the hand"));
        self.table.lay(chosen);
        self.to_move = self.to_move.other();
    }
}

/// Fisher and Yates's shuffle. `below(n)` gives a number under `n`.
pub(super) fn shuffle(tiles: &mut [Pattern], below: &mut impl FnMut(u32) -> u32) {
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, below(last as u32 + 1) as usize);
    }
}
