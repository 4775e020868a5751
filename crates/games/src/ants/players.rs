//! The players that come with Ants.

use std::time::Duration;

use renard_harness::Settings;
use renard_rules::ants::{Move, View};
use renard_search::ants::{Engine, Level};
use renard_search::{Analysis, Fault, Player, Stop};

use super::mix::{Mix, Under};
use crate::levels;

pub(super) fn shipped() -> Vec<(Vec<&'static str>, Settings)> {
    let mut players = levels::five([
        include_str!("../../levels/ants/beginner.toml"),
        include_str!("../../levels/ants/amateur.toml"),
        include_str!("../../levels/ants/intermediate.toml"),
        include_str!("../../levels/ants/expert.toml"),
        include_str!("../../levels/ants/master.toml"),
    ]);
    players.push(levels::shipped(&["novice"], include_str!("../../levels/ants/novice.toml")));
    players.push((vec!["greedy"], Settings::of(&Level::greedy()).expect("a level is plain data")));
    players
}

/// The engine, told which variant each deal is played under.
pub(super) struct InMix(pub(super) Engine);

impl Player<Mix> for InMix {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.0.new_game(seed)
    }

    fn choose(&mut self, mix: &Mix, view: &Under<View>, stop: &Stop<'_>) -> Result<Move, Fault> {
        self.0.choose(mix.game_of(view), &view.inner, stop)
    }

    fn analysis(&self) -> Option<Analysis<Move>> {
        self.0.analysis()
    }

    fn time_limit(&self) -> Option<Duration> {
        self.0.time_limit()
    }

    fn time_cap(&self) -> Option<Duration> {
        self.0.time_cap()
    }
}
