use std::ops::Range;

use renard_rules::Seat;
use renard_store::Hash;

use crate::{Contender, Openings, PendingBatch, ScheduledGame};

/// The most openings in one batch.
const WIDEST_BATCH: u64 = 8;

/// Some games that a stage wants: two players, on a stretch of numbered openings.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) players: [Contender; 2],
    pub(super) openings: Openings,
    pub(super) numbers: Range<u64>,
    seat: Option<Seat>,
}

impl Request {
    /// A pair of games on each opening: `one` in the first seat, then `other`. They are players 0
    /// and 1 of the records.
    pub fn pairs(one: &Contender, other: &Contender, openings: &Openings, numbers: Range<u64>) -> Self {
        Self { players: [one.clone(), other.clone()], openings: openings.clone(), numbers, seat: None }
    }

    /// One game on each opening instead, with player 0 in this seat.
    #[must_use]
    pub fn seated(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// The same games in batches. Slow players get small ones, so that a stop loses little. A sequential test stops
    /// between batches, so a change here or in [`Contender::effort`] needs a new version of the schedule.
    pub(super) fn batches(self) -> impl Iterator<Item = Self> {
        let width = match self.players[0].effort() + self.players[1].effort() {
            ..=5_000.0 => WIDEST_BATCH,
            ..=20_000.0 => WIDEST_BATCH / 4,
            _ => 1,
        };
        let Range { start, end } = self.numbers;
        (start..end)
            .step_by(width as usize)
            .map(move |first| Self { numbers: first..end.min(first + width), ..self.clone() })
    }

    /// The games of one batch. Each game's seed comes from what it is, never from when or where
    /// it is played. `repeat` tells apart the times that a run asks for the same games.
    pub(super) fn pending(&self, positions: &[String], rules: &Hash, seed: u64, repeat: u64) -> PendingBatch {
        let players = Hash::of("players").and(self.players[0].identity()).and(self.players[1].identity()).key();
        let stream =
            Hash::of("game").and_number(seed).and(players).and_number(self.openings.pool() as u64).and_number(repeat);
        let mut games = Vec::new();
        let mut key = rules.clone().and(players);
        for (number, opening) in self.numbers.clone().zip(positions) {
            for first_player in self.seat.map_or(0..=1, |seat| seat.index() as u8..=seat.index() as u8) {
                let seed = stream.clone().and_number(number).and([first_player]).number();
                key = key.and(opening).and_number(seed).and([first_player]);
                games.push(ScheduledGame { opening: opening.clone(), seed, first_player });
            }
        }
        PendingBatch { key: key.key(), players: self.players.clone(), games }
    }
}
