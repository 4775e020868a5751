//! Whom a tuner or a sweep plays against, and in which seat.

use std::ops::Range;

use renard_core::{Contender, Duel, Openings, Plan, PlayerRef, Request, Run, StageReader};
use renard_rules::Seat;
use renard_stats::Interval;
use renard_store::Result;

use crate::words::{listed, listed_names};

pub(super) struct Opposition {
    opponents: Vec<PlayerRef>,
    /// The one seat that the player takes. `None` for both in turn.
    pub(super) seat: Option<Seat>,
    seats: [&'static str; 2],
}

impl Opposition {
    /// Reads `against` and `seat`. Without `against`, the opponent is the player under `own_key`, unchanged.
    pub(super) fn read(stage: &mut StageReader<'_, '_>, own_key: &str) -> Result<Self> {
        let opponents = if stage.has("against") { stage.players("against")? } else { vec![stage.player(own_key)?] };
        if opponents.is_empty() {
            return Err(stage.refuse("against", "`against` names no player"));
        }
        let seats = stage.arena()?.seats();
        let name = stage.choice("seat", &seats)?;
        let seat = Seat::BOTH.into_iter().find(|seat| Some(seats[seat.index()]) == name);
        Ok(Self { opponents, seat, seats })
    }

    pub(super) fn opponents(&self, run: &Run<'_>) -> Result<Vec<Contender>> {
        self.opponents.iter().map(|opponent| run.player(opponent)).collect()
    }

    pub(super) fn count(&self) -> u64 {
        self.opponents.len() as u64
    }

    pub(super) fn games_an_opening(&self) -> u64 {
        if self.seat.is_some() { 1 } else { 2 }
    }

    /// Adds so many games of a player, shared among the opponents.
    pub(super) fn plan(&self, plan: Plan, player: &Contender, openings: &Openings, games: u64) -> Plan {
        (0..).zip(&self.opponents).fold(plan, |plan, (index, opponent)| {
            let share = part_of(&(0..games), index, self.count());
            plan.playing(player, opponent.stand_in(), openings, share.end - share.start)
        })
    }

    /// A player's games on some openings. Each opponent gets openings of its own, so that pooled results are
    /// independent. `turn` rotates the opponents, for when the openings do not divide evenly among them.
    pub(super) fn requests(
        &self,
        player: &Contender,
        opponents: &[Contender],
        (openings, numbers): (&Openings, Range<u64>),
        turn: u64,
    ) -> Vec<Request> {
        let request = |index: u64| {
            let share = Some(part_of(&numbers, index, self.count())).filter(|share| !share.is_empty())?;
            let pairs = Request::pairs(player, &opponents[((index + turn) % self.count()) as usize], openings, share);
            Some(self.seat.into_iter().fold(pairs, Request::seated))
        };
        (0..self.count()).filter_map(request).collect()
    }

    pub(super) fn score(&self, duel: &Duel) -> Interval {
        self.seat.map_or_else(|| duel.pairs().score(), |seat| duel.in_seat(seat).score())
    }

    pub(super) fn elo(&self, duel: &Duel) -> Interval {
        self.seat.map_or_else(|| duel.pairs().elo(), |seat| duel.in_seat(seat).elo())
    }

    pub(super) fn seat_name(&self) -> Option<&'static str> {
        self.seat.map(|seat| self.seats[seat.index()])
    }

    pub(super) fn names(&self) -> String {
        listed(&self.opponents.iter().map(PlayerRef::name).collect::<Vec<_>>())
    }

    /// Such as "as fox against novice and casual".
    pub(super) fn describe(&self) -> String {
        let seat = self.seat_name().map(|seat| format!("as {seat} ")).unwrap_or_default();
        format!("{seat}against {}", self.names())
    }

    /// The same for a sentence, where names are set apart.
    pub(super) fn in_a_sentence(&self) -> String {
        let seat = self.seat_name().map(|seat| format!("as {seat} ")).unwrap_or_default();
        format!("{seat}against {}", listed_names(&self.opponents.iter().map(PlayerRef::name).collect::<Vec<_>>()))
    }
}

/// One of `count` nearly equal parts of a range.
pub(super) fn part_of(whole: &Range<u64>, index: u64, count: u64) -> Range<u64> {
    let start_of = |index: u64| whole.start + index * (whole.end - whole.start) / count;
    start_of(index)..start_of(index + 1)
}

/// Player 0's share of the points, with no interval. Equal shares give exactly equal numbers.
pub(super) fn exact_score(duel: &Duel) -> f64 {
    let games = duel.in_seat(Seat::First) + duel.in_seat(Seat::Second);
    (2 * games.wins + games.draws) as f64 / (2 * games.games()) as f64
}
