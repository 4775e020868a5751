use std::fmt::Debug;

use crate::RuleError;

/// One of the two sides of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "side", alias = "color")]
pub enum Seat {
    /// The hens, or light.
    First,
    /// The fox, or dark.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent's seat.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays with an entry for each seat.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// The rule that ended it, in a few lower-case words.
    pub reason: &'static str,
}

impl Outcome {
    /// A win for one seat.
    pub const fn win(winner: Seat, reason: &'static str) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: &'static str) -> Self {
        Self { winner: None, reason }
    }

    /// The result in a word: the winner's name from [`Game::seat_names`], or `draw`.
    pub fn result(self, seat_names: [&str; 2]) -> &str {
        self.winner.map_or("draw", |seat| seat_names[seat.index()])
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat has at least one legal move.
    ToMove(Seat),
    /// The game has ended.
    Over(Outcome),
}

/// A game for two seats. `self` holds the variant and its data.
pub trait Game: Send + Sync {
    /// Everything about a game in progress, hidden or not: the deck, the history.
    type State: Clone + Send;
    /// What one seat knows. Players get nothing else, so they cannot peek.
    #[doc(alias = "observation", alias = "information set")]
    type View;
    /// One whole turn.
    type Move: Copy + Eq + Debug + Send;

    /// What the seats are called, in lower case.
    fn seat_names(&self) -> [&'static str; 2];

    /// The usual start. Games of chance use `deal` as the seed of their shuffle.
    fn start(&self, deal: u64) -> Self::State;

    /// Who is to move, or how the game ended.
    fn status(&self, state: &Self::State) -> Status;

    /// What `seat` knows of `state`.
    fn view(&self, state: &Self::State, seat: Seat) -> Self::View;

    /// Appends the legal moves of the seat to move, always in the same order.
    fn moves(&self, view: &Self::View, out: &mut Vec<Self::Move>);

    /// Plays a legal move.
    fn play(&self, state: &mut Self::State, chosen: Self::Move);

    /// Reads what [`write_position`](Self::write_position) wrote, or a person typed.
    fn read_position(&self, text: &str) -> Result<Self::State, RuleError>;

    /// The whole state as one line of text, without its history.
    fn write_position(&self, state: &Self::State) -> String;

    /// A legal move in the game's notation: one word of ASCII.
    fn write_move(&self, view: &Self::View, chosen: Self::Move) -> String;

    /// The legal move that `text` names.
    fn read_move(&self, view: &Self::View, text: &str) -> Result<Self::Move, RuleError> {
        let mut legal = Vec::new();
        self.moves(view, &mut legal);
        legal
            .into_iter()
            .find(|&chosen| self.write_move(view, chosen).eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| RuleError::new(format!("{} is not a legal move here", RuleError::quote(text))))
    }

    /// A position and the moves since, which tell an outside engine what the view shows and no
    /// more. `None` means that outside engines cannot play this game.
    fn write_view(&self, _view: &Self::View) -> Option<(String, Vec<String>)> {
        None
    }

    /// [`write_view`](Self::write_view), with the moves in one line and a space between them. Outside engines are sent
    /// the whole line at every move, so a game may save time by writing it directly.
    fn write_view_joined(&self, view: &Self::View) -> Option<(String, String)> {
        self.write_view(view).map(|(position, moves)| (position, moves.join(" ")))
    }
}

/// Plays the move that `text` names, if the game goes on and the move is legal.
pub fn play_written<G: Game>(game: &G, state: &mut G::State, text: &str) -> Result<G::Move, RuleError> {
    match game.status(state) {
        Status::Over(outcome) => Err(RuleError::new(format!(
            "{} comes after the end of the game ({})",
            RuleError::quote(text),
            outcome.reason
        ))),
        Status::ToMove(seat) => {
            let chosen = game.read_move(&game.view(state, seat), text)?;
            game.play(state, chosen);
            Ok(chosen)
        }
    }
}

/// Plays a line of written moves, and calls `visit` with each move and the state after it. An error
/// gives the number of the move at fault, and leaves `state` as it was before that move.
pub fn play_line<G: Game>(
    game: &G,
    state: &mut G::State,
    moves: impl IntoIterator<Item: AsRef<str>>,
    mut visit: impl FnMut(G::Move, &G::State),
) -> Result<(), RuleError> {
    for (number, text) in (1..).zip(moves) {
        let numbered = |error| RuleError::new(format!("move {number}: {error}"));
        visit(play_written(game, state, text.as_ref()).map_err(numbered)?, state);
    }
    Ok(())
}
