use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use renard_eval::ants::Evaluator;
use renard_rules::RuleError;
use renard_rules::ants::{Ants, Move, Scoring, View};

use super::settings::Settings;
use super::{Level, race};
use crate::level::read_time;
use crate::{Analysis, Fault, Player, Stop};

/// Plays either side of Ants, under any variant, at a [`Level`].
///
/// It keeps nothing between moves: a move follows from the level, the game's seed and the view.
#[derive(Clone, Debug)]
pub struct Engine {
    settings: [Settings; 2],
    /// Each side's weights, made ready for the scoring that it last met.
    evaluators: [Option<(Scoring, Evaluator)>; 2],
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
        Ok(Self { settings: Settings::of(level)?, evaluators: [None, None], time, time_cap, seed: 0, analysis: None })
    }
}

impl Player<Ants> for Engine {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        (self.seed, self.analysis) = (seed, None);
        Ok(())
    }

    fn choose(&mut self, game: &Ants, view: &View, stop: &Stop<'_>) -> Result<Move, Fault> {
        let scoring = game.scoring();
        let settings = &self.settings[view.seat().index()];
        let ready = &mut self.evaluators[view.seat().index()];
        ready.take_if(|(ready_for, _)| *ready_for != scoring);
        let (_, evaluator) = ready.get_or_insert_with(|| (scoring, settings.evaluator(scoring)));

        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(view.table().tiles().len() as u64);
        self.analysis = race::search(settings, evaluator, view, rng, *stop);
        let analysis =
            self.analysis.as_ref().ok_or_else(|| Fault::fatal("the game is over, or it is the other's turn"))?;
        Ok(analysis.line[0])
    }

    /// The line holds the chosen move alone, since the reply depends on a hidden hand.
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
