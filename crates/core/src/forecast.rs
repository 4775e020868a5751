//! What an experiment would cost, without storing anything.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use renard_search::Stop;
use renard_store::run::{self, StoredRun};
use renard_store::{ErrorKind, Result};

use crate::arena::ScheduledGame;
use crate::experiment::TitledStage;
use crate::openings::Book;
use crate::stage::Pairing;
use crate::{Arena, Experiment, Options, Plan};

/// About how long a forecast takes, on each thread.
const BUDGET: Duration = Duration::from_secs(4);
/// How many of a stage's pairings are timed. The others are scaled from them.
const MOST_TIMED: usize = 12;
/// A slow pairing may take so many times its share of the budget, to finish one game.
const OVERRUN: u32 = 10;

/// What one stage would do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// Its title.
    pub title: String,
    /// The games that it has left to play.
    pub games: u64,
    /// The games that are stored already, which the other figures leave out.
    pub stored_games: u64,
    /// The fewest that it may need.
    pub fewest_games: u64,
    /// Whether it may need fewer than `games`.
    pub may_stop_early: bool,
    /// About how long they take here, from a few games played now.
    pub seconds: f64,
    /// Whether some games were too slow to time, so that `seconds` is a lower bound.
    pub too_slow_to_time: bool,
    /// The least Elo difference between two players that it would show four times in five.
    pub detectable_elo: Option<f64>,
}

impl Experiment {
    /// Each stage's plan less what the stored run has of it, with the number of those games.
    fn plans_left(&self) -> Vec<(Plan, u64)> {
        let run = StoredRun::open(&run::path_of(self.game_entry.setup.data(), &self.manifest.id)).ok();
        let mut unclaimed = run.as_ref().map_or(0, StoredRun::games);
        let left = |(index, stage): (u32, &TitledStage)| {
            let ended = run.as_ref().and_then(|run| run.stage(index)).map(|stage| stage.game_count());
            let stored = ended.unwrap_or(unclaimed.min(stage.plan.games()));
            unclaimed = unclaimed.saturating_sub(stored);
            (stage.plan.less(if ended.is_some() { u64::MAX } else { stored }), stored)
        };
        (0..).zip(&self.stages).map(left).collect()
    }

    /// Times a few games of each stage, in a few seconds.
    pub fn forecast(&self, options: &Options) -> Result<Vec<Forecast>> {
        self.try_out_players(options)?;
        let (plans, stored): (Vec<Plan>, Vec<u64>) = self.plans_left().into_iter().unzip();
        let asked = options.thread_pool()?.current_num_threads();
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(asked);
        let timed: Vec<(usize, &Pairing)> = plans
            .iter()
            .enumerate()
            .flat_map(|(stage, plan)| sample(plan).map(move |pairing| (stage, pairing)))
            .collect();
        let share = (BUDGET * cores as u32 / timed.len().max(1) as u32).min(BUDGET / 4);
        let time = |&(_, pairing): &(usize, &Pairing)| {
            time_a_game(self.game_entry.arena()?, pairing, self.manifest.seed, share, options)
        };
        let threads = options.clone().threads(cores).thread_pool()?;
        let times = threads.install(|| timed.par_iter().map(time).collect::<Result<Vec<_>>>())?;
        let forecast = |(stage, plan): (usize, &Plan)| {
            let own = || {
                timed
                    .iter()
                    .zip(&times)
                    .filter(move |((of, _), _)| *of == stage)
                    .map(|((_, pairing), time)| (pairing, time))
            };
            let seconds: f64 = own().map(|(pairing, (seconds, _))| seconds * pairing.games as f64).sum();
            let effort: f64 = own().map(|(pairing, _)| pairing.effort()).sum();
            Forecast {
                title: plan.title.clone(),
                games: plan.games(),
                stored_games: stored[stage],
                fewest_games: plan.fewest_games.unwrap_or(if plan.may_stop_early { 0 } else { plan.games() }),
                may_stop_early: plan.may_stop_early,
                seconds: if effort > 0.0 { seconds * plan.effort() / effort / cores as f64 } else { 0.0 },
                too_slow_to_time: own().any(|(_, (_, finished))| !finished),
                detectable_elo: plan.pairs_compared.and_then(renard_stats::detectable_elo),
            }
        };
        Ok(plans.iter().enumerate().map(forecast).collect())
    }
}

fn sample(plan: &Plan) -> impl Iterator<Item = &Pairing> {
    plan.pairings.iter().step_by(plan.pairings.len().div_ceil(MOST_TIMED).max(1))
}

/// The seconds that a game takes, and whether any game ended in time.
fn time_a_game(arena: &Arena, pairing: &Pairing, seed: u64, share: Duration, options: &Options) -> Result<(f64, bool)> {
    let mut book = Book::new(arena.clone(), seed, Default::default());
    let began = Instant::now();
    let mut games = 0;
    let interrupted = || options.is_interrupted();
    let late = || interrupted() || began.elapsed() > share * OVERRUN;
    while games == 0 || (games < pairing.games && began.elapsed() < share) {
        let opening = book.positions(&pairing.openings, games..games + 1).concat();
        let scheduled = ScheduledGame { opening, seed: games, first_player: (games % 2) as u8 };
        games += 1;
        match arena.kit().play(
            pairing.players.each_ref().map(|player| player.settings()),
            &mut [&scheduled].into_iter(),
            &Stop::when(&late),
        ) {
            Err(error) if error.kind() == ErrorKind::Interrupted && !interrupted() => {
                return Ok((began.elapsed().as_secs_f64() / games as f64, false));
            }
            played => played?,
        };
    }
    Ok((began.elapsed().as_secs_f64() / games as f64, true))
}
