//! The players of a hosted game: those that the host runs, and outside engines.

use std::sync::Arc;
use std::time::{Duration, Instant};

use renard_host::protocol::{Choice, Player, Request, Seed, Situation, Think, Turn};
use renard_rules::RuleError;
use renard_search::{Analysis, Fault, Stop, read_duration};
use renard_store::{Error, Result};

use super::HostedKit;
use super::kit::{line, seat_of};
use crate::arena::{DynPlayer, error_of};
use crate::{OutsideEngine, Reply, Settings, Thought};

pub(super) enum Mover {
    /// A generic engine or the random player, with completed settings.
    Hosted(Settings),
    Outside(Box<dyn OutsideEngine>),
}

/// An outside engine's legal move for the seat with this index, and how long it thought.
pub(super) fn ask_outside(
    engine: &mut dyn OutsideEngine,
    moves: &str,
    seat: u8,
    legal: &[String],
    stop: &Stop<'_>,
) -> (std::result::Result<Reply, Fault>, Duration) {
    let moves = moves.split_whitespace().collect::<Vec<_>>().join(" ");
    let began = Instant::now();
    let reply = engine.choose(&crate::Turn { opening: None, moves, seat: seat_of(seat) }, stop);
    let time = began.elapsed().saturating_sub(reply.as_ref().map_or(Duration::ZERO, |reply| reply.setup_time));
    let checked = reply.and_then(|reply| {
        if legal.contains(&reply.chosen) {
            return Ok(reply);
        }
        Err(engine.rejected(&RuleError::new(format!("{} is not a legal move here", RuleError::quote(&reply.chosen)))))
    });
    (checked, time)
}

/// A player that is asked for one move after another.
pub(super) struct HostedPlayer {
    kit: Arc<HostedKit>,
    mover: Mover,
    seed: u64,
    time: Option<Duration>,
    time_cap: Option<Duration>,
}

impl HostedPlayer {
    pub(super) fn new(mover: Mover, settings: &Settings, kit: Arc<HostedKit>) -> Self {
        let is_hosted = matches!(mover, Mover::Hosted(_));
        let time = |key| settings.text(key).filter(|_| is_hosted).and_then(|text| read_duration(text).ok());
        Self { kit, mover, seed: 0, time: time("time"), time_cap: time("time_cap") }
    }

    /// The outer error is the rules' or the caller's, and the inner one the player's.
    fn ask(&mut self, moves: String, stop: &Stop<'_>) -> Result<std::result::Result<Thought, Fault>> {
        let engine = match &mut self.mover {
            Mover::Outside(engine) => engine,
            Mover::Hosted(settings) => {
                let player = Player { settings: settings.0.clone(), seed: Seed(self.seed) };
                let request = Request::Think(Think { moves, player, capped: false });
                return self.kit.pool.ask(&request, stop).map(thought_of).map(Ok);
            }
        };
        let Situation { turn, legal } = self.kit.situation_after(moves.clone())?;
        let seat = match turn {
            Turn::Seat(seat) => seat,
            Turn::Chance => return Err(Error::bad_input("chance is to move, so no player has a choice")),
            Turn::Over(_) => return Err(Error::bad_input("the game is over")),
        };
        let (reply, time) = ask_outside(engine.as_mut(), &moves, seat, &legal, stop);
        Ok(reply.map(|Reply { chosen, mut analysis, .. }| {
            analysis.iter_mut().for_each(|analysis| analysis.line = vec![chosen.clone()]);
            Thought { best: Some(chosen), outcome: None, analysis, seconds: time.as_secs_f64() }
        }))
    }
}

fn thought_of(choice: Choice) -> Thought {
    let best = choice.line.first().cloned();
    let analysis = choice.search.map(|search| {
        let mut analysis = Analysis::new(search.score, choice.line);
        (analysis.depth, analysis.nodes) = (search.depth, search.nodes);
        analysis
    });
    Thought { best, outcome: None, analysis, seconds: choice.micros as f64 / 1e6 }
}

impl DynPlayer for HostedPlayer {
    fn begin_trial(&mut self) -> Option<Fault> {
        self.new_game(0).err().map(|error| Fault::fatal(error.to_string()))
    }

    fn try_move(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Option<Fault>> {
        Ok(self.ask(line(position, moves), stop)?.err())
    }

    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        if let Mover::Outside(engine) = &mut self.mover {
            engine.new_game(seed);
        }
        Ok(())
    }

    fn think(&mut self, position: &str, moves: &str, stop: &Stop<'_>) -> Result<Thought> {
        self.ask(line(position, moves), stop)?.map_err(|fault| error_of(&fault, Error::failed))
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    fn time_cap(&self) -> Option<Duration> {
        self.time_cap
    }
}
