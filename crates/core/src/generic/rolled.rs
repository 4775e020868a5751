//! The referee knows only seats, so here a game's moves of chance are made from a seed that is part of its state.

use std::time::Duration;

use renard_rules::{Game, RuleError, Seat, Status};
use renard_search::generic::{Engine, Random, Searchable};
use renard_search::{Analysis, Fault, Player, Stop};

/// What stands between a position and its seed, in a game with chance.
const SEED_MARK: &str = " seed ";
/// Chance may move so many times running. Then the seats are asked, and rules that never stop rolling are found out.
const MOST_ROLLS: usize = 10_000;

/// A game in which chance moves by itself. No view holds the seed.
pub struct Rolled<G>(pub(super) G);

/// A game's own state, and the seed of the chance still to come.
#[derive(Clone)]
pub struct Seeded<S> {
    pub(super) inner: S,
    seed: u64,
}

impl<G: Searchable> Rolled<G> {
    /// Moves for chance until it is a seat's turn.
    fn roll(&self, state: &mut Seeded<G::State>) {
        let mut chances = Vec::new();
        for _ in 0..MOST_ROLLS {
            if !self.0.has_chance() || matches!(self.0.status(&state.inner), Status::Over(_)) {
                return;
            }
            chances.clear();
            self.0.chances(&state.inner, &mut chances);
            let mut random = Random::new(state.seed);
            let Some(drawn) = random.weighted(&chances, |&(_, probability)| probability) else { return };
            self.0.play(&mut state.inner, chances[drawn].0);
            state.seed = (random.fraction() * 1e15) as u64;
        }
    }

    fn seeded(&self, inner: G::State, seed: u64) -> Seeded<G::State> {
        let mut state = Seeded { inner, seed };
        self.roll(&mut state);
        state
    }
}

impl<G: Searchable> Game for Rolled<G> {
    type State = Seeded<G::State>;
    type View = G::View;
    type Move = G::Move;

    fn seat_names(&self) -> [&'static str; 2] {
        self.0.seat_names()
    }

    fn start(&self, deal: u64) -> Self::State {
        self.seeded(self.0.start(deal), deal)
    }

    fn status(&self, state: &Self::State) -> Status {
        self.0.status(&state.inner)
    }

    fn view(&self, state: &Self::State, seat: Seat) -> G::View {
        self.0.view(&state.inner, seat)
    }

    fn moves(&self, view: &G::View, out: &mut Vec<G::Move>) {
        self.0.moves(view, out);
    }

    fn play(&self, state: &mut Self::State, chosen: G::Move) {
        self.0.play(&mut state.inner, chosen);
        self.roll(state);
    }

    /// A position that gives no seed has the seed 0.
    fn read_position(&self, text: &str) -> Result<Self::State, RuleError> {
        let split = text.rsplit_once(SEED_MARK).filter(|_| self.0.has_chance());
        let (position, seed) = split.unwrap_or((text, "0"));
        let unreadable =
            |_| RuleError::new(format!("{} is not a seed, which is a whole number", RuleError::quote(seed)));
        Ok(self.seeded(self.0.read_position(position)?, seed.trim().parse().map_err(unreadable)?))
    }

    fn write_position(&self, state: &Self::State) -> String {
        let position = self.0.write_position(&state.inner);
        if self.0.has_chance() { format!("{position}{SEED_MARK}{}", state.seed) } else { position }
    }

    fn write_move(&self, view: &G::View, chosen: G::Move) -> String {
        self.0.write_move(view, chosen)
    }

    fn read_move(&self, view: &G::View, text: &str) -> Result<G::Move, RuleError> {
        self.0.read_move(view, text)
    }

    fn write_view(&self, view: &G::View) -> Option<(String, Vec<String>)> {
        self.0.write_view(view)
    }
}

/// An engine that searches the game itself, where chance's moves are in the open.
pub(super) struct Unrolled<G: Searchable>(pub(super) Engine<G>);

impl<G: Searchable> Player<Rolled<G>> for Unrolled<G> {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.0.new_game(seed)
    }

    fn choose(&mut self, game: &Rolled<G>, view: &G::View, stop: &Stop<'_>) -> Result<G::Move, Fault> {
        self.0.choose(&game.0, view, stop)
    }

    fn analysis(&self) -> Option<Analysis<G::Move>> {
        self.0.analysis()
    }

    fn time_limit(&self) -> Option<Duration> {
        self.0.time_limit()
    }

    fn time_cap(&self) -> Option<Duration> {
        self.0.time_cap()
    }
}
