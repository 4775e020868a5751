//! Outside engines that think for longer than they were asked to, as their stored games show.

use std::collections::BTreeMap;
use std::time::Duration;

use renard_rules::Seat;
use renard_store::Result;
use renard_store::run::GameRecord;

use crate::{Arena, Contender};

/// An engine may overrun its time by this factor, and then by `LAG`, without a warning.
const TOLERANCE: f64 = 1.2;
/// What pipes and the system's scheduler may add to a move.
const LAG: Duration = Duration::from_millis(2);
/// A sweep has a player for each setting, and they tend to overrun alike.
const MOST_WARNINGS: usize = 5;

/// The thinking of each outside player, by its name and its time for a move.
#[derive(Default)]
pub(super) struct Overtime(BTreeMap<(String, Duration), Thinking>);

#[derive(Default)]
struct Thinking {
    moves: u64,
    micros: u64,
}

impl Overtime {
    pub(super) fn add(&mut self, arena: &Arena, players: &[Contender; 2], games: &[GameRecord]) -> Result<()> {
        let limit = |player: &Contender, seat| player.limits(seat).time.filter(|_| player.is_outside());
        if players.iter().all(|player| Seat::BOTH.map(|seat| limit(player, seat)) == [None; 2]) {
            return Ok(());
        }
        // A forfeited game's time includes the wait for a move that never came.
        for game in games.iter().filter(|game| game.forfeit.is_none()) {
            let moves = arena.kit().moves_by_seat(game)?;
            for seat in Seat::BOTH {
                let player = &players[game.seat_of(seat.index())];
                let Some(limit) = limit(player, seat) else { continue };
                let thinking = self.0.entry((player.name().to_owned(), limit)).or_default();
                thinking.moves += moves[seat.index()];
                thinking.micros = thinking.micros.saturating_add(game.micros[seat.index()]);
            }
        }
        Ok(())
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let warning = |((name, limit), thinking): (&(String, Duration), &Thinking)| {
            let mean = Duration::from_micros(thinking.micros.checked_div(thinking.moves)?);
            (mean > limit.mul_f64(TOLERANCE) + LAG).then(|| {
                format!(
                    "{name} overran its time: it took {mean:.1?} a move on average, and was given {limit:?}. \
                     Its results are not those of that limit."
                )
            })
        };
        self.0.iter().filter_map(warning).take(MOST_WARNINGS)
    }
}
