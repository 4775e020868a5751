use renard_rules::Game;
use renard_rules::fox::{Direction, FoxAndHens, History, Point, Points, Position};
use serde_json::{Value, json};

use super::Drawable;

pub(crate) fn names(points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| point.to_string()).collect()
}

impl Drawable for FoxAndHens {
    const HAS_HIDDEN_INFORMATION: bool = false;

    fn snapshot(&self, state: &History) -> Value {
        let position = state.position();
        json!({
            "position": position.to_string(),
            "hens": names(position.hens()),
            "fox": position.fox().to_string(),
            "threatened": names(position.threatened()),
            "housed": (position.hens() & Points::COOP).len(),
            "last": names(state.moves().last().map(|last| last.path()).unwrap_or_default()),
            "taken": names(state.moves().last().map_or(Points::NONE, |last| last.captures())),
        })
    }

    fn choices(&self, view: &History) -> Value {
        let mut moves = Vec::new();
        self.moves(view, &mut moves);
        let steps = moves.iter().filter(|chosen| !chosen.is_jump());
        let mut legal: Vec<Value> =
            steps.map(|step| json!({ "text": step.to_string(), "path": names(step.path()), "takes": [] })).collect();
        if moves.iter().any(|chosen| chosen.is_jump()) {
            add_chains(view.position(), &[view.position().fox()], &mut legal);
        }
        json!({ "legal": legal })
    }
}

/// Adds every chain that continues `path`. A loop is one move, but a person may go round it either way.
fn add_chains(position: &Position, path: &[Point], legal: &mut Vec<Value>) {
    let at = Points::from(path[path.len() - 1]);
    for landing in Direction::ALL.into_iter().flat_map(|direction| at.step(direction).step(direction)) {
        let longer = [path, &[landing]].concat();
        let text = names(longer.clone()).join("x");
        if let Ok(chain) = position.read_move(&text) {
            legal.push(json!({ "text": text, "path": names(longer.clone()), "takes": names(chain.captures()) }));
            add_chains(position, &longer, legal);
        }
    }
}
