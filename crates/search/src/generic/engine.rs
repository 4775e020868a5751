use std::time::Duration;

use renard_rules::{RuleError, Seat, Status};

use super::alpha_beta::AlphaBeta;
use super::budget::{Budget, Halt, NO_MOVE, NO_SAMPLE};
use super::mcts::Mcts;
use super::{Kind, Level, Random, Searchable};
use crate::level::read_time;
use crate::{Analysis, Fault, Player, Stop};

/// The position that a move is wanted for.
pub(super) struct Root<'a, G: Searchable> {
    pub(super) game: &'a G,
    pub(super) view: &'a G::View,
    /// A sample of the view, never the real state.
    pub(super) state: G::State,
    pub(super) seat: Seat,
    /// The legal moves, shuffled so that ties fall at random. There is at least one.
    pub(super) moves: &'a [G::Move],
}

enum Method<G: Searchable> {
    AlphaBeta(AlphaBeta<G>),
    Mcts(Mcts<G>),
}

/// A player of any [`Searchable`] game.
///
/// The score of its [`Analysis`] is [`WIN`](super::WIN) less the plies for a proved win. Otherwise alpha-beta gives
/// the weighted features times [`UNIT`](renard_eval::fox::UNIT), and Monte Carlo tree search its wins less its losses in a
/// thousand simulations.
pub struct Engine<G: Searchable> {
    /// For each seat: its method, and its limit on nodes.
    seats: [(Method<G>, Option<u64>); 2],
    time: Option<Duration>,
    time_cap: Option<Duration>,
    random: Random,
    moves: Vec<G::Move>,
    analysis: Option<Analysis<G::Move>>,
}

impl<G: Searchable> Engine<G> {
    /// An engine that plays alike in both seats.
    pub fn new(game: &G, level: &Level) -> Result<Self, RuleError> {
        Self::by_seat(game, [level, level])
    }

    /// An engine with a level for each seat. They must agree on `time` and `time_cap`.
    pub fn by_seat(game: &G, [first, second]: [&Level; 2]) -> Result<Self, RuleError> {
        if (&first.time, &first.time_cap) != (&second.time, &second.time_cap) {
            return Err(RuleError::new("`time` and `time_cap` cannot differ by seat"));
        }
        let mut random = Random::new(0);
        if game.sample(&game.view(&game.start(0), Seat::First), &mut random).is_none() {
            return Err(RuleError::new("the game cannot sample a view, so a search would have to see what it hides"));
        }
        Ok(Self {
            seats: [(Self::method(game, first)?, first.nodes), (Self::method(game, second)?, second.nodes)],
            time: read_time("time", first.time.as_deref())?,
            time_cap: read_time("time_cap", first.time_cap.as_deref())?,
            random,
            moves: Vec::new(),
            analysis: None,
        })
    }

    fn method(game: &G, level: &Level) -> Result<Method<G>, RuleError> {
        let level = level.completed(game)?;
        match level.kind {
            _ if !level.is_limited() => Err(RuleError::new("a player needs a limit, such as `nodes`")),
            Some(Kind::AlphaBeta) => Ok(Method::AlphaBeta(AlphaBeta::new(game, &level))),
            _ => Ok(Method::Mcts(Mcts::new(&level))),
        }
    }

    fn search(&mut self, game: &G, view: &G::View, stop: &Stop<'_>) -> Result<Analysis<G::Move>, Halt> {
        let state = game.sample(view, &mut self.random).ok_or(NO_SAMPLE)?;
        let Status::ToMove(seat) = game.status(&state) else { return Err(Halt::Rules("the game is over")) };
        self.moves.clear();
        game.moves(view, &mut self.moves);
        if self.moves.is_empty() {
            return Err(NO_MOVE);
        }
        self.random.shuffle(&mut self.moves);

        let root = Root { game, view, state, seat, moves: &self.moves };
        let (method, nodes) = &mut self.seats[seat.index()];
        let mut budget = Budget::new(*nodes, stop);
        let mut analysis = match method {
            Method::AlphaBeta(search) => search.run(&root, &mut budget, &mut self.random)?,
            Method::Mcts(search) => search.run(&root, &mut budget, &mut self.random)?,
        };
        analysis.nodes = budget.nodes();
        Ok(analysis)
    }
}

impl<G: Searchable> Player<G> for Engine<G> {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.random = Random::new(seed);
        self.analysis = None;
        Ok(())
    }

    fn choose(&mut self, game: &G, view: &G::View, stop: &Stop<'_>) -> Result<G::Move, Fault> {
        self.analysis = None;
        match self.search(game, view, stop) {
            Ok(analysis) => Ok(self.analysis.insert(analysis).line[0]),
            Err(Halt::Rules(cause)) => Err(Fault::fatal(cause)),
            Err(Halt::Limit) => unreachable!("a search that meets a limit answers with the best that it has"),
        }
    }

    fn analysis(&self) -> Option<Analysis<G::Move>> {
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
