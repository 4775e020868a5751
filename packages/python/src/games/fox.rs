use pyo3::prelude::*;
use renard_rules::Game;
use renard_rules::fox::{self, FOX, HENS, History, Point, Points, Position};

use crate::error::bad_input;

const RULES: fox::FoxAndHens = fox::FoxAndHens;
const SIDE: usize = 7;
const PLANE: usize = SIDE * SIDE;
/// The hens, the fox, and whether he is to move; each by rank and file.
pub(super) const SHAPE: [usize; 3] = [3, SIDE, SIDE];
pub(super) const CELLS: usize = 3 * PLANE;

/// A game of Fox and Hens so far.
#[pyclass(frozen, module = "renard")]
pub(crate) struct FoxAndHens(pub(super) History);

#[pymethods]
impl FoxAndHens {
    #[new]
    #[pyo3(signature = (position = None))]
    pub(super) fn new(position: Option<&str>) -> PyResult<Self> {
        position.map_or(Ok(RULES.start(0)), |text| RULES.read_position(text)).map(Self).map_err(bad_input)
    }

    fn moves(&self) -> Vec<String> {
        super::legal_moves(&RULES, &self.0)
    }

    fn play(&self, chosen: &str) -> PyResult<Self> {
        super::after(&RULES, &self.0, chosen).map(Self)
    }

    #[getter]
    fn to_move(&self) -> Option<&'static str> {
        super::to_move(&RULES, &self.0)
    }

    #[getter]
    fn result(&self) -> Option<&'static str> {
        super::result(&RULES, &self.0)
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let position = self.0.position();
        let cell = |point: Point| usize::from(point.rank()) * SIDE + usize::from(point.file());
        let mut cells = [0; CELLS];
        position.hens().into_iter().for_each(|hen| cells[cell(hen)] = 1);
        cells[PLANE + cell(position.fox())] = 1;
        cells[2 * PLANE..].fill(u8::from(position.to_move() == FOX));
        super::array(py, &cells, "uint8", &SHAPE)
    }

    fn __str__(&self) -> String {
        self.0.position().to_string()
    }

    fn __repr__(&self) -> String {
        format!("FoxAndHens('{}')", self.0.position())
    }
}

/// The position in the cells of one array.
pub(super) fn position_of(cells: &[u8]) -> Result<Position, String> {
    let points = |plane: &[u8]| {
        let point = |cell: usize| Point::new((cell % SIDE) as u8, (cell / SIDE) as u8);
        let filled = (0..PLANE).filter(|&cell| plane[cell] != 0);
        filled.map(point).collect::<Option<Vec<Point>>>().ok_or("a piece is off the board")
    };
    let hens: Points = points(cells)?.into_iter().collect();
    let [fox] = points(&cells[PLANE..])?[..] else { return Err("it needs exactly one fox".into()) };
    Position::new(hens, fox, if cells[2 * PLANE] == 0 { HENS } else { FOX }).map_err(|error| error.to_string())
}
