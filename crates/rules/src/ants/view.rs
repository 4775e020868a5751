use arrayvec::ArrayVec;

use super::position::{Pile, shuffle};
use super::{HAND, Move, Pattern, Position, Table};
use crate::{RuleError, Seat};

/// What one seat knows: the table, its own hand, and which tiles are still to be seen.
///
/// The unseen tiles are sorted on the way in, so a view holds neither the other hand nor the order
/// of a deck, and no method could give them away. Positions that differ only in those have equal
/// views.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    table: Table,
    seat: Seat,
    to_move: Seat,
    hand: ArrayVec<Pattern, HAND>,
    /// With split decks, this seat's own come first.
    unseen: Pile,
    split_decks: bool,
    turns: [usize; 2],
}

impl View {
    pub(super) fn new(position: &Position, seat: Seat, split_decks: bool) -> Self {
        let hand: ArrayVec<_, HAND> = position.hand(seat).iter().map(|tile| tile.upright()).collect();
        let to_draw = &position.unplayed(seat)[hand.len()..];
        let mut unseen: Pile = to_draw.iter().chain(position.unplayed(seat.other())).map(|t| t.upright()).collect();
        let (own_deck, rest) = unseen.split_at_mut(if split_decks { to_draw.len() } else { 0 });
        own_deck.sort_unstable();
        rest.sort_unstable();
        let turns = Seat::BOTH.map(|seat| position.unplayed(seat).len());
        Self { table: position.table.clone(), seat, to_move: position.to_move, hand, unseen, split_decks, turns }
    }

    /// The tiles that are down.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The tiles that this seat holds, upright, the older one first.
    pub fn hand(&self) -> &[Pattern] {
        &self.hand
    }

    /// The tiles in the other hand or in a deck, in an order that says nothing about which.
    pub fn unseen(&self) -> &[Pattern] {
        &self.unseen
    }

    /// How many tiles a seat has yet to lay.
    pub fn turns_left(&self, seat: Seat) -> usize {
        self.turns[seat.index()]
    }

    /// One of the positions that look like this, each as likely as the deal makes it. `below(n)`
    /// must give a random number under `n`.
    pub fn guess(&self, mut below: impl FnMut(u32) -> u32) -> Position {
        let to_draw = self.turns_left(self.seat) - self.hand.len();
        let mut unseen = self.unseen.clone();
        let (own_deck, rest) = unseen.split_at_mut(if self.split_decks { to_draw } else { 0 });
        shuffle(own_deck, &mut below);
        shuffle(rest, &mut below);
        let (ours, theirs) = unseen.split_at(to_draw);
        let mut piles = [self.hand.iter().chain(ours).copied().collect(), theirs.iter().copied().collect()];
        piles.swap(0, self.seat.index());
        Position { table: self.table.clone(), piles, to_move: self.to_move }
    }

    /// Appends this seat's moves. It has none out of turn.
    pub(super) fn moves(&self, out: &mut Vec<Move>) {
        if self.seat != self.to_move {
            return;
        }
        let distinct = if self.hand.first() == self.hand.get(1) { self.hand.len().min(1) } else { self.hand.len() };
        let turns: ArrayVec<_, { 6 * HAND }> = self.hand[..distinct].iter().flat_map(|tile| tile.turns()).collect();
        for site in self.table.sites() {
            out.extend(turns.iter().map(|&pattern| Move::new(pattern, site.centre())));
        }
    }

    /// Refuses a move that is not legal, and says why.
    pub(super) fn check(&self, chosen: Move) -> Result<(), RuleError> {
        if self.seat != self.to_move || self.hand.is_empty() {
            return Err(RuleError::new(format!("`{chosen}` is played out of turn")));
        }
        if !self.hand.contains(&chosen.pattern().upright()) {
            let held: Vec<String> = self.hand.iter().map(Pattern::to_string).collect();
            return Err(RuleError::new(format!(
                "`{chosen}` is no turn of a tile in the hand, which holds {}",
                held.join(" and ")
            )));
        }
        self.table.check(chosen)
    }
}
