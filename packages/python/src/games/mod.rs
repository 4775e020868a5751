//! The rules of our three games, and the solved table. `renard/_engine.pyi` documents them.

mod ants;
mod fox;
mod peg;
mod table;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use renard_core::Arena;
use renard_rules::{Game, Status, play_line, play_written};

pub(crate) use self::ants::Ants;
pub(crate) use self::fox::FoxAndHens;
pub(crate) use self::peg::PegSolitaire;
pub(crate) use self::table::SolvedTable;
use crate::error::bad_input;

/// What a Python player is shown of one of our games. Any other game, or Ants with other tiles, has `None`.
pub(crate) fn state_in(py: Python<'_>, arena: &Arena, opening: &str, moves: &[String]) -> PyResult<Py<PyAny>> {
    match arena.key() {
        "fox" => {
            let FoxAndHens(mut game) = FoxAndHens::new(Some(opening))?;
            play_line(&renard_rules::fox::FoxAndHens, &mut game, moves, |_, _| {}).map_err(bad_input)?;
            FoxAndHens(game).into_py_any(py)
        }
        // Its players are told a position, and no moves.
        "ants" if arena.setup().rules().is_none() => {
            Ants::new(Some(opening), 0, arena.setup().variants().to_vec())?.into_py_any(py)
        }
        _ => Ok(py.None()),
    }
}

fn legal_moves<G: Game>(game: &G, state: &G::State) -> Vec<String> {
    let Status::ToMove(seat) = game.status(state) else { return Vec::new() };
    let view = game.view(state, seat);
    let mut moves = Vec::new();
    game.moves(&view, &mut moves);
    moves.into_iter().map(|chosen| game.write_move(&view, chosen)).collect()
}

fn after<G: Game>(game: &G, state: &G::State, chosen: &str) -> PyResult<G::State> {
    let mut next = state.clone();
    play_written(game, &mut next, chosen).map_err(bad_input)?;
    Ok(next)
}

fn to_move<G: Game>(game: &G, state: &G::State) -> Option<&'static str> {
    if let Status::ToMove(seat) = game.status(state) { Some(game.seat_names()[seat.index()]) } else { None }
}

fn result<G: Game>(game: &G, state: &G::State) -> Option<&'static str> {
    if let Status::Over(outcome) = game.status(state) { Some(outcome.result(game.seat_names())) } else { None }
}

/// A NumPy array that owns a copy of some bytes.
fn array<'py>(py: Python<'py>, bytes: &[u8], dtype: &str, shape: &[usize]) -> PyResult<Bound<'py, PyAny>> {
    py.import("numpy")?.call_method1("ndarray", (shape, dtype, PyByteArray::new(py, bytes)))
}
