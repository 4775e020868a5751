use super::{Move, Position, SEAT_NAMES, Scoring, TileSet, View, notation};
use crate::{Game, RuleError, Seat, Status};

const SPLIT_DECKS: &str = "split-decks";
const PRODUCT: &str = "product";

/// The game of Ants, with its tiles and its variants. The default is the plain game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ants {
    tiles: TileSet,
    split_decks: bool,
    scoring: Scoring,
}

impl Ants {
    /// The names of the variants, which can be played together.
    pub const VARIANTS: &[&str] = &[SPLIT_DECKS, PRODUCT];

    /// The plain game with these tiles.
    pub fn new(tiles: TileSet) -> Self {
        Self { tiles, split_decks: false, scoring: Scoring::Largest }
    }

    /// Adds one of [`VARIANTS`](Self::VARIANTS).
    pub fn with_variant(self, name: &str) -> Result<Self, RuleError> {
        match name.trim().to_ascii_lowercase().replace(['_', ' '], "-").as_str() {
            SPLIT_DECKS => Ok(Self { split_decks: true, ..self }),
            PRODUCT => Ok(Self { scoring: Scoring::Product, ..self }),
            _ => Err(RuleError::new(format!(
                "{} is not a variant of Ants, which has `{SPLIT_DECKS}` and `{PRODUCT}`",
                RuleError::quote(name)
            ))),
        }
    }

    /// The base, the tiles and the first player.
    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// Whether each seat draws from a deck of its own.
    pub fn split_decks(&self) -> bool {
        self.split_decks
    }

    /// How the winner is found.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }
}

impl Game for Ants {
    type State = Position;
    type View = View;
    type Move = Move;

    fn seat_names(&self) -> [&'static str; 2] {
        SEAT_NAMES
    }

    fn start(&self, deal: u64) -> Position {
        self.tiles.deal(deal, self.split_decks)
    }

    fn status(&self, position: &Position) -> Status {
        match position.turns_left() {
            0 => Status::Over(self.scoring.outcome(position.table())),
            _ => Status::ToMove(position.to_move()),
        }
    }

    fn view(&self, position: &Position, seat: Seat) -> View {
        View::new(position, seat, self.split_decks)
    }

    fn moves(&self, view: &View, out: &mut Vec<Move>) {
        view.moves(out);
    }

    fn play(&self, position: &mut Position, chosen: Move) {
        position.play(chosen);
    }

    fn read_position(&self, text: &str) -> Result<Position, RuleError> {
        notation::read_position(text, self.tiles.base().tiles().len())
    }

    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    fn write_move(&self, _view: &View, chosen: Move) -> String {
        chosen.to_string()
    }

    fn read_move(&self, view: &View, text: &str) -> Result<Move, RuleError> {
        let chosen = text.parse()?;
        view.check(chosen).map(|()| chosen)
    }

    /// The unseen tiles are dealt out in their sorted order, which tells nothing.
    fn write_view(&self, view: &View) -> Option<(String, Vec<String>)> {
        Some((view.guess(|bound| bound - 1).to_string(), Vec::new()))
    }
}
