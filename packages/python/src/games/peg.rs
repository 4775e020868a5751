use pyo3::prelude::*;
use renard_rules::peg::{Ending, Position, Puzzle};
use renard_store::Error;

use crate::error::bad_input;

/// A position of peg solitaire, on one of the built-in boards.
#[pyclass(frozen, module = "renard")]
pub(crate) struct PegSolitaire {
    puzzle: Puzzle,
    position: Position,
}

#[pymethods]
impl PegSolitaire {
    #[new]
    #[pyo3(signature = (position = None, *, board = Puzzle::NAMES[0], target = None))]
    fn new(position: Option<&str>, board: &str, target: Option<&str>) -> PyResult<Self> {
        let unknown = || bad_input(Error::unknown("board", board, Puzzle::NAMES.iter().copied()));
        let usual = Puzzle::named(board).ok_or_else(unknown)?;
        let position = position.map_or(Ok(usual.start()), |text| usual.board().read_position(text));
        let target = target.map_or(Ok(usual.target()), |text| usual.board().read_target(text));
        Ok(Self { position: position.map_err(bad_input)?, puzzle: usual.with_target(target.map_err(bad_input)?) })
    }

    fn moves(&self) -> Vec<String> {
        let board = self.puzzle.board();
        board.legal_jumps(self.position).map(|jump| board.write_jump(jump)).collect()
    }

    fn play(&self, chosen: &str) -> PyResult<Self> {
        let jump = self.puzzle.board().read_jump(self.position, chosen).map_err(bad_input)?;
        Ok(Self { puzzle: self.puzzle.clone(), position: self.position.after(jump) })
    }

    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.puzzle.ending(self.position).map(|ending| if ending == Ending::Solved { "solved" } else { "failed" })
    }

    #[getter]
    fn holes(&self) -> Vec<String> {
        let board = self.puzzle.board();
        board.holes().map(|hole| board.write_hole(hole)).collect()
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let pegs: Vec<u8> = self.puzzle.board().holes().map(|hole| self.position.has_peg(hole).into()).collect();
        super::array(py, &pegs, "uint8", &[pegs.len()])
    }

    fn __str__(&self) -> String {
        self.puzzle.board().write_position(self.position)
    }

    fn __repr__(&self) -> String {
        format!("PegSolitaire('{}', board='{}')", self.__str__(), self.puzzle.board_name().unwrap_or_default())
    }
}
