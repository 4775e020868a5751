use pyo3::prelude::*;
use renard_rules::Game;
use renard_rules::ants::{self, DARK, MOST_TILES, Pattern, Point, Position};

use crate::error::bad_input;

const COLUMNS: usize = 11;
const ON_THE_TABLE: u8 = 1;
const IN_HAND: u8 = 2;
const UNSEEN: u8 = 3;

/// A position of Ants, with the tiles still to come.
#[pyclass(frozen, module = "renard")]
pub(crate) struct Ants {
    rules: ants::Ants,
    position: Position,
}

#[pymethods]
impl Ants {
    #[new]
    #[pyo3(signature = (position = None, *, deal = 1, variants = Vec::new()))]
    pub(super) fn new(position: Option<&str>, deal: u64, variants: Vec<String>) -> PyResult<Self> {
        let rules = variants.iter().try_fold(ants::Ants::default(), |rules, name| rules.with_variant(name));
        let rules = rules.map_err(bad_input)?;
        let position = position.map_or_else(|| Ok(rules.start(deal)), |text| rules.read_position(text));
        Ok(Self { position: position.map_err(bad_input)?, rules })
    }

    fn moves(&self) -> Vec<String> {
        super::legal_moves(&self.rules, &self.position)
    }

    fn play(&self, chosen: &str) -> PyResult<Self> {
        Ok(Self { rules: self.rules.clone(), position: super::after(&self.rules, &self.position, chosen)? })
    }

    #[getter]
    fn to_move(&self) -> Option<&'static str> {
        super::to_move(&self.rules, &self.position)
    }

    #[getter]
    fn result(&self) -> Option<&'static str> {
        super::result(&self.rules, &self.position)
    }

    /// A row for each tile, from the view of the side to move, so that a policy cannot peek.
    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let view = self.rules.view(&self.position, self.position.to_move());
        let row = |place: u8, pattern: Pattern, centre: Point, height: u8| {
            let triangles = (0..6).map(move |triangle| u8::from(pattern.colour(triangle) == DARK));
            let is_darks_turn = u8::from(view.to_move() == DARK);
            [place, centre.x() as u8, centre.y() as u8, height].into_iter().chain(triangles).chain([is_darks_turn])
        };
        let laid = view.table().tiles().map(|(tile, height)| row(ON_THE_TABLE, tile.pattern(), tile.centre(), height));
        let unplayed = [(IN_HAND, view.hand()), (UNSEEN, view.unseen())]
            .into_iter()
            .flat_map(|(place, tiles)| tiles.iter().map(move |&tile| (place, tile)))
            .map(|(place, tile)| row(place, tile, Point::new(0, 0), 0));
        let mut cells: Vec<u8> = laid.chain(unplayed).flatten().collect();
        cells.resize(MOST_TILES * COLUMNS, 0);
        super::array(py, &cells, "int8", &[MOST_TILES, COLUMNS])
    }

    fn __str__(&self) -> String {
        self.position.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Ants('{}')", self.position)
    }
}
