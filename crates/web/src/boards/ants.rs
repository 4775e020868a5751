use renard_rules::ants::{Ants, Move, Position, Scoring, Table, View};
use renard_rules::{Game, Seat};
use renard_store::run::Source;
use renard_store::{Error, Result};
use serde_json::{Value, json};

use super::Drawable;

pub(super) fn game(variants: &[String], rules: Option<&Source>) -> Result<Ants> {
    let tiles = rules.map(renard_games::ants::read_tiles).transpose()?.unwrap_or_default();
    variants.iter().try_fold(Ants::new(tiles), |game, name| game.with_variant(name).map_err(Error::bad_input))
}

/// What decides the game, as text: a product may be too large for the page's numbers.
fn score(game: &Ants, table: &Table, colour: Seat) -> String {
    match game.scoring() {
        Scoring::Product => table.score(colour).product().to_string(),
        _ => table.score(colour).largest().to_string(),
    }
}

/// A colour's territories, largest first, each as the corners of its triangles.
fn territories(table: &Table, colour: Seat) -> Vec<Vec<[[i8; 2]; 3]>> {
    let corners = |triangle| Some(table.corners(triangle)?.map(|corner| [corner.x(), corner.y()]));
    table.territories(colour).into_iter().map(|territory| territory.into_iter().filter_map(corners).collect()).collect()
}

impl Drawable for Ants {
    const HAS_HIDDEN_INFORMATION: bool = true;

    fn snapshot(&self, state: &Position) -> Value {
        let table = state.table();
        let tile = |(tile, height): (Move, u8)| {
            let centre = tile.centre();
            json!({ "pattern": tile.pattern().to_string(), "at": [centre.x(), centre.y()], "height": height })
        };
        json!({
            "tiles": table.tiles().map(tile).collect::<Vec<_>>(),
            "base": self.tiles().base().tiles().len(),
            "circles": table.circles().map(|point| [point.x(), point.y()]).collect::<Vec<_>>(),
            "territories": Seat::BOTH.map(|colour| territories(table, colour)),
            "scores": Seat::BOTH.map(|colour| score(self, table, colour)),
            "turnsLeft": Seat::BOTH.map(|seat| state.unplayed(seat).len()),
        })
    }

    fn choices(&self, view: &View) -> Value {
        let mut legal = Vec::new();
        self.moves(view, &mut legal);
        // The hidden tiles have no bearing on the table after one move, so any guess at them will do.
        let guessed = view.guess(|_| 0);
        let scores_after = |&chosen: &Move| {
            let mut after = guessed.clone();
            after.play(chosen);
            (chosen.to_string(), json!(Seat::BOTH.map(|colour| score(self, after.table(), colour))))
        };
        let sites = view.table().sites().filter(|_| !legal.is_empty());
        let sites = sites.map(|site| json!({ "at": [site.centre().x(), site.centre().y()], "height": site.height() }));
        json!({
            "hand": view.hand().iter().map(ToString::to_string).collect::<Vec<_>>(),
            "sites": sites.collect::<Vec<_>>(),
            "scoresAfter": legal.iter().map(scores_after).collect::<serde_json::Map<_, _>>(),
        })
    }
}
