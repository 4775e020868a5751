//! Determinization: imagined deals of the unseen tiles. Every candidate meets the same ones (common
//! random numbers), so their luck drops out of a comparison.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use renard_rules::Seat;
use renard_rules::ants::{Pattern, Position, View};

/// Deals in the order drawn. Those that a search could not tell apart share a number.
pub(super) struct Deals<'a> {
    view: &'a View,
    plies: usize,
    rng: ChaCha8Rng,
    drawn: Vec<usize>,
    /// Each seat's unplayed tiles, by the deal's number.
    piles: Vec<[Vec<Pattern>; 2]>,
    numbers: BTreeMap<Vec<Pattern>, usize>,
}

impl<'a> Deals<'a> {
    /// Deals for a search of so many plies.
    pub(super) fn new(view: &'a View, plies: u32, rng: ChaCha8Rng) -> Self {
        Self { view, plies: plies as usize, rng, drawn: Vec::new(), piles: Vec::new(), numbers: BTreeMap::new() }
    }

    /// Draws until there are `count` deals.
    pub(super) fn draw(&mut self, count: usize) {
        while self.drawn.len() < count {
            let guess = self.view.guess(|bound| self.rng.random_range(0..bound));
            let mut piles = Seat::BOTH.map(|seat| guess.unplayed(seat).to_vec());
            let (own, opponent) = (self.view.seat().index(), self.view.seat().other().index());
            // The order within a hand makes no difference.
            piles[opponent][..guess.hand(self.view.seat().other()).len()].sort_unstable();
            // A seat sees one tile more than it lays.
            let seen = |pile: usize, turns: usize| piles[pile].iter().take(turns + 1).copied();
            let key = seen(own, self.plies.div_ceil(2)).chain(seen(opponent, self.plies / 2)).collect();
            let number = *self.numbers.entry(key).or_insert(self.piles.len());
            if number == self.piles.len() {
                self.piles.push(piles);
            }
            self.drawn.push(number);
        }
    }

    /// The numbers of the deals drawn. A number first comes up after all the smaller ones.
    pub(super) fn drawn(&self) -> &[usize] {
        &self.drawn
    }

    /// How many different deals have been drawn.
    pub(super) fn distinct(&self) -> usize {
        self.piles.len()
    }

    /// The position as it would be under a deal.
    pub(super) fn position(&self, number: usize) -> Position {
        let [light, dark] = &self.piles[number];
        Position::new(self.view.table().clone(), [light, dark], self.view.to_move()).expect("a guess is a position")
    }
}
