use std::ops::ControlFlow;

use renard_rules::Seat;
use renard_stats::{Pentanomial, Tally};
use renard_store::Result;
use renard_store::run::GameRecord;

use crate::{Request, Run};

/// The results of player 0 against player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duel {
    pairs: Pentanomial,
    seats: [Tally; 2],
    first_of_pair: Option<u8>,
}

impl Duel {
    /// The results of some games, in the order in which a run gave them.
    pub fn of(games: &[GameRecord]) -> Self {
        let mut duel = Self::default();
        games.iter().for_each(|game| duel.record(game));
        duel
    }

    /// Adds the next game. One with player 0 in the second seat completes a pair.
    pub fn record(&mut self, game: &GameRecord) {
        let seat = game.seat_of(0);
        let half_points = game.half_points(seat) as u8;
        self.seats[seat].record(half_points);
        if seat == 0 {
            self.first_of_pair = Some(half_points);
        } else if let Some(first) = self.first_of_pair.take() {
            self.pairs.record(first + half_points);
        }
    }

    /// The pairs, by player 0's score.
    pub fn pairs(&self) -> Pentanomial {
        self.pairs
    }

    /// Player 0's games in a seat.
    pub fn in_seat(&self, seat: Seat) -> Tally {
        self.seats[seat.index()]
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.seats.iter().map(Tally::games).sum()
    }

    /// The same results for player 1.
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self {
            pairs: self.pairs.flipped(),
            seats: [self.seats[1].flipped(), self.seats[0].flipped()],
            first_of_pair: None,
        }
    }
}

impl Run<'_> {
    /// Plays requests side by side, and gives the results of each.
    pub fn duels(&mut self, requests: Vec<Request>) -> Result<Vec<Duel>> {
        let mut duels = vec![Duel::default(); requests.len()];
        self.play(requests, |index, games| {
            games.iter().for_each(|game| duels[index].record(game));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(duels)
    }
}
