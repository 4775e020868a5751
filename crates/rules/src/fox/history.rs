use super::{Ending, Move, PLY_CAP, Position};
use crate::{Game, RuleError, Seat, Status};

/// A game so far.
#[derive(Debug, PartialEq, Eq)]
pub struct History {
    opening: Position,
    moves: Vec<Move>,
    position: Position,
    earlier: Vec<Position>,
}

impl Clone for History {
    fn clone(&self) -> Self {
        Self { moves: self.moves.clone(), earlier: self.earlier.clone(), ..*self }
    }

    /// Reuses its memory, which the derived method would not. A generic search copies a history at every node.
    fn clone_from(&mut self, source: &Self) {
        let Self { opening, moves, position, earlier } = source;
        self.opening = *opening;
        self.moves.clone_from(moves);
        self.position = *position;
        self.earlier.clone_from(earlier);
    }
}

impl History {
    /// A game that begins at `opening`.
    pub fn new(opening: Position) -> Self {
        Self { opening, moves: Vec::new(), position: opening, earlier: Vec::new() }
    }

    /// Where the game began.
    pub fn opening(&self) -> &Position {
        &self.opening
    }

    /// The moves since the opening.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The earlier positions that can still come again, oldest first: those since the last
    /// capture or forward step of a hen.
    pub fn repeatable(&self) -> &[Position] {
        &self.earlier
    }

    /// Plays a legal move.
    pub fn play(&mut self, chosen: Move) {
        let advances = self.position.to_move() == super::HENS && chosen.to().rank() > chosen.from().rank();
        if advances || chosen.is_jump() {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position);
        }
        self.moves.push(chosen);
        self.position = self.position.after(chosen);
    }

    /// The rule that has ended the game, if any.
    pub fn ending(&self) -> Option<Ending> {
        let now = self.position.identity();
        let repeated = || self.earlier.iter().filter(|earlier| earlier.identity() == now).count() >= 2;
        self.position
            .ending()
            .or_else(|| repeated().then_some(Ending::Repetition))
            .or_else(|| (self.position.plies() >= PLY_CAP).then_some(Ending::MoveCap))
    }
}

/// Fox and Hens as a [`Game`]. Nothing is hidden, so a view is the whole history.
#[derive(Clone, Copy, Debug, Default)]
pub struct FoxAndHens;

impl Game for FoxAndHens {
    type State = History;
    type View = History;
    type Move = Move;

    fn seat_names(&self) -> [&'static str; 2] {
        ["hens", "fox"]
    }

    fn start(&self, _deal: u64) -> History {
        History::new(Position::START)
    }

    fn status(&self, state: &History) -> Status {
        state.ending().map_or(Status::ToMove(state.position.to_move()), |ending| Status::Over(ending.outcome()))
    }

    fn view(&self, state: &History, _seat: Seat) -> History {
        state.clone()
    }

    fn moves(&self, view: &History, out: &mut Vec<Move>) {
        if view.ending().is_none() {
            view.position.moves(out);
        }
    }

    fn play(&self, state: &mut History, chosen: Move) {
        state.play(chosen);
    }

    fn read_position(&self, text: &str) -> Result<History, RuleError> {
        text.parse().map(History::new)
    }

    fn write_position(&self, state: &History) -> String {
        state.position.to_string()
    }

    fn write_move(&self, _view: &History, chosen: Move) -> String {
        chosen.to_string()
    }

    /// Besides our notation, it takes `d3d4`, `d5-d3-b3` and `d5xb3` wherever only one legal move can be meant.
    fn read_move(&self, view: &History, text: &str) -> Result<Move, RuleError> {
        view.position.read_move_leniently(text)
    }

    fn write_view(&self, view: &History) -> Option<(String, Vec<String>)> {
        Some((view.opening.to_string(), view.moves.iter().map(Move::to_string).collect()))
    }

    fn write_view_joined(&self, view: &History) -> Option<(String, String)> {
        let mut line = String::with_capacity("d3-d4 ".len() * view.moves.len());
        for chosen in &view.moves {
            chosen.write_to(&mut line).ok()?;
            line.push(' ');
        }
        line.pop();
        Some((view.opening.to_string(), line))
    }
}
