//! From judged games to rates with intervals.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use renard_harness::estimate;
use renard_rules::Seat;
use renard_rules::fox::{Ending, HENS};
use renard_stats::share;
use renard_store::Result;
use renard_store::findings::Estimate;
use renard_store::run::GameRecord;

use crate::fox::solved::tables::Tables;
use crate::fox::solved::{JudgedMove, Slip, replayed, review};
use renard_stats::{ratio_of_totals, share_of_turns};

/// How a game ended for hens who had a won board at some time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conversion {
    Won,
    /// The board was no longer won at the end.
    ThrownAway,
    /// It still was, at a third repetition or at the move cap.
    Repeated,
    Capped,
}

/// What the player under test did in one game.
pub(super) struct GameMetrics {
    seat: Seat,
    /// Equal for games that are the same move for move.
    fingerprint: u64,
    /// The positions in which it could give up its win or hold, and how often it did.
    chances: u64,
    blunders: u64,
    /// Whether it won as hens, or did not lose as fox, if the opening was its to win or hold.
    kept: Option<bool>,
    /// What came of its win, if it played the hens and had one.
    conversion: Option<Conversion>,
    /// The moves wasted, and the moves on which that was measured.
    wasted: (u64, u64),
}

impl GameMetrics {
    /// Judges player 0 of a game.
    pub(super) fn of(tables: &Tables, record: &GameRecord) -> Result<Self> {
        let game = replayed(record)?;
        tables.require(game.opening())?;
        let table = &tables.table;
        let seat = Seat::BOTH[record.seat_of(0)];
        let own: Vec<JudgedMove> =
            review(table, &game)?.into_iter().filter(|judged| judged.position.to_move() == seat).collect();
        let wasted = own.iter().filter_map(JudgedMove::moves_wasted);
        let hens_won = record.winner == Some(HENS.index() as u8);
        let still_won = table.hens_win(game.position())?;
        let conversion = match game.ending() {
            _ if hens_won => Conversion::Won,
            Some(Ending::Repetition) if still_won => Conversion::Repeated,
            Some(Ending::MoveCap) if still_won => Conversion::Capped,
            _ => Conversion::ThrownAway,
        };
        let had_a_win = seat == HENS && (still_won || own.iter().any(|judged| judged.before.hens_win()));
        Ok(Self {
            seat,
            fingerprint: BuildHasherDefault::<DefaultHasher>::new().hash_one((seat, &record.opening, &record.moves)),
            chances: own.iter().filter(|judged| judged.could_blunder).count() as u64,
            blunders: own.iter().filter(|judged| judged.slip == Some(Slip::Blunder)).count() as u64,
            kept: (table.hens_win(game.opening())? == (seat == HENS)).then_some(hens_won == (seat == HENS)),
            conversion: had_a_win.then_some(conversion),
            wasted: wasted.fold((0, 0), |(sum, moves), wasted| (sum + u64::from(wasted), moves + 1)),
        })
    }
}

/// One player's games.
pub(super) struct PlayerMetrics {
    pub(super) name: String,
    seats: [SeatMetrics; 2],
    distinct: HashSet<u64>,
}

/// One player's games in one seat.
#[derive(Default)]
pub(super) struct SeatMetrics(Vec<GameMetrics>);

impl PlayerMetrics {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), seats: Default::default(), distinct: HashSet::new() }
    }

    pub(super) fn record(&mut self, game: GameMetrics) {
        self.distinct.insert(game.fingerprint);
        self.seats[game.seat.index()].0.push(game);
    }

    pub(super) fn in_seat(&self, seat: Seat) -> &SeatMetrics {
        &self.seats[seat.index()]
    }

    pub(super) fn games(&self) -> u64 {
        self.seats.iter().map(|side| side.0.len() as u64).sum()
    }

    pub(super) fn duplicates(&self) -> u64 {
        self.games() - self.distinct.len() as u64
    }
}

impl SeatMetrics {
    pub(super) fn chances(&self) -> u64 {
        self.0.iter().map(|game| game.chances).sum()
    }

    pub(super) fn blunder_rate(&self) -> Estimate {
        share_of_turns(self.0.iter().map(|game| (game.blunders, game.chances))).into()
    }

    /// The openings that it kept, and those that were its to win or hold.
    pub(super) fn kept(&self) -> (u64, u64) {
        self.0.iter().filter_map(|game| game.kept).fold((0, 0), |(kept, all), one| (kept + u64::from(one), all + 1))
    }

    pub(super) fn kept_rate(&self) -> Estimate {
        let (kept, all) = self.kept();
        estimate(share(kept, all))
    }

    /// The games in which it had a win as hens.
    pub(super) fn wins_had(&self) -> u64 {
        self.0.iter().filter(|game| game.conversion.is_some()).count() as u64
    }

    pub(super) fn ended(&self, conversion: Conversion) -> u64 {
        self.0.iter().filter(|game| game.conversion == Some(conversion)).count() as u64
    }

    pub(super) fn wasted_a_move(&self) -> Estimate {
        ratio_of_totals(self.0.iter().map(|game| game.wasted)).into()
    }
}
