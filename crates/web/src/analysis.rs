//! What the engine, the evaluation and the solved table make of a Fox and Hens position.

use std::time::{Duration, Instant};

use renard_eval::fox::{Evaluator, Share, default_weights, fox_area};
use renard_harness::Settings;
use renard_rules::fox::{FoxAndHens, HENS, History, Position};
use renard_search::fox::{Engine, Level, plies_to_win};
use renard_search::{Player, Stop};
use renard_solve::fox::Table;
use renard_store::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::api::App;
use crate::boards::{self, Line};
use crate::error::ApiResult;
use crate::{Cancelled, sessions};

const NODES: u64 = 200_000;
const TIME_CAP: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AnalysisRequest {
    opening: String,
    moves: Vec<String>,
    /// The game that the position is from. Its opponent lends its weights.
    id: Option<String>,
}

pub(crate) fn analyse(app: &App, request: &AnalysisRequest, cancelled: Cancelled<'_>) -> ApiResult {
    let game = boards::state_after(&FoxAndHens, Line { opening: &request.opening, moves: &request.moves })?;
    let opponent = request.id.as_ref().map(|id| sessions::mark_analysed(app, id)).transpose()?.flatten();
    let opponents_weights = opponent.and_then(|(opponent, seat)| {
        let level: Level = Settings::from_json(&opponent.settings).ok()?.decode().ok()?;
        Some((opponent.to_json(), level.side(seat).weights?))
    });
    let (judge, weights) = opponents_weights.unwrap_or_else(|| (Value::Null, default_weights()));
    let share = |share: &Share| {
        let feature = share.feature;
        json!({ "name": feature.name, "description": feature.description, "value": share.value, "score": share.score })
    };
    let shares: Vec<Value> = Evaluator::new(&weights)?.shares(game.position()).iter().map(share).collect();
    let mut level = Level::default();
    (level.nodes, level.weights) = (Some(NODES), Some(weights));
    let in_progress = game.ending().is_none();
    Ok(json!({
        "judge": judge,
        "search": in_progress.then(|| search(&level, &game, cancelled)).transpose()?,
        "shares": shares,
        "area": boards::names(fox_area(game.position())),
        "table": in_progress.then(|| probe_table(&Table::open(app.workbench.data()), game.position())),
    }))
}

/// Scores are for the hens, whoever is to move, as the features are.
fn search(level: &Level, game: &History, cancelled: Cancelled<'_>) -> Result<Value> {
    let (mut engine, deadline) = (Engine::new(level).map_err(Error::bad_input)?, Instant::now() + TIME_CAP);
    let time_is_up = || cancelled() || Instant::now() >= deadline;
    engine.choose(&FoxAndHens, game, &Stop::when(&time_is_up)).map_err(Error::failed)?;
    let found = engine.analysis().ok_or_else(|| Error::failed("the engine gave no analysis"))?;
    let score = if game.position().to_move() == HENS { found.score } else { -found.score };
    Ok(json!({
        "score": score,
        "pliesToWin": plies_to_win(score),
        "depth": found.depth,
        "nodes": found.nodes,
        "line": found.line.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "path": boards::names(found.line[0].path()),
    }))
}

fn probe_table(table: &Table, position: &Position) -> Value {
    let hens = position.hens().len();
    if table.most_hens().is_none_or(|most| most < hens) {
        return json!({ "missing": hens });
    }
    match table.probe(position) {
        Ok(value) => json!({
            "hensWin": value.hens_win(),
            "movesToWin": value.moves_to_win(),
            "inTime": value.hens_win_in_time(position),
        }),
        Err(error) => json!({ "error": error.to_string() }),
    }
}
