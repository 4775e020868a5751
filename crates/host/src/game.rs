//! A runtime's rules as a game that the generic engines can search.

use renard_rules::{Game, Outcome, RuleError, Seat, Status};
use renard_search::generic::{Feature, Random, Searchable};

use crate::protocol::{Fault, Outline, START, Situation, Turn};
use crate::supervisor::{Halt, Line, Result, Supervisor};
use crate::{Move, Runtime};

/// What every state looks like after a fault, so that a search winds up without another call.
const ABANDONED: Status = Status::Over(Outcome::draw(""));
/// How far from 1 the probabilities of chance's moves may add up.
const TOLERANCE: f64 = 1e-3;

pub(crate) struct HostedGame<R: Runtime> {
    pub(crate) rules: Supervisor<R>,
    pub(crate) outline: Outline,
    pub(crate) feature_names: Vec<String>,
    start: State<R::State>,
}

/// One of the rules' states, with what has been asked about it.
pub(crate) struct State<S> {
    pub(crate) inner: S,
    pub(crate) line: Line,
    pub(crate) status: Status,
    /// Empty unless chance is to move.
    pub(crate) chances: Vec<(Move, f64)>,
}

impl<S: Clone> Clone for State<S> {
    fn clone(&self) -> Self {
        let line = Line { moves: self.line.moves.clone(), sampled_at: self.line.sampled_at };
        Self { inner: self.inner.clone(), line, status: self.status, chances: self.chances.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.inner.clone_from(&source.inner);
        self.line.moves.clone_from(&source.line.moves);
        self.line.sampled_at = source.line.sampled_at;
        self.status = source.status;
        self.chances.clone_from(&source.chances);
    }
}

impl<S> State<S> {
    pub(crate) fn turn(&self) -> Turn {
        match self.status {
            Status::Over(outcome) => Turn::Over(outcome.winner.map(|seat| seat.index() as u8)),
            Status::ToMove(_) if !self.chances.is_empty() => Turn::Chance,
            Status::ToMove(seat) => Turn::Seat(seat.index() as u8),
        }
    }

    pub(crate) fn plies(&self) -> usize {
        self.line.moves.len()
    }
}

impl<R: Runtime> HostedGame<R> {
    pub(crate) fn new(runtime: R, outline: Outline, is_tracing: bool) -> Result<Self> {
        let rules = Supervisor::new(runtime, is_tracing);
        let line = Line::default();
        let inner = rules.call("start", &line, R::start);
        rules.sound()?;
        let inner = inner.ok_or(Halt::Fault(Fault::default()))?;
        let named = outline.has_features.then(|| rules.call("features", &line, |rules| rules.feature_names(&inner)));
        let start = State { inner, line, status: ABANDONED, chances: Vec::new() };
        let mut game = Self { rules, outline, feature_names: named.flatten().unwrap_or_default(), start };
        let mut start = game.start.clone();
        game.examine(&mut start);
        game.start = start;
        game.rules.sound().map(|()| game)
    }

    /// Asks the rules who acts next.
    #[inline]
    pub(crate) fn examine(&self, state: &mut State<R::State>) {
        state.chances.clear();
        state.status = self.status_by_the_rules(state).unwrap_or(ABANDONED);
    }

    #[inline]
    fn status_by_the_rules(&self, state: &mut State<R::State>) -> Option<Status> {
        let State { inner, line, chances, .. } = state;
        if let Some(winner) = self.rules.call("result", line, |rules| rules.result(inner))? {
            return Some(Status::Over(winner.map_or(Outcome::draw(""), |seat| Outcome::win(seat, ""))));
        }
        if self.outline.has_chances {
            self.rules.call("chances", line, |rules| rules.chances(inner, chances))?;
        }
        if chances.is_empty() {
            return self.rules.call(R::TO_MOVE, line, |rules| rules.to_move(inner)).map(Status::ToMove);
        }
        let total: f64 = chances.iter().map(|&(_, probability)| probability).sum();
        if (total - 1.0).abs() < TOLERANCE && chances.iter().all(|&(_, probability)| probability >= 0.0) {
            return Some(Status::ToMove(Seat::First));
        }
        let cause = format!("the probabilities of `chances` must be 0 or more and add up to 1, and come to {total}");
        self.rules.fail(line, cause, Vec::new());
        None
    }

    /// The moves of whoever acts next.
    pub(crate) fn options(&self, state: &State<R::State>) -> Result<Vec<Move>> {
        let mut moves: Vec<Move> = state.chances.iter().map(|&(chosen, _)| chosen).collect();
        if let Turn::Seat(_) = state.turn() {
            self.legal_moves(state, Seat::First, &mut moves);
        }
        self.rules.sound().map(|()| moves)
    }

    /// A move's name, which must be able to stand in a position.
    pub(crate) fn name(&self, state: &State<R::State>, chosen: Move) -> Result<String> {
        let name = self.rules.runtime.name(chosen);
        if name.is_empty() || name.contains(|c: char| c.is_whitespace() || c.is_control()) {
            return self.rules.mistake(&state.line, format!("the move {} is not one word", RuleError::quote(&name)));
        } else if name == START {
            return self.rules.mistake(&state.line, "no move may be called `start`, which is a position");
        }
        Ok(name)
    }

