//! Two-player games as the page draws them, behind one type.

mod ants;
mod fox;
mod opponent;

use std::sync::Arc;

use renard_rules::fox::FoxAndHens;
use renard_rules::{Game, RuleError, Seat, Status, play_line};
use renard_store::run::Source;
use renard_store::{Error, Result};
use serde_json::Value;

pub(crate) use self::fox::names;
pub(crate) use self::opponent::Opponent;
use crate::game_settings::{ANTS, FOX};

/// What the page needs of a game besides its rules.
trait Drawable: Game + Clone + 'static {
    /// Whether a seat has something to hide, so that the opening may not be shown or returned to.
    const HAS_HIDDEN_INFORMATION: bool;

    /// What both seats can see.
    fn snapshot(&self, state: &Self::State) -> Value;

    /// What one seat holds, and may do with it. A view cannot give away more.
    fn choices(&self, view: &Self::View) -> Value;
}

/// A game so far, as it is stored.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) opening: &'a str,
    pub(crate) moves: &'a [String],
}

/// A [`Drawable`] game with its types erased: positions and moves go in as text.
pub(crate) trait Board: Send + Sync {
    fn has_hidden_information(&self) -> bool;
    /// A position as records spell it, and how its game stands.
    fn check_position(&self, text: &str) -> std::result::Result<(String, Status), RuleError>;
    /// Who was to move before each move, then how things stand now.
    fn statuses(&self, line: Line<'_>) -> Result<Vec<Status>>;
    /// The snapshot before each move, then the one now.
    fn snapshots(&self, line: Line<'_>) -> Result<Vec<Value>>;
    fn snapshot(&self, line: Line<'_>) -> Result<Value>;
    fn choices(&self, line: Line<'_>, seat: Seat) -> Result<Value>;
    /// The next move as records spell it, if it is legal.
    fn canonical_move(&self, line: Line<'_>, text: &str) -> Result<String>;
}

pub(crate) fn of(game: &str, variants: &[String], rules: Option<&Source>) -> Result<Arc<dyn Board>> {
    match game {
        FOX => Ok(Arc::new(FoxAndHens)),
        ANTS => Ok(Arc::new(ants::game(variants, rules)?)),
        _ => Err(Error::unknown("two-player game", game, [FOX, ANTS])),
    }
}

/// The state at the end of a line, after showing `visit` each one on the way.
fn follow<G: Game>(game: &G, line: Line<'_>, mut visit: impl FnMut(&G::State)) -> Result<G::State> {
    let mut state = game.read_position(line.opening).map_err(Error::bad_input)?;
    visit(&state);
    play_line(game, &mut state, line.moves, |_, state| visit(state)).map_err(Error::bad_input)?;
    Ok(state)
}

pub(crate) fn state_after<G: Game>(game: &G, line: Line<'_>) -> Result<G::State> {
    follow(game, line, |_| {})
}

impl<G: Drawable> Board for G {
    fn has_hidden_information(&self) -> bool {
        G::HAS_HIDDEN_INFORMATION
    }

    fn check_position(&self, text: &str) -> std::result::Result<(String, Status), RuleError> {
        let state = self.read_position(text)?;
        Ok((self.write_position(&state), self.status(&state)))
    }

    fn statuses(&self, line: Line<'_>) -> Result<Vec<Status>> {
        let mut statuses = Vec::new();
        follow(self, line, |state| statuses.push(self.status(state)))?;
        Ok(statuses)
    }

    fn snapshots(&self, line: Line<'_>) -> Result<Vec<Value>> {
        let mut snapshots = Vec::new();
        follow(self, line, |state| snapshots.push(Drawable::snapshot(self, state)))?;
        Ok(snapshots)
    }

    fn snapshot(&self, line: Line<'_>) -> Result<Value> {
        Ok(Drawable::snapshot(self, &state_after(self, line)?))
    }

    fn choices(&self, line: Line<'_>, seat: Seat) -> Result<Value> {
        Ok(Drawable::choices(self, &self.view(&state_after(self, line)?, seat)))
    }

    fn canonical_move(&self, line: Line<'_>, text: &str) -> Result<String> {
        let state = state_after(self, line)?;
        let Status::ToMove(seat) = self.status(&state) else { return Err(Error::bad_input("the game is over")) };
        let view = self.view(&state, seat);
        Ok(self.write_move(&view, self.read_move(&view, text).map_err(Error::bad_input)?))
    }
}
