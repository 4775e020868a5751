use std::sync::Arc;
use std::time::Duration;

use renard_eval::fox::network::Network;
use renard_rules::RuleError;
use renard_rules::fox::{FoxAndHens, History, Move};

use super::Level;
use super::context::Tables;
use super::root::Root;
use super::settings::Settings;
use crate::level::read_time;
use crate::{Analysis, Fault, Player, Stop};

/// Plays either side of Fox and Hens at a [`Level`].
///
/// Unless the level is `stateless`, it keeps its tables until [`new_game`](Player::new_game), and calling that
/// before every move costs strength.
#[derive(Clone, Debug)]
pub struct Engine {
    settings: [Settings; 2],
    /// The sides may weigh positions differently, so each has its own, made at its first move.
    tables: [Option<Tables>; 2],
    time: Option<Duration>,
    time_cap: Option<Duration>,
    seed: u64,
    analysis: Option<Analysis<Move>>,
}

impl Engine {
    /// Refuses unknown features, numbers out of range, and a level that nothing limits.
    pub fn new(level: &Level) -> Result<Self, RuleError> {
        let time = read_time("time", level.time.as_deref())?;
        let time_cap = read_time("time_cap", level.time_cap.as_deref())?;
        let settings = Settings::of(level, time)?;
        Ok(Self { settings, tables: [None, None], time, time_cap, seed: 0, analysis: None })
    }

    /// Makes the `learnt` feature ask this network instead of the shipped one, on both sides.
    #[must_use]
    pub fn with_network(mut self, network: Arc<Network>) -> Self {
        for settings in &mut self.settings {
            settings.evaluator = settings.evaluator.clone().with_network(network.clone());
        }
        Self { tables: [None, None], ..self }
    }

    fn root<'a>(&'a mut self, game: &History, stop: Stop<'a>) -> Result<Root<'a>, Fault> {
        if game.ending().is_some() {
            return Err(Fault::fatal("the game is over"));
        }
        let side = game.position().to_move().index();
        let settings = &self.settings[side];
        let tables = &mut self.tables[side];
        if tables.is_none() {
            *tables = Tables::new(settings);
        }
        let too_large = || Fault::fatal(format!("there is no memory for a table of {} KiB", settings.table_kib));
        Ok(tables.as_mut().ok_or_else(too_large)?.begin_search(settings, game, self.seed, stop))
    }
}

impl Player<FoxAndHens> for Engine {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.tables.iter_mut().flatten().for_each(Tables::clear);
        (self.seed, self.analysis) = (seed, None);
        Ok(())
    }

    fn choose(&mut self, _game: &FoxAndHens, view: &History, stop: &Stop<'_>) -> Result<Move, Fault> {
        let analysis = self.root(view, *stop)?.search();
        Ok(self.analysis.insert(analysis).line[0])
    }

    /// A win in `n` plies scores a million less `n`: see [`plies_to_win`](super::plies_to_win).
    fn analysis(&self) -> Option<Analysis<Move>> {
        self.analysis.clone()
    }

    fn nodes(&self) -> u64 {
        self.analysis.as_ref().map_or(0, |analysis| analysis.nodes)
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    fn time_cap(&self) -> Option<Duration> {
        self.time_cap
    }
}

#[cfg(test)]
mod tests {
    use renard_rules::fox::Position;

    use super::super::cpu::{Bmi, InstructionSet, Portable};
    use super::*;

    fn analysis_with(cpu: impl InstructionSet) -> Analysis<Move> {
        let mut engine = Engine::new(&Level { nodes: Some(20_000), ..Level::default() }).unwrap();
        engine.root(&History::new(Position::START), Stop::never()).unwrap().search_with(cpu)
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn every_instruction_set_finds_the_same() {
        let portable = analysis_with(Portable);
        assert_eq!(portable.nodes, 20_000);
        if let Some(analysis) = Bmi::detect().map(analysis_with) {
            assert_eq!(analysis, portable);
        }
    }
}