    pub(crate) fn situation(&self, state: &State<R::State>) -> Result<Situation> {
        let legal = self.options(state)?.into_iter().map(|chosen| self.name(state, chosen));
        Ok(Situation { turn: state.turn(), legal: legal.collect::<Result<_>>()? })
    }

    pub(crate) fn play_named(&self, state: &mut State<R::State>, name: &str) -> Result<()> {
        let options = self.options(state)?;
        let Some(&chosen) = options.iter().find(|&&chosen| self.rules.runtime.name(chosen) == name) else {
            let why = if options.is_empty() { "comes after the end of the game" } else { "is not a legal move here" };
            return Err(Halt::Refusal(format!("move {}: {} {why}", state.plies() + 1, RuleError::quote(name))));
        };
        self.play(state, chosen);
        self.rules.sound()
    }

    pub(crate) fn feature_values(&self, state: &State<R::State>) -> Result<Vec<f64>> {
        let mut values = vec![0.0; self.feature_names.len()];
        self.measure(state, &mut values);
        self.rules.sound().map(|()| values)
    }
}

impl<R: Runtime> Game for HostedGame<R> {
    type State = State<R::State>;
    /// The engines see it only through [`Searchable::sample`], and for its moves.
    type View = (State<R::State>, Seat);
    type Move = Move;

    /// The engines never show these. The rules' own names are in the outline.
    fn seat_names(&self) -> [&'static str; 2] {
        ["first", "second"]
    }

    fn start(&self, _deal: u64) -> Self::State {
        self.start.clone()
    }

    #[inline]
    fn status(&self, state: &Self::State) -> Status {
        if self.rules.has_fault() { ABANDONED } else { state.status }
    }

    fn view(&self, state: &Self::State, seat: Seat) -> Self::View {
        (state.clone(), seat)
    }

    fn moves(&self, (state, seat): &Self::View, out: &mut Vec<Move>) {
        self.legal_moves(state, *seat, out);
    }

    #[inline]
    fn play(&self, state: &mut Self::State, chosen: Move) {
        state.line.moves.push(chosen);
        self.rules.call("play", &state.line, |rules| rules.play(&mut state.inner, chosen));
        self.examine(state);
        self.rules.count_ply(&state.line);
    }

    fn read_position(&self, text: &str) -> std::result::Result<Self::State, RuleError> {
        let mut state = self.start(0);
        match text.split_whitespace().try_for_each(|name| self.play_named(&mut state, name)) {
            Ok(()) => Ok(state),
            Err(Halt::Refusal(why)) => Err(RuleError::new(why)),
            Err(_) => Err(RuleError::new("the rules failed")),
        }
    }

    fn write_position(&self, state: &Self::State) -> String {
        self.rules.write(&state.line.moves)
    }

    fn write_move(&self, _view: &Self::View, chosen: Move) -> String {
        self.rules.runtime.name(chosen)
    }
}

impl<R: Runtime> Searchable for HostedGame<R> {
    fn sample(&self, (state, seat): &Self::View, random: &mut Random) -> Option<Self::State> {
        let mut sample = state.clone();
        if self.outline.has_sample {
            let seed = random.fraction().to_bits();
            sample.inner = self.rules.call("sample", &state.line, |rules| rules.sample(&state.inner, *seat, seed))?;
            sample.line.sampled_at = Some(state.plies());
            self.examine(&mut sample);
        }
        Some(sample)
    }

    fn has_hidden_information(&self) -> bool {
        self.outline.has_sample
    }

    fn has_chance(&self) -> bool {
        self.outline.has_chances
    }

    fn chances(&self, state: &Self::State, out: &mut Vec<(Move, f64)>) {
        out.extend(&state.chances);
    }

    #[inline]
    fn legal_moves(&self, state: &Self::State, _seat: Seat, out: &mut Vec<Move>) {
        let before = out.len();
        self.rules.call("moves", &state.line, |rules| rules.moves(&state.inner, out));
        if out.len() == before {
            let cause = "`moves` gives no move, though `result` says that the game goes on";
            self.rules.fail(&state.line, cause.into(), Vec::new());
        }
    }

    fn features(&self) -> Vec<Feature> {
        self.feature_names.iter().map(|name| Feature::new(name.clone(), 1.0)).collect()
    }

    #[inline]
    fn measure(&self, state: &Self::State, values: &mut [f64]) {
        if values.is_empty() {
            return;
        }
        self.rules.call("features", &state.line, |rules| rules.features(&state.inner, values));
        if let Some(index) = values.iter().position(|value| !value.is_finite()) {
            let cause = format!("the feature {} is {}", RuleError::quote(&self.feature_names[index]), values[index]);
            self.rules.fail(&state.line, cause, Vec::new());
            values.fill(0.0);
        }
    }

    #[inline]
    fn key(&self, state: &Self::State) -> Option<u64> {
        self.outline.has_key.then(|| self.rules.call("key", &state.line, |rules| rules.key(&state.inner)))?
    }
}
