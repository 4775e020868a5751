//! A run's games as rows, for exports and analysis.

use super::{GameRecord, StoredRun};
use crate::Result;

/// One game of a run, and its place there.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameRow<'a> {
    /// Its number in the run, from 1.
    pub number: u64,
    /// The stage that it counts for, from 1. `None` if that stage has not ended.
    pub stage: Option<u32>,
    /// The number in the run, from 1, of the pair that it is half of: two games on one opening, with the seats
    /// swapped.
    pub pair: Option<u64>,
    /// The names of the first and the second seat's players.
    pub players: [&'a str; 2],
    /// Their settings, as JSON text.
    pub settings: [&'a str; 2],
    /// The game.
    pub game: &'a GameRecord,
}

impl StoredRun {
    /// Hands each sound game to `visit`, in order.
    pub fn each_row(&self, mut visit: impl FnMut(GameRow<'_>) -> Result<()>) -> Result<()> {
        let mut stages = self.contents.closings.values().flat_map(|closing| {
            closing.counted.iter().filter(|key| self.has_batch(key)).map(|_| closing.stage.saturating_add(1))
        });
        let mut number = 0;
        let mut pairs = 0;
        for key in self.batch_keys() {
            let stage = stages.next();
            let Some(batch) = self.batch(&key)? else { continue };
            let is_paired = batch.is_paired();
            for game in &batch.games {
                number += 1;
                pairs += u64::from(is_paired && game.first_player == 0);
                let seated = [0, 1].map(|seat| &batch.players[game.seat_of(seat)]);
                let (players, settings) = (seated.map(|one| &*one.name), seated.map(|one| &*one.settings));
                visit(GameRow { number, stage, pair: is_paired.then_some(pairs), players, settings, game })?;
            }
        }
        Ok(())
    }
}
